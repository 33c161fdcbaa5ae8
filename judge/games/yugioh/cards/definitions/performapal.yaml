Performapal Ballad:
  digest: 8e8635093dc4
  1:
    kind: trigger
    from: pendulum
    when: reaches(damage_start)
    provided: exists(battling and archetype("Performapal") and yours) and exists(battling and face_up and theirs)
    do: give(battling and theirs, lasting, gains_atk(-600))
    limit: turn
  2:
    kind: trigger
    if: reaches(after_calculation)
    provided: exists(attacker and archetype("Performapal") and yours)
    target: pick(1, face_up and monster and theirs and field)
    do: give(that_target, lasting, gains_atk(0-of(attacker, atk)))

Performapal Barracuda:
  digest: eb472a5960f4
  1:
    kind: trigger
    from: pendulum
    if: reaches(before_calculation)
    provided: >-
      exists(battling and archetype("Performapal") and yours) and exists(battling and theirs and atk != original_atk)
    do: give(battling and theirs, lasting, gains_atk(0-difference(atk, original_atk)))
    limit: turn
  2:
    kind: quick
    target: pick(1, archetype("Performapal") and monster and field and atk != original_atk)
    do: give(target, turn, gains_atk(difference(atk, original_atk)))

Performapal Bot-Eyes Lizard:
  digest: dd8a4b45fbb0
  1:
    kind: ignition
    provided: happened(this_as_it_lies and summoned(normal, special)) or turns_here == 0
    cost: send(pick(1, archetype("Odd-Eyes") and monster and yours and deck))
    do: copy_original_name(this, turn, paid)
    limit: turn

Performapal Call:
  digest: 84d5b4ece621
  1:
    kind: activation
    when: attacks and theirs and directly
    target: pick(1, attacker)
    do: >-
      if_you_do(negate_attack, add(up_to(2, archetype("Performapal") and monster and yours and deck and defense >= 0,
      of(picked, defense) <= of(target, atk))))

Performapal Camelump:
  digest: 0602f7986f45
  1-2:
    kind: ignition
    from: pendulum
    provided: during(main1)
    target: pick(1, face_up and monster and yours and field)
    do: >-
      if_you_do(give(face_up and monster and theirs and field and defense >= 0, turn, gains_def(-800)), give(target,
      turn, piercing))
    limit: turn

Performapal Changeraffe:
  digest: 4fc4c4fc7972
  1:
    kind: trigger
    from: pendulum
    when: destroyed and by_battle and was(monster and yours and field) and alone
    do: >-
      if_you_do(destroy(this), special_summon(event_card, in_attack), give(those(summon), turn,
      indestructible(by_battle)))
  2:
    - kind: trigger
      when: this and summoned(normal, special)
      target: pick(1, face_up and monster and theirs and field)
      do: tie(target)
    - {kind: restriction, from: field, applies: 'each(its_monster, cannot(attacks), negated)'}

Performapal Clay Breaker:
  digest: 3f83a520c864
  1:
    kind: trigger
    if: reaches(calculation)
    provided: was_summoned(tribute) and exists(foe)
    do: give(foe, turn, gains_atk(0-500 * count(face_up and pendulum and monster and yours and extra)))
  2:
    kind: trigger
    from: gy
    when: summoned(pendulum) and by(you) and among_several(2, summoned(pendulum))
    provided: perhaps_in_damage_step
    do: add(this)

Performapal Corn:
  digest: 1046e40d0b2d
  1:
    kind: ignition
    provided: underwent(summoned(normal, special)) and attack_position
    target: >-
      pick(1, archetype("Performapal") and monster and yours and field and not this and atk <= 1000 and attack_position)
    do: >-
      if_you_do(both(change_position(target and yours, in_defense), change_position(this, in_defense)), add(pick(1,
      archetype("Odd-Eyes") and monster and yours and deck)))
    limit: turn
  2:
    kind: quick
    from: gy
    provided: turn_of(opponent)
    cost: >-
      banish(together(this, pick(1, archetype("Performapal") and monster and yours and gy and not
      named("Performapal Corn"))))
    do: gain(500)

