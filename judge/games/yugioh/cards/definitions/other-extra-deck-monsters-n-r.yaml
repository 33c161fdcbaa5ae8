N.As.H. Knight:
  digest: fea3e61faa92
  3:
    kind: quick
    provided: during(main)
    cost: detach(pick(2, material))
    do: >-
      then(attach(pick(1, archetype("Number") and xyz and monster and yours and extra and name_number >= 101 and
      name_number <= 107), this), may(attach(pick(1, face_up and monster and field and not this), this)))

Necroquip Princess:
  digest: e9055a11437a
  4:
    kind: trigger
    if: sent and monster and was(hand) and by_cost
    provided: perhaps_in_damage_step
    modes:
      - do: >-
          if_you_do(equip(pick(1, event_card and gy), this), impose(lasting, each(monster and equipped_with(them),
          gains_atk(500))))
      - {do: draw(1)}

Neo Blue-Eyes Ultimate Dragon:
  digest: fda25ece1867
  2-3:
    kind: trigger
    if: reaches(damage_end)
    provided: >-
      exists(this and attacker) and was_summoned(fusion) and not exists(face_up and card and yours and field and not
      this)
    cost: send(pick(1, archetype("Blue-Eyes") and fusion and yours and extra))
    do: give(this, battle_phase, attacks_in_a_row(attacks_made + 1))
    limit: name-twice

Nephthys, the Sacred Preserver:
  digest: 4a85c75db20c
  3.2:
    do: >-
      if_you_do(destroy(pick(1, archetype("Nephthys") and monster and pointed)), special_summon(pick(1,
      archetype("Nephthys") and monster and yours and gy and not shares(original_name, those(destroy)))),
      give(those(summon), lasting, negated))

Night Papilloperative:
  digest: 54e8220c3ec6
  2:
    kind: ignition
    provided: of(monster and field, materials_held) >= 2
    cost: detach(pick(1, material))
    do: give(this, lasting, gains_atk(300 * of(monster and field, materials_held)))
    limit: turn

Ningirsu the World Chalice Warrior:
  digest: 6c900a5d6244
  4:
    kind: ignition
    do: send(together(pick(1, card and yours and field), pick(1, card and theirs and field)))
    limit: turn

Ninja Grandmaster Saizo:
  digest: d8ec7ccccd0c
  4:
    kind: continuous
    provided: exists(monster and pointed)
    applies: each(this, cannot(attacked), cannot(targeted and by(opponent)))

'Number 14: Greedy Sarameya':
  digest: 36d1403768d1
  2: {kind: continuous, applies: other_takes(takes_damage(you) and by_effect and by(opponent))}

'Number 16: Shock Master':
  digest: 421bc8a4faca
  2:
    kind: ignition
    cost: also(detach(pick(1, material)), declare_kind("monster", "spell", "trap"))
    do: impose(their_next_turn, cannot(activated and (as_card or monster) and declared))
    limit: turn

'Number 23: Lancelot, Dark Knight of the Underworld':
  digest: 0f852d33460c
  4:
    kind: quick
    mandatory: true
    when: activated and (as_card or monster) and not this
    cost: detach(pick(1, material))
    do: negate_activation
    limit: turn

'Number 25: Force Focus':
  digest: 78ddbc102277
  2:
    kind: quick
    cost: detach(pick(1, material))
    target: pick(1, level >= 5 and effect and monster and theirs and field)
    do: give(target and theirs, turn, negated)
    limit: turn

'Number 33: Chronomaly Machu Mech':
  digest: aa52d7f6c40f
  2:
    kind: ignition
    cost: detach(pick(1, material))
    target: pick(1, face_up and monster and theirs and field and atk != original_atk)
    do: if_you_do(dealt := damage(of(target, difference(atk, original_atk))), give(this, lasting, gains_atk(dealt)))
    limit: turn

'Number 36: Chronomaly Chateau Huyuk':
  digest: 08a90d049e27
  3:
    kind: ignition
    cost: tribute(pick(1, archetype("Chronomaly") and monster and yours and field))
    target: pick(1, face_up and monster and theirs and field and atk != original_atk)
    do: destroy(that_target)

