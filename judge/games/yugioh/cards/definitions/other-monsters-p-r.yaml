Pahunder:
  digest: 8fbfc82375be
  1:
    kind: ignition
    do: >-
      normal_summon(pick(1, level == 4 and light and thunder and monster and yours and hand and not named("Pahunder")))
    limit: turn

Palladium Oracle Mahad:
  digest: caf31c3249b8
  2: {kind: continuous, provided: damage_step and exists(foe and dark), applies: 'each(this, atk_becomes(2 * atk))'}

Pandemonium Watchbear:
  digest: 4a9b837b9ee1
  1:
    kind: continuous
    applies: each(named("Pandemonium") and card and yours and field, indestructible(by_effect and by(opponent)))

Parallel eXceed:
  digest: bbbd75b1167e
  1:
    kind: continuous
    applies: >-
      whenever(this and summoned(special) and by_card(named("Parallel eXceed")), give(this, lasting, level_becomes(4),
      original_atk_becomes(half(printed_atk)), original_def_becomes(half(printed_def))))
  2.1:
    kind: trigger
    from: hand
    if: summoned(link) and by(you)
    do: special_summon_to(this, pointed_by(event_card))

Paralyzing Mushroom:
  digest: 8f88609cd2d9
  1:
    kind: trigger
    from: hand
    if: sent and originally_type(Thunder) and was(monster and yours and (hand or field))
    provided: even_in_damage_step
    do: special_summon(this)

Parametalfoes Melcaster:
  digest: 168b20c2fd35
  2:
    kind: trigger
    if: this and destroyed and (by_battle or by_effect) and was(field)
    do: >-
      if_you_do(add(pick(1, face_up and archetype("Metalfoes") and pendulum and monster and yours and extra and not
      named("Parametalfoes Melcaster"))), impose(turn, cannot(activated and as_card and by(you) and shares(name,
      them))))

Parasite Paranoid:
  digest: 0d9b6a4871f0
  1-3:
    - kind: quick
      from: hand
      target: pick(1, face_up and monster and field)
      do: equip(this, that_target)
      limit: name
    - kind: continuous
      from: equipped
      applies:
        - each(its_monster, type_becomes(Insect), cannot(attacks and against(insect) and even_if_redirected))
        - negates_links(its_monster and targets(insect and monster))

Parry Knights:
  digest: 2067ce60b590
  1:
    kind: trigger
    from: hand
    when: takes_damage(you) and by_battle and attacker and theirs
    do: then(special_summon(this), may(special_summon(pick(1, monster and yours and hand and atk <= event_amount))))

Pendulum Witch:
  digest: 9777ff952541
  1:
    kind: trigger
    from: pendulum
    if: >-
      destroyed and (by_battle or (by_effect and by(opponent))) and was(face_up and (fusion or synchro or xyz) and
      monster and yours and field)
    do: to_extra_face_up(pick(1, pendulum and monster and yours and deck and shares(original_type, event_card)))

PenduLuMoon:
  digest: 0dfedef8413b
  3:
    kind: ignition
    provided: count(card and yours and pendulum_zone) == 2
    do: >-
      also(add(up_to(2, face_up and pendulum and monster and yours and extra and level > lowest(card and yours and
      pendulum_zone, scale) and level < highest(card and yours and pendulum_zone, scale))), impose(turn,
      cannot(activated and by(you) and monster and not happened(summoned(pendulum) and by(you) and since_applied)),
      each(card and yours and pendulum_zone and not happened(summoned(pendulum) and by(you) and since_applied),
      negated)))

Penguin Knight:
  digest: bf7cefdec3de
  1:
    kind: trigger
    mandatory: true
    when: this and sent and was(deck) and by_effect and by(opponent)
    do: shuffle_in(card and yours and gy)

Penguin Torpedo:
  digest: 1c466a27e48e
  2:
    kind: trigger
    when: this and takes_damage(opponent) and by_battle
    target: pick(1, level <= 6 and monster and theirs and field)
    do: >-
      if_you_do(take_control(target, turn), give(them, turn, negated, cannot(attacks and declaring), while_controlled))

Performage Ball Balancer:
  digest: 7db451c1926e
  1:
    kind: ignition
    from: pendulum
    do: >-
      then(send(pick(1, face_up and archetype("Performage") and pendulum and monster and yours and extra)),
      may(give(this, lasting, scale_becomes(scale + of(those(send), original_scale)))))

Performapal Odd-Eyes Butler:
  digest: f25ea0017872
  1:
    kind: trigger
    from: pendulum
    when: attacks and theirs
    do: >-
      then(if_you_do(back := to_extra_face_up(pick(1, archetype("Odd-Eyes") and pendulum and monster and yours and gy)),
      negate_attack), may(gain(of(back, atk))))
    limit: turn

