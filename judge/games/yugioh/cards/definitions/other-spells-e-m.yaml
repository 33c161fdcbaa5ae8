'"Infernoble Arms - Almace"':
  digest: f355f710b3d4
  1:
    kind: ignition
    provided: exists(its_monster)
    do: >-
      then(equip(pick(1, archetype("Infernoble Arms") and equip_card and spell and yours and (deck or gy) and not
      shares(name, this)), pick(1, face_up and monster and yours and field)), destroy(this))
  2:
    kind: trigger
    if: this and sent and follows_monster(sent)
    target: pick(1, fire and warrior and monster and yours and (banishment or gy))
    do: add(target)

'"Infernoble Arms - Durendal"':
  digest: 9cf884ac5519
  2:
    kind: trigger
    if: this and sent and follows_monster(sent)
    target: pick(1, level <= 5 and fire and warrior and monster and yours and gy)
    do: also(special_summon(target), impose(turn, cannot(summoned(special) and by(you) and not warrior)))

Earthbound Fusion:
  digest: 8c2d2bcfdd70
  1-2:
    kind: activation
    provided: during(main) or exists(card and field_zone)
    do: fusion_summon(dark and fusion and yours and extra, yours and (hand or field))

Earthbound Geoglyph:
  digest: 7fac6a82b842
  1:
    kind: continuous
    provided: exists(level == 10 and face_up and monster and field)
    applies: each(this, cannot(targeted), indestructible(by_effect))
  2:
    kind: continuous
    applies: each(synchro and monster and field, double_tribute(archetype("Earthbound Immortal") and yours))

Ebon Sun:
  digest: 9625a9f902ea
  2:
    kind: trigger
    if: summoned(special) and face_up and was(yours and gy)
    provided: not damage_step
    target: pick(1, event_card and face_up and field)
    do: give(target, lasting, gains_atk(1000))

Ectoplasmer:
  digest: 78baf4b5257c
  1:
    kind: trigger
    if: phase(end)
    mandatory: true
    do: >-
      for_player(turn_player, if_you_do(make(you, tribute(pick(1, face_up and monster and yours and field))),
      damage(half(of(those(tribute), original_atk)))))
    limit: turn

Ectoplasmic Fortification:
  digest: 35daa63d89f5
  1.1:
    provided: not exists(monster and yours and field)
    do: add(pick(1, ((level == 6 and zombie and monster) or named("Call of the Forgotten")) and yours and deck))
  1.2:
    do: >-
      then(give(zombie and monster and yours and field, lasting, gains_atk(400)),
      may(draw(count(named("Call of the Haunted") and card and yours and field))))

Eldlixir of Black Awakening:
  digest: 991212c0edda
  1-2:
    kind: activation
    do: >-
      also(special_summon(pick(1, zombie and monster and yours and (archetype("Eldlich") or exists(archetype("Eldlich")
      and monster and yours and field)) and (hand or deck)), in_defense), impose(turn, cannot(summoned(special) and
      by(you) and not zombie)))

Eldlixir of White Destiny:
  digest: f3c8d36188eb
  1-2:
    kind: activation
    do: >-
      also(special_summon(pick(1, zombie and monster and yours and (archetype("Eldlich") or exists(archetype("Eldlich")
      and monster and yours and field)) and (hand or gy))), impose(turn, cannot(summoned(special) and by(you) and not
      zombie)))

Electro-Whip:
  digest: 3a4a3bda42a8
  1:
    - {kind: restriction, applies: equips_only(thunder)}
    - {kind: continuous, applies: 'each(its_monster, gains_atk(300), gains_def(300))'}

Electromagnetic Shield:
  digest: 17fd0c26ecce
  1:
    kind: continuous
    applies: each(level <= 3 and defense_position and thunder and monster and yours, indestructible(by_battle))
  2:
    kind: continuous
    provided: exists(attack_position and monster and yours and field)
    applies: each(this, destroys_itself)

Elf's Light:
  digest: d1f3f43bd092
  1:
    - {kind: restriction, applies: equips_only(light)}
    - {kind: continuous, applies: 'each(its_monster, gains_atk(400), gains_def(-200))'}

Emergency Assistance:
  digest: 6e1b7ab0aa08
  1:
    kind: activation
    provided: during(main2)
    do: special_summon(pick(1, level == 4 and monster and yours and gy and underwent(destroyed and by_effect)))

Emerging Emergency Rescute Rescue:
  digest: 5353559a7af8
  1:
    kind: activation
    provided: lp(you) < lp(opponent)
    do: >-
      if_you_do(reveal(pick(3, beast and monster and yours and deck and atk == 300 and defense == 100)),
      add(picked_by(pick(1, those(reveal)), opponent)))

EN Shuffle:
  digest: d9bcdade769e
  2:
    kind: ignition
    from: gy
    cost: banish(this)
    do: >-
      then(either(shuffle_in(together(pick(1, archetype("Elemental HERO") and monster and yours and gy), pick(1,
      archetype("Neo-Spacian") and monster and yours and gy))), shuffle_in(pick(1, named("Elemental HERO Neos") and
      yours and gy))), draw(1))

EN Wave:
  digest: 0f139b2b970f
  1:
    kind: trigger
    if: used_as(fusion) and was(archetype("Elemental HERO") and yours) and (gy or banishment)
    provided: not damage_step
    do: >-
      special_summon(pick(1, (archetype("Neo-Spacian") or named("Elemental HERO Neos")) and monster and yours and deck))
  2:
    kind: trigger
    if: >-
      moved and (deck or extra) and yours and was((archetype("Neo-Spacian") or named("Elemental HERO Neos")) and monster
      and yours and (field or gy))
    provided: not damage_step
    do: special_summon(pick(1, archetype("Elemental HERO") and monster and yours and gy))

End of the World:
  digest: c1346263b8b5
  1-2:
    kind: activation
    do: >-
      ritual_summon_exactly((named("Ruin, Queen of Oblivion") or named("Demise, King of Armageddon")) and ritual and
      monster and yours and hand, yours and (hand or field))

Eternal Rest:
  digest: ed6c0486c0b0
  1: {kind: activation, do: destroy(monster and field and equipped_with(card))}

Everlasting Alloy:
  digest: 0a0d8232ecda
  1:
    kind: activation
    provided: exists(named("Jinzo") and yours and field)
    modes:
      - {do: 'give(machine and monster and yours and field, turn, indestructible(by_effect and by(opponent)))'}
      - {when: activated and targets(machine and monster and yours and field), do: negate_effect}

Evil Eye Confrontation:
  digest: 4ad5f3d0c51e
  1:
    kind: activation
    provided: exists(archetype("Evil Eye") and monster and yours and field)
    target: pick(1, spell_trap and theirs and field)
    do: >-
      only_if(exists(named("Evil Eye of Selene") and yours and spell_zone), destroy_and_banish(target), destroy(target))

Evil Eye of Gorgoneio:
  digest: 67250121dc66
  4:
    kind: continuous
    provided: lp(you) < lp(opponent)
    applies: each(its_monster, gains_atk(lp(opponent) - lp(you)))

Evil Eye Reemergence:
  digest: 865dd361c6c9
  1:
    kind: activation
    do: >-
      also(only_if(exists(named("Evil Eye of Selene") and yours and spell_zone), rather(summon_tokens(2,
      "Familiar of the Evil Eye Token", Fiend, DARK, 1, 400, 400), summon_tokens(1, "Familiar of the Evil Eye Token",
      Fiend, DARK, 1, 400, 400)), summon_tokens(1, "Familiar of the Evil Eye Token", Fiend, DARK, 1, 400, 400)),
      impose(turn, cannot(summoned(special) and by(you) and not fiend)))

Evil Eye Repose:
  digest: 1609132f47eb
  2:
    kind: trigger
    if: reaches(after_calculation)
    provided: >-
      exists(attacker and archetype("Evil Eye") and yours and equipped_with(named("Evil Eye of Selene"))) and
      exists(attack_target and theirs and field)
    do: banish(attack_target and field)
    limit: turn

