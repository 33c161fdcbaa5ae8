Machina Air Raider:
  digest: 4079f488f124
  2:
    kind: quick
    provided: turn_of(opponent)
    target: pick(1, machine and monster and yours and field and level >= 1)
    do: >-
      if_you_do(special_summon(pick(1, archetype("Machina") and monster and yours and deck and not shares(name, target)
      and level <= of(target, level))), destroy(target))

Machina Cannon:
  digest: 1b36155219fb
  3: {kind: continuous, applies: 'on_arrival(give(this, lasting, gains_atk(800 * materials_used)))'}

Machina Citadel:
  digest: b734eee40c7a
  3:
    kind: quick
    target: pick(1, machine and monster and yours and field)
    do: destroy(target or (monster and theirs and field and atk <= of(target, atk)))

Machina Force:
  digest: 165355ab584e
  3: {kind: continuous, applies: 'toll(attacks and this, 1000)'}
  4:
    kind: ignition
    cost: send(this)
    target: >-
      together(pick(1, named("Machina Soldier") and yours and gy), pick(1, named("Machina Sniper") and yours and gy),
      pick(1, named("Machina Defender") and yours and gy))
    do: special_summon(that_target)

Machina Irradiator:
  digest: 3fc91bd1d26a
  2:
    kind: ignition
    target: pick(1, machine and monster and yours and field and level >= 1)
    do: >-
      if_you_do(special_summon(pick(1, archetype("Machina") and monster and yours and gy and not shares(name, target)
      and level <= of(target, level))), destroy(target))

Machina Megaform:
  digest: 7113a2d57824
  2:
    kind: trigger
    from: gy
    if: sent and yours and was(named("Machina Fortress") and monster and yours and field)
    provided: not damage_step and exists(this and gy)
    cost: banish(pick(1, event_card and gy))
    do: special_summon(this)

Machina Sniper:
  digest: 24c5f906961e
  1:
    kind: continuous
    applies: each(archetype("Machina") and monster and not named("Machina Sniper"), cannot(attacked))

Mad Mauler:
  digest: 61d3c242a300
  2:
    kind: ignition
    from: gy
    target: pick(1, level >= 6 and monster and yours and field)
    do: >-
      if_you_do(give(target and level >= 3, lasting, gains_level(-2)), special_summon(this), impose(lasting,
      cannot(summoned(special) and by(you) and not zombie and exists(them and face_up))))

Madolche Anjelly:
  digest: 11a25c376a45
  1:
    kind: ignition
    cost: tribute(this)
    do: >-
      if_you_do(special_summon(pick(1, archetype("Madolche") and monster and yours and deck)), give(them, lasting,
      indestructible(by_battle)), give(them, your_coming_turn, once(phase(end), shuffle_in(it))))

Madolche Baaple:
  digest: b7dc7f52c866
  2:
    kind: ignition
    target: >-
      together(pick(1, attack_position and archetype("Madolche") and monster and yours and field), pick(1,
      attack_position and monster and theirs and field and not link))
    do: >-
      only_if(count(target and field) == 2, if_you_do(change_position(target, in_face_up_defense), give(them,
      their_next_turn, cannot(repositioned and not by_effect))))
    limit: turn

Madolche Butlerusk:
  digest: 6363497298bb
  1:
    kind: trigger
    mandatory: true
    when: this and destroyed and by(opponent) and (by_battle or by_effect) and sent and was(yours)
    do: shuffle_in(this)
  2-3:
    kind: trigger
    when: this and summoned(normal)
    provided: exists(archetype("Madolche") and face_up and monster and field and not this)
    do: >-
      only_if(exists(archetype("Madolche") and face_up and monster and field and not this), add(pick(1, field_spell and
      yours and deck)))

Madolche Chouxvalier:
  digest: d678d0b5173e
  1:
    kind: trigger
    mandatory: true
    when: this and destroyed and by(opponent) and (by_battle or by_effect) and sent and was(yours)
    do: shuffle_in(this)

Madolche Mewfeuille:
  digest: 6a2895c0073e
  1:
    kind: trigger
    mandatory: true
    when: this and destroyed and by(opponent) and (by_battle or by_effect) and sent and was(yours)
    do: shuffle_in(this)

Magic Hand:
  digest: 0e7fd19a5c4e
  1-2:
    kind: trigger
    when: added and theirs and was(deck) and not drawn
    provided: not damage_step
    do: if_you_do(send(event_card and hand), damage(800))
    limit: face-up

Magical King Moonstar:
  digest: 176927982c63
  3:
    kind: trigger
    if: this and summoned(normal, special)
    target: pick(1, monster and yours and (field or gy) and level >= 1 and not shares(level, this) and not this)
    do: >-
      also(give(this, turn, level_becomes(of(target, level))), impose(turn, cannot(summoned(special) and by(you) and not
      summoned(synchro))))

Magical Musket Mastermind Zakiel:
  digest: 8a84de3d244f
  2: {kind: continuous, applies: 'each(archetype("Magical Musket") and spell_trap and yours and hand, from_hand)'}
  3:
    kind: trigger
    if: phase(end) and turn_of(opponent)
    do: draw(times(activated and as_card and by(you) and archetype("Magical Musket") and since_this))
    limit: turn

Magical Musketeer Kidbrave:
  digest: f030a9a3f4a6
  1: {kind: continuous, applies: 'each(archetype("Magical Musket") and spell_trap and yours and hand, from_hand)'}

Magical Musketeer Wild:
  digest: f333341142fb
  1: {kind: continuous, applies: 'each(archetype("Magical Musket") and spell_trap and yours and hand, from_hand)'}

Magicolloidal Sol:
  digest: 476db628462a
  1:
    kind: trigger
    from: [hand, gy]
    if: summoned(special) and by_effect and by(you) and by_card(trap)
    provided: not damage_step and exists(this and (hand or gy))
    do: if_you_do(special_summon(this), only_if(fits(them, was(gy)), give(them, lasting, banished_on_leaving)))

Magicore Warrior of the Relics:
  digest: 89e255072118
  4:
    kind: trigger
    if: reaches(battle_end)
    provided: happened(battled and yours and mentions("Adventurer Token"))
    do: set(pick(1, trap and yours and deck and mentions("Adventurer Token")))