Performapal Odd-Eyes Light Phoenix:
  digest: 0d67742c8c7c
  1:
    kind: trigger
    from: pendulum
    when: attacks and directly and theirs
    do: if_you_do(destroy(card and yours and pendulum_zone and not this), special_summon(this))

Performapal Odd-Eyes Minitaurus:
  digest: b1d1308196b5
  2:
    kind: trigger
    if: reaches(calculation)
    provided: exists(attacker and pendulum and yours) and exists(attack_target and theirs)
    do: >-
      give(attack_target and field, calculation, gains_atk(0 - 100 * count((archetype("Performapal") or
      archetype("Odd-Eyes")) and card and yours and field)))

Performapal Odd-Eyes Unicorn:
  digest: 31412636da9e
  1:
    kind: trigger
    from: pendulum
    when: attacks and archetype("Odd-Eyes") and yours
    target: pick(1, archetype("Performapal") and monster and yours and field and not attacker)
    do: >-
      only_if(exists(target and face_up and monster and field), give(attacker and field, battle_phase,
      gains_atk(of(target, original_atk))))
    limit: face-up

Performapal Pendulum Sorcerer:
  digest: a05bd1e235ee
  2:
    kind: trigger
    if: this and summoned(special)
    target: >-
      up_to(2, card and yours and field, allowing(destroy, add(pick(count(picked), archetype("Performapal") and monster
      and yours and deck and not named("Performapal Pendulum Sorcerer"), different(name)))))
    do: >-
      if_you_do(destroy(target), add(pick(of(those(destroy), 1), archetype("Performapal") and monster and yours and deck
      and not named("Performapal Pendulum Sorcerer"), different(name))))

Phantom Beast Thunder-Pegasus:
  digest: 56e2d7d3566f
  1:
    kind: trigger
    from: gy
    when: attacks and theirs
    cost: banish(this)
    target: pick(1, archetype("Phantom Beast") and monster and yours and field)
    do: give(target and yours, turn, indestructible(by_battle))

Phantom Dragonray Bronto:
  digest: 0bdb7ddce050
  2.1:
    kind: continuous
    provided: resummoned
    applies:
      - each(this, original_atk_becomes(2300))
      - >-
        whenever(reaches(battle_end) and turn_of(you) and underwent(battled), also(change_position(this, in_defense),
        give(this, your_next_turn, cannot(repositioned and not by_effect))))

Phantom Skyblaster:
  digest: ceff7429de1e
  1:
    kind: trigger
    when: this and summoned(normal, flip)
    provided: free_zones(you) >= 1
    do: >-
      if_you_do(pick_amount(1, lesser(count(monster and yours and field), free_zones(you))), summon_tokens(amount,
      "Skyblaster Token", Fiend, DARK, 4, 500, 500))

Phara the Primordial Goddess:
  digest: 75c547d05eb0
  1:
    kind: ignition
    from: hand
    cost: also(reveal(this), shown := reveal(pick(1, spell_trap and yours and hand)))
    do: impose(next_turn, cannot(activated and in_response_to(shares(name, shown))))
  3:
    kind: trigger
    if: this and summoned(special) and was(gy)
    do: take_control(pick(1, monster and theirs and field and atk == highest(monster and theirs and field, atk)))

Phosphorage the Elemental Lord:
  digest: 128cad2a74ee
  3: {kind: trigger, when: this and summoned(special), do: destroy(monster and theirs and field)}
  5:
    kind: restriction
    from: field
    applies: >-
      whenever(this and leaves_field and was(face_up), impose(your_coming_turn, cannot(reaches(battle_start) and
      by(you))))

Photon Cerberus:
  digest: 107008b3f691
  1: {kind: continuous, provided: underwent(summoned(normal)), applies: cannot(activated and as_card and trap)}

Photon Circle:
  digest: c3dc139e0507
  1: {kind: continuous, applies: halve_damage(takes_damage(you) and by_battle and exists(this and battling))}

Photon Leo:
  digest: 6fe0304c1928
  1:
    kind: trigger
    when: this and summoned(normal)
    do: then(shuffle_in(card and theirs and hand), draw(count(those(add)), opponent))

Photon Satellite:
  digest: 53fb586cc051
  1:
    kind: ignition
    provided: level >= 1
    target: pick(1, archetype("Photon") and monster and yours and field and level >= 1 and not this)
    do: >-
      only_if(count((this or target) and face_up and field) == 2, if_you_do(total := reckon(of(this or target, level)),
      give(this or target, lasting, level_becomes(total))))
    limit: turn