Evil Eyes Unleashed:
  digest: d05efdb6fd52
  1:
    kind: activation
    cost: >-
      send(together(archetype("Evil Eye") and monster and yours and deck, archetype("Evil Eye") and spell_trap and yours
      and deck))
    do: >-
      if_you_do(add(pick(1, archetype("Evil Eye") and equip_card and spell and yours and deck)), impose(turn,
      whenever(resolved and by(you) and not archetype("Evil Eye"), lose_lp(500, you))))

Evil Mind:
  digest: 97fb9b767696
  1:
    kind: activation
    provided: exists(fiend and monster and yours and field)
    modes:
      - {provided: count(monster and theirs and gy) >= 1, do: draw(1)}
      - provided: count(monster and theirs and gy) >= 4
        do: add(pick(1, ((archetype("HERO") and monster) or named("Dark Fusion")) and yours and deck))
      - provided: count(monster and theirs and gy) >= 10
        do: add(pick(1, (archetype("Polymerization") or archetype("Fusion")) and spell and yours and deck))

Evo-Miracle:
  digest: 4f8504ac39e6
  1:
    kind: activation
    target: >-
      pick(1, face_up and monster and field and was_summoned(special) and summoned_by(archetype("Evoltile") and
      monster))
    do: give(target, turn, indestructible(by_battle or by_effect))

Exceptional Schedule:
  digest: 01671ae89a3c
  2:
    kind: ignition
    from: gy
    cost: banish(this)
    target: pick(1, level == 10 and machine and monster and yours and (gy or banishment))
    do: if_you_do(send(pick(1, card and yours and field)), special_summon(target))

Extra-Foolish Burial:
  digest: 081839927f29
  1:
    kind: activation
    cost: pay(half(lp(you)))
    do: send(pick(1, monster and yours and extra))
    oath: is_set and by(you) and spell_trap
  3: []

Fabled Realm's Revival:
  digest: ec8e31aa91fd
  2:
    kind: continuous
    applies: cannot(activated and by(opponent) and just(summoned(synchro) and by(you) and archetype("Fabled")))

Face Card Fusion:
  digest: fe35829847ea
  1-2:
    kind: activation
    do: >-
      fusion_summon(light and warrior and fusion and yours and extra, yours and (hand or field or (deck and
      exists(named("Queen's Knight", "King's Knight", "Jack's Knight") and yours and field))), count(picked and deck) <=
      1)

Fallen Paradise:
  digest: 314f79bf19b8
  1:
    kind: continuous
    applies: >-
      each(named("Uria, Lord of Searing Flames", "Hamon, Lord of Striking Thunder", "Raviel, Lord of Phantasms",
      "Armityle the Chaos Phantasm") and monster and yours and field, cannot(targeted and by(opponent)),
      indestructible(by_effect and by(opponent)))

Field Barrier:
  digest: d28c2695d0c7
  1: {kind: continuous, applies: 'each(card and field_zone, indestructible(card))'}
  2: {kind: continuous, applies: cannot(activated and as_card and field_spell)}

Fifth Hope:
  digest: 7ad801fea671
  1:
    kind: activation
    cost: note(not exists(card and yours and (hand or field) and not this))
    target: pick(5, archetype("Elemental HERO") and card and yours and gy)
    do: then(shuffle_in(all_targets), only_if(noted, draw(3), draw(2)))

Fighting Flame Sword:
  digest: 30f231403018
  1:
    kind: activation
    modes:
      - {do: 'add(pick(1, mentions("Flame Swordsman") and yours and deck and not named("Fighting Flame Sword")))'}
      - when: attacks and ((fire and warrior and yours) or against(fire and warrior and yours))
        target: pick(1, card and field)
        do: destroy(target)
      - when: >-
          activated and by(opponent) and targets((named("Flame Swordsman") or mentions("Flame Swordsman")) and monster
          and yours and field)
        do: negate_effect

Final Destiny:
  digest: aaf8100f94cd
  1-2:
    kind: activation
    cost: discard(pick(5, card and yours and hand and not this))
    do: destroy(card and field and not this)

Final Inzektion:
  digest: f42d40ebcb41
  1:
    kind: activation
    cost: send(pick(5, face_up and archetype("Inzektor") and card and yours and field and not this))
    do: >-
      also(destroy(card and theirs and field), impose(turn, cannot(activated and by(opponent) and monster and (hand or
      gy) and during(battle))))

Finite Cards:
  digest: 285660f6d1df
  1: {kind: continuous, applies: 'hand_limit(each, 3)'}

Fish Sonar:
  digest: b09234f5338d
  1:
    kind: activation
    do: >-
      then(add(pick(1, level <= 7 and (mentions("Umi") or (water and normal)) and monster and yours and deck)),
      only_if(exists(named("Umi") and field), may(special_summon(pick(1, water and normal and monster and yours and
      deck)))))

Fissure:
  digest: 935ed95d24aa
  1:
    kind: activation
    do: >-
      destroy(pick(1, face_up and monster and theirs and field and atk == lowest(face_up and monster and theirs and
      field, atk)))

Five Star Twilight:
  digest: b83447ef9e59
  1:
    kind: activation
    provided: count(monster and yours and field) == 1
    cost: tribute(pick(1, level == 5 and monster and yours and field))
    do: >-
      if_you_do(special_summon(together(named("Kuribah") and yours and (hand or deck or gy), named("Kuribee") and yours
      and (hand or deck or gy), named("Kuriboo") and yours and (hand or deck or gy), named("Kuribeh") and yours and
      (hand or deck or gy), named("Kuriboh") and yours and (hand or deck or gy))), give(them, lasting,
      cannot(used_as(tribute))))

Flash Fusion:
  digest: c6b418bf80f0
  1-2:
    kind: activation
    do: >-
      if_you_do(fusion_summon(fusion and yours and extra, yours and field), give(those(summon), turn, once(phase(end),
      destroy(it))))

Flash of the Forbidden Spell:
  digest: 3b97813a43dd
  1:
    kind: activation
    provided: count(monster and theirs and main_monster_zone) == 5
    do: destroy(monster and theirs and field)

Follow Wind:
  digest: 68a60a78a598
  1:
    - {kind: restriction, applies: equips_only(winged_beast)}
    - {kind: continuous, applies: 'each(its_monster, gains_atk(300), gains_def(300))'}

Forbidden Crown:
  digest: 056512021ed7
  1:
    kind: activation
    do: >-
      if_you_do(choose(pick(1, face_up and monster and field)), give(them, turn, negated, cannot(attacks),
      indestructible((by_battle or by_effect)), unaffected(on_chain and not by_card(them)), cannot(tributed),
      cannot(used_as(fusion, synchro, xyz, link))))

Forbidden Dress:
  digest: 697284b7ca3f
  1:
    kind: activation
    target: pick(1, face_up and monster and field)
    do: give(that_target, turn, gains_atk(-600), cannot(targeted), indestructible(by_effect))

Forbidden Trapezohedron:
  digest: 64376b88e7d2
  1:
    kind: activation
    provided: >-
      (exists(fusion and monster and yours and field) and exists(synchro and monster and yours and field) and not
      exists(xyz and monster and yours and field)) or (exists(synchro and monster and yours and field) and exists(xyz
      and monster and yours and field) and not exists(fusion and monster and yours and field)) or (exists(xyz and
      monster and yours and field) and exists(fusion and monster and yours and field) and not exists(synchro and monster
      and yours and field))
    do: >-
      only_if(exists(fusion and monster and yours and field) and exists(synchro and monster and yours and field) and not
      exists(xyz and monster and yours and field), if_you_do(special_summon(pick(1, archetype("Outer Entity") and xyz
      and monster and yours and extra)), attach(this, them)), only_if(exists(synchro and monster and yours and field)
      and exists(xyz and monster and yours and field) and not exists(fusion and monster and yours and field),
      special_summon(pick(1, archetype("Elder Entity") and fusion and monster and yours and extra)), only_if(exists(xyz
      and monster and yours and field) and exists(fusion and monster and yours and field) and not exists(synchro and
      monster and yours and field), special_summon(pick(1, archetype("Old Entity") and synchro and monster and yours and
      extra)))))

Fortune Vision:
  digest: 78cd4168e1f4
  2:
    kind: trigger
    if: banished and by_effect and was(yours and field)
    provided: not damage_step
    do: impose(turn, each(monster and yours, indestructible(by_effect)))
    limit: turn
  3:
    kind: trigger
    if: banished and by_effect and was(theirs and field)
    provided: not damage_step
    do: impose(turn, no_next_damage(takes_damage(you) and by_battle))
    limit: turn