Magidog:
  digest: c443d204dc87
  1:
    kind: trigger
    if: this and used_as(synchro) and gy and against(spellcaster)
    target: pick(1, field_spell and yours and gy)
    do: add(target)

Magikey Mechmusket - Batosbuster:
  digest: 2c9be1d01114
  4:
    kind: trigger
    when: attacks and (this or against(this))
    provided: >-
      exists(foe and face_up and shares(attribute, (normal or archetype("Magikey")) and monster and yours and gy))
    do: >-
      then(if_you_do(under := to_bottom(at_least(1, card and yours and hand)), give(foe, turn, negated)),
      draw(count(under)))
    limit: turn

Magikuriboh:
  digest: 1b397372720d
  1:
    kind: quick
    from: hand
    provided: >-
      (during(main) or during(battle)) and happened(takes_damage(you) and (by_battle or (by_effect and by(opponent))))
      and not damage_step
    cost: send(this)
    do: special_summon(pick(1, (named("Dark Magician") or named("Dark Magician Girl")) and yours and (deck or gy)))

Magna-Slash Dragon:
  digest: b0cb003c1f0a
  1:
    kind: ignition
    cost: send(pick(1, face_up and continuous and spell and card and yours and field))
    target: pick(1, spell_trap and theirs and field)
    do: destroy(target)

Magnet Warrior Sigma Minus:
  digest: 235ef89fbde7
  1: {kind: trigger, when: attacks and not directly and count(battling and earth) == 2, do: negate_attack, limit: turn}
  3:
    kind: ignition
    from: hand
    cost: reveal(this)
    do: fusion_summon(fusion and yours and extra, rock and yours and (hand or field), including(this and hand))

Maha Vailo, Light of the Heavens:
  digest: 60df3df9e236
  1:
    - {kind: continuous, applies: 'each(this, gains_atk(1000 * equips(card)))'}
    - kind: continuous
      provided: equips(card) >= 2 and during(battle)
      applies: cannot(activated and by(opponent) and monster)
    - kind: quick
      when: activated and by(opponent) and targets(this)
      provided: equips(card) >= 3
      cost: send(pick(1, card and yours and spell_zone and equipped_to(monster)))
      do: negate_effect
    - {kind: continuous, provided: equips(card) >= 4 and during(battle), applies: cannot(activated and by(opponent))}
    - kind: continuous
      provided: equips(card) >= 5
      applies: double_damage(this and takes_damage(opponent) and by_battle)

Mahunder:
  digest: 6f05a93d5def
  1:
    kind: ignition
    do: >-
      normal_summon(pick(1, level == 4 and light and thunder and monster and yours and hand and not named("Mahunder")))
    limit: turn

Maiden in Love:
  digest: e5ae979257a7
  1: {kind: continuous, applies: 'each(monster and theirs, must_attack, cannot(attacks and not against(this)))'}

Majesty Hyperion:
  digest: 43a80a489ae9
  3:
    kind: continuous
    provided: exists(battling and fairy and yours)
    applies: both_take(takes_damage(you) and by_battle)
  4-5:
    kind: ignition
    provided: uses < 1 or exists(named("The Sanctuary in the Sky") and ((face_up and field) or gy))
    cost: banish(pick(1, fairy and monster and yours and (hand or gy)))
    target: pick(1, card and gy)
    do: banish(target)
    limit: twice

Majesty Pegasus, the Dracoslayer:
  digest: 884b63097b54
  1:
    kind: ignition
    from: pendulum
    provided: >-
      exists(card and yours and pendulum_zone and not this and (archetype("Dracoslayer") or archetype("Majespecter")))
    do: >-
      then(add(pick(1, archetype("Dracoslayer") and pendulum and monster and yours and deck and exists(card and yours
      and pendulum_zone and not this) and not shares(original_name, card and yours and pendulum_zone and not this))),
      may(destroy(pick(1, card and yours and pendulum_zone))))

Majioshaleon:
  digest: 197a257e4c21
  1: {kind: continuous, provided: exists(spell_trap and field and theirs), applies: 'each(this, cannot(attacked))'}

Maju Garzett:
  digest: 1111378436fe
  1:
    kind: continuous
    applies: >-
      on_arrival(only_if(was_summoned(tribute), give(this, lasting, atk_becomes(materials_total(card, printed_atk)))))

Malacoda, Netherlord of the Burning Abyss:
  digest: d115386aadbd
  3:
    kind: quick
    cost: send(pick(1, archetype("Burning Abyss") and monster and yours and hand and (atk > 0 or defense > 0)))
    target: pick(1, face_up and monster and theirs and field)
    do: give(target, turn, gains_atk(0 - of(paid, atk)), gains_def(0 - of(paid, defense)))
    limit: turn

Malice, Lady of Lament:
  digest: ed2a5e28c215
  1:
    kind: quick
    cost: tribute(pick(2, monster and yours and field))
    target: pick(1, normal and trap and yours and (banishment or gy))
    do: if_you_do(set(that_target), give(them, lasting, to_bottom_on_leaving))

Malicevorous Spoon:
  digest: 1d537904bfb8
  1-3:
    kind: trigger
    when: summoned(normal, special) and yours and archetype("Malicevorous") and not named("Malicevorous Spoon")
    provided: not damage_step
    target: pick(1, level == 2 and fiend and monster and yours and gy)
    do: if_you_do(special_summon(that_target), give(them, lasting, negated))
    limit: name

Man-Thro' Tro':
  digest: 3868eacef917
  1: {kind: ignition, cost: 'tribute(pick(1, normal and not token and monster and yours and field))', do: damage(800)}

Mantman the Ultrahuman:
  digest: ebfe6167d3cf
  3:
    kind: ignition
    from: hand
    provided: exists(face_up and card and theirs and field and owned_by(you))
    do: special_summon(this)
  4:
    kind: trigger
    if: phase(end)
    provided: underwent(summoned(normal, special))
    do: then(to_bottom(this), may(add(pick(1, face_up and card and field and owned_by(you)))))
    limit: turn

Mare Mare:
  digest: b02be0e78f48
  2-3:
    kind: ignition
    do: >-
      if_you_do(give(this and level >= 2, lasting, gains_level(-1)), summon_tokens(1, "Mini Mare Mare Token", Wyrm,
      WATER, 1, 300, 200))
    limit: name-thrice

