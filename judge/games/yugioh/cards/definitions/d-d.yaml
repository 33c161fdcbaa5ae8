D.D. Crazy Beast:
  digest: 50225f2635f8
  1: {kind: continuous, applies: banish_instead(destroyed and by_battle and by_card(this))}

D.D. Post:
  digest: 059c7568e204
  1:
    kind: continuous
    applies: >-
      each(monster and yours and field, gains_atk(300 * distinct(card_type, face_up and card and yours and banishment)))
  3: {kind: trigger, if: this and banished, do: place_face_up(this)}

D.D. Scout Plane:
  digest: 377e84a4ee4b
  1-2:
    kind: trigger
    mandatory: true
    from: banishment
    if: phase(end)
    provided: face_up and underwent(banished) and not happened(this and activated)
    do: special_summon(this, in_attack)

D.D. Survivor:
  digest: 7a499ccdc64e
  1-2:
    kind: trigger
    mandatory: true
    from: banishment
    if: phase(end)
    provided: face_up and underwent(banished and was(face_up and yours and field)) and not happened(this and activated)
    do: special_summon(this)

D/D Defense Soldier:
  digest: 5690892c3406
  1.2:
    cost: banish(pick(1, archetype("D/D") and monster and yours and gy))
    do: >-
      impose(turn, cannot(activated and by(opponent) and exists(archetype("D/D/D") and monster and yours and attacker)))

D/D Evil:
  digest: a7bebf61b331
  1:
    kind: trigger
    from: pendulum
    when: summoned(pendulum) and by(opponent)
    provided: not damage_step
    do: give(event_card and face_up and monster and field, turn, cannot(attacks), negated)
    limit: face-up

D/D Extra Surveyor:
  digest: ca700fb830fb
  4:
    kind: trigger
    if: this and banished
    provided: exists(face_up and pendulum and theirs and extra)
    do: >-
      then(banish(top(count(face_up and pendulum and theirs and extra), opponent)), may(give(pick(1, archetype("D/D")
      and monster and yours and field), lasting, gains_atk(200 * count(those(banish))))))

D/D Ghost:
  digest: 501d92543355
  1:
    kind: trigger
    if: this and sent
    target: >-
      pick(1, ((archetype("D/D") and monster) or archetype("Dark Contract")) and yours and gy and not
      named("D/D Ghost"))
    do: send(pick(1, card and yours and deck and shares(name, target)))

D/D Gryphon:
  digest: 2af12b9705bd
  1:
    kind: ignition
    from: pendulum
    provided: exists(archetype("Dark Contract") and spell_trap and yours and (field or gy))
    target: pick(1, fiend and monster and yours and field)
    do: >-
      then(give(target, turn, gains_atk(500 * distinct(name, archetype("Dark Contract") and spell_trap and yours and
      (field or gy)))), destroy(this))

D/D Lance Soldier:
  digest: f721a3431eea
  1:
    kind: ignition
    provided: exists(archetype("Dark Contract") and yours and (field or gy))
    target: pick(1, archetype("D/D") and monster and yours and field and level >= 1)
    do: >-
      if_you_do(pick_amount(1, count(archetype("Dark Contract") and yours and (field or gy))), give(target, lasting,
      gains_level(amount)))

D/D Orthros:
  digest: c4911484cbea
  2: {kind: trigger, from: hand, when: takes_damage(you) and (by_battle or by_effect), do: special_summon(this)}
  3:
    kind: continuous
    applies: whenever(this and summoned(special), impose(turn, cannot(summoned(special) and by(you) and not fiend)))

D/D Recruits:
  digest: 0491bd0c00da
  1:
    kind: activation
    provided: count(monster and theirs and field) > count(monster and yours and field)
    target: >-
      up_to(count(monster and theirs and field) - count(monster and yours and field), ((archetype("D/D") and monster) or
      archetype("Dark Contract")) and yours and gy)
    do: add(target)

D/D Savant Galilei:
  digest: 920536e639f1
  3:
    kind: trigger
    from: pendulum
    if: phase(standby) and turn_of(you)
    mandatory: true
    do: >-
      then(give(this and scale < 10, lasting, scale_becomes(lesser(10, scale + 2))), destroy(monster and yours and field
      and level <= of(this, scale) and not archetype("D/D")))
    limit: turn

D/D Savant Kepler:
  digest: e6f19e84b16a
  3:
    kind: trigger
    from: pendulum
    if: phase(standby) and turn_of(you)
    mandatory: true
    do: >-
      then(give(this and scale > 1, lasting, scale_becomes(scale - lesser(2, scale - 1))), destroy(monster and yours and
      field and level >= of(this, scale) and not archetype("D/D")))
    limit: turn

D/D Savant Newton:
  digest: 20632ebf89ed
  3:
    kind: continuous
    from: pendulum
    applies: intercepts(activated and trap and would_damage(you), may(then(negate_effect, destroy(this))))
    limit: face-up