Pilica, Descendant of Gusto:
  digest: f7c6177b8ffb
  1-3:
    kind: trigger
    when: this and summoned(normal, special)
    target: pick(1, wind and tuner and monster and yours and gy)
    do: >-
      also(if_you_do(special_summon(that_target, in_defense), give(them, lasting, negated)), impose(turn,
      cannot(summoned(special) and by(you) and not wind)))

Piranha Army:
  digest: 9f9076767dca
  1: {kind: continuous, applies: double_damage(this and takes_damage(opponent) and by_battle and directly)}

Piwraithe the Ghost Pirate:
  digest: 05d02d370558
  1:
    kind: trigger
    from: gy
    if: >-
      destroyed and (by_battle or by_effect) and not this and was(face_up and water and monster and yours and field and
      not named("Piwraithe the Ghost Pirate"))
    do: >-
      if_you_do(special_summon(this), give(them, lasting, banished_on_leaving), give(those(summon), next_turn,
      gains_atk(100 * count(water and monster and yours and gy))))

Poissonniere de Nouvelles:
  digest: e30102de81cc
  5: {kind: trigger, if: this and tributed and extra and was(field), do: place_as_scale(this)}

Poseidra, the Atlantean Dragon:
  digest: e668d61cf016
  2:
    kind: trigger
    if: this and summoned(special) and by_itself
    mandatory: true
    do: >-
      if_you_do(add(spell_trap and field), only_if(count(those(add)) >= 3, give(face_up and monster and theirs and
      field, lasting, gains_atk(-300 * count(those(add))))))

Pot of The Forbidden:
  digest: ebb7e8e1043e
  1.4: {do: 'if_you_do(reveal(card and theirs and hand), shuffle_in(pick(1, card and theirs and hand)))'}

Power Angel Valkyria:
  digest: 6604cb37f93b
  1:
    kind: trigger
    if: activation_negated and by(you) and (as_card or monster)
    mandatory: true
    do: add(pick(1, light and fairy and monster and yours and deck))

Powered Crawler:
  digest: 251ef3bec116
  3: {kind: continuous, applies: 'each(monster and theirs, must_attack)'}

Prediction Princess Bibliomuse:
  digest: 2bdee35afb0d
  1:
    kind: trigger
    if: this and flipped
    do: >-
      add(together(pick(1, archetype("Prediction Princess") and monster and yours and deck and not
      named("Prediction Princess Bibliomuse")), pick(1, ritual and spell and yours and deck)))

Prediction Princess Coinorma:
  digest: 228cd3910d7b
  1:
    kind: trigger
    if: this and flipped
    do: >-
      also(special_summon(pick(1, level >= 3 and flip and monster and yours and (hand or deck)), face_down),
      impose(turn, cannot(activated and by(you) and monster and not archetype("Prediction Princess"))))

Prediction Princess Petalelf:
  digest: c2eb55213c42
  1-2:
    kind: trigger
    if: this and flipped
    do: >-
      if_you_do(change_position(attack_position and monster and theirs and field, in_face_up_defense), give(them,
      lasting, cannot(repositioned and not by_effect)))

Prediction Princess Tarotreith:
  digest: 8b89b96232cc
  2: {kind: restriction, applies: must_be(summoned(ritual) or by_card(named("Prediction Princess Tarotrei")))}
  4:
    kind: quick
    modes:
      - {do: 'change_position(at_least(1, face_down and monster and yours and field), in_face_up_defense)'}
      - {do: 'change_position(at_least(1, face_up and monster and yours and field), face_down)'}

Prickle Fairy:
  digest: ad0b854940ab
  1: {kind: continuous, applies: cannot(attacks and even_if_redirected and theirs and against(face_up and insect))}

Prime Material Dragon:
  digest: 381bf8eec35f
  1: {kind: continuous, applies: heals_instead(takes_damage(each) and by_effect)}

Prime Material Falcon:
  digest: 2fb9d3f521f4
  1:
    kind: quick
    when: activated and monster and would_destroy(1, spell_trap and field)
    cost: send(pick(1, card and yours and hand))
    do: if_you_do(negate_activation, destroy(event_card))

Primineral Mandstrong:
  digest: b03850aa46bd
  2:
    kind: trigger
    from: gy
    if: phase(end)
    provided: underwent(destroyed and by_effect and by(opponent) and was(face_down and yours and field))
    do: then(special_summon(this), may(add(pick(1, monster and yours and gy and not named("Primineral Mandstrong")))))

Princess Curran:
  digest: 6b4ec2ab1c5c
  3:
    kind: trigger
    if: phase(standby)
    mandatory: true
    provided: turn_of(you)
    do: damage(600 * count(monster and theirs and field))