Mariña, Princess of Sunflowers:
  digest: f5f2d1900574
  1-2:
    kind: trigger
    if: >-
      destroyed and (by_battle or by_effect) and sent and was(plant and monster and yours and field) and alone and not
      this
    provided: even_in_damage_step
    target: pick(1, card and theirs and field)
    do: only_if(exists(this and face_up and field), destroy(target))

Marmiting Captain:
  digest: 228bcc6ea547
  1:
    kind: trigger
    when: this and summoned(normal)
    do: then(shuffle_in(pick(1, card and yours and hand)), draw(1), may(special_summon(those(draw) and monster)))

Masked HERO Fountain:
  digest: 87c5e2dc537d
  2:
    kind: trigger
    if: this and sent and (by_effect or by_cost)
    do: set(pick(1, named("Mask Change") and yours and (deck or gy)))

Master Hyperion:
  digest: b02d8e8132c0
  2-3:
    kind: ignition
    provided: uses == 0 or exists(named("The Sanctuary in the Sky") and field)
    cost: banish(pick(1, light and fairy and monster and yours and gy))
    target: pick(1, card and field)
    do: destroy(target)
    limit: twice

Master Monk:
  digest: 6933b0f4ce9c
  3: {kind: continuous, applies: 'each(this, attacks_per_turn(2))'}

Master Pendulum, the Dracoslayer:
  digest: a712bea43f38
  1: {kind: ignition, from: pendulum, target: 'pick(1, card and pendulum_zone)', do: destroy(target), limit: face-up}

Mecha Phantom Beast Harrliard:
  digest: 2709e50bf452
  1:
    kind: trigger
    when: tributed and by_cost and was(monster and yours and field) and not by_card(this)
    mandatory: true
    do: summon_tokens(1, "Mecha Phantom Beast Token", Machine, WIND, 3, 0, 0)
    limit: turn

Mecha Phantom Beast Raiten:
  digest: c77f11d730b3
  1:
    kind: ignition
    cost: discard(pick(1, card and yours and hand))
    do: >-
      also(summon_tokens(1, "Mecha Phantom Beast Token", Machine, WIND, 3, 0, 0), impose(turn, cannot(used_as(fusion,
      synchro, xyz, link) and by(you) and not archetype("Mecha Phantom Beast"))))

Mecha Phantom Beast Turtletracer:
  digest: 8ef45b8c2a4e
  2:
    kind: continuous
    provided: exists(token and monster and yours and field)
    applies: each(this, indestructible(by_battle or by_effect))
  3:
    kind: continuous
    applies: each(named("Mecha Phantom Beast Token") and monster and yours, indestructible(by_battle))
    limit: turn

Mecha Phantom Beast Warbluran:
  digest: 075e74b63a63
  1:
    kind: trigger
    if: this and used_as(synchro) and gy and against(machine)
    mandatory: true
    do: >-
      also(summon_tokens(1, "Mecha Phantom Beast Token", Machine, WIND, 3, 0, 0), impose(turn, cannot(summoned(special)
      and by(you) and not wind)))

Mecha-Dog Marron:
  digest: a19b07142d6a
  2:
    kind: trigger
    mandatory: true
    when: this and destroyed and sent and was(field) and not by_battle
    do: damage(1000)

Mechanical Mechanic:
  digest: 59b76b513df2
  1:
    kind: trigger
    when: attacks
    provided: exists(battling and machine and yours and level >= 1 and not this)
    do: >-
      either(give(battling and machine and yours and level >= 1 and not this, lasting, gains_level(1)), give(battling
      and machine and yours and level >= 1 and not this and level >= 2, lasting, gains_level(-1)))

Medium of the Ice Barrier:
  digest: d2f63a5b33ad
  1:
    kind: procedure
    from: hand
    provided: count(card and theirs and field) >= count(card and yours and field) + 4
    do: special_summon(this)
  2:
    kind: continuous
    applies: >-
      cannot(activated and as_card and by(opponent) and happened(activated and as_card and by(opponent) and
      since_applied))

Medium Piece Golem:
  digest: 8d0133d32a66
  1-2:
    kind: trigger
    when: this and summoned
    provided: exists(named("Big Piece Golem") and yours and field)
    do: if_you_do(special_summon(pick(1, named("Small Piece Golem") and yours and deck)), give(them, lasting, negated))

Medusa Worm:
  digest: 9c758d7c4c0a
  1: {kind: ignition, do: 'change_position(this, face_down)', limit: turn}

Mefist the Infernal General:
  digest: 696225c2b83b
  2:
    kind: trigger
    if: this and takes_damage(opponent) and by_battle
    mandatory: true
    do: for_player(opponent, discard(at_random(1, card and yours and hand)))

Mekk-Knight Green Horizon:
  digest: fdf42e5611ce
  1: {kind: procedure, from: hand, do: 'special_summon_to(this, column_mates >= 2)'}

Mekk-Knight Orange Sunset:
  digest: 9014351ddf90
  1: {kind: procedure, from: hand, do: 'special_summon_to(this, column_mates >= 2)'}

Mekk-Knight Purple Nightfall:
  digest: ee14ccdac1c8
  1: {kind: procedure, from: hand, do: 'special_summon_to(this, column_mates >= 2)'}
  3:
    kind: quick
    target: pick(1, face_up and archetype("Mekk-Knight") and monster and yours and field)
    do: >-
      if_you_do(banish(target), give(those(banish), your_coming_turn, once(phase(standby), bring_back(it))), add(pick(1,
      archetype("Mekk-Knight") and monster and yours and deck and not named("Mekk-Knight Purple Nightfall"))))

Mekk-Knight Red Moon:
  digest: 800215f797fb
  1: {kind: procedure, from: hand, do: 'special_summon_to(this, column_mates >= 2)'}

Mekk-Knight Yellow Star:
  digest: 64e0ca166720
  1: {kind: procedure, from: hand, do: 'special_summon_to(this, column_mates >= 2)'}

Melffy Pinny:
  digest: 6d39b16645e1
  1:
    kind: quick
    from: hand
    provided: happened(added and was(face_up and beast and monster and yours and field and not named("Melffy Pinny")))
    do: >-
      then(special_summon(this), synchro_summon_using(synchro and yours and extra, (this and field) or
      (archetype("Melffy") and monster and yours and hand and not this), including(this)))