Fragrance Storm:
  digest: 0c6d0d612109
  1:
    kind: activation
    target: pick(1, plant and face_up and monster and field)
    do: >-
      then(if_you_do(destroy(that_target), draw(1)), only_if(fits(those(draw), plant and monster),
      may(if_you_do(reveal(those(draw)), draw(1)))))

Fulfillment of the Contract:
  digest: b237668b2cdc
  2: {kind: continuous, applies: 'whenever(this and destroyed and exists(its_monster), banish(its_monster))'}

Full Moon Mirror:
  digest: e34d0f8e36cf
  2:
    kind: ignition
    modes:
      - cost: remove_counters(this, "Full Moon", 1)
        do: special_summon(pick(1, level <= 6 and (fiend or fairy) and monster and yours and (hand or gy)))
      - cost: remove_counters(this, "Full Moon", 3)
        do: add(pick(1, level == 10 and dark and monster and yours and deck))
      - cost: remove_counters(this, "Full Moon", 5)
        do: special_summon(pick(1, level == 10 and monster and yours and (hand or gy)))

Fusion Armament:
  digest: 2fbb96fbb397
  1:
    kind: activation
    do: >-
      if_you_do(reveal(pick(1, fusion and yours and extra, exists(monster and yours and (extra or gy) and
      listed_on(picked) and summonable))), special_summon(pick(1, monster and yours and (extra or gy) and
      listed_on(those(reveal)))), give(those(summon), their_turn, cannot(attacks), negated))

Fusion Conscription:
  digest: 2458757e0c1c
  1:
    kind: activation
    do: >-
      if_you_do(reveal(pick(1, fusion and yours and extra, exists(monster and yours and (deck or gy) and
      listed_on(picked)))), add(pick(1, monster and yours and (deck or gy) and listed_on(those(reveal)))), impose(turn,
      cannot((summoned(normal, special) or is_set or (activated and monster)) and by(you) and seen(shares(name,
      them)))))

Fusion Deployment:
  digest: fa6e4de3e8b8
  1:
    kind: activation
    do: >-
      both(reveal(pick(1, fusion and yours and extra, exists(monster and yours and (hand or deck) and listed_on(picked)
      and summonable))), special_summon(pick(1, monster and yours and (hand or deck) and listed_on(those(reveal)))))
    oath: summoned(special) and by(you) and was(extra) and not fusion

Fusion Recycling Plant:
  digest: a68d981b6650
  2:
    kind: trigger
    if: phase(end)
    target: pick(1, monster and yours and gy and underwent(used_as(fusion)))
    do: add(target)
    limit: turn

Gadget Box:
  digest: 66e875623943
  2: {kind: activation, do: 'add_counters(this, "Morph", 3)'}
  3-4:
    kind: ignition
    do: >-
      if_you_do(remove_counters(card and yours and field, "Morph", 1), summon_tokens(1, "Gadget Box Token", Machine,
      EARTH, 1, 0, 0), impose(lasting, cannot(summoned(special) and by(you) and was(extra) and not synchro and
      exists(them))))
    limit: turn

Gagaga Academy Emergency Network:
  digest: fae4aed3e813
  1-2:
    kind: activation
    provided: exists(monster and theirs and field) and not exists(monster and yours and field)
    do: special_summon(pick(1, archetype("Gagaga") and monster and yours and deck))
    oath: summoned(special) and by(you) and not summoned(xyz) and not by_card(this)

Gagagawind:
  digest: 51b9b2a1be11
  1:
    kind: activation
    do: >-
      if_you_do(special_summon(pick(1, archetype("Gagaga") and monster and yours and hand)), give(them, lasting,
      level_becomes(4)))

Galactic Charity:
  digest: 316bca961b3c
  1:
    kind: activation
    provided: exists(archetype("Galaxy") and xyz and monster and yours and field)
    cost: discard(pick(1, card and yours and hand and not this))
    do: also(draw(2), impose(turn, halve_damage(takes_damage(opponent))))

Galaxy Hundred:
  digest: 7940e0de7b94
  2:
    kind: trigger
    if: summoned(special) and yours and named("Galaxy-Eyes Photon Dragon")
    provided: not damage_step
    do: >-
      then(reveal(card and theirs and extra), may(either(banish(pick(1, monster and theirs and extra)),
      special_summon(pick(1, archetype("Number") and monster and theirs and extra)))))

Galaxy Queen's Light:
  digest: 261a0b4b0da6
  1:
    kind: activation
    target: >-
      pick(1, level >= 7 and face_up and monster and yours and field, exists(face_up and monster and yours and field and
      level >= 1 and level != of(picked, level)))
    do: >-
      only_if(exists(target and face_up and monster and field), give(face_up and monster and yours and field and level
      >= 1 and not target, turn, level_becomes(of(target, level))))

Galaxy Trance:
  digest: a11bdd1ea91a
  1:
    kind: activation
    cost: pay(2000)
    target: >-
      pick(1, archetype("Photon") and monster and yours and gy, exists(archetype("Galaxy") and monster and yours and
      deck and shares(level, picked) and summonable))
    do: >-
      if_you_do(both(special_summon(target, in_defense), special_summon(pick(1, archetype("Galaxy") and monster and
      yours and deck and shares(level, target)), in_defense)), give(those(summon), lasting, atk_becomes(2000), negated))

Gateway of the Six:
  digest: cd80fbf8b42f
  2:
    kind: ignition
    modes:
      - cost: remove_counters(card and yours and field, "Bushido", 2)
        target: pick(1, (archetype("Six Samurai") or archetype("Shien")) and effect and face_up and monster and field)
        do: give(target, turn, gains_atk(500))
      - cost: remove_counters(card and yours and field, "Bushido", 4)
        do: add(pick(1, archetype("Six Samurai") and monster and yours and (deck or gy)))
      - cost: remove_counters(card and yours and field, "Bushido", 6)
        target: pick(1, archetype("Shien") and effect and monster and yours and gy)
        do: special_summon(target)

Gathering Light:
  digest: 58722aa32509
  1:
    kind: ignition
    cost: >-
      banish(together(pick(1, monster and yours and field), pick(1, synchro and monster and yours and gy and
      (archetype("Power Tool") or ((level == 7 or level == 8) and dragon)))))
    target: pick(1, card and theirs and field)
    do: destroy(target)

Generation Next:
  digest: b2c363ebf34d
  1:
    kind: activation
    provided: lp(you) < lp(opponent)
    do: >-
      if_you_do(either(add(pick(1, (archetype("Elemental HERO") or archetype("Kuriboh") or archetype("Neo-Spacian")) and
      monster and yours and (deck or gy) and atk <= difference(lp(you), lp(opponent)))), special_summon(pick(1,
      (archetype("Elemental HERO") or archetype("Kuriboh") or archetype("Neo-Spacian")) and monster and yours and (deck
      or gy) and atk <= difference(lp(you), lp(opponent))))), impose(turn, cannot(activated and by(you) and shares(name,
      them))))

Giant Ballgame:
  digest: cfc42ed1191b
  2:
    kind: ignition
    cost: >-
      reveal(pick(1, insect and monster and yours and hand, exists(face_up and insect and monster and yours and field
      and atk < of(picked, atk))))
    target: >-
      together(other := pick(1, face_up and monster and theirs and field), mine := pick(1, face_up and insect and
      monster and yours and field and atk < of(paid, atk)))
    do: if_you_do(swap_control(mine, other), give(other, lasting, type_becomes(Insect)))

Gift Exchange:
  digest: 00b985afda75
  1:
    kind: activation
    do: >-
      if_you_do(both(banish_face_down(pick(1, card and yours and deck)), for_player(opponent, banish_face_down(pick(1,
      card and yours and deck)))), impose(turn, once(phase(end), add_across(pick(2, those(banish) and banishment)))))

Gladiator Beast's Battle Gladius:
  digest: 71d061b1fa95
  2: {kind: continuous, applies: 'each(its_monster, gains_atk(300))'}
  3:
    kind: trigger
    mandatory: true
    when: this and sent and follows_monster((deck or extra) and was(yours))
    do: add(this)