Princess Dracaena, the Thirsting Tree:
  digest: 88749b91c95e
  1:
    kind: ignition
    from: hand
    cost: >-
      send(pick(1, level <= 4 and plant and monster and yours and deck and not
      named("Princess Dracaena, the Thirsting Tree")))
    do: if_you_do(special_summon(this), give(those(summon), lasting, level_becomes(of(paid, level))))

Princess Pikeru:
  digest: 83ebccc128a9
  3:
    kind: trigger
    if: phase(standby) and turn_of(you)
    mandatory: true
    do: gain(800 * count(monster and yours and field))

Principug:
  digest: ba85bfc730d6
  1:
    kind: ignition
    target: pick(1, face_up and archetype("Guardian") and monster and yours and special_summon_only and field)
    do: give(target, turn, attacks_per_turn(2))
  2:
    kind: ignition
    from: gy
    cost: banish(this)
    modes:
      - {target: 'pick(1, archetype("Guardian") and monster and yours and special_summon_only and gy)', do: add(target)}
      - target: >-
          pick(1, archetype("Guardian") and monster and yours and special_summon_only and gy, exists(card and yours and
          gy and mentioned_on(picked) and not picked and not this))
        do: add(pick(1, card and yours and gy and mentioned_on(target) and not target))

Prior of the Ice Barrier:
  digest: a177c7261184
  1-2:
    kind: procedure
    from: hand
    provided: exists(archetype("Ice Barrier") and monster and yours and field)
    do: special_summon(this)
    oath: summoned(special) and by(you) and level >= 5

Protecting Spirit Loagaeth:
  digest: e8a289bfb425
  4:
    kind: ignition
    target: >-
      together(first := pick(1, face_up and card and theirs and field), second := pick(1, attack_position and monster
      and yours and field))
    do: if_you_do(banish(first and theirs), change_position(second and yours, in_defense))

Protector of the Sanctuary:
  digest: 45890873c746
  1: {kind: continuous, provided: not during(draw), applies: cannot(drawn and by(opponent))}

Psi-Reflector:
  digest: c28befd0dd30
  2:
    kind: ignition
    cost: reveal(pick(1, named("Assault Mode Activate") and yours and hand))
    target: pick(1, mentions("Assault Mode Activate") and monster and yours and gy and not named("Psi-Reflector"))
    do: if_you_do(special_summon(target), pick_amount(1, 4), give(them, lasting, gains_level(amount)))

Psychic Bounder:
  digest: d86316346bff
  1:
    kind: trigger
    if: this and summoned(normal, special)
    do: add(pick(1, (named("Jinzo") or (spell_trap and mentions("Jinzo"))) and yours and deck))

Psychic Jumper:
  digest: 2602521043eb
  1:
    kind: ignition
    cost: pay(1000)
    target: >-
      together(other := pick(1, face_up and monster and theirs and field), mine := pick(1, psychic and monster and yours
      and field and not named("Psychic Jumper")))
    do: if_you_do(swap_control(mine, other), give(them, turn, cannot(repositioned and not by_effect)))
    limit: turn

Psychic Tracker:
  digest: 4b34e59f0afc
  3: {kind: continuous, inherited: synchro, applies: 'each(this, gains_atk(600))'}

Psychic Wheeleder:
  digest: 632ee0fe8ab0
  3:
    kind: trigger
    if: this and used_as(synchro) and gy
    target: pick(1, monster and field and atk < of(event_other, atk))
    do: destroy(target)

Pumpking the King of Grave Ghosts:
  digest: 01fe50d0afa8
  1-2:
    kind: ignition
    from: hand
    cost: reveal(this)
    do: >-
      if_you_do(set(pick(1, named("Call of the Haunted") and yours and (deck or gy))), impose(turn, each(those(place),
      usable_at_once)), discard(pick(1, card and yours and hand)))
  3:
    kind: trigger
    if: this and summoned(special)
    do: >-
      also(special_summon(pick(1, level == 6 and zombie and monster and yours and deck and not (atk == 1950))),
      impose(turn, cannot(summoned(special) and by(you) and was((hand or gy)) and not zombie)))

Punishment Dragon:
  digest: 92bd012c9b88
  2:
    - {kind: restriction, applies: must_be(by_itself)}
    - kind: procedure
      from: hand
      provided: distinct(name, archetype("Lightsworn") and monster and yours and banishment) >= 4
      do: special_summon(this)
  3:
    kind: quick
    cost: pay(1000)
    do: shuffle_in(card and (gy or (banishment and face_up)) and not (archetype("Lightsworn") and monster))
    limit: turn

Puppet Queen:
  digest: 52a68060e32e
  1:
    kind: trigger
    from: hand
    when: added and theirs and monster and was(deck) and not drawn
    provided: not damage_step
    do: special_summon(this)
  2:
    kind: trigger
    if: this and summoned(normal, special)
    do: >-
      if_you_do(special_summon(pick(1, level == 7 and earth and warrior and monster and yours and (hand or gy))),
      only_if(fits(those(summon), named("Puppet King")), give(earth and warrior and monster and yours and field,
      next_turn, gains_atk(1000))))