Melffy Rabbys:
  digest: 9598604bd134
  2:
    kind: trigger
    if: this and summoned(normal, special)
    do: >-
      then(add(pick(1, archetype("Melffy") and monster and yours and deck)), only_if(fits(those(add), normal),
      may(special_summon(at_least(1, beast and monster and yours and hand)))))

Memory Crush King:
  digest: 6a7e0b522931
  1:
    kind: trigger
    when: this and takes_damage(opponent) and by_battle and directly
    mandatory: true
    do: if_you_do(banish(synchro and monster and theirs and gy), damage(1000 * count(those(banish))))

Memory Crusher:
  digest: f5c84bd40123
  1:
    kind: trigger
    mandatory: true
    if: this and takes_damage(opponent) and by_battle
    provided: not exists(attack_target)
    do: damage(100 * count(card and theirs and extra))

Mental Seeker:
  digest: da7063513a18
  1-3:
    kind: trigger
    mandatory: true
    when: this and summoned(special) and was(banishment)
    do: if_you_do(excavate(3, opponent), banish(pick(1, excavated)), shuffle_deck(opponent))

Meowseclick:
  digest: 151fc1af1727
  1:
    kind: trigger
    from: hand
    if: activated and as_card and field_spell
    do: >-
      then(special_summon(this), only_if(count(face_up and card and field_zone) == 2, give(them, turn,
      indestructible(by_battle or by_effect))))

Merciless Scorpion of Serket:
  digest: 16ea7a098cec
  2:
    - {kind: restriction, applies: must_first(by_itself)}
    - kind: procedure
      from: hand
      provided: exists(named("Temple of the Kings") and yours and field)
      cost: banish(pick(1, level >= 10 and monster and yours and (hand or deck) and not this))
      do: special_summon(this)

Metabo Globster:
  digest: 95a3a184263a
  1-2:
    kind: trigger
    mandatory: true
    when: this and used_as(tribute) and against(face_up and dark)
    do: >-
      if_you_do(summon_tokens(3, "Metabo Token", Fiend, DARK, 1, 0, 0, in_defense), give(them, lasting,
      cannot(used_as(tribute))))

Metaion, the Timelord:
  digest: 40165b62086c
  5:
    kind: trigger
    mandatory: true
    if: reaches(battle_end)
    provided: happened(this_as_it_lies and battled)
    do: if_you_do(add(monster and field and not this), damage(300 * of(them, 1)))

Metal Illusionist:
  digest: 07ba5ff99479
  4: {kind: ignition, cost: declare_type, do: 'give(this, their_turn, becomes_declared)'}

Metalfoes Vanisher:
  digest: 2cc0b41f42d4
  4:
    kind: trigger
    if: this and summoned(special) and by_effect and by_card(archetype("Metalfoes"))
    target: pick(1, monster and theirs and (field or gy))
    do: banish(target)
    limit: name
  5: {limit: name, each: true}

Metalzoa:
  digest: 53d244367eed
  2:
    - {kind: restriction, applies: 'each(this, must_first(by_itself))'}
    - kind: procedure
      from: deck
      cost: tribute(pick(1, named("Zoa") and monster and yours and field and equipped_with(named("Metalmorph"))))
      do: special_summon(this)

Metamorphosed Insect Queen:
  digest: 57ec965ef381
  4:
    kind: trigger
    if: reaches(damage_end)
    provided: exists(this and attacker) and underwent(battled) and exists(monster and theirs and field)
    cost: tribute(pick(1, monster and yours and field and not this))
    do: >-
      if_you_do(made := reckon(attacks_made), give(this, turn, attacks_in_a_row(made + 1), cannot(attacks and directly
      and attacks_made == made)))

Metrognome:
  digest: cd2c373b8b6c
  1:
    kind: ignition
    from: pendulum
    target: pick(1, card and pendulum_zone and not this and scale != of(this, scale))
    do: give(this, turn, scale_becomes(of(target, scale)))
    limit: turn
  2:
    kind: continuous
    provided: >-
      count(card and yours and pendulum_zone) == 2 and highest(card and yours and pendulum_zone, scale) == lowest(card
      and yours and pendulum_zone, scale)
    applies: >-
      each(this, gains_atk(100 * highest(card and yours and pendulum_zone, scale)), gains_def(100 * highest(card and
      yours and pendulum_zone, scale)), attacks_directly)

Miasma Dragon Tistina:
  digest: 61e3452b0c89
  1:
    kind: trigger
    if: this and summoned(normal, special)
    do: >-
      also(add(pick(1, archetype("Tistina") and monster and yours and deck and not named("Miasma Dragon Tistina"))),
      impose(turn, each(light and archetype("Tistina") and monster and yours, gains_atk(1000))))

Micro Coder:
  digest: edecf40222d4
  2:
    kind: trigger
    if: this and used_as(link) and gy and was(hand or field) and against(archetype("Code Talker"))
    do: >-
      add(pick(1, yours and deck and ((archetype("Cynet") and spell_trap) or (level == 4 and cyberse and monster and
      fits(event_card, was(field))))))

Mighty Dino King Rex:
  digest: 1648452b6908
  1:
    kind: trigger
    mandatory: true
    if: destroyed and by_battle and was(theirs) and by_card(this)
    provided: exists(this and attacker)
    do: give(this, battle_phase, attacks_per_turn(2))
  2:
    kind: ignition
    provided: not underwent(summoned)
    target: up_to(2, monster and theirs and field)
    do: destroy(target)
    limit: turn

Mikazukinoyaiba, the Moon Fang Dragon:
  digest: a7082c00c0e8
  1:
    kind: trigger
    from: [hand, gy]
    if: phase(end)
    do: if_you_do(special_summon(this), give(those(summon), lasting, to_bottom_on_leaving))

Mild Turkey:
  digest: a0602e8fe81c
  1-2:
    kind: ignition
    from: pendulum
    provided: scale > 1
    do: if_you_do(roll, give(this, turn, scale_becomes(scale - lesser(amount, scale - 1))))
    limit: turn

Millennium Scorpion:
  digest: 1c7d87a1ee06
  1:
    kind: trigger
    mandatory: true
    if: destroyed and by_battle and by_card(this) and sent and was(theirs)
    do: give(this, lasting, gains_atk(500))