'Number 39: Utopia Rising':
  digest: cb0f2217ed7b
  2:
    kind: trigger
    if: this and summoned(special)
    target: >-
      pick(1, archetype("Number") and xyz and monster and yours and gy and not named("Number 39: Utopia Rising"))
    do: then(special_summon(target, in_defense), may(attach(material, those(summon))))

'Number 39: Utopia Roots':
  digest: ddbc721e160b
  2:
    kind: trigger
    when: attacks
    cost: detach(pick(1, material))
    do: >-
      if_you_do(negate_attack, only_if(exists(event_card and xyz and face_up and field), give(this, lasting,
      gains_atk(500 * of(event_card, rank)))))

'Number 42: Galaxy Tomahawk':
  digest: 5693e5160dfa
  2:
    kind: ignition
    provided: free_zones(you) >= 1
    cost: detach(pick(2, material))
    do: >-
      also(if_you_do(summon_tokens(free_zones(you), "Battle Eagle Token", Machine, WIND, 6, 2000, 0), give(them, turn,
      once(phase(end) and this_turn_only, destroy(it)))), impose(turn, no_damage(takes_damage(opponent) and by_battle)))
    limit: turn

'Number 47: Nightmare Shark':
  digest: 012e9d5083b6
  3:
    kind: ignition
    cost: detach(pick(1, material))
    target: pick(1, water and monster and yours and field)
    do: also(give(target, turn, attacks_directly), impose(turn, cannot(attacks and by(you) and not target)))
    limit: turn

'Number 48: Shadow Lich':
  digest: 2857c3d63a33
  2-3:
    kind: quick
    provided: turn_of(opponent)
    cost: detach(pick(1, material))
    do: summon_tokens(1, "Phantom Token", Fiend, DARK, 1, 500, 500)
    limit: turn

'Number 4: Stealth Kragen':
  digest: b202e6da4c41
  4:
    kind: trigger
    if: this and destroyed and was(field and was_summoned(xyz) and materials_held >= 1)
    do: >-
      then(spawn := special_summon(up_to(had(materials_held), named("Stealth Kragen Spawn") and yours and extra)),
      if_you_do(may(attach(pick(1, water and monster and yours and gy), pick(1, spawn and materials_held == 0))),
      may(attach(pick(1, water and monster and yours and gy), pick(1, spawn and materials_held == 0))),
      may(attach(pick(1, water and monster and yours and gy), pick(1, spawn and materials_held == 0)))))

'Number 53: Heart-eartH':
  digest: a4034207554c
  4-5:
    kind: trigger
    when: this and destroyed and by_effect and was(field and materials_held == 0)
    provided: exists(this and gy)
    do: >-
      if_you_do(special_summon(pick(1, named("Number 92: Heart-eartH Dragon") and yours and extra), as_xyz), attach(this
      and gy, those(summon)))

'Number 59: Crooked Cook':
  digest: cf7d298a7f52
  3:
    kind: quick
    provided: not damage_step
    cost: detach(pick(1, material))
    do: >-
      then(destroy(card and yours and field and not this), give(this, turn, gains_atk(300 * count(those(destroy) and
      monster and gy))))
    limit: turn

'Number 5: Doom Chimera Dragon':
  digest: cb48a585f767
  3: {kind: continuous, provided: materials_held >= 1, applies: 'each(this, attacks_each_monster)'}
  4:
    kind: trigger
    if: reaches(battle_end)
    provided: underwent(battled)
    modes:
      - {target: 'pick(1, monster and yours and gy)', do: 'attach(target, this)'}
      - {target: 'pick(1, card and theirs and gy)', do: to_top(target)}

'Number 64: Ronin Raccoon Sandayu':
  digest: fc4f7fada467
  2-3:
    kind: ignition
    cost: detach(pick(1, material))
    do: >-
      if_you_do(summon_tokens(1, "Kagemusha Raccoon Token", Beast, EARTH, 1, 0, 0), give(them, lasting,
      atk_becomes(highest(face_up and monster and field, atk))))
    limit: turn