D/D Savant Nikola:
  digest: ce5411dcdb35
  4:
    kind: trigger
    if: this and destroyed and was(pendulum_zone)
    provided: exists(face_up and pendulum and archetype("D/D") and monster and yours and extra)
    target: pick(1, archetype("D/D/D") and monster and yours and field)
    do: >-
      if_you_do(add(target), place_as_scale(up_to(2 - count(card and yours and spell_zone and in_zone(1, 5)), face_up
      and pendulum and archetype("D/D") and monster and yours and extra)), give(them, turn, cannot(activated)))

D/D Savant Thomas:
  digest: 2cbfca9bb90f
  3:
    kind: ignition
    target: pick(1, archetype("D/D") and yours and pendulum_zone)
    do: >-
      also(if_you_do(destroy(target), special_summon(pick(1, level == 8 and archetype("D/D/D") and monster and yours and
      deck), in_defense), give(them, turn, negated)), impose(turn, halve_damage(takes_damage(opponent) and by_battle)))

D/D Scale Surveyor:
  digest: 93038f0e7a6b
  4: {kind: trigger, if: 'this and summoned(normal, special)', do: 'give(this, lasting, level_becomes(4))'}
  5:
    kind: trigger
    if: this and (sent or (moved and extra and face_up))
    target: pick(1, archetype("D/D") and pendulum and monster_card and yours and field)
    do: add(target)

D/D/D Abyss King Gilgamesh:
  digest: 0b6ea13a50d9
  3:
    kind: trigger
    if: >-
      this and destroyed and was(was_summoned(link) and monster and field) and ((by_battle and by_card(attacker and
      theirs)) or (by_effect and by(opponent) and was(yours)))
    do: special_summon(pick(1, archetype("D/D") and monster and yours and (extra or gy)), in_defense)

D/D/D Alfred the Divine Sage King:
  digest: 634d732e3250
  3:
    kind: trigger
    if: this and banished
    target: >-
      up_to(lesser(count(archetype("D/D/D") and monster and yours and field), 5 - count(card and yours and spell_zone)),
      archetype("Dark Contract") and continuous and spell_trap and yours and (gy or banishment))
    do: place_face_up(target)

D/D/D Contract Change:
  digest: 78d633ff745b
  1.1:
    do: >-
      if_you_do(banish(pick(1, archetype("D/D/D") and monster and yours and gy and atk >= 1)), give(attacker, lasting,
      gains_atk(0 - of(those(banish), atk))))

D/D/D Deviser King Deus Machinex:
  digest: 6295ab2ee8ef
  1:
    kind: ignition
    from: pendulum
    provided: exists(card and yours and pendulum_zone and not this)
    target: pick(1, pendulum and monster and yours and (field or gy))
    do: if_you_do(special_summon(card and yours and pendulum_zone and not this), place_as_scale(target))
  6: {kind: restriction, applies: only_one(named("D/D/D Deviser King Deus Machinex") and monster)}

D/D/D Doom King Armageddon:
  digest: 08dd7100254c
  4:
    kind: continuous
    applies: each(this, indestructible(by_effect and by_card(spell or trap) and not targets(this)))

D/D/D Dragon King Pendragon:
  digest: 44a64bd8ec6f
  2-3:
    kind: ignition
    cost: discard(pick(1, card and yours and hand))
    do: then(give(this, turn, gains_atk(500)), may(destroy(pick(1, spell_trap and field))))
    limit: turn

D/D/D Duo-Dawn King Kali Yuga:
  digest: eabf2bd13f51
  2:
    kind: continuous
    applies: >-
      whenever(this and summoned(xyz), impose(turn, cannot(activated and field and not this_as_it_lies), each(card and
      not this_as_it_lies, negated)))
  3-4:
    - {kind: quick, cost: 'detach(pick(1, material))', do: destroy(spell_trap and field), limit: turn}
    - kind: ignition
      cost: detach(pick(1, material))
      target: pick(1, archetype("Dark Contract") and spell_trap and yours and gy)
      do: set(that_target)

D/D/D First King Clovis:
  digest: 88dc4e4b9eae
  2:
    kind: trigger
    if: this and summoned(synchro)
    target: >-
      pick(1, archetype("D/D") and monster and yours and (banishment or (gy and exists(archetype("Dark Contract") and
      field))))
    do: special_summon(target)

D/D/D Flame High King Genghis:
  digest: 47a62f13e2e0
  4: {kind: quick, when: activated and (spell or trap), provided: turn_of(you), do: negate_activation, limit: turn}

D/D/D Human Resources:
  digest: cb97e7ccd15e
  1:
    kind: activation
    do: >-
      then(shuffle_in(pick(3, archetype("D/D") and yours and ((monster and (hand or field or gy)) or pendulum_zone))),
      may(add(pick(2, archetype("D/D") and monster and yours and deck))))

D/D/D Marksman King Tell:
  digest: 07e1e829ad4b
  3:
    kind: quick
    provided: happened(takes_damage(you) and by_effect)
    cost: detach(pick(1, material))
    target: pick(1, face_up and monster and field)
    do: if_you_do(give(target, lasting, gains_atk(-1000), gains_def(-1000)), damage(1000))
    limit: turn