Mimighoul Cerberus:
  digest: 534d1ba73c4d
  1:
    kind: trigger
    if: this and flipped
    mandatory: true
    provided: during(main)
    do: >-
      after_that(then(banish(top(3, you)), special_summon(pick(1, monster and yours and banishment), to_their_field,
      in_defense)), for_player(opponent, take_control(this)))

Minar:
  digest: 338a47c173c8
  1:
    kind: trigger
    when: this and discarded and sent and by_effect and by(opponent)
    mandatory: true
    do: damage(1000)

Minefieldriller:
  digest: 48de7a8ff107
  1:
    kind: trigger
    when: this and leaves_field and yours and was(face_up and yours)
    target: pick(1, field_spell and yours and gy)
    do: add(that_target)

Minerva, Lightsworn Maiden:
  digest: a2e564d799fb
  1:
    kind: trigger
    when: this and summoned(normal)
    do: >-
      add(pick(1, light and dragon and monster and yours and deck and level <= distinct(name, archetype("Lightsworn")
      and monster and yours and gy)))

Minerva, Scholar of the Sky:
  digest: a36a2d0bf3f9
  1:
    kind: continuous
    applies: >-
      whenever(resolved and as_card and counter_trap, if_you_do(give(this, lasting, gains_atk(500)),
      only_if(exists(named("The Sanctuary in the Sky") and field), add(pick(1, counter_trap and yours and gy and not
      shares(name, event_card))))))

Minimalian:
  digest: f7a148b2d589
  2:
    kind: ignition
    cost: >-
      banish(pick(1, face_up and level <= 4 and monster and yours and field and not token, exists(monster and yours and
      deck and shares(original_type, picked) and shares(original_attribute, picked) and level < of(picked,
      original_level) and level >= of(picked, original_level) - 2)))
    do: >-
      special_summon(pick(1, monster and yours and deck and shares(original_type, paid) and shares(original_attribute,
      paid) and level < of(paid, original_level) and level >= of(paid, original_level) - 2))

Mirage Knight:
  digest: 9b6caf3d08c6
  3:
    kind: continuous
    provided: at(calculation) and exists(foe)
    applies: each(this, gains_atk(of(foe, original_atk)))
  4: {kind: trigger, if: phase(end), mandatory: true, provided: underwent(battled), do: banish(this)}

Miscellaneousaurus:
  digest: 59848f003c93
  1:
    kind: quick
    from: hand
    provided: during(main)
    cost: send(this)
    do: >-
      only_if(during(main1), impose(turn, each(dinosaur and monster and yours and field and during(main1),
      unaffected(on_chain and by(opponent)))), impose(turn, each(dinosaur and monster and yours and field and
      during(main2), unaffected(on_chain and by(opponent)))))
  2:
    kind: ignition
    from: gy
    cost: >-
      banish(at_least(1, dinosaur and monster and yours and gy, including(this) and exists(dinosaur and monster and
      yours and deck and level == count(picked))))
    do: >-
      if_you_do(special_summon(pick(1, dinosaur and monster and yours and deck and level == count(paid))),
      give(those(summon), turn, once(phase(end), destroy(it))))

Missing Force:
  digest: 941c1873142c
  1-2:
    kind: ignition
    provided: count(monster and yours and field) == 1
    cost: tribute(this)
    target: pick(1, monster and theirs and field)
    do: take_control(that_target, turn)
    oath: (summoned(special) or reaches(battle_start)) and by(you)

Misstic Call:
  digest: dcfb0fc51e37
  2:
    kind: trigger
    if: this and summoned(normal, special)
    do: >-
      if_you_do(banish(pick(1, level == 4 and spellcaster and monster and yours and deck)), give(them, turn,
      once(phase(end), either(add(it), special_summon(it)))))

Mist Valley Soldier:
  digest: 9d116b68c6d7
  1-2:
    kind: trigger
    mandatory: true
    if: reaches(damage_end)
    provided: exists(this and battling and face_up and field) and underwent(battled) and exists(foe and field)
    do: only_if(exists(this and face_up and yours and field), add(foe))

Moisture Creature:
  digest: d7b761def70d
  1: {kind: restriction, applies: 'each(this, tributes_allowed_face_up(3))'}
  2:
    kind: trigger
    mandatory: true
    if: this and summoned(tribute)
    provided: materials_used == 3
    do: destroy(spell_trap and theirs and field)

Moja:
  digest: b0220471587a
  1:
    kind: trigger
    when: this and destroyed and by_battle and sent
    target: pick(1, level == 4 and beast and monster and yours and gy)
    do: add(target)

Monk Fighter:
  digest: 8db576ae75fe
  1: {kind: continuous, provided: exists(this and battling), applies: no_damage(takes_damage(you) and by_battle)}

Monster Express:
  digest: 68e0bbef0482
  1:
    kind: ignition
    target: pick(1, face_up and monster and yours and field)
    do: >-
      if_you_do(send(pick(1, monster and yours and extra and shares(original_type, target))), impose(turn,
      cannot(summoned(special) and by(you) and not (shares(original_type, those(send))))))

Montage Dragon:
  digest: a29bc184f9a7
  2-3:
    - {kind: restriction, applies: must_be(by_itself)}
    - kind: procedure
      from: hand
      cost: send(pick(3, monster and yours and hand and not this))
      do: special_summon(this)
    - kind: continuous
      applies: on_arrival(give(this, lasting, atk_becomes(300 * materials_total(card, original_level))))

Morph King Stygi-Gel:
  digest: e259a8ab91a1
  2:
    kind: ignition
    do: special_summon(pick(1, fiend and monster and yours and hand and level < of(this and field and face_up, level)))

Morphing Jar:
  digest: 1eca187114f0
  1: {kind: trigger, if: this and flipped, mandatory: true, do: 'after_that(discard(card and hand), draw(5, each))'}

Morpho Butterspy:
  digest: a13bd4167254
  1:
    kind: trigger
    when: repositioned and theirs
    provided: not damage_step
    target: pick(1, event_card and face_up)
    do: give(target, lasting, gains_atk(-1000), gains_def(-1000))
    limit: turn

Morphtronic Clocken:
  digest: 0fb60bf8eaa6
  1:
    - {kind: continuous, provided: attack_position, applies: 'each(this, gains_atk(500 * counters("Morph")))'}
    - {kind: ignition, provided: defense_position, do: 'add_counters(this, "Morph", 1)', limit: turn}
    - kind: ignition
      provided: defense_position and counters("Morph") >= 1
      cost: also(stock := reckon(counters("Morph")), tribute(this))
      do: damage(1000 * stock)