Gladiator Beast's Battle Manica:
  digest: 7cdc09cb2440
  2: {kind: continuous, applies: 'each(its_monster, indestructible(by_battle))'}
  3:
    kind: trigger
    mandatory: true
    when: this and sent and follows_monster((deck or extra) and was(yours))
    do: add(this)

Goddess Skuld's Oracle:
  digest: 1d88d27125df
  2:
    kind: ignition
    do: if_you_do(arrange_top(3, opponent), impose(turn, cannot(summoned(normal, special) and by(you) and not fairy)))
    limit: turn

Gold Sarcophagus:
  digest: c2f2da78eebe
  1-2:
    kind: activation
    do: >-
      if_you_do(banish(pick(1, card and yours and deck)), at_next(phase(standby) and turn_of(you),
      at_next(phase(standby) and turn_of(you), add(them))))

Golden Gearbox:
  digest: d550219f8ce1
  1-2:
    kind: activation
    target: pick(1, archetype("Karakuri") and face_up and monster and field)
    do: give(target, turn, gains_atk(500), gains_def(1500))

Gordian Slicer:
  digest: 79ab5c40d4c5
  1: {kind: restriction, applies: 'each(this, cannot(was_negated))'}
  2:
    kind: activation
    provided: during(main) and phase_start
    target: >-
      up_to(count(card and yours and hand and not this) + per(count(card and yours and extra), 6), face_up and card and
      field)
    do: >-
      then(banish_face_down(at_least(1, card and yours and (hand or extra), 6 * count(picked and hand) + count(picked
      and extra) == 6 * count(target))), add(target))

Gouki Gameface:
  digest: 4bfb55afd28b
  1:
    kind: activation
    do: >-
      may(special_summon(pick(1, level <= 4 and earth and (warrior or dinosaur or cyberse) and monster and yours and
      hand), in_defense))

Graceful Dice:
  digest: 3e86c3c19e0a
  1-2:
    kind: activation
    provided: exists(face_up and monster and yours and field)
    do: >-
      if_you_do(roll, give(face_up and monster and yours and field, turn, gains_atk(100 * amount), gains_def(100 *
      amount)))

Gravekeeper's Inscription:
  digest: 5af59e7c3839
  1:
    kind: activation
    provided: during(main1) and phase_start
    do: >-
      either(impose(their_turn, cannot(activated and gy)), impose(their_turn, cannot(banished and was(gy))),
      impose(their_turn, cannot(summoned(special) and was(gy))))

Gravity Balance:
  digest: 14cfa5bb0362
  2:
    kind: activation
    target: pick(2, earth and monster and yours and (gy or banishment), same(name))
    do: >-
      if_you_do(special_summon(all_targets, in_defense), give(them, lasting, negated, atk_becomes(0), def_becomes(0)),
      give(them, turn, once(phase(end), destroy(it))))

Greater Polymerization:
  digest: 6da30059dad6
  1:
    kind: activation
    do: >-
      if_you_do(fusion_summon(fusion and yours and extra, yours and (hand or field), count(picked) >= 3),
      give(those(summon), lasting, indestructible(by_effect), piercing))

Greed Grado:
  digest: 3066f6211804
  1-2:
    kind: activation
    provided: >-
      happened(destroyed and (by_battle or by_effect) and by(you) and was(synchro and face_up and monster and theirs and
      field))
    do: draw(2)

Grid Rod:
  digest: dc7dc4c869f3
  2:
    kind: continuous
    applies: each(its_monster, gains_atk(300), unaffected(by(opponent)), indestructible_once(by_battle))

Gryphon's Feather Duster:
  digest: 9679a5447dbb
  1-2:
    kind: activation
    do: if_you_do(destroy(spell_trap and yours and field and not this), gain(500 * of(them, 1)))

Guarded Treasure:
  digest: 357026c8678e
  2: {kind: continuous, applies: normal_draw(2)}

Guardragon Reincarnation:
  digest: cbadf4a5227d
  1: {kind: activation, do: 'fusion_by_banishing(fusion and yours and extra, link and yours and (field or gy))'}

Gust Fan:
  digest: 1bd8fd97db4c
  1:
    - {kind: restriction, applies: equips_only(wind)}
    - {kind: continuous, applies: 'each(its_monster, gains_atk(400), gains_def(-200))'}

Hammer Shot:
  digest: be7441eabd11
  1:
    kind: activation
    do: >-
      destroy(pick(1, attack_position and face_up and monster and field and atk == highest(attack_position and face_up
      and monster and field, atk)))

Hand Destruction:
  digest: 5fbe63e9ac35
  1:
    kind: activation
    do: then(for_player(each, send(pick(2, card and yours and hand and not this))), draw(2, each))

Hazy Pillar:
  digest: d14158382662
  1: {kind: continuous, applies: 'each(archetype("Hazy Flame") and monster and yours and hand, fewer_tributes(1))'}

Heart of the Underdog:
  digest: 0a1fa7716d52
  1:
    kind: trigger
    when: drawn and yours and normal and monster
    provided: during(draw) and turn_of(you)
    cost: reveal(pick(1, event_card and hand))
    do: draw(1)

Heat Wave:
  digest: 83dca8688073
  1:
    kind: activation
    provided: during(main1) and phase_start
    do: impose(their_next_turn, cannot(summoned(normal, special) and was(effect) and not was(gy and gemini)))

Heavenly Dragon Circle:
  digest: ebc4c55ee772
  1:
    kind: activation
    cost: tribute(pick(1, wyrm and monster and yours and field))
    do: >-
      only_if(fits(paid, formerly(not effect)), rather(if_you_do(special_summon(pick(1, wyrm and monster and yours and
      deck)), give(them, lasting, negated)), add(pick(1, wyrm and monster and yours and deck))), add(pick(1, wyrm and
      monster and yours and deck)))

Heavy Polymerization:
  digest: 6433e2535f67
  1-2:
    kind: activation
    do: >-
      if_you_do(materials_banished(fusion_summon(fusion and yours and extra, yours and (hand or field or extra),
      count(picked) >= 3 and count(picked and extra) <= count(monster and theirs and field) and not
      including(summoning)), extra), only_if(of(those(summon), materials_total(extra, atk)) > 0,
      lose_lp(of(those(summon), materials_total(extra, atk)))))

Herald of the Abyss:
  digest: cac48d9e36bd
  1-2:
    kind: activation
    provided: exists(face_up and monster and theirs and field)
    cost: also(pay(1500), declare_type_and_attribute)
    do: >-
      if_you_do(make(opponent, send(pick(1, declared and face_up and monster and theirs and field))), impose(turn,
      cannot(activated and by(opponent) and monster and shares(name, them))))

Hero Flash!!:
  digest: 124fdb9de253
  1-2:
    kind: activation
    cost: >-
      banish(together(pick(1, named("H - Heated Heart") and yours and gy), pick(1, named("E - Emergency Call") and yours
      and gy), pick(1, named("R - Righteous Justice") and yours and gy), pick(1, named("O - Oversoul") and yours and
      gy)))
    do: >-
      also(special_summon(pick(1, archetype("Elemental HERO") and normal and monster and yours and deck)),
      give(archetype("Elemental HERO") and normal and monster and yours and field, turn, attacks_directly))

Hero Heart:
  digest: 09ce7b600ca4
  1:
    kind: activation
    provided: turn_of(you) and during(main1)
    target: pick(1, archetype("Elemental HERO") and face_up and monster and yours and field)
    do: if_you_do(give(target, turn, atk_becomes(half(atk))), give(them, turn, attacks_per_turn(2)))

Hidden Temples of Necrovalley:
  digest: 5e01418f1422
  2: {kind: continuous, applies: cannot(summoned(special) and not archetype("Gravekeeper's"))}
  3:
    kind: continuous
    provided: >-
      not (exists(archetype("Gravekeeper's") and face_up and monster and field) and exists(named("Necrovalley") and
      field))
    applies: destroys_itself

Hidden Village of Ninjitsu Arts:
  digest: 2603834ed270
  1:
    kind: trigger
    if: summoned and archetype("Ninja") and yours
    provided: not damage_step
    target: pick(1, ((archetype("Ninja") and monster) or archetype("Ninjitsu Art")) and yours and gy)
    do: if_you_do(add(target), impose(turn, cannot(activated and by(you) and shares(name, them))))