'Number 71: Rebarian Shark':
  digest: c914b79d189c
  2:
    kind: ignition
    provided: materials_held >= 1
    target: >-
      pick(1, archetype("Number") and xyz and monster and yours and gy and not named("Number 71: Rebarian Shark"))
    do: if_you_do(special_summon(target), attach(pick(1, material), those(summon)))
    limit: turn

'Number 72: Shogi Rook':
  digest: c1d5fff68a28
  2:
    kind: ignition
    cost: detach(pick(2, material))
    target: >-
      together(pick(1, face_up and monster and theirs and field), pick(1, face_down and spell_trap and theirs and
      field))
    do: also(destroy(target), impose(turn, halve_damage(takes_damage(opponent) and by_battle)))
    limit: turn

'Number 73: Abyss Splash':
  digest: d10b52b62892
  2:
    kind: quick
    cost: detach(pick(1, material))
    do: >-
      also(give(this, their_turn, atk_becomes(2 * atk)), impose(turn, halve_damage(takes_damage(opponent) and by_battle
      and by_card(this_as_it_lies))))
    limit: turn

'Number 79: Battlin'' Boxer Nova Kaiser':
  digest: ed53adc656ed
  4:
    kind: trigger
    when: this and destroyed and by(opponent) and sent and yours and was(yours and materials_held >= 1)
    target: up_to(had(materials_held), level <= 4 and archetype("Battlin' Boxer") and monster and yours and gy)
    do: special_summon(target)

'Number 82: Heartlandraco':
  digest: 8fabf4bc3a00
  3:
    kind: ignition
    provided: during(main1)
    cost: detach(pick(1, material))
    do: also(give(this, turn, attacks_directly), impose(turn, cannot(attacks and not this_as_it_lies)))
    limit: turn

'Number 83: Galaxy Queen':
  digest: 402ecb402f95
  2:
    kind: ignition
    cost: detach(pick(1, material))
    do: >-
      also(give(monster and yours and field, their_turn, indestructible(by_battle)), give(face_up and monster and yours
      and field, their_turn, piercing))
    limit: turn

'Number 86: Heroic Champion - Rhongomyniad':
  digest: e0ee449b4f5a
  1: {materials: 'at_least(2, level == 4 and warrior and monster, count(picked) <= 5)'}

'Number 87: Queen of the Night':
  digest: 42182100f29b
  2:
    kind: quick
    cost: detach(pick(1, material))
    limit: turn
    modes:
      - target: pick(1, face_down and spell_trap and theirs and field)
        do: give(target and face_down, lasting, cannot(activated and exists(this_as_it_lies and face_up and field)))
      - {target: 'pick(1, face_up and plant and monster and field)', do: 'change_position(that_target, face_down)'}
      - {target: 'pick(1, face_up and monster and field)', do: 'give(that_target, lasting, gains_atk(300))'}

'Number 89: Diablosis the Mind Hacker':
  digest: c5cb10053967
  2:
    kind: ignition
    cost: detach(pick(1, material))
    do: if_you_do(reveal(card and theirs and extra), banish_face_down(pick(1, card and theirs and extra)))
    limit: turn
  4:
    kind: trigger
    if: banished and face_down and owned_by(opponent) and was(theirs)
    provided: not damage_step and count(card and theirs and deck) >= count(card and face_down and theirs and banishment)
    do: banish_face_down(top(count(card and face_down and theirs and banishment), opponent))

'Number 90: Galaxy-Eyes Photon Lord':
  digest: 52ae18efdfe5
  3.1:
    kind: quick
    when: activated and by(opponent) and monster
    cost: detach(pick(1, material))
    do: if_you_do(negate_effect, only_if(fits(paid, archetype("Galaxy")), destroy(event_card)))

'Number 91: Thunder Spark Dragon':
  digest: c6f86523428c
  2:
    kind: ignition
    limit: turn
    modes:
      - {cost: 'detach(pick(3, material))', do: destroy(face_up and monster and field and not this)}
      - {cost: 'detach(pick(5, material))', do: destroy(card and theirs and field)}