Morphtronic Scopen:
  digest: 5742c6d4fd43
  1:
    - kind: ignition
      provided: attack_position
      do: >-
        if_you_do(special_summon(pick(1, level == 4 and archetype("Morphtronic") and monster and yours and hand)),
        give(them, turn, once(phase(end), destroy(it))))
      limit: turn
    - {kind: continuous, provided: defense_position, applies: 'each(this, level_becomes(4))'}

Mother Spider:
  digest: 5be32aee35c0
  1:
    kind: procedure
    from: hand
    provided: exists(monster and yours and gy) and not exists(monster and yours and gy and not insect)
    cost: send(pick(2, face_up and defense_position and monster and theirs and field))
    do: special_summon(this)

Mother Spider Splitter:
  digest: 74de74fca52b
  2:
    kind: ignition
    cost: tribute(this)
    do: >-
      also(if_you_do(special_summon(up_to(3, named("Baby Spider") and yours and (hand or deck))), give(them, lasting,
      level_becomes(5), cannot(used_as(xyz) and not against(dark)))), impose(turn, cannot(summoned(special) and by(you)
      and was(extra) and not xyz)))

Moulinglacia the Elemental Lord:
  digest: ad6e4e50d6d5
  3:
    kind: trigger
    mandatory: true
    if: this and summoned(special)
    do: discard(at_random(lesser(2, count(card and theirs and hand)), card and theirs and hand))
  5:
    kind: restriction
    from: field
    applies: >-
      whenever(this and leaves_field and was(face_up), impose(your_coming_turn, cannot(reaches(battle_start) and
      by(you))))

Mudora the Sword Oracle:
  digest: 898ae5fb1b3f
  2:
    kind: quick
    from: [field, gy]
    cost: banish(this)
    target: up_to(3 + 2 * lesser(1, count(named("Exchange of the Spirit") and yours and (field or gy))), card and gy)
    do: shuffle_in(target)

Mulcharmy Meowls:
  digest: b649dc127009
  1-2:
    kind: quick
    from: hand
    provided: not exists(card and yours)
    cost: discard(this)
    do: >-
      impose(turn, whenever(summoned(special) and by(opponent) and was(gy or banishment), draw(1)), once(phase(end),
      only_if(count(yours and hand) > count(card and theirs) + 6, shuffle_in(at_random(count(yours and hand) -
      count(card and theirs) - 6, card and yours and hand)))))
    oath: >-
      activated and by(you) and archetype("Mulcharmy") and monster and times(activated and by(you) and
      archetype("Mulcharmy") and monster) >= 2

Mulcharmy Purulia:
  digest: 3fa7d88b2465
  1-2:
    kind: quick
    from: hand
    provided: not exists(card and yours)
    cost: discard(this)
    do: >-
      impose(turn, whenever(summoned(normal, special) and by(opponent) and was(hand), draw(1)), once(phase(end),
      only_if(count(yours and hand) > count(card and theirs) + 6, shuffle_in(at_random(count(yours and hand) -
      count(card and theirs) - 6, card and yours and hand)))))
    oath: >-
      activated and by(you) and archetype("Mulcharmy") and monster and times(activated and by(you) and
      archetype("Mulcharmy") and monster) >= 2

Muscle Medic:
  digest: 6a23fc62b56c
  1: {kind: continuous, applies: heals_instead(takes_damage(each) and by_battle and (this or against(this)))}

Myriaday Dragon:
  digest: 6ba402d06f97
  2:
    kind: ignition
    provided: difference(lp(you), lp(opponent)) >= 1000
    do: add_counters(this, "Myriad", per(difference(lp(you), lp(opponent)), 1000))
    limit: turn
  3: {kind: continuous, provided: counters("Myriad") >= 10, applies: 'each(this, gains_atk(10000), gains_def(10000))'}

Mystic Swordsman LV2:
  digest: 93fbfb634f26
  1:
    kind: trigger
    mandatory: true
    if: reaches(damage_start)
    provided: exists(this and attacker) and exists(foe and face_down)
    do: destroy(foe)

Mystic Swordsman LV4:
  digest: c1c6169a79f4
  1: {kind: restriction, applies: 'each(this, cannot(summoned(normal)))'}
  2:
    kind: trigger
    mandatory: true
    if: reaches(damage_start)
    provided: exists(this and attacker) and exists(foe and face_down)
    do: destroy(foe)

Mystical Elf - White Lightning:
  digest: bed33722bcbf
  2:
    kind: quick
    provided: turn_of(opponent) and during(battle)
    target: pick(1, normal and monster and gy)
    do: >-
      if_you_do(special_summon(target), impose(turn, each(monster and theirs and field and exists(those(summon) and
      yours and field), must_attack, cannot(attacks and not against(those(summon))))))

Mystical Knight of Jackal:
  digest: 6dc69c3c50de
  1:
    kind: trigger
    when: destroyed and by_battle and by_card(this) and sent and theirs and was(theirs)
    do: to_top(event_card and gy)

'Mystical Sheep #1':
  digest: 5d8661f51dee
  1-2: {kind: continuous, from: [field, gy, hand, set], applies: 'each(this, substitute(fusion))'}

Mystrick Hulder:
  digest: 21e14077e8ce
  1:
    kind: trigger
    if: this and summoned(normal, special)
    cost: >-
      discard(pick(1, card and yours and hand and ((monster and exists(trap and yours and gy)) or (spell and
      exists(monster and yours and gy)) or (trap and exists(spell and yours and gy)))))
    do: >-
      add(pick(1, yours and gy and ((trap and fits(paid, monster)) or (monster and fits(paid, spell)) or (spell and
      fits(paid, trap)))))

Mythical Beast Garuda:
  digest: de2e7be43048
  4:
    kind: trigger
    from: hand
    when: summoned(normal, special) and by(opponent)
    provided: not damage_step
    cost: remove_counters(card and yours and field, "Spell", 3)
    do: then(special_summon(this), add(event_card and field))

Naturia Rosewhip:
  digest: d4143bb0a090
  1:
    kind: continuous
    applies: >-
      cannot(activated and as_card and by(opponent) and happened(activated and as_card and by(opponent) and since_this))