Hideout in the Sky, Coulomb:
  digest: c70e1d2a657c
  1:
    kind: continuous
    applies: >-
      each(monster and yours and summoned_from(hand) and (was_summoned(normal) or was_summoned(special)),
      gains_atk(500), gains_def(500))

Hieratic Seal of Creation:
  digest: 73161e9ebaf1
  1-2:
    kind: activation
    target: pick(1, dragon and xyz and monster and yours and field)
    do: >-
      overlay(pick(1, archetype("Hieratic") and xyz and yours and extra and not shares(original_name, target)),
      that_target)

High Ritual Art:
  digest: dae9c9a31539
  1-3:
    kind: activation
    do: >-
      if_you_do(ritual_summon_exactly(ritual and yours and deck, normal and yours and hand), give(those(summon),
      lasting, once(phase(end) and turn_of(opponent), shuffle_in(it))))

Hunting Horn:
  digest: 3f7eeb1457d7
  1-2:
    kind: activation
    cost: note(during(battle))
    do: >-
      then(fusion_summon(earth and warrior and fusion and yours and extra, warrior and yours and (hand or field)),
      only_if(noted, may(give(up_to(of(those(summon), materials_that_were(hand)), face_up and monster and theirs and
      field), battle_phase, atk_becomes(half(atk))))))
    oath: attacks and yours and not (earth and warrior)

Hydro Pressure Cannon:
  digest: 14b838ac01d1
  2:
    kind: trigger
    if: destroyed and by_battle and by_card(its_monster) and was(theirs)
    mandatory: true
    do: send(at_random(1, card and theirs and hand))

Hypernova Burst:
  digest: 832ec9fc82a2
  1:
    kind: activation
    cost: banish_face_down(pick(2, monster and yours and (hand or (field and face_up)) and special_summon_only))
    do: draw(2)

Ice Mirror:
  digest: 18769aa6fd62
  1:
    kind: activation
    target: pick(1, level <= 3 and water and monster and yours and field)
    do: >-
      if_you_do(special_summon(pick(1, monster and yours and deck and shares(name, target))), impose(lasting,
      cannot(summoned(special) and by(you) and was(extra) and exists(them and face_up and yours))))

Icejade Manifestation:
  digest: 4e83eaddb721
  2:
    kind: trigger
    from: gy
    if: leaves_field and by(opponent) and not destroyed and was(archetype("Icejade") and monster and yours and field)
    provided: not damage_step
    cost: banish(this)
    target: pick(1, card and theirs and field)
    do: banish(target)

Igknight Reload:
  digest: a564bea5d216
  1-2:
    kind: activation
    do: >-
      also(then(if_you_do(reveal(at_least(1, pendulum and monster and yours and hand)), shuffle_in(those(reveal))),
      draw(count(those(add)) + 1)), impose(turn, cannot(drawn and yours and by_effect)))

Illusion Balloons:
  digest: cc480a45462f
  1:
    kind: activation
    provided: happened(destroyed and was(monster and yours and field))
    do: >-
      also(then(excavate(5), may(special_summon(pick(1, excavated and archetype("Performapal") and monster)))),
      shuffle_deck)

In Papa's Footsteps:
  digest: ad91e9cf3af3
  1:
    kind: activation
    if: sent and not named("In Papa's Footsteps")
    do: >-
      then(banish_face_down(up_to(5, card and yours and gy)), only_if(count(card and face_down and yours and banishment)
      >= 7, make(opponent, banish_face_down(as_many(5, card and theirs and gy)))))

Incarnated Machine Angel:
  digest: d8c7c7f4ab85
  2-3:
    kind: trigger
    when: takes_damage(you) and (by_battle or (by_effect and by(opponent)))
    cost: >-
      tribute(pick(1, archetype("Cyber Angel") and ritual and monster and yours and (hand or field),
      exists(archetype("Cyber Angel") and ritual and monster and yours and hand and not picked)))
    do: special_summon(pick(1, archetype("Cyber Angel") and ritual and monster and yours and hand), as_ritual)

Infected Mail:
  digest: e84a18b19633
  1-2:
    kind: ignition
    provided: during(main1)
    target: pick(1, level <= 4 and monster and yours and field)
    do: give(target, turn, attacks_directly, once(reaches(battle_end), send(it)))
    limit: turn

Inferno Fire Blast:
  digest: 861856d2280f
  1-2:
    kind: activation
    target: pick(1, named("Red-Eyes Black Dragon") and monster and yours and field)
    do: damage(of(that_target, original_atk))
    oath: attacks and by(you) and named("Red-Eyes Black Dragon")

Inferno Tempest:
  digest: 8e74d6bb902f
  1-2:
    kind: activation
    when: takes_damage(you) and by_battle and event_amount >= 3000
    do: banish(monster and (deck or gy))

Infestation Pandemic:
  digest: 794a5ecf2a38
  1:
    kind: activation
    do: give(archetype("lswarm") and monster and yours and field, turn, unaffected((spell or trap) and not this))

Infinite Cards:
  digest: 82db3ceb7762
  1: {kind: continuous, applies: no_hand_limit}

Insect Imitation:
  digest: cd68ceb0715d
  1:
    kind: activation
    cost: >-
      tribute(pick(1, monster and yours and field and level >= 1, exists(insect and monster and yours and deck and level
      == of(picked, level) + 1)))
    do: special_summon(pick(1, insect and monster and yours and deck and level == of(paid, on_field(level)) + 1))

Invigoration:
  digest: b5878733e04f
  1:
    - {kind: restriction, applies: equips_only(earth)}
    - {kind: continuous, applies: 'each(its_monster, gains_atk(400), gains_def(-200))'}

Invocation:
  digest: d558bf5be7cd
  1-2:
    kind: activation
    do: >-
      materials_banished(fusion_summon(fusion and yours and extra, (yours and (hand or field)) or gy, not
      including(field or gy) or fits(summoning, archetype("Invoked"))), field or gy)

Invocation - "Chalice":
  digest: c28b9bfcc053
  1:
    kind: activation
    provided: exists(archetype("Aleister") and monster and yours and (field or gy or banishment))
    modes:
      - do: >-
          fusion_by_banishing(archetype("Invoked") and fusion and yours and extra, yours and (hand or field or deck),
          count(picked) == 2 and count(picked and deck) == 1)
      - do: >-
          fusion_by_banishing(archetype("Invoked") and fusion and yours and extra, field and (yours or face_up),
          count(picked) == 2 and count(picked and yours) == 1)

Invocation - "Sword":
  digest: ed038e90f0fa
  1-2:
    kind: activation
    do: >-
      materials_sent(fusion_summon(fusion and yours and extra, (yours and field) or (face_up and banishment), not
      including(banishment) or fits(summoning, archetype("Invoked"))), banishment)

Inzektor Axe - Zektahawk:
  digest: caecfffc1ada
  2: {kind: continuous, applies: 'each(its_monster, gains_atk(1000))'}
  3: {kind: continuous, applies: cannot(activated and as_card and by(opponent) and just(attacks and its_monster))}

Inzektor Crossbow - Zektarrow:
  digest: c1ab59fedb02
  2: {kind: continuous, applies: 'each(its_monster, gains_atk(500))'}
  3: {kind: continuous, applies: cannot(activated and by(opponent) and in_response_to(its_monster))}

Iron Core Immediate Disposal:
  digest: 28043111de26
  1: {kind: activation, do: 'send(pick(1, named("Iron Core of Koa''ki Meiru") and yours and deck))'}

Jack-In-The-Hand:
  digest: 7977b5e86bb9
  1:
    kind: activation
    do: >-
      if_you_do(reveal(pick(3, level == 1 and monster and yours and deck, different(name))),
      add_across(picked_by(pick(1, those(reveal)), opponent)), add(pick(1, those(reveal))))

Jam Breeding Machine:
  digest: fe6e19ff8fb5
  1:
    kind: trigger
    if: phase(standby)
    mandatory: true
    provided: turn_of(you)
    do: summon_tokens(1, "Slime Token", Aqua, WATER, 1, 500, 500, in_attack)
    limit: turn
  2: {kind: continuous, applies: cannot(summoned and by(you) and not named("Slime Token"))}