D/D/D Oblivion King Abyss Ragnarok:
  digest: ef46b400b25c
  1:
    kind: trigger
    from: pendulum
    if: summoned(special) and by(you) and archetype("D/D")
    provided: not damage_step
    target: pick(1, archetype("D/D") and monster and yours and gy)
    do: >-
      also(impose(turn, halve_damage(takes_damage(opponent) and by_battle)), if_you_do(special_summon(target),
      damage(1000, you)))

D/D/D Oracle King d'Arc:
  digest: d1507d2aad83
  2: {kind: continuous, applies: heals_instead(takes_damage(you) and by_effect)}

D/D/D Rebel King Leonidas:
  digest: 75c224e2a863
  1:
    kind: trigger
    from: pendulum
    when: takes_damage(you) and by_effect
    provided: not damage_step
    do: if_you_do(destroy(this), impose(turn, heals_instead(takes_damage(each) and by_effect)))

D/D/D Stone King Darius:
  digest: 557ef407e0b9
  3:
    kind: trigger
    if: reaches(calculation)
    provided: exists(foe and theirs)
    cost: detach(pick(1, material))
    do: >-
      also(give(this, damage_step, indestructible(by_battle)), impose(damage_step, once(reaches(after_calculation),
      if_you_do(destroy(battling and theirs), damage(500)))))

D/D/D Super Doom King Bright Armageddon:
  digest: 8cd339fb9039
  1:
    kind: trigger
    from: pendulum
    when: attacks and theirs
    target: pick(1, archetype("D/D/D") and synchro and monster and yours and field)
    do: >-
      if_you_do(destroy(monster and theirs and field and defense <= of(target, atk)), damage(1000 *
      count(those(destroy))))
    limit: turn
  4:
    kind: trigger
    if: summoned(normal, special) and not this
    provided: >-
      not damage_step and exists(pendulum and monster and theirs and field) and count(face_up and monster and theirs and
      field) >= 2
    do: >-
      if_you_do(kept := choose(picked_by(pick(1, pendulum and monster and theirs and field), opponent)), give(face_up
      and monster and theirs and field and not kept, lasting, negated))

D/D/D Super Doom King Purple Armageddon:
  digest: f6a0e918664d
  5:
    kind: trigger
    if: reaches(before_calculation)
    provided: exists(battling and theirs and atk != original_atk)
    do: give(battling and theirs, damage_step, atk_becomes(original_atk))

D/D/D Supreme King Kaiser:
  digest: 3b337add49b4
  2:
    kind: ignition
    provided: during(main1) and underwent(summoned(pendulum))
    target: up_to(2, card and yours and spell_zone)
    do: if_you_do(destroy(target), give(this, turn, attacks_per_turn(1 + count(those(destroy)))))
    limit: turn

D/D/D Vice King Requiem:
  digest: 7767150879d2
  1:
    kind: ignition
    from: pendulum
    target: at_least(1, archetype("Dark Contract") and yours and field)
    do: >-
      then(if_you_do(destroy(target), special_summon(this)), may(either(give(them, lasting,
      gains_level(count(those(destroy)))), give(them, lasting, gains_level(0 - count(those(destroy)))))))
  4-5:
    kind: ignition
    inherited: >-
      archetype("D/D/D") and (was_summoned(fusion) or was_summoned(synchro) or was_summoned(xyz) or was_summoned(link))
      and made_with(named("D/D/D Vice King Requiem") and field) and not happened(used_as(fusion, synchro, xyz, link) and
      was(named("D/D/D Vice King Requiem") and field) and by(you) and against(archetype("D/D/D")))
    target: pick(1, card and field)
    do: >-
      then(if_you_do(shuffle_in(pick(1, archetype("Dark Contract") and yours and (field or gy) and not target)),
      destroy(target)), gain(1000))
    limit: turn

D/D/D Wave High King Caesar:
  digest: 21db8196c15a
  2:
    kind: quick
    when: activated and (as_card or monster) and includes(summon, anywhere)
    cost: detach(pick(1, material))
    do: >-
      then(if_you_do(negate_activation, destroy(event_card)), may(give(together(this and face_up and field, pick(1,
      archetype("D/D") and monster and yours and field and not this)), turn, gains_atk(1800))))

D/D/D Wave Oblivion King Caesar Ragnarok:
  digest: 9aab85c289e3
  2:
    kind: trigger
    when: attacks and (this or against(this))
    target: pick(1, (archetype("D/D") or archetype("Dark Contract")) and yours and field and not this)
    do: >-
      if_you_do(add(target), equip(pick(1, face_up and monster and theirs and field and not battling and (directly or
      exists(foe and face_up))), this))
    limit: turn
  3:
    kind: continuous
    applies: each(this, gains_atk(of(equipment and monster_card and placed_by(this), printed_atk)))