Performapal Dramatic Theater:
  digest: 6d2e3b88a91f
  1:
    kind: continuous
    applies: each(monster and yours and field, gains_atk(200 * distinct(type, monster and yours and field)))
  2:
    kind: ignition
    provided: distinct(type, archetype("Performapal") and monster and yours and field) >= 4
    do: special_summon(pick(1, archetype("Odd-Eyes") and monster and yours and (hand or deck or gy)))
    limit: turn

Performapal Drummerilla:
  digest: d6d0706e991b
  3:
    kind: continuous
    provided: was_summoned(normal) and not was_summoned(tribute)
    applies: each(this, level_becomes(4))

Performapal Handstandaccoon:
  digest: c87a9adce824
  1:
    kind: ignition
    from: pendulum
    target: pick(1, archetype("Performapal") and card and yours and field)
    do: if_you_do(add(target), impose(turn, cannot(activated and by(you) and shares(name, them))))

Performapal Inflater Tapir:
  digest: 5d6d96bdafa3
  1:
    kind: quick
    from: hand
    provided: at(calculation) and exists(battling and yours) and exists(battling and theirs)
    cost: discard(this)
    do: impose(damage_step, no_damage(takes_damage(each) and by_battle))

Performapal Ladyange:
  digest: ea53091841ef
  3:
    kind: ignition
    from: gy
    provided: exists((archetype("Odd-Eyes") or named("Performapal Gentrude")) and card and yours and field)
    do: place_as_scale(this)

Performapal Lebellman:
  digest: 666b92ead067
  2:
    kind: ignition
    cost: pick_amount(1, lesser(5, level-1))
    target: pick(1, archetype("Performapal") and monster and yours and field and not this and level >= 1)
    do: if_you_do(give(this, turn, gains_level(0-amount)), give(target, turn, gains_level(amount)))
    limit: turn

Performapal Life Swordsman:
  digest: 1db5381b90cd
  1:
    kind: trigger
    from: hand
    when: gains_life(opponent)
    provided: not damage_step
    do: if_you_do(special_summon(this), give(those(summon), lasting, atk_becomes(event_amount)))

Performapal Miss Director:
  digest: e2e7c027411d
  2:
    kind: continuous
    provided: defense_position
    applies:
      - each(archetype("Odd-Eyes") and monster and yours and field, indestructible(by_battle))
      - no_damage(takes_damage(you) and by_battle and against(archetype("Odd-Eyes")))
  3:
    kind: ignition
    target: pick(1, level == 1 and monster and yours and gy)
    do: >-
      then(if_you_do(special_summon(target), give(those(summon), lasting, negated)), synchro_summon(synchro and yours
      and extra, count(picked) == 2 and including(this) and including(those(summon))))

Performapal Momoncarpet:
  digest: 4083ac92ce0b
  2: {kind: continuous, from: pendulum, applies: halve_damage(takes_damage(you) and by_battle)}

Performapal Parrotrio:
  digest: 30ef14ad5a0f
  1:
    kind: ignition
    from: pendulum
    provided: >-
      scale != 7 and exists((archetype("Performapal") or archetype("Magician") or archetype("Odd-Eyes")) and yours and
      pendulum_zone and not named("Performapal Parrotrio"))
    do: give(this, turn, scale_becomes(7))
    limit: turn

Performapal Radish Horse:
  digest: 080c4dfaee3f
  1:
    kind: ignition
    from: pendulum
    target: >-
      together(first := pick(1, face_up and monster and theirs and field), second := pick(1, archetype("Performapal")
      and monster and yours and field))
    do: give(first and theirs, lasting, gains_atk(0-of(second, atk)))
    limit: turn
  2:
    kind: procedure
    from: hand
    provided: >-
      exists(was_summoned(special) and monster and theirs and field) and count(monster and theirs and field) >=
      count(monster and yours and field)
    do: special_summon(this)
  3:
    kind: ignition
    target: >-
      together(first := pick(1, face_up and monster and theirs and field), second := pick(1, face_up and monster and
      yours and field))
    do: >-
      if_you_do(reckon(atk), give(first and theirs, turn, gains_atk(0-amount)), give(second and yours, turn,
      gains_atk(amount)))
    limit: turn

Performapal Recasting:
  digest: a7a2b33b44c9
  1:
    kind: activation
    do: >-
      then(shuffle_in(at_least(1, archetype("Performapal") and monster and yours and hand)), draw(count(those(add)) +
      1))