'Number 92: Heart-eartH Dragon':
  digest: abc591c9cd8a
  3:
    kind: trigger
    if: phase(end) and turn_of(opponent)
    cost: detach(pick(1, material))
    do: banish(card and theirs and field and underwent(summoned(normal, special) or is_set))
    limit: turn

'Number 95: Galaxy-Eyes Dark Matter Dragon':
  digest: ee518ce96256
  4:
    kind: trigger
    when: this and summoned(xyz)
    provided: count(card and theirs and deck) >= 3
    cost: send(pick(3, dragon and monster and yours and deck, different(name)))
    do: make(opponent, banish(pick(3, monster and theirs and deck)))

'Number 99: Utopia Dragonar':
  digest: 3356a0708c8c
  2-3:
    kind: quick
    cost: detach(pick(2, material))
    do: >-
      special_summon(pick(1, archetype("Number") and xyz and monster and yours and extra and name_number >= 1 and
      name_number <= 100), as_xyz)
    oath: by(you) and ((attacks and directly and not this) or (summoned(special) and was(extra) and not xyz))

'Number 99: Utopic Dragon':
  digest: 2ce316d9f882
  2-3:
    kind: procedure
    from: extra
    cost: discard(pick(1, archetype("Rank-Up-Magic") and spell and yours and hand))
    do: overlay(this, pick(1, face_up and archetype("Utopia") and monster and yours and field))

'Number C105: Battlin'' Boxer Comet Cestus':
  digest: 9d82ac02c1fd
  3.1:
    kind: ignition
    cost: detach(pick(1, material))
    target: pick(1, monster and theirs and field)
    do: >-
      if_you_do(destroy(target), only_if(fits(those(destroy), was(face_up)), damage(of(those(destroy), on_field(atk)))))
    limit: turn

'Number C39: Utopia Ray':
  digest: facd2b2f089f
  4-5:
    kind: ignition
    provided: lp(you) <= 1000
    cost: detach(pick(1, material))
    do: >-
      only_if(lp(you) <= 1000, if_you_do(give(this, turn, gains_atk(500)), give(pick(1, face_up and monster and theirs
      and field), turn, gains_atk(-1000))))

'Number C39: Utopia Ray V':
  digest: 07e605e51dbb
  3.1:
    kind: ignition
    cost: detach(pick(1, material))
    target: pick(1, monster and theirs and field)
    do: >-
      if_you_do(destroy(target), only_if(fits(those(destroy), was(face_up)), damage(of(those(destroy), on_field(atk)))))
    limit: turn

'Number C73: Abyss Supra Splash':
  digest: d98ae0be7533
  2:
    kind: quick
    provided: at(calculation) and exists(battling and yours) and exists(battling and theirs and atk > 0)
    cost: detach(pick(1, material))
    do: give(battling and yours, calculation, gains_atk(of(battling and theirs, atk)))
    limit: battle

'Number C80: Requiem in Berserk':
  digest: 73297f26e732
  4: {kind: continuous, from: equipped, applies: 'each(its_monster, instead(by_battle or by_effect, destroy(this)))'}

'Number C96: Dark Storm':
  digest: 61e3704acd4a
  2:
    kind: continuous
    applies:
      - each(this, indestructible(by_battle))
      - both_take(takes_damage(you) and by_battle and exists(this and battling))

'Number F0: Utopic Draco Future':
  digest: 708b776ba555
  2: {kind: restriction, applies: original_rank_is(1)}

'Number F0: Utopic Future Zexal':
  digest: 9db025fad4e1
  2: {kind: restriction, applies: 'each(this, original_rank_is(1))'}
  3:
    kind: continuous
    applies: >-
      each(this, gains_atk(500 * of(xyz and monster and ((face_up and yours and field) or (theirs and gy)), rank)),
      gains_def(500 * of(xyz and monster and ((face_up and yours and field) or (theirs and gy)), rank)))
  4:
    kind: continuous
    applies:
      - each(monster and yours and field and not this, cannot(attacked))
      - each(card and field and not this, cannot(targeted and by(opponent)))