Nebula Dragon:
  digest: 9f0ac522cf2f
  1:
    kind: ignition
    from: hand
    cost: reveal(together(this, pick(1, level == 8 and dragon and monster and yours and hand and not this)))
    do: >-
      also(if_you_do(special_summon(pick(2, paid), in_defense), give(them, lasting, negated)), impose(turn,
      cannot(summoned(normal, special) and by(you) and not ((light or dark) and dragon))))

Nebulus, Dragon Ruler of Mishaps:
  digest: 5ecc57556705
  2:
    kind: ignition
    from: gy
    cost: >-
      also(banish(this), banish(pick(1, (dragon or dark) and monster and yours and gy and not this,
      exists(named("Eclipse, Dragon Ruler of Catastrophes") and yours and gy and not picked))))
    target: pick(1, named("Eclipse, Dragon Ruler of Catastrophes") and yours and gy)
    do: special_summon(target)

Needle Ball:
  digest: 63077886ad0d
  1: {kind: trigger, if: this and flipped, cost: pay(2000), do: damage(1000)}

Needle Burrower:
  digest: 0f70aa32d071
  1:
    kind: trigger
    mandatory: true
    when: destroyed and by_battle and by_card(this) and sent
    do: damage(500 * of(event_card, level))

Needle Soldier:
  digest: af294cdd20b6
  1: {kind: continuous, inherited: synchro, applies: 'each(this, piercing)'}

Nekroz of Areadbhair:
  digest: 9ac47b9bcfb6
  2: {kind: restriction, applies: must_be(summoned(ritual) and not made_with(level == 10))}

Nekroz of Brionac:
  digest: 7377b31bf08a
  2: {kind: restriction, applies: must_be(summoned(ritual) and not made_with(named("Nekroz of Brionac")))}

Nekroz of Decisive Armor:
  digest: 2174bfee3b8d
  2: {kind: restriction, applies: must_be(summoned(ritual) and not made_with(level == 10))}

Nekroz of Gungnir:
  digest: f0e91532e3dc
  2: {kind: restriction, applies: must_be(summoned(ritual) and not made_with(level == 7))}

Nemleria Dream Defender - Couette:
  digest: cd190cbc534d
  3:
    kind: quick
    when: activated and by(opponent) and targets(archetype("Nemleria") and yours and field)
    provided: exists(named("Dreaming Nemleria") and face_up and yours and extra)
    cost: banish_face_down(pick(1, face_down and card and yours and extra))
    do: negate_activation

Nemleria Dream Defender - Oreiller:
  digest: 55ff8e39e5f5
  3:
    kind: quick
    provided: exists(named("Dreaming Nemleria") and face_up and yours and extra)
    cost: banish_face_down(pick(1, face_down and card and yours and extra))
    do: give(this, turn, gains_atk(500 * count(monster and theirs and field)))

Neo Flamvell Shaman:
  digest: 77e59a1d6aec
  1:
    kind: trigger
    if: destroyed and by_battle and by_card(this) and was(theirs)
    mandatory: true
    provided: count(archetype("Flamvell") and monster and yours and gy) >= 3
    cost: note(not exists(spell and theirs and gy))
    target: pick(1, card and theirs and gy)
    do: then(banish(target), only_if(noted, damage(500)))

Neo Space Pathfinder:
  digest: ed86c365beca
  1:
    kind: ignition
    from: hand
    cost: discard_to_gy(this)
    do: add(pick(1, named("Neo Space") and yours and (deck or gy)))

Neo-Parshath, the Sky Paladin:
  digest: 3ac30bd93541
  4:
    kind: continuous
    provided: exists(named("The Sanctuary in the Sky") and field) and lp(you) > lp(opponent)
    applies: each(this, gains_atk(lp(you) - lp(opponent)), gains_def(lp(you) - lp(opponent)))

Neo-Spacian Aqua Dolphin:
  digest: 659589a94a07
  1-3:
    kind: ignition
    provided: exists(card and theirs and hand)
    cost: discard(pick(1, card and yours and hand))
    do: >-
      if_you_do(reveal(card and theirs and hand), only_if(exists(monster and theirs and hand), if_you_do(found :=
      choose(pick(1, monster and theirs and hand)), only_if(exists(face_up and monster and yours and field and atk >=
      of(found, atk)) and fits(found, atk >= 0), if_you_do(destroy(found), damage(500)), damage(500, you)))))
    limit: turn

Neo-Spacian Dark Panther:
  digest: fbee991bc6a1
  1:
    kind: ignition
    target: pick(1, face_up and monster and theirs and field)
    do: >-
      only_if(exists(target and face_up), also(copy_original_name(this, turn, target), copy_effects(this, turn,
      target)))
    limit: turn

Neverending Nightmare Absorber:
  digest: 167e120d6d8f
  1:
    kind: continuous
    applies: whenever(resolved and monster and by(opponent), give(this, lasting, gains_atk(1000)))

Night Dragolich:
  digest: 546d42883e05
  1:
    kind: continuous
    applies: >-
      each(face_up and monster and field and not wyrm and was_summoned(special) and (summoned_from(deck) or
      summoned_from(extra)) and attack_position, forced_into(in_defense))
  2:
    kind: continuous
    applies: >-
      each(face_up and monster and field and not wyrm and was_summoned(special) and (summoned_from(deck) or
      summoned_from(extra)), gains_def(0 - original_def))

Nine-Tailed Fox:
  digest: 8314e15b512a
  3: {kind: continuous, provided: was_summoned(special) and summoned_from(gy), applies: 'each(this, piercing)'}

Noble Knight Brothers:
  digest: 540dbcb96f7d
  1:
    kind: continuous
    provided: >-
      not (count(monster and yours and field) == 3 and count(archetype("Noble Knight") and monster and yours and field)
      == 3)
    applies: each(this, cannot(attacks))

Noble Knight Drystan:
  digest: 5cf6513a209e
  1:
    kind: continuous
    provided: exists(face_up and archetype("Noble Knight") and monster and yours and field and not this)
    applies: >-
      each(face_up and monster and yours and field and not this and atk < 1800, cannot(targeted and by(opponent)),
      cannot(attacked))
  2:
    kind: trigger
    mandatory: true
    if: is_equipped and archetype("Noble Arms") and spell and against(this)
    target: pick(1, face_up and card and field)
    do: destroy(that_target)

