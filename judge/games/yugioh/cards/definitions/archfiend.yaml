Annihilator Archfiend:
  digest: 921ee4771499
  1:
    kind: ignition
    target: together(pick(1, card and yours and field), pick(1, card and theirs and field))
    do: >-
      if_you_do(destroy(target), only_if(fits(those(destroy), was(face_up and fiend and monster)), give(this, turn,
      gains_atk(half(of(those(destroy) and was(face_up and fiend and monster), original_atk))))))

Archfiend Black Skull Dragon:
  digest: dcbe4a8baf9c
  4:
    kind: trigger
    if: reaches(battle_end)
    provided: was_summoned(fusion) and underwent(battled)
    target: pick(1, archetype("Red-Eyes") and normal and monster and yours and gy)
    do: then(damage(of(target, atk)), shuffle_in(target))

Archfiend Commander:
  digest: e4a76f179810
  1:
    - kind: restriction
      applies: whenever(this and summoned(special) and by_itself and by_procedure, give(this, turn, cannot(attacks)))
    - kind: procedure
      from: hand
      provided: exists(archetype("Archfiend") and card and yours and field)
      do: special_summon(this)

Archfiend Emperor:
  digest: 6f5d3cd6ec6a
  5:
    kind: continuous
    provided: extra_monster_zone
    applies: each(this, unaffected(by_effect and by_card(monster and not this)))
  7:
    kind: trigger
    if: this and summoned(ritual) and was(extra)
    do: banish(monster and field and not extra_monster_zone)

Archfiend Heiress:
  digest: 2e48f11f8a9f
  1:
    kind: trigger
    if: this and sent and (by_effect or (destroyed and by_battle))
    do: add(pick(1, archetype("Archfiend") and not named("Archfiend Heiress") and yours and deck))

Archfiend Matriarch:
  digest: 70c480118793
  5:
    kind: continuous
    provided: extra_monster_zone
    applies: each(this, unaffected(by_effect and by_card(monster and not this)))

Archfiend of Gilfer:
  digest: e48d19d953b1
  1:
    kind: trigger
    when: this and sent
    target: pick(1, face_up and monster and field)
    do: equip(this, that_target)
  2: {kind: continuous, from: equipped, provided: placed_by(this), applies: 'each(its_monster, gains_atk(-500))'}

Archfiend Palabyrinth:
  digest: 7ddcf23bf8ad
  2:
    kind: ignition
    target: pick(1, archetype("Archfiend") and monster and yours and field and level >= 1)
    do: >-
      if_you_do(banish(pick(1, face_up and fiend and monster and yours and field and not target)),
      special_summon(pick(1, archetype("Archfiend") and monster and yours and (hand or deck or gy) and shares(level,
      target))))

Archfiend Playtime:
  digest: 21d51f13b5ea
  1:
    kind: activation
    do: >-
      only_if(exists(face_up and archetype("Archfiend") and ritual and monster and yours and extra),
      rather(special_summon(together(up_to(1, named("Royal Archfiend") and yours and (hand or deck)), up_to(1,
      named("Duke Archfiend") and yours and (hand or deck)), up_to(1, named("Highness Archfiend") and yours and (hand or
      deck)))), special_summon(pick(1, level <= 7 and archetype("Archfiend") and monster and yours and (hand or
      deck)))), special_summon(pick(1, level <= 7 and archetype("Archfiend") and monster and yours and (hand or deck))))

Archfiend's Advent:
  digest: b82ce6a22a84
  1:
    kind: restriction
    provided: exists(named("Shining Sarcophagus") and card and yours and field)
    applies: each(this, tributes_allowed_face_up(0))
  2:
    kind: continuous
    provided: turn_of(you)
    applies: each(monster and yours and field and not this, gains_atk(500))
  3:
    kind: trigger
    if: this and summoned(normal, special)
    cost: note(exists(named("Shining Sarcophagus") and card and yours and field))
    target: pick(1, monster and theirs and field)
    do: if_you_do(take_control(target, turn), only_if(not noted, give(target, turn, cannot(attacks))))

Archfiend's Oath:
  digest: c06ffe291fb3
  1-2:
    kind: ignition
    cost: also(pay(500), declare_name)
    do: if_you_do(excavate(1), only_if(exists(excavated and declared), add(excavated), send(excavated)))
    limit: turn

Archfiend's Staff of Despair:
  digest: ede0f8ba0e4b
  2:
    kind: ignition
    do: give(face_up and monster and theirs and field, turn, gains_atk(0-half(of(its_monster, atk))))
  3: {kind: trigger, if: this and sent and was(equipped_to(face_up)), cost: pay(1000), do: add(this)}

Beast of Talwar - The Sword Summit:
  digest: 6f6520b2b70a
  4: {kind: continuous, applies: cannot(targeted and monster and field and not this and by_card(equip_card and spell))}

Black Skull Dragon the Archfiend Dragon of Unity:
  digest: 0b12c0f9d1de
  6:
    kind: trigger
    if: reaches(battle_start)
    do: if_you_do(lose_lp(800, opponent), give(this, lasting, gains_atk(800)))