Pursuit Chaser:
  digest: eac4fe0fe439
  1:
    kind: trigger
    when: destroyed and by_battle and sent and was(defense_position) and not this
    mandatory: true
    do: damage(500)

Pyrorex the Elemental Lord:
  digest: a645fc07eb0b
  3:
    kind: trigger
    when: this and summoned(special)
    target: pick(1, monster and theirs and field)
    do: if_you_do(destroy(target), damage(half(of(them, original_atk)), each))
  5:
    kind: restriction
    from: field
    applies: >-
      whenever(this and leaves_field and was(face_up), impose(your_coming_turn, cannot(reaches(battle_start) and
      by(you))))

Qliphort Monolith:
  digest: 7159a8f79b25
  3:
    kind: trigger
    from: pendulum
    if: phase(end)
    provided: times(used_as(tribute) and by(you) and was(archetype("Qli"))) >= 1
    do: draw(times(used_as(tribute) and by(you) and was(archetype("Qli"))))
    limit: turn

QQ Enneagon:
  digest: ee9a10533746
  1:
    kind: ignition
    from: [hand, gy]
    cost: reveal(pick(1, level == 9 and monster and yours and hand and not named("QQ Enneagon")))
    do: >-
      also(special_summon(together(this, paid), in_defense), impose(turn, cannot(summoned(special) and by(you) and
      was(extra) and not (rank >= 9 and xyz))))

Queen's Bodyguard:
  digest: ca1872d0bc5d
  1: {kind: continuous, applies: 'each(archetype("Allure Queen") and monster and yours, cannot(attacked))'}

R.B. Ga10 Cutter:
  digest: d532ea91d061
  3:
    kind: quick
    when: activated and by(opponent) and (spell or trap)
    provided: exists(archetype("R.B.") and link and monster and field and points_to(this))
    cost: pay(700)
    do: if_you_do(destroy(this), negate_effect, destroy(event_card))

R.B. Ga10 Driller:
  digest: 48f749dc5cdf
  3:
    kind: quick
    provided: during(main) and exists(archetype("R.B.") and link and monster and field and points_to(this))
    cost: pay(500)
    target: pick(1, monster and theirs and field)
    do: only_if(exists(this and field) and exists(target and theirs and field), destroy(target or this))

R.B. Ga10 Pile Bunker:
  digest: 33978ca781a4
  3:
    kind: trigger
    when: attacks
    provided: >-
      exists(battling and named("R.B. The Brute Blues") and yours and points_to(this)) and exists(battling and theirs)
    cost: pay(1500)
    do: destroy(card and field and (theirs or this_as_it_lies))

R.B. Lambda Blade:
  digest: b30f13cfcccb
  2:
    kind: quick
    provided: >-
      turn_of(opponent) and during(main) and exists(archetype("R.B.") and link and monster and field and
      points_to(this))
    cost: pay(1400)
    target: pick(1, monster and theirs and field)
    do: if_you_do(destroy(this), take_control(target), give(them, turn, once(phase(end), destroy(it))))

Radiant Spirit:
  digest: 3811ee5d73d5
  1:
    kind: trigger
    when: this and destroyed and by_battle and sent and gy
    mandatory: true
    do: destroy(monster and field and (face_down or not light))

Radiant Typhoon Eldam:
  digest: 0bbad1d0fa14
  3:
    kind: trigger
    if: this and summoned(normal, special)
    do: >-
      add(pick(1, ((archetype("Radiant Typhoon") and monster and not named("Radiant Typhoon Eldam")) or
      named("Mystical Space Typhoon")) and yours and deck))

Radiant Typhoon Krosea:
  digest: ccde61023320
  4:
    kind: trigger
    if: this and summoned(normal, special)
    do: >-
      also(add(together(up_to(1, archetype("Radiant Typhoon") and yours and (deck or gy) and not
      named("Radiant Typhoon Krosea")), up_to(1, named("Mystical Space Typhoon") and yours and (deck or gy)))),
      impose(turn, cannot(summoned(special) and by(you) and not (wind))))

Radiant Vouirescence:
  digest: 4a4d7b9b398f
  2: {kind: ignition, from: gy, do: 'give(this, turn, attribute_becomes(DARK))', limit: turn}

Radius, the Half-Moon Dragon:
  digest: 488027c16a14
  1-2:
    kind: procedure
    from: hand
    provided: exists(face_up and xyz and monster and theirs and field)
    do: if_you_do(special_summon(this), give(them, lasting, level_becomes(8)))