Jar Robber:
  digest: 13fa829ac055
  1-2:
    kind: activation
    when: activated and as_card and named("Pot of Greed")
    do: if_you_do(negate_effect, draw(1))

Javelin Beetle Pact:
  digest: 1c6e94b49210
  1-2:
    kind: activation
    do: ritual_summon(named("Javelin Beetle") and ritual and monster and yours and hand, yours and (hand or field))

Jewels of the Valiant:
  digest: 7e1ef36abf8d
  1-2:
    kind: trigger
    if: banished and monster and was(yours and gy) and alone
    provided: not damage_step
    do: send(pick(1, monster and yours and deck and not shares(attribute, event_card)))
    limit: name

Junk Box:
  digest: a2af6659e22a
  1-2:
    kind: activation
    target: pick(1, level <= 4 and archetype("Morphtronic") and monster and yours and gy)
    do: if_you_do(special_summon(target), give(them, turn, once(phase(end), destroy(it))))

Jurassic Power:
  digest: de2099c51221
  2:
    kind: continuous
    applies: each(level >= 5 and dinosaur and monster and yours and hand, tributes_allowed_face_up(0))

Karakuri Gama Oil:
  digest: 19556fdc44d0
  2:
    kind: trigger
    if: repositioned and archetype("Karakuri") and yours
    mandatory: true
    do: give(its_monster, lasting, gains_atk(500), gains_def(500))
    limit: turn

Karma of the Destruction Swordsman:
  digest: 48008717886a
  1:
    kind: activation
    provided: exists((archetype("Buster Blader") or archetype("Destruction Sword")) and monster and yours and field)
    target: up_to(3, monster and theirs and gy, same(type))
    do: >-
      if_you_do(banish(target), give(pick(1, (archetype("Buster Blader") or archetype("Destruction Sword")) and monster
      and yours and field), turn, gains_atk(500 * count(those(banish))), gains_def(500 * count(those(banish)))))

Kashtira Akstra:
  digest: a829a3300cd1
  1:
    kind: activation
    if: >-
      destroyed and (by_battle or by_effect) and was(archetype("Kashtira") and xyz and face_up and monster and yours and
      field)
    provided: even_in_damage_step
    do: >-
      if_you_do(banish(pick(1, named("Visas Starfrost") and monster and yours and (hand or deck or field))),
      special_summon(pick(1, named("Vicious Astraloud") and yours and extra), ignoring_conditions))

Kashtira Overlap:
  digest: 3877bdec25eb
  1:
    kind: activation
    target: pick(1, face_up and monster and field)
    do: >-
      if_you_do(banish(pick(1, monster and atk == 1500 and defense == 2100 and ((yours and (hand or gy)) or (face_up and
      field)) and not target)), give(target, lasting, gains_atk(1500)))

Koa'ki Meiru Initialize!:
  digest: a8892f501f66
  1:
    kind: activation
    cost: tribute(pick(1, archetype("Koa'ki Meiru") and monster and yours and field))
    do: add(pick(1, named("Iron Core of Koa'ki Meiru") and yours and (deck or gy)))

Labyrinth Wall Shadow:
  digest: 3bd765766447
  1: {kind: continuous, applies: 'each(monster and not original_level >= 5 and underwent(summoned), cannot(attacks))'}

Layer 19 "Sudden Incursion! Super Quantum Black!!":
  digest: e4869a8d3a63
  1.2:
    provided: exists(archetype("Super Quant") and monster and yours and field)
    do: >-
      special_summon(pick(1, archetype("Super Quant") and monster and yours and deck and not shares(original_attribute,
      face_up and monster and yours and field)), in_defense)

Ledger of Legerdemain:
  digest: 60c529f093d3
  1-2:
    kind: activation
    provided: count(card and yours and deck) >= 3
    do: >-
      if_you_do(banish_face_down(top(3, you)), at_next(phase(standby) and turn_of(you), at_next(phase(standby) and
      turn_of(you), at_next(phase(standby) and turn_of(you), add(those(banish))))))

Left Arm Offering:
  digest: a1604aac4eda
  1-2:
    kind: activation
    provided: count(card and yours and hand and not this) >= 2
    cost: banish(card and yours and hand and not this)
    do: add(pick(1, spell and yours and deck))
    oath: is_set and spell_trap and by(you)

Legacy of a HERO:
  digest: 2208cca63757
  1:
    kind: activation
    cost: shuffle_in(pick(2, fusion and monster and yours and gy and lists_archetype("HERO")))
    do: draw(3)

Legend of Heart:
  digest: 1172342f94b0
  1:
    kind: activation
    cost: also(pay(2000), tribute(pick(1, warrior and monster and yours and field)))
    do: >-
      if_you_do(banish(up_to(3, archetype("Legendary Dragon") and spell and yours and (hand or gy), different(name))),
      special_summon(pick(count(those(banish)), archetype("Legendary Knight") and monster and yours and (hand or deck or
      gy), different(name))))

Legendary Black Belt:
  digest: 4e19b293c185
  2:
    kind: trigger
    if: destroyed and by_battle and by_card(its_monster) and sent
    mandatory: true
    do: damage(of(event_card, defense))

Lemuria, the Forgotten City:
  digest: a0658c52e851
  3:
    kind: ignition
    # The Levels last only while this card is on the field, which the English text does not say (Q&A 12940).
    do: >-
      also(levels := reckon(count(water and monster and yours and field)), give(water and monster and yours and field and
      level >= 1, turn, gains_level(varying(levels * count(this_as_it_lies and face_up and field)))))
    limit: turn

Leodrake's Mane:
  digest: cb66ace9f842
  1-2:
    kind: activation
    target: pick(1, archetype("Naturia") and monster and yours and field)
    do: give(target, turn, atk_becomes(3000), negated)

Level Limit - Area B:
  digest: 37375784d182
  1: {kind: continuous, applies: 'each(face_up and level >= 4 and monster, forced_into(in_defense))'}

Libromancer Bonded:
  digest: 7063d69c8748
  1-3:
    kind: activation
    do: >-
      if_you_do(ritual_summon(archetype("Libromancer") and ritual and yours and hand, monster and yours and (hand or
      field)), only_if(fits(those(summon), named("Libromancer Fireburst") and made_with(named("Libromancer Firestarter")
      and field)), give(those(summon), lasting, indestructible(by_effect), cannot(banished and by_effect))))

Libromancer Realized:
  digest: 73fc3c599563
  1-2:
    kind: ignition
    cost: reveal(pick(1, archetype("Libromancer") and ritual and monster and yours and hand))
    do: >-
      if_you_do(summon_tokens(1, "Fire Token", Cyberse, FIRE, of(paid, level), 0, 0), impose(lasting,
      cannot(summoned(special) and by(you) and not archetype("Libromancer") and exists(them and yours and field))))

Life Extreme:
  digest: 73d855e4ff5a
  2: {kind: continuous, provided: at(calculation), applies: 'each(foe and theirs, gains_atk(-1500))'}

Lightning Crash:
  digest: e4cacb35c83f
  1:
    kind: activation
    do: >-
      if_you_do(add(pick(1, thunder and monster and yours and deck)), impose(next_turn, cannot((summoned(normal) or
      (is_set and monster and was(hand) and not by_effect)) and by(you) and shares(name, them))))

Lightwave Tuning:
  digest: 5814a7aec08d
  1-2:
    kind: activation
    target: pick(1, level == 4 and light and monster and yours and field)
    do: give(target, lasting, is_tuner)

Like the Diabell:
  digest: c1cc0d38cb05
  2:
    kind: ignition
    from: gy
    cost: also(banish(this), banish(pick(2, spell_trap and yours and gy and not this)))
    do: special_summon(pick(1, archetype("Diabell") and monster and yours and (hand or gy)))

Limit Overdrive:
  digest: fa6e7138c245
  1:
    kind: activation
    cost: >-
      shuffle_in(such_that(together(pick(1, tuner and synchro and monster and yours and field), pick(1, not tuner and
      synchro and monster and yours and field)), exists(synchro and monster and yours and extra and level == of(picked,
      level))))
    do: >-
      special_summon(pick(1, synchro and monster and yours and extra and level == of(paid, on_field(level))),
      ignoring_conditions)