Crossmind Archfiend:
  digest: 7ef89bafda3c
  3:
    kind: quick
    provided: during(battle)
    cost: tribute(pick(1, monster and yours and field and not this and original_atk > 0))
    do: if_you_do(gain(of(paid, original_atk)), give(this, turn, gains_atk(amount)))

Imprisoned Queen Archfiend:
  digest: 44e2e7a66db6
  2-3:
    kind: trigger
    mandatory: true
    from: gy
    if: phase(standby) and turn_of(you)
    provided: exists(named("Pandemonium") and field)
    target: pick(1, level <= 4 and fiend and monster and field)
    do: >-
      only_if(exists(named("Pandemonium") and field) and exists(this and gy), give(that_target, turn, gains_atk(1000)))
    limit: turn

Infernity Doom Archfiend:
  digest: 0c8e8750305c
  3:
    kind: continuous
    provided: not exists(card and yours and hand) and exists(foe)
    applies: each(this, double_damage(takes_damage(opponent) and by_battle))
  4: {kind: restriction, inherited: dark and synchro, from: field, applies: 'each(this, attacks_on_monsters(2))'}

Lancer Archfiend:
  digest: 5b5a47350641
  1:
    kind: trigger
    when: attacks and yours and against(defense_position)
    do: give(attacker, damage_step, piercing)
    limit: turn

Lesser Fiend:
  digest: bd8a13ccabc1
  2: {kind: continuous, applies: banish_instead(sent and destroyed and by_battle and by_card(this))}

Makourai, the Lightning Strike:
  digest: cbab28dd90c7
  2:
    kind: activation
    target: pick(1, archetype("Archfiend") and monster and yours and field)
    do: >-
      then(give(target, lasting, gains_atk(600)), may(destroy(monster and theirs and field and original_atk < of(target,
      atk))))

Masterking Archfiend:
  digest: 96471a0ca7b7
  3:
    kind: trigger
    if: pays_life(you)
    provided: not damage_step
    do: send(pick(1, fiend and monster and yours and deck and (atk == event_amount or defense == event_amount)))
    limit: chain
  4:
    kind: trigger
    if: sent and fiend and monster and yours
    provided: not damage_step
    do: >-
      if_you_do(roll, only_if(amount == 1, add(pick(1, event_card and gy)), only_if(amount == 6, special_summon(pick(1,
      event_card and gy)), shuffle_in(pick(1, event_card and gy)))))
    limit: chain

Mimighoul Archfiend:
  digest: f6a1f83bfa08
  1:
    kind: trigger
    mandatory: true
    if: this and flipped
    provided: during(main)
    do: after_that(draw(1, opponent), send(pick(1, card and yours and hand)), for_player(opponent, take_control(this)))

Royal Archfiend:
  digest: 902e7b2de9a6
  1:
    kind: ignition
    from: [hand, field]
    cost: tribute(this)
    do: >-
      also(add(pick(1, archetype("Archfiend") and not named("Royal Archfiend") and yours and deck)), impose(turn,
      cannot(summoned(special) and by(you) and was(extra) and not (archetype("Archfiend")))), impose(turn,
      extra_normal_summon(fiend and monster)))

Scarred Dragon Archfiend:
  digest: d8fb8c715c81
  3:
    kind: trigger
    if: this and sent and was(monster and field)
    do: >-
      then(special_summon(pick(1, named("Red Dragon Archfiend") and yours and extra), as_synchro),
      only_if(happened(this_as_it_lies and used_as(synchro) and against(dark and dragon)), may(destroy(attack_position
      and monster and theirs and field))))

Simul Archfiends:
  digest: a754e65f0b7e
  1-2:
    kind: activation
    do: >-
      also(impose(turn, cannot(summoned(special) and (by(you) and ((ritual and exists(ritual and monster and yours and
      field)) or (fusion and exists(fusion and monster and yours and field)) or (synchro and exists(synchro and monster
      and yours and field)) or (xyz and exists(xyz and monster and yours and field)) or (link and exists(link and
      monster and yours and field))))), cannot(summoned(special) and (by(opponent) and ((ritual and exists(ritual and
      monster and theirs and field)) or (fusion and exists(fusion and monster and theirs and field)) or (synchro and
      exists(synchro and monster and theirs and field)) or (xyz and exists(xyz and monster and theirs and field)) or
      (link and exists(link and monster and theirs and field)))))), only_if(count(ritual and monster and yours and
      field) < 2 and count(fusion and monster and yours and field) < 2 and count(synchro and monster and yours and
      field) < 2 and count(xyz and monster and yours and field) < 2 and count(link and monster and yours and field) < 2,
      give((ritual or fusion or synchro or xyz or link) and monster and yours and field, lasting, gains_atk(500))))

Vilepawn Archfiend:
  digest: 22892b0a913a
  2:
    kind: continuous
    applies: >-
      intercepts(activated and by(opponent) and targets(this), if_you_do(die := roll, only_if(die == 3,
      if_you_do(negate_effect, destroy(event_card)))))
  3:
    kind: continuous
    applies: >-
      each(monster and theirs and field, cannot(attacks and even_if_redirected and against(face_up and
      archetype("Archfiend") and not named("Vilepawn Archfiend"))))