Rafflesia Seduction:
  digest: ea4488b27cc5
  1:
    kind: trigger
    if: this and flipped
    mandatory: true
    target: pick(1, face_up and monster and theirs and field)
    do: take_control(target, turn)

Raging Earth:
  digest: 23428c05ba69
  1:
    kind: trigger
    when: this and destroyed and by_battle and sent and gy
    mandatory: true
    do: destroy(monster and field and (face_down or not earth))

Ragnaraika Wicked Butterfly:
  digest: eaae485f4ed0
  2:
    kind: trigger
    if: this and banished and was(hand or gy)
    do: >-
      impose(turn, once(phase(end), draw(distinct(type, (insect or plant or reptile) and monster and yours and field))))

Raider's Wing:
  digest: 19ba624ef021
  4: {kind: continuous, lent: xyz and originally(DARK), applies: 'each(this, cannot(targeted and by(opponent)))'}

Rainbow Dark Dragon:
  digest: ddea118da65d
  4:
    kind: ignition
    cost: banish(dark and monster and yours and ((field and face_up) or gy) and not this)
    do: give(this, lasting, gains_atk(500 * of(paid, 1)))

Rapid Warrior:
  digest: 4915b5826361
  1-3:
    kind: ignition
    provided: during(main1)
    do: give(this, turn, attacks_directly)
    oath: attacks and by(you) and not this

Razor Lizard:
  digest: 7aa685d3809a
  1:
    kind: trigger
    mandatory: true
    if: reaches(damage_start)
    provided: >-
      exists(this and attacker) and exists(foe and face_down) and exists(face_up and reptile and monster and yours and
      field and not this)
    do: while_still(exists(face_up and reptile and monster and yours and field and not this), destroy(foe))

Re-Cover:
  digest: 0909f8ad1c89
  1:
    kind: ignition
    from: gy
    provided: count(card and theirs and extra) >= count(card and yours and extra) + 5
    cost: pay(2000)
    do: if_you_do(special_summon(this), give(them, lasting, banished_on_leaving))

'Re: EX':
  digest: f2e85b3685b6
  1:
    kind: continuous
    provided: damage_step and exists(foe and extra_monster_zone)
    applies: each(this, gains_atk(800), gains_def(800))

Red Blossoms from Underroot:
  digest: e839b76ff6b0
  1:
    kind: ignition
    from: hand
    target: together(pick(1, spell_trap and yours and gy), pick(1, spell_trap and theirs and gy))
    do: if_you_do(banish(target), special_summon(this))
  2:
    kind: ignition
    cost: tribute(this)
    target: pick(1, (fusion or synchro or xyz or link) and monster and gy)
    do: >-
      if_you_do(banish(that_target), special_summon(pick(1, monster and yours and gy and ((fusion and not fits(target,
      fusion)) or (synchro and not fits(target, synchro)) or (xyz and not fits(target, xyz)) or (link and not
      fits(target, link))))))

Red Duston:
  digest: f7e96de933ab
  3:
    kind: trigger
    mandatory: true
    when: this and destroyed and was(field)
    cost: note(was(yours))
    do: only_if(noted, damage(500, you), damage(500))
  4: {kind: restriction, applies: only_one(named("Red Duston"))}

Red Mirror:
  digest: 7526de33bdeb
  2:
    kind: trigger
    from: gy
    if: summoned(synchro) and by(you)
    provided: turns_here > 0 and not damage_step
    do: add(this)

Red Nova:
  digest: 51e1aba08f73
  3:
    kind: trigger
    if: this and used_as(synchro) and gy and against(materials_that_were(tuner) >= 2)
    do: special_summon(pick(1, fire and fiend and monster and yours and deck), in_defense)

Red Nova Dragon/Assault Mode:
  digest: 21c6daaef5fd
  3:
    kind: quick
    when: activated and by(opponent)
    cost: banish_until(this, turn)
    provided: exists(tuner and monster and yours and gy)
    do: banish(up_to(count(tuner and monster and yours and gy), card and theirs and field))
  4:
    kind: trigger
    when: attacks and theirs
    cost: banish_until(this, turn)
    do: then(negate_attack, end_battle_phase)

Red-Eyes Black Fullmetal Dragon:
  digest: e64b70086903
  2: {kind: restriction, applies: must_first(by_card(named("Max Metalmorph")) and paid_with(level >= 5 and dragon))}
  4:
    kind: quick
    when: activated and by(opponent)
    do: >-
      then(negate_activation, may(if_you_do(choose(pick(1, attack_position and monster and theirs and field and
      original_atk >= 1)), damage(of(them, original_atk)))))