'Number S38: Titanic Galaxy':
  digest: 3e5685db4e01
  4-5:
    kind: ignition
    target: up_to(2, spell_trap and theirs and field)
    do: attach(target, this)
    limit: turn
    bars: target

Odd-Eyes Solblaze Dragon:
  digest: 2266cf6da88d
  2:
    kind: trigger
    if: this and summoned(special)
    do: >-
      if_you_do(special_summon(pick(1, face_up and pendulum and monster and yours and extra)), impose(lasting,
      cannot(summoned(special) and by(you) and not pendulum and exists(them and face_up and monster and yours and
      field))))
  3:
    kind: ignition
    from: gy
    cost: banish(pick(2, (fusion or synchro or xyz or pendulum) and monster and yours and gy and not this))
    do: special_summon(this)

Odd-Eyes Vortex Dragon:
  digest: 09b1e2186961
  2:
    kind: trigger
    when: this and summoned(special)
    target: pick(1, attack_position and monster and theirs and field)
    do: add(target)
  3:
    kind: quick
    when: activated and (as_card or monster) and not this
    do: >-
      if_you_do(shuffle_in(pick(1, face_up and pendulum and monster and yours and extra)), negate_activation,
      destroy(event_card))

Odd-Eyes Wing Dragon:
  digest: 9f4c4f220ffe
  1:
    kind: trigger
    from: pendulum
    if: reaches(before_calculation)
    provided: exists(battling and yours) and exists(battling and theirs and face_up)
    do: give(battling and yours and field, damage_step, gains_atk(of(battling and theirs and field, atk)))
    limit: turn

Officiator of Doom Samuel:
  digest: 90224ad1132b
  2:
    kind: quick
    provided: during(main)
    cost: detach(pick(1, material))
    target: pick(1, zombie and monster and yours and gy)
    do: >-
      then(special_summon(target), may(give(pick(1, face_up and monster and theirs and field and atk <=
      of(those(summon), atk)), lasting, negated)))

Onibimaru Soul Sweeper:
  digest: b9e74fbfd187
  2:
    kind: ignition
    cost: detach(pick(1, material))
    target: pick(1, monster and theirs and field)
    do: banish_until(target, their_turn)
  3:
    kind: trigger
    if: this and destroyed and by(opponent) and was(field and yours)
    target: up_to(of(this, had(materials_held)), monster and face_up and banishment)
    do: shuffle_in(target)

Outer Entity Azathot:
  digest: 1348e3884016
  5:
    kind: continuous
    applies: on_arrival(only_if(was_summoned(xyz), impose(turn, cannot(activated and monster and by(opponent)))))
  6:
    kind: ignition
    provided: has_material(fusion) and has_material(synchro) and has_material(xyz)
    cost: detach(pick(1, material))
    do: destroy(card and theirs and field)

Overburst Dragon:
  digest: 54b5456d2445
  2:
    kind: ignition
    target: pick(1, link and monster and yours and field and not this)
    do: >-
      if_you_do(special_summon_to(pick(1, archetype("Rokket") and monster and yours and hand), pointed_by(target)),
      give(them, lasting, cannot(used_as(link))), give(them, turn, once(phase(end), destroy(it))))

Paladins of Bonds and Unity:
  digest: 89229766cf86
  1:
    materials: >-
      together(pick(1, tuner and monster and original_atk == 2500 and original_def == 2500), at_least(1, not tuner and
      monster and original_atk == 2500 and original_def == 2500))

Penguin Brave:
  digest: 4df8026afd76
  5:
    kind: quick
    when: activated and by(opponent) and monster
    do: own_face_down(change_position(pick(1, face_down and water and monster and yours and field), in_face_up_defense))

Performapal Odd-Eyes Metal Claw:
  digest: 0d5339ca09d2
  3:
    kind: continuous
    provided: was_summoned(fusion) and summoned_by(named("Polymerization"))
    applies: each(this, unaffected(by_effect and not by_card(this)))