Performapal Secondonkey:
  digest: 4c8989eda2ef
  1-2:
    kind: trigger
    when: this and summoned(normal, special)
    do: >-
      only_if(count(card and yours and pendulum_zone) == 2, rather(add(pick(1, archetype("Performapal") and monster and
      yours and deck and not named("Performapal Secondonkey"))), send(pick(1, archetype("Performapal") and monster and
      yours and deck and not named("Performapal Secondonkey")))), send(pick(1, archetype("Performapal") and monster and
      yours and deck and not named("Performapal Secondonkey"))))

Performapal Show Down:
  digest: 1e1c2e5be82a
  1:
    kind: activation
    target: up_to(count(face_up and spell and yours and field), face_up and monster and theirs and field)
    do: change_position(target, face_down)

Performapal Skullcrobat Joker:
  digest: 0d13f3b7a090
  1-2:
    kind: restriction
    from: pendulum
    applies: >-
      cannot(summoned(pendulum) and by(you) and not (archetype("Performapal") or (archetype("Magician") and pendulum) or
      archetype("Odd-Eyes")))

Performapal Sky Pupil:
  digest: 760bf21651e9
  4:
    kind: trigger
    if: reaches(before_calculation)
    provided: >-
      exists(this and attacker) and exists(foe) and exists(archetype("Performapal") and monster and yours and field and
      not this)
    do: destroy(foe)

Performapal Smile Sorcerer:
  digest: 71739548b3d9
  4:
    kind: ignition
    provided: >-
      atk > original_atk and not exists(monster and yours and field and not (archetype("Performapal") or
      archetype("Odd-Eyes") or (archetype("Magician") and pendulum)))
    do: >-
      also(draw(count(monster and yours and field and atk > original_atk)), impose(turn, cannot(summoned(special) and
      by(you))))

Performapal Springoose:
  digest: e9750b87792a
  1:
    kind: ignition
    from: gy
    cost: banish(this)
    target: >-
      pick(2, yours and ((pendulum and monster and field) or ((archetype("Magician") or archetype("Performapal")) and
      pendulum_zone)))
    do: add(target)

Performapal Teeter Totter Hopper:
  digest: d9bdef2768bd
  1: {kind: continuous, provided: was_summoned(special), applies: 'each(this, indestructible(by_battle))', limit: turn}

Performapal Thunderhino:
  digest: c9ee0a2c2b57
  2:
    kind: continuous
    from: gy
    applies: >-
      each(archetype("Performapal") and card and yours and field and not named("Performapal Thunderhino"),
      may_instead((by_battle or by_effect), banish(this)))

Performapal Trumpanda:
  digest: 7895ec34875d
  1:
    kind: ignition
    from: pendulum
    provided: scale < 12
    do: give(this, lasting, scale_becomes(scale + 1))
    limit: turn

Performapal Turn Toad:
  digest: b69a0281b64e
  2:
    kind: quick
    provided: turn_of(you) and during(battle) and not damage_step
    target: pick(1, face_up and monster and yours and field and defense >= 0)
    do: >-
      if_you_do(change_position(target), give(target, turn, atk_becomes(of(target, defense)), def_becomes(of(target,
      atk))))
    limit: turn

Performapal U Go Golem:
  digest: 4e69c6a541d9
  1:
    kind: trigger
    from: pendulum
    if: summoned(fusion) and yours
    provided: not damage_step
    do: >-
      add(pick(1, (archetype("Performapal") or archetype("Odd-Eyes") or archetype("Magician")) and pendulum and monster
      and yours and (gy or (extra and face_up))))
    limit: turn

Performapal Uni:
  digest: 99811039b0c4
  2:
    kind: quick
    from: gy
    provided: turn_of(opponent)
    cost: >-
      banish(together(this, pick(1, archetype("Performapal") and monster and yours and gy and not
      named("Performapal Uni"))))
    do: impose(turn, no_next_damage(takes_damage(you) and by_battle))

Performapal Whim Witch:
  digest: d20523859654
  1:
    kind: ignition
    from: pendulum
    provided: >-
      exists(face_up and monster and theirs and field and was_summoned(special) and summoned_from(extra)) and not
      exists(face_up and monster and yours and field and was_summoned(special) and summoned_from(extra))
    do: special_summon(this)