Red-Eyes Black Metal Dragon:
  digest: fdec0fdfeece
  2:
    - {kind: restriction, applies: must_first(by_itself)}
    - kind: procedure
      from: deck
      cost: >-
        tribute(pick(1, named("Red-Eyes Black Dragon") and monster and yours and field and
        equipped_with(named("Metalmorph"))))
      do: special_summon(this)

Red-Eyes Metal Claws Dragon:
  digest: 63f3df9e2448
  1:
    kind: continuous
    applies: each(card and yours and spell_zone and seen(archetype("Metalmorph") and trap), usable_at_once)

Regulus the Fairy Beast:
  digest: 44f60b392714
  2:
    kind: ignition
    do: >-
      special_summon(pick(1, level <= 4 and light and (beast or plant or fairy) and monster and yours and hand),
      in_defense)

Reptilianne Coatl:
  digest: 22f5dcc34db1
  1:
    kind: ignition
    from: hand
    provided: exists(dark and reptile and monster and yours and field)
    do: >-
      then(special_summon(this), may(special_summon(up_to(count(monster and theirs and field and atk == 0),
      archetype("Reptilianne") and monster and yours and hand))))

Reptilianne Medusa:
  digest: 894534551d15
  1-2:
    kind: ignition
    cost: send(pick(1, card and yours and hand))
    target: pick(1, face_up and monster and theirs and field)
    do: give(target, lasting, atk_becomes(0), cannot(repositioned and not by_effect))

Reptilianne Viper:
  digest: e57d6b62c35e
  1:
    kind: trigger
    when: this and summoned(normal)
    target: pick(1, face_up and monster and theirs and field and atk == 0)
    do: take_control(that_target)

Rescue Hamster:
  digest: 2c56c5d6d067
  3:
    kind: ignition
    provided: underwent(summoned(normal))
    cost: tribute(this)
    do: >-
      if_you_do(special_summon(pick(2, monster and yours and deck and shares(name, face_up and level <= 5 and pendulum
      and monster and yours and extra), same(name))), give(them, lasting, negated), give(them, turn, once(phase(end),
      destroy(it))))

Rescue Hedgehog:
  digest: 353bf60fda98
  1:
    kind: ignition
    cost: banish(this)
    do: >-
      if_you_do(special_summon(pick(2, level <= 3 and monster and yours and deck, same(type) and same(attribute) and
      same(level) and including(normal) and including(effect))), give(them, lasting, negated), give(them, turn,
      once(phase(end), destroy(it))))

Rescue Interlacer:
  digest: b665d9470bdd
  1:
    kind: quick
    from: hand
    provided: >-
      at(calculation) and exists(attack_target and cyberse and yours and ((attack_position and atk < of(attacker, atk))
      or (defense_position and exists(attacker and pierces) and defense < of(attacker, atk))))
    cost: discard(this)
    do: impose(damage_step, no_damage(takes_damage(you) and by_battle))
  3:
    kind: trigger
    mandatory: true
    from: gy
    if: phase(end)
    provided: underwent(discarded and by_cost and by_card(this))
    do: special_summon(this)
    limit: turn

Rescue Warrior:
  digest: fd47e42b64ff
  2:
    kind: trigger
    if: this and destroyed and by_battle
    mandatory: true
    target: pick(1, face_up and monster and theirs and field and owned_by(you))
    do: take_control(target)

Rescue-ACE Quick Attacker:
  digest: 6b3f5efc95b5
  2:
    kind: ignition
    cost: tribute(this)
    do: >-
      also(then(add(pick(1, archetype("Rescue-ACE") and monster and yours and deck)), only_if(exists(monster and theirs
      and field) and not exists(monster and yours and field), may(special_summon(those(add))))), impose(turn,
      cannot(summoned(special) and by(you) and was(extra) and not fire)))

Reshef the Dark Being:
  digest: aa37ea9fce8f
  2:
    kind: ignition
    cost: discard(pick(1, spell and card and yours and hand))
    target: pick(1, monster and theirs and field)
    do: take_control(target, turn)
    limit: turn

Retaliating "C":
  digest: 7e52ba353eb2
  1-2:
    - kind: quick
      from: hand
      when: activated and by(opponent) and as_card and spell and includes(summon, anywhere)
      do: if_you_do(special_summon(this), give(those(summon), lasting, flag("banishing")))
    - {kind: continuous, provided: flagged("banishing"), applies: banish_instead(sent)}

Returned of the Tistina:
  digest: 4a03c46b55de
  1:
    kind: ignition
    from: hand
    target: >-
      pick(1, archetype("Tistina") and monster and yours and field and level >= 1 and not
      named("Returned of the Tistina"))
    do: if_you_do(special_summon(this), give(them, lasting, level_becomes(of(target, level))))