Phantom Fortress Enterblathnir:
  digest: 4bba6d3addc5
  2:
    kind: ignition
    cost: detach(pick(1, material))
    limit: turn
    modes:
      - {do: 'banish(pick(1, card and theirs and field))'}
      - {do: 'banish(at_random(1, card and theirs and hand))'}
      - {do: 'banish(pick(1, card and theirs and gy))'}
      - {do: 'banish(top(1, opponent))'}

Phantom of Yubel:
  digest: dc54750f9bc2
  5:
    kind: quick
    when: activated and by(opponent) and monster
    cost: tribute(this)
    do: >-
      rewrite(for_player(opponent, destroy(pick(1, archetype("Yubel") and monster and yours and (hand or deck or
      (face_up and field))))))

Phonon Pulse Dragon:
  digest: 639fee8fcf81
  2:
    kind: trigger
    when: this and summoned(synchro)
    cost: pick_amount(1, 3)
    do: >-
      also(give(this, lasting, level_becomes(amount)), impose(turn, cannot(summoned(special) and by(you) and not
      (summoned(synchro) and made_with(this)))))

Pitknight Filly:
  digest: 875fa6779556
  2:
    kind: trigger
    if: this and summoned(special) and pointed_by(link)
    target: pick(1, monster and yours and field and atk <= 1500)
    do: >-
      give(target, turn, attacks_per_turn(2), double_damage(takes_damage(opponent) and by_battle and
      against(monster)))
  3:
    kind: trigger
    from: gy
    if: phase(standby)
    provided: turns_here == 1 and came(destroyed and (by_battle or by_effect))
    do: special_summon(this)

Poplar of the White Forest:
  digest: 35bba9858071
  2:
    kind: trigger
    if: this and summoned(special)
    target: pick(2, archetype("White Forest") and monster and yours and gy)
    do: place_as_continuous(target, spell, owner)

Power Tool Dragon:
  digest: 34179d87b521
  2:
    kind: ignition
    do: if_you_do(shown := reveal(pick(3, equip_card and spell and yours and deck)), add(at_random(1, shown)))
    limit: turn
  3: {kind: continuous, applies: 'each(this, may_instead(by_battle or by_effect, send(pick(1, equipment and spell))))'}

Prank-Kids Bow-Wow-Bark:
  digest: d01a371944da
  2: {kind: continuous, applies: 'each(archetype("Prank-Kids") and monster and field and pointed, gains_atk(1000))'}

Predaplant Chimerafflesia:
  digest: cb01500b7939
  3:
    kind: trigger
    when: attacks and ((this and against(face_up)) or against(this))
    do: >-
      only_if(exists(this and field), if_you_do(give((event_card or event_other) and not this and face_up and field,
      turn, gains_atk(-1000)), give(this, turn, gains_atk(1000))))

Predaplant Dragostapelia:
  digest: dc01d89fdc15
  2:
    kind: quick
    target: pick(1, face_up and monster and theirs and field)
    do: >-
      if_you_do(add_counters(target, "Predator", 1), only_if(exists(target and level >= 2), impose(lasting, each(target
      and counters("Predator") >= 1, level_becomes(1)))))
    limit: turn
  3: {kind: continuous, applies: negates_links(by(opponent) and monster and field and counters("Predator") >= 1)}

Progleo:
  digest: 66e0713323cc
  2:
    kind: ignition
    provided: was_summoned(link)
    cost: banish(together(this, pick(1, monster and yours and field and pointed)))
    target: pick(1, link and monster and gy)
    do: if_you_do(special_summon(target), give(them, lasting, banished_on_leaving))

Protectcode Talker:
  digest: 53b81f8ddcfd
  3:
    kind: quick
    from: gy
    provided: exists(archetype("Firewall") and link and monster and yours and field)
    cost: banish(at_least(1, link and monster and yours and gy and not this, of(picked, link_rating) == 3))
    do: if_you_do(special_summon(this), give(them, lasting, banished_on_leaving))

Protector Whelp of the Destruction Swordsman:
  digest: 67284b48ffd4
  3:
    kind: trigger
    if: reaches(battle_end) and turn_of(you)
    provided: not exists(monster and theirs and field)
    target: pick(1, archetype("Buster Blader") and monster and yours and field and attacks_made == 0)
    do: damage(of(target, atk))