Noble Knight Iyvanne:
  digest: fe3c163a2289
  1:
    kind: trigger
    if: is_equipped and against(this) and archetype("Noble Arms") and spell
    do: >-
      also(summon_tokens(1, "Noble Knight Token", Warrior, LIGHT, 4, 1000, 1000), impose(turn, cannot(summoned(special)
      and by(you) and not archetype("Noble Knight"))))

Noble Knight's Spearholder:
  digest: 0daee2b63dd6
  1:
    kind: trigger
    if: this and summoned(normal, special)
    target: pick(1, level <= 8 and monster and yours and field)
    do: give(target, turn, name_becomes("Fleur Synchron"), is_tuner)

Nobleman-Eater Bug:
  digest: ec335a083e29
  1: {kind: trigger, mandatory: true, if: this and flipped, target: 'pick(2, monster and field)', do: destroy(target)}

Noctovision Dragon:
  digest: 5ed906f16316
  1:
    kind: quick
    from: gy
    when: activated and by(opponent) and targets(face_down and yours and field)
    cost: banish(this)
    do: also(negate_effect, give(answered_targets and face_down and yours, turn, cannot(targeted and by(opponent))))

NT8000 - SIRIUS:
  digest: 186b8f149b6f
  3:
    kind: quick
    provided: happened(activated and link and monster)
    target: together(face_up and card and yours and field, face_up and card and theirs and field)
    do: destroy(all_targets)

Nuvia the Wicked:
  digest: 11418a79fd3a
  2: {kind: continuous, applies: 'each(this, gains_atk(-200 * count(monster and theirs and field)))'}

Obsidian Dragon:
  digest: b2f7b09f5b3c
  1:
    kind: continuous
    applies: >-
      intercepts(activated and (spell or trap) and targets_one and targets(dark and monster and yours and field),
      if_you_do(negate_effect, destroy(event_card)))

Odd-Eyes Lancer Dragon:
  digest: 27b35723dfa5
  1:
    kind: trigger
    from: hand
    if: destroyed and (by_battle or by_effect) and was(face_up and pendulum and monster and yours and field)
    cost: tribute(pick(1, monster and yours and field))
    do: special_summon(this)

Odd-Eyes Mirage Dragon:
  digest: 8e8dad3d8458
  2:
    kind: quick
    provided: exists(archetype("Odd-Eyes") and card and yours and pendulum_zone)
    target: pick(1, archetype("Odd-Eyes") and monster and yours and field)
    do: give(target, turn, spared_once(by_battle or by_effect))

Odd-Eyes Pendulumgraph Dragon:
  digest: b18d1c37c6d2
  4: {kind: restriction, applies: must_be(summoned(ritual) or (summoned(pendulum) and was(hand)))}
  5: {kind: continuous, applies: 'whenever(summoned(special) and by(opponent) and was(extra), damage(300))'}
  6:
    kind: quick
    when: activated and by(opponent) and spell
    do: >-
      then(if_you_do(note(was_summoned(ritual)), place_as_scale(this), negate_effect), only_if(noted,
      may(special_summon(pick(1, archetype("Odd-Eyes") and monster and yours and extra)))))
    limit: turn

Odd-Eyes Phantasma Dragon:
  digest: 02578da5c3c5
  5:
    kind: trigger
    if: reaches(calculation)
    provided: exists(this and attacker) and exists(foe and theirs)
    do: >-
      give(foe and field, calculation, gains_atk(0 - 1000 * count(face_up and pendulum and monster and yours and
      extra)))

Odd-Eyes Phantom Dragon:
  digest: 68cdcd81d2fe
  1:
    kind: trigger
    from: pendulum
    when: attacks
    provided: >-
      exists(battling and yours and face_up) and exists(battling and theirs) and exists(archetype("Odd-Eyes") and card
      and yours and pendulum_zone and not this)
    do: give(battling and yours and field, battle_phase, gains_atk(1200))
    limit: turn
  2:
    kind: trigger
    when: this and takes_damage(opponent) and by_battle
    provided: >-
      exists(this and attacker) and was_summoned(pendulum) and exists(archetype("Odd-Eyes") and card and yours and
      pendulum_zone)
    do: damage(1200 * count(archetype("Odd-Eyes") and card and yours and pendulum_zone))

Omni Dragon Brotaur:
  digest: 5aa28c41b800
  2:
    kind: trigger
    if: this and summoned(special)
    target: pick(1, face_up and monster and field)
    do: >-
      if_you_do(discard(pick(1, card and yours and hand)), add(pick(1, monster and yours and deck and shares(type,
      target) and shares(attribute, target) and not shares(name, target))))

Opera the Melodious Diva:
  digest: 6e97331bb260
  1: {kind: continuous, provided: underwent(summoned(normal) or flipped), applies: 'each(this, cannot(attacks))'}

Oshaleon:
  digest: 3bd26e8c1c60
  1:
    kind: continuous
    provided: attack_position
    applies: each(monster and yours and field and (face_down or not named("Oshaleon")), cannot(attacked))

Outburst Dragon:
  digest: ce7197de7d5d
  1:
    kind: ignition
    from: hand
    provided: exists(monster and yours and field)
    do: >-
      then(if_you_do(special_summon(this), impose(lasting, cannot(summoned(special) and by(you) and not dark and
      exists(them and face_up)))), destroy(monster and yours and field and not those(summon)))

Overlay Eater:
  digest: a4bc73658e09
  1:
    kind: ignition
    from: gy
    cost: banish(this)
    do: >-
      attach(pick(1, material_of(monster and theirs and field)), pick(1, xyz and face_up and monster and yours and
      field))

Overlay Sentinel:
  digest: 6e0bde395658
  3:
    kind: ignition
    from: gy
    provided: exists(xyz and face_up and monster and yours and field and materials_held >= 1)
    cost: banish(this)
    target: pick(1, face_up and monster and theirs and field)
    do: give(target, lasting, gains_atk(0 - 500 * count(material_of(monster and yours and field))))

Oyster Meister:
  digest: fa1b4ac31fa5
  1:
    kind: trigger
    mandatory: true
    if: this and sent and was(field) and not (destroyed and by_battle)
    do: summon_tokens(1, "Oyster Token", Fish, WATER, 1, 0, 0)