Reversible Beetle:
  digest: aa7f4b98aa12
  1:
    kind: trigger
    mandatory: true
    if: this and flipped
    do: shuffle_in(this or (face_up and monster and field and in_column))
  2:
    kind: trigger
    mandatory: true
    if: this and summoned(normal, special)
    do: change_position(this or (face_up and monster and field and in_column), face_down)

Rhinotaurus:
  digest: 77bea7b911b5
  1:
    kind: continuous
    provided: times(destroyed and by_battle and was(theirs) and by_card(yours)) >= 2
    applies: each(this, attacks_per_turn(2))

Rider of the Storm Winds:
  digest: d216c1cf1dfd
  3: {kind: continuous, from: equipped, applies: 'each(its_monster, instead((by_battle or by_effect), destroy(this)))'}

Ringowurm, the Dragon Guarding the Hundred Apples:
  digest: 42a98463b8a3
  2-3:
    kind: ignition
    from: gy
    provided: happened(summoned(synchro) and by(you))
    cost: banish(this)
    do: >-
      if_you_do(summon_tokens(1, "Hundred Apples Token", Wyrm, LIGHT, 2, 100, 100), give(them, lasting,
      material_as(synchro and yours, is_tuner)))

Risebell the Star Adjuster:
  digest: 7270acd75249
  1:
    kind: trigger
    when: this and summoned(special)
    target: pick(1, face_up and monster and field and level >= 1)
    do: if_you_do(pick_amount(1, 3), give(target, turn, gains_level(amount)))

Robot Buster Destruction Sword:
  digest: 74d6ec347492
  2: {kind: continuous, from: equipped, applies: cannot(activated and not as_card and spell_trap and theirs and field)}
  3:
    kind: ignition
    from: equipped
    cost: also(worn := choose(its_monster), send(this))
    do: give(worn, turn, gains_atk(1000))

Roc from the Valley of Haze:
  digest: 777334cc103f
  1: {kind: trigger, when: this and sent and was(hand), mandatory: true, do: shuffle_in(this)}

Rocket Warrior:
  digest: 7cbf7f2af042
  2:
    kind: trigger
    if: this and battled and attacker
    mandatory: true
    provided: exists(attack_target)
    do: give(attack_target and field, turn, gains_atk(-500))

Rogue of Endymion:
  digest: 6f625f5c362a
  2:
    kind: ignition
    cost: also(remove_counters(this, "Spell", 1), discard(pick(1, spellcaster and monster and yours and hand)))
    do: >-
      if_you_do(set(pick(1, continuous and spell and yours and deck)), impose(turn, cannot(activated and by(you) and
      shares(original_name, them))))

Rokket Caliber:
  digest: 03028d861eb0
  1: {kind: procedure, from: hand, do: 'special_summon_to(this, pointed_by(dark))'}

Rosaria, the Stately Fallen Angel:
  digest: dd26b2eb1bd7
  2:
    - {kind: restriction, applies: must_first(by_itself)}
    - kind: procedure
      from: hand
      cost: >-
        banish(together(pick(1, level >= 7 and plant and monster and yours and not this and hand), pick(1, level >= 7
        and plant and monster and yours and not this and gy)))
      do: special_summon(this)

Royal Keeper:
  digest: 3164000a2c19
  1: {kind: ignition, do: 'change_position(this, face_down)', limit: turn}
  2-3: {kind: trigger, mandatory: true, when: this and flipped, do: 'give(this, turn, gains_atk(300), gains_def(300))'}

Royal Rhino with Deceitful Dice:
  digest: e886ad11f57b
  1:
    kind: quick
    when: activated
    provided: even_in_damage_step
    do: >-
      if_you_do(die := roll, only_if(chain_link == 2, give(this, turn, gains_atk(500 * die)), only_if(chain_link == 3,
      damage(500 * die), destroy(up_to(die, card and field)))))
    limit: turn

Ruin, Angel of Oblivion:
  digest: 6cae8e374f17
  4:
    kind: trigger
    if: this and sent
    target: pick(1, face_up and ritual and monster and yours and field)
    do: >-
      if_you_do(give(target, lasting, flag("oblivion")), impose(lasting, cannot(activated and by(opponent) and
      just(attacks and ritual and yours) and exists(target and flagged("oblivion") and yours and field))))

Rustin Mammoth:
  digest: 52026bef2039
  1:
    kind: ignition
    from: hand
    cost: banish(at_least(1, machine and link and yours and extra, of(picked, link_rating) == 5))
    do: special_summon(this)
  2-3:
    kind: ignition
    target: together(pick(1, card and yours and field), pick(1, card and theirs and field))
    do: add(target)
    quick_if: pointed_by(machine and link_rating >= 3) or points_to(machine and link_rating >= 3)