Psychic Blaster Mk-II:
  digest: 82c2059a99fc
  3:
    kind: quick
    provided: during(main)
    cost: banish(pick(1, monster and yours and gy))
    target: pick(1, face_up and monster and field and not this)
    do: then(gone := banish(target), gain(of(gone, original_atk)))

Psychic End Punisher:
  digest: ea84ee9b3cee
  4: {kind: trigger, if: reaches(battle_start), do: 'give(this, lasting, gains_atk(difference(lp(you), lp(opponent))))'}

Puzzlomino, the Drop-n-Deleter:
  digest: 0fcadacfe66f
  2:
    kind: trigger
    if: summoned(special) and face_up and pointed and level >= 1
    provided: not damage_step
    cost: pick_amount(1, 8)
    do: give(event_card and face_up and monster and field, turn, level_becomes(amount))
  3:
    kind: ignition
    target: >-
      such_that(together(pick(1, monster and yours and field and level >= 1), pick(1, monster and theirs and field and
      level >= 1)), same(level))
    do: destroy(target)

Qliphort Genius:
  digest: b0ae1773b932
  2:
    kind: continuous
    provided: was_summoned(link)
    applies: each(this, unaffected(spell or trap or (link and on_chain and not this)))
  3:
    kind: ignition
    target: >-
      together(pick(1, face_up and card and yours and field and not this), pick(1, face_up and card and theirs and
      field))
    do: give(every_target, turn, negated)
    limit: turn
  4:
    kind: trigger
    when: summoned(special) and pointed and among_several(2, summoned(special) and pointed)
    do: add(pick(1, level >= 5 and machine and monster and yours and deck))

R.B. Shepherd's Crook:
  digest: cc88573b95a4
  5:
    kind: quick
    provided: turn_of(opponent) and during(main) and free_zones(you) >= 1
    target: pick(3, level >= 3 and archetype("R.B.") and monster and yours and gy)
    do: if_you_do(to_bottom(pick(2, target and gy)), special_summon(target and gy, in_defense))

Radiant Typhoon Varuroon, the Marine Eidolon:
  digest: a12d3515c1b0
  3:
    kind: ignition
    target: pick(2, face_up and monster and field, including(archetype("Radiant Typhoon") and yours))
    do: place_as_continuous(target, spell, owner)

Raider's Knight:
  digest: 9219a3d6a6b0
  3:
    kind: ignition
    cost: detach(pick(1, material))
    do: >-
      if_you_do(overlay(pick(1, (archetype("The Phantom Knights") or archetype("Raidraptor") or archetype("Xyz Dragon"))
      and xyz and yours and extra and difference(rank, of(this, rank)) == 1), this and face_up and yours and field),
      give(them, lasting, once(phase(end) and turn_of(opponent), destroy(it))))

Raijin the Breakbolt Star:
  digest: 4253b886001f
  3:
    kind: continuous
    provided: exists(foe and (xyz or link))
    applies: double_damage(this and takes_damage(opponent) and by_battle)

Rampaging Smashtank Rhynosaber:
  digest: 60c8eaa3235e
  3:
    kind: trigger
    if: reaches(battle_end)
    provided: happened(this_as_it_lies and battled)
    cost: send(this)
    do: >-
      if_you_do(special_summon(at_least(1, level >= 1 and monster and yours and gy and not
      named("Rampaging Smashtank Rhynosaber"), of(picked, level) == 7)), give(them, lasting, negated))

Rasterliger:
  digest: 02d63c244074
  3:
    kind: ignition
    cost: tribute(at_least(1, monster and yours and field and pointed))
    do: destroy(pick(count(paid), card and field))

Ravenous Crocodragon Archethys:
  digest: b3ab8ea4cff3
  4: {kind: trigger, if: this and summoned(synchro), do: draw(materials_used - 1)}