Link Bound:
  digest: 648e23c25183
  1:
    kind: activation
    target: pick(1, link and monster and yours and (field or gy))
    do: >-
      then(if_you_do(shuffle_in(target), draw(of(target, link_rating))), to_bottom(pick(count(those(draw)), card and
      yours and hand)))

Litmus Doom Ritual:
  digest: 4ea878749ad1
  1-2:
    kind: activation
    do: ritual_summon(named("Litmus Doom Swordsman") and yours and hand, monster and yours and (hand or field))

Lucky Loan:
  digest: b39dc48674e5
  1:
    kind: activation
    target: pick(1, archetype("Fortune Fairy") and monster and yours and field)
    do: >-
      also(special_summon(pick(1, spellcaster and monster and yours and (hand or deck) and original_level + 1 ==
      of(target, original_level))), impose(your_coming_turn, cannot(summoned(normal, special) and by(you) and not
      spellcaster)))

Lullaby of Obedience:
  digest: 2b7fa0621df5
  1:
    kind: activation
    cost: also(pay(2000), declare_name_of("monster"))
    do: >-
      for_player(opponent, or_else(if_you_do(choose(pick(1, declared and monster and yours and deck)),
      either(add_across(them), for_player(opponent, special_summon(them, in_attack, ignoring_conditions)))),
      shuffle_deck))

Machina Armored Unit:
  digest: 8597e97db287
  1:
    kind: trigger
    when: destroyed and by_battle and sent and yours and machine
    do: >-
      special_summon(pick(1, machine and monster and yours and deck and shares(attribute, event_card) and atk <
      of(event_card, atk)))
    limit: turn

Machina Defense Perimeter:
  digest: 44a19259084e
  1:
    kind: continuous
    provided: exists(level >= 7 and machine and monster and yours and field)
    applies: each(level <= 6 and machine and monster and yours, cannot(attacked), cannot(targeted and by(opponent)))

Machine Angel Absolute Ritual:
  digest: 0f44846be64e
  1-2:
    kind: activation
    do: >-
      materials_shuffled(ritual_summon_exactly(archetype("Cyber Angel") and ritual and monster and yours and hand, yours
      and (hand or field or (gy and (fairy or warrior)))), gy)

Machine Angel Ritual:
  digest: 94d38538f839
  3:
    kind: continuous
    from: gy
    applies: may_instead((by_battle or by_effect) and was(light and monster and yours and field), banish(this))

Madolche Salon:
  digest: 163d7c9f6b8a
  3:
    kind: trigger
    mandatory: true
    if: >-
      (added or (moved and deck)) and by_effect and yours and not this and was(archetype("Madolche") and yours and
      ((face_up and field) or gy))
    do: set(pick(1, archetype("Madolche") and spell_trap and yours and deck and not named("Madolche Salon")))

Madolche Ticket:
  digest: 2b7b767145ae
  1-2:
    kind: trigger
    mandatory: true
    when: >-
      (added or (moved and deck)) and by_effect and yours and not this and was(archetype("Madolche") and yours and
      ((face_up and field) or gy))
    do: >-
      only_if(exists(face_up and fairy and archetype("Madolche") and monster and yours and field),
      rather(special_summon(pick(1, archetype("Madolche") and monster and yours and deck), in_attack), add(pick(1,
      archetype("Madolche") and monster and yours and deck))), add(pick(1, archetype("Madolche") and monster and yours
      and deck)))

Magical Mallet:
  digest: 0493134699bb
  1: {kind: activation, do: 'then(shuffle_in(at_least(1, card and yours and hand)), draw(count(those(add))))'}

Magical Meltdown:
  digest: 5cdfa8671aed
  1: {kind: activation, do: 'may(add(pick(1, named("Aleister the Invoker") and yours and deck)))'}
  2:
    kind: continuous
    applies:
      - cannot(activation_negated and yours and includes_fusion)
      - cannot(activated and by(opponent) and just(summoned(fusion) and by(you) and by_effect))

Magical Spring:
  digest: 8588ccfd4abc
  1-2:
    kind: activation
    provided: exists(face_up and spell_trap and field and theirs)
    do: >-
      also(then(draw(count(face_up and spell_trap and field and theirs)), discard(pick(count(face_up and spell_trap and
      field and yours), card and yours and hand))), impose(their_next_turn, each(spell_trap and theirs,
      indestructible(by_battle or by_effect)), cannot((activation_negated or effect_negated) and spell_trap and theirs
      and field)))

Magical Star Illusion:
  digest: 64f1967a7b6f
  1:
    kind: activation
    provided: >-
      exists(monster and theirs and field) and count(monster and yours and field) <= count(monster and theirs and field)
    do: >-
      also(give(face_up and monster and yours and field, turn, gains_atk(100 * of(monster and yours and field, level))),
      give(face_up and monster and theirs and field, turn, gains_atk(100 * of(monster and theirs and field, level))))

Magicians Unite:
  digest: 99c4e692f256
  1:
    kind: activation
    provided: count(attack_position and spellcaster and monster and yours and field) >= 2
    target: pick(1, attack_position and spellcaster and monster and yours and field)
    do: >-
      also(give(target, turn, atk_becomes(3000)), impose(turn, each(spellcaster and monster and yours and not target,
      cannot(attacks))))

Magikey World:
  digest: 495121b6361f
  2:
    kind: continuous
    applies: each(normal and monster and yours and not token, indestructible_once(by_battle or by_effect))

Magnet Bonding:
  digest: cc19d13576f9
  1.3:
    do: >-
      fusion_by_shuffling(rock and fusion and yours and extra, rock and yours and (hand or field or gy or (banishment
      and face_up)))

Magnum Shield:
  digest: fbaf2035c95f
  2:
    kind: continuous
    applies:
      - each(its_monster and attack_position, gains_atk(original_def))
      - each(its_monster and defense_position, gains_def(original_atk))

Majespecter Sonics:
  digest: eb562ff81811
  1:
    kind: activation
    target: pick(1, archetype("Majespecter") and monster and yours and field)
    do: >-
      give(target, turn, atk_becomes(atk * 2), def_becomes(defense * 2), halve_damage(takes_damage(opponent) and
      by_battle))

Majestic Absorption:
  digest: eb06171711b4
  1:
    kind: activation
    target: >-
      pick(1, (named("Stardust Dragon") or (synchro and mentions("Stardust Dragon"))) and monster and yours and field)
    modes:
      - {do: 'equip(pick(1, face_up and monster and theirs and field), that_target)'}
      - {do: 'give(target, turn, attacks_directly)'}
      - do: >-
          impose(turn, whenever(destroyed and by_battle and was(theirs) and by_card(target), damage(of(event_card,
          original_atk))))

Mansion of the Dreadful Dolls:
  digest: 6d9a19a23507
  2:
    kind: continuous
    applies: >-
      each(archetype("Gimmick Puppet") and monster and yours, indestructible(by_battle), unaffected(monster and
      by(opponent) and on_chain and not xyz))

March of the Dark Brigade:
  digest: b94aa73b4bdf
  1:
    kind: activation
    target: >-
      pick(1, archetype("Lightsworn") and monster and yours and gy and level >= 1 and level <= count(card and yours and
      deck))
    do: then(add(target), only_if(exists(those(add) and hand), banish(top(of(those(add), original_level), you))))

March Towards Ragnarok:
  digest: cda12e172dbf
  1:
    kind: activation
    target: pick(1, archetype("Aesir") and monster and yours and field)
    do: give(target, turn, negated, unaffected((spell or trap) and not this))

Mask Change:
  digest: f21c815815c4
  1:
    kind: activation
    target: pick(1, archetype("HERO") and monster and yours and field)
    do: >-
      then(send(target), special_summon(pick(1, archetype("Masked HERO") and monster and yours and extra and
      shares(attribute, target))))

Mask of the Accursed:
  digest: 541f88c0075e
  2:
    kind: trigger
    mandatory: true
    if: phase(standby) and turn_of(you)
    do: only_if(exists(its_monster and yours), damage(500, you), damage(500))
    limit: turn