Recovery Sorcerer:
  digest: 525a80239872
  2:
    kind: quick
    target: pick(1, cyberse and link and monster and yours and gy and underwent(destroyed))
    do: if_you_do(special_summon(target), give(them, lasting, negated), give(them, turn, once(phase(end), destroy(it))))

Red Dragon Archfiend:
  digest: 4f53df6a074a
  3-4:
    kind: trigger
    mandatory: true
    if: phase(end) and turn_of(you)
    do: >-
      only_if(exists(this and face_up and field), destroy(monster and yours and field and not this and attacks_made ==
      0))
    limit: turn

Red Hypernova Dragon:
  digest: 588c3c8fd61f
  5:
    kind: quick
    do: >-
      then(also(banish(this), banish(card and theirs and (field or gy))), may(special_summon(pick(1,
      named("Red Nova Dragon") and yours and extra), as_synchro)))
    limit: turn

Red Nova Dragon:
  digest: 65e379b49d11
  5:
    kind: trigger
    from: banishment
    if: phase(end)
    mandatory: true
    provided: underwent(banished and by_card(this))
    do: special_summon(this)
    limit: turn

Red Supernova Dragon:
  digest: 7c22534c7e0f
  5-6:
    - kind: quick
      when: (activated and by(opponent) and monster) or (attacks and theirs)
      do: >-
        also(me := banish(this), banish(card and theirs and field), only_if(turn_of(you) and not during(end), give(me,
        turn, flag("is due to return")), give(me, your_next_turn, flag("is due to return"))))
      limit: turn
    - kind: trigger
      from: banishment
      if: phase(end) and turn_of(you)
      mandatory: true
      provided: flagged("is due to return") and not happened(this and banished and in_phase(end))
      do: special_summon(this)
      limit: turn

Red-Eyes Flare Metal Dragon:
  digest: 3b2f81616f45
  3: {kind: continuous, provided: materials_held >= 1, applies: 'whenever(resolved and by(opponent), damage(500))'}

Relinquished Anima:
  digest: 90ca4f87fd9f
  2:
    kind: ignition
    provided: not exists(equipment and monster_card and placed_by(this))
    target: pick(1, face_up and monster and pointed)
    do: equip(target and face_up, this)
  4:
    kind: continuous
    applies: each(this, gains_atk(of(equipment and monster_card and placed_by(this), printed_atk)))

Reptilianne Echidna:
  digest: 446f47784fa1
  3:
    kind: ignition
    provided: exists(monster and theirs and field and atk == 0)
    do: >-
      also(add(up_to(count(monster and theirs and field and atk == 0), reptile and monster and yours and deck,
      different(name))), impose(turn, cannot(summoned(special) and by(you) and was(extra) and not reptile)))

Reptilianne Melusine:
  digest: 454dac84e68a
  2:
    kind: continuous
    provided: was_summoned(synchro) and stayed_face_up and materials_that_were(reptile) == materials_used
    applies: each(this, indestructible(by_battle or by_effect))

Ripple Bird:
  digest: 828644184102
  3:
    kind: continuous
    provided: not exists(defense_position and monster and yours and field)
    applies: each(monster and yours, gains_atk(500))
  4:
    kind: continuous
    provided: not exists(attack_position and monster and yours and field)
    applies: cannot(attacks and declaring and theirs)

Rock of the Vanquisher:
  digest: b8cd561467e7
  3:
    kind: continuous
    provided: exists(archetype("Vanquish Soul") and monster and yours and field)
    applies: >-
      each(monster and yours and not (face_up and atk == highest(face_up and monster and yours and field, atk)),
      cannot(attacked))

Ruddy Rose Dragon:
  digest: 31e8100a46f6
  2:
    kind: trigger
    if: this and summoned(synchro)
    do: >-
      then(banish(card and gy), only_if(made_with(named("Black Rose Dragon") or (plant and synchro)), may(destroy(card
      and field and not this))))
  3:
    kind: quick
    when: activated and by(opponent) and would_destroy_any
    cost: tribute(this)
    do: then(negate_activation, may(special_summon(pick(1, named("Black Rose Dragon") and yours and (extra or gy)))))