Mass Driver:
  digest: 7bf7b8819064
  1: {kind: ignition, cost: 'tribute(pick(1, monster and yours and field))', do: damage(400)}

Mature Chronicle:
  digest: d03e9ad0033a
  1:
    kind: continuous
    applies: >-
      whenever(summoned(special) and face_up and (archetype("Yubel") or mentions("Yubel")), add_counters(this,
      "Chronicle", 1))
  2:
    kind: ignition
    modes:
      - cost: remove_counters(card and yours and field, "Chronicle", 1)
        do: special_summon(pick(1, named("Yubel") and yours and gy))
      - cost: remove_counters(card and yours and field, "Chronicle", 2)
        do: add(pick(1, card and yours and banishment))
      - cost: remove_counters(card and yours and field, "Chronicle", 3)
        do: banish(pick(1, card and yours and deck))
      - {cost: 'remove_counters(card and yours and field, "Chronicle", 4)', do: 'destroy(pick(1, card and field))'}
      - cost: remove_counters(card and yours and field, "Chronicle", 5)
        do: add(pick(1, named("Super Polymerization") and yours and deck))

Melffy Hide-and-Seek:
  digest: 97487c96293d
  1: {kind: continuous, applies: 'each(beast and monster and yours, indestructible_once(by_effect))'}

Mesmeric Control:
  digest: ede3b1f4c3f7
  1: {kind: activation, do: 'impose(their_next_turn, cannot(repositioned and theirs and not by_effect))'}

Metaltronus:
  digest: 9fda7a1991f6
  1-2:
    kind: activation
    target: pick(1, face_up and monster and not token and theirs and field)
    bars: activated and by(opponent) and target
    do: >-
      after_that(if_you_do(twin := special_summon(pick(1, monster and yours and (hand or deck or extra) and
      ((shares(type, target) and shares(attribute, target)) or (shares(atk, target) and (shares(type, target) or
      shares(attribute, target)))))), also(give(twin, lasting, negated), give(target, lasting, negated))),
      only_if(exists(twin and shares(name, target)), may(banish_face_down(twin or target))))

Metamorphosis:
  digest: 3f9be16f5f49
  1-2:
    kind: activation
    cost: >-
      tribute(pick(1, monster and yours and field, exists(fusion and monster and yours and extra and shares(level,
      picked) and summonable)))
    do: special_summon(pick(1, fusion and monster and yours and extra and level == of(paid, on_field(level))))

Millennium Ankh:
  digest: 39eb62fe7d8a
  1-2:
    kind: activation
    do: >-
      also(then(reveal(pick(5, archetype("Forbidden One") and monster_card and yours and (hand or deck or (field and
      face_up)))), special_summon(pick(1, named("The Unstoppable Exodia Incarnate") and yours and extra)),
      shuffle_in(face_up and monster_card and yours and field and not (archetype("Exodia") and original_level >= 10) and
      not archetype("Millennium"))), impose(turn, cannot(summoned and by(you))), shuffled_when_spent)

Mimiclay:
  digest: 32312cdf7b20
  1:
    kind: activation
    provided: exists(monster and theirs and field)
    target: pick(1, level <= 2 and defense_position and monster and yours and field)
    do: >-
      if_you_do(special_summon(pick(1, monster and yours and deck and shares(name, target)), in_defense), give(them,
      lasting, banished_on_leaving))

Mimighoul Fork:
  digest: 18b993bd703a
  1:
    kind: activation
    target: pick(1, face_down and monster and theirs and field)
    do: >-
      opponent_chooses(either(either(change_position(target, in_attack), change_position(target, in_defense)),
      then(send(target), draw(2, owner))))

Mind Control:
  digest: ebf094011be5
  1:
    kind: activation
    target: pick(1, monster and theirs and field)
    do: if_you_do(take_control(target, turn), give(them, turn, cannot(attacks or tributed)))

Mind Pollutant:
  digest: 6728c76f8076
  1:
    kind: activation
    cost: discard(pick(1, monster and yours and hand, exists(monster and theirs and field and shares(level, picked))))
    target: pick(1, monster and theirs and field and shares(level, paid))
    do: take_control(that_target, turn)

Mind Trust:
  digest: 28b532f46710
  1-2:
    kind: activation
    cost: tribute(pick(1, level >= 2 and monster and yours and field))
    target: pick(1, tuner and monster and yours and gy and level * 2 <= of(paid, level))
    do: add(target)

Mind Wipe:
  digest: 02436b247fe3
  1-2:
    kind: activation
    provided: count(card and theirs and hand) <= 3
    do: then(shuffle_in(card and theirs and hand), draw(count(those(add)), opponent))

Miracle Dig:
  digest: ab826ed7cf91
  1:
    kind: activation
    provided: count(monster and yours and banishment) >= 5
    target: pick(3, monster and yours and banishment)
    do: return_to_gy(target)

Mirage Tube:
  digest: 5b4d17cf32ef
  1: {kind: restriction, applies: 'each(this, cannot(activated and before_activation(hand)))'}
  2-3: {kind: activation, when: attacked and face_up and yours, do: damage(1000)}

Monster Gate:
  digest: 938181aa4e80
  1-2:
    kind: activation
    provided: free_to_summon(not special_summon_only)
    cost: tribute(pick(1, monster and yours and field))
    do: >-
      only_if(free_to_summon(not special_summon_only),
      if_you_do(excavate_until(monster and not special_summon_only), also(special_summon(excavated and monster and not
      special_summon_only), send(excavated))))

Moon Mirror Shield:
  digest: 4774f63d519e
  1:
    kind: trigger
    if: reaches(calculation)
    mandatory: true
    provided: exists(foe and theirs)
    do: >-
      give(its_monster and exists(foe), calculation, atk_becomes(of(foe, atk + defense - lesser(atk, defense)) + 100),
      def_becomes(of(foe, atk + defense - lesser(atk, defense)) + 100))
  2:
    kind: trigger
    if: this and sent and was(field and face_up)
    mandatory: true
    cost: pay(500)
    do: either(to_top(this), to_bottom(this))

Mooyan Curry:
  digest: 442fdb4da85d
  1: {kind: activation, do: 'either(gain(200), gain(200, opponent))'}

Mordschlag:
  digest: 528aa83e9a0b
  2:
    kind: continuous
    applies: each(its_monster, unaffected(on_chain and by(opponent) and by_card(monster and was_summoned(special))))

Mount Sylvania:
  digest: 7d808abc90f4
  3-4:
    kind: trigger
    if: phase(end) and turn_of(opponent)
    do: if_you_do(excavate(1), only_if(fits(excavated, plant and monster), send(excavated), may(to_bottom(excavated))))
    limit: turn

Mustering of the Dark Scorpions:
  digest: df95ae4d14f0
  1:
    kind: activation
    provided: exists(named("Don Zaloog") and yours and field)
    do: >-
      special_summon(up_to(free_zones(you), archetype("Dark Scorpion") and monster and yours and hand, different(name)))

Mutamorphosis:
  digest: 9abfde46b238
  1:
    kind: activation
    cost: >-
      tribute(pick(1, (fusion or synchro) and monster and yours and field, exists(monster and yours and deck and level
      == of(picked, original_level))))
    do: >-
      if_you_do(special_summon(pick(1, monster and yours and deck and level == of(paid, original_level))), give(them,
      turn, once(phase(end), add(it))))

Mutiny in the Sky:
  digest: e14c1cc55817
  1:
    kind: activation
    do: fusion_by_shuffling((fiend or fairy) and fusion and yours and extra, (fiend or fairy) and yours and gy)

Mysterious Triangle:
  digest: acd540be2cd6
  1-3:
    kind: activation
    target: pick(1, monster and field and counters("A") >= 1)
    do: >-
      then(destroy(target), may(if_you_do(special_summon(pick(1, level == 4 and archetype("Alien") and monster and yours
      and deck)), give(them, turn, once(phase(end), destroy(it))))))

Myutant Fusion:
  digest: 39add25d37c9
  1-2:
    kind: activation
    do: >-
      fusion_by_banishing(archetype("Myutant") and fusion and yours and extra, yours and (hand or field or ((deck or gy)
      and happened(activated and by(opponent)))), count(picked and deck) <= 1 and count(picked and gy) <= 1)
