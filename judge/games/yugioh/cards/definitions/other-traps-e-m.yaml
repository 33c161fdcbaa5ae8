Eatgaboon:
  digest: 27f484b15f89
  1:
    kind: activation
    when: summoned(normal, flip) and by(opponent) and atk <= 500
    do: destroy(event_card and face_up and field and atk <= 500)

Ebisu Shinsen Matsuri:
  digest: 67d5e0177f36
  1:
    kind: trigger
    if: summoned(special) and effect and face_up
    provided: not damage_step
    target: pick(1, event_card and effect and face_up and field)
    do: >-
      only_if(exists(target), only_if(exists(target and theirs), summon_tokens(1, "Shinsen Token", Aqua, WATER, 3, 0, 0,
      in_defense), summon_tokens(1, "Shinsen Token", Aqua, WATER, 3, 0, 0, in_defense, to_their_field)))
    limit: chain
  2-3:
    kind: trigger
    if: reaches(battle_start)
    provided: exists(token and field)
    do: >-
      if_you_do(destroy(this or (token and field)), lost := reckon(of(those(destroy), 1) - 1), summon_tokens(1,
      "Ebisu Token", Fairy, WATER, 7, 0, 0), give(those(summon), lasting, atk_becomes(700 * lost), def_becomes(700 *
      lost)))
    limit: turn

El Dorado Adelantado:
  digest: cffaeb3e71e5
  1.2:
    do: >-
      then(if_you_do(shuffle_in(pick(3, archetype("Golden Land") and spell_trap and yours and banishment,
      different(name))), for_player(opponent, set_lp(half(lp(you))))), gain(lp(opponent)))

Eldlixir of Scarlet Sanguine:
  digest: 38053cf43ff9
  1-2:
    kind: activation
    do: >-
      also(special_summon(pick(1, zombie and monster and yours and (archetype("Eldlich") or exists(archetype("Eldlich")
      and monster and yours and field)) and (deck or gy))), impose(turn, cannot(summoned(special) and by(you) and not
      zombie)))

Elemental Training:
  digest: 60f58c1f2e3e
  2:
    kind: quick
    cost: tribute(pick(1, monster and yours and field))
    do: >-
      special_summon(pick(1, archetype("Elementsaber") and monster and yours and deck and not shares(original_attribute,
      paid)))
    limit: turn
  3:
    kind: quick
    provided: >-
      exists(card and yours and hand) and count(archetype("Elemental Lord") and monster and yours and gy) >= count(card
      and yours and hand)
    cost: send(this and face_up)
    do: >-
      then(discard(card and yours and hand), add(pick(count(those(discard)), archetype("Elemental Lord") and monster and
      yours and gy)))

Enchanted Javelin:
  digest: 21b179f96725
  1: {kind: activation, when: attacks and theirs, target: attacker, do: 'gain(of(target, atk))'}

Energy Drain:
  digest: 515208ddd0af
  1:
    kind: activation
    target: pick(1, face_up and monster and yours and field)
    do: >-
      give(target, turn, gains_atk(200 * count(card and theirs and hand)), gains_def(200 * count(card and theirs and
      hand)))

Energy-Absorbing Monolith:
  digest: 55c0b84d20b5
  1-2:
    kind: activation
    when: activated and by(opponent) and would_damage(you)
    do: while_answered(heals_instead(takes_damage(you) and by_effect))

Enervating Mist:
  digest: fb48106ceabf
  1: {kind: continuous, applies: 'hand_limit(opponent, 5)'}

Eradicator Epidemic Virus:
  digest: 2999862eb709
  1:
    kind: activation
    cost: also(tribute(pick(1, dark and atk >= 2500 and monster and yours and field)), declare_kind("spell", "trap"))
    do: >-
      also(impose(their_third_turn, whenever(drawn and theirs, also(reveal(event_card and hand), destroy(event_card and
      hand and declared)))), reveal(theirs and (hand or (spell_trap and field))), destroy(spell_trap and theirs and
      (hand or field) and seen(declared)))

Eternal Dread:
  digest: ea017c8a78cb
  1: {kind: activation, do: 'add_counters(named("Clock Tower Prison") and field, "Clock", 2)'}

Eternal Favorite:
  digest: b543a5241cca
  1.1:
    do: >-
      if_you_do(special_summon(pick(1, archetype("Yubel") and monster and yours and (banishment or gy))), impose(turn,
      cannot(activated and just(summoned(special) and them))))

Evil Eye Defeat:
  digest: 6c7a268c3b06
  1:
    kind: activation
    provided: exists(archetype("Evil Eye") and monster and yours and field)
    target: >-
      up_to(2, monster and field, count(picked) == 1 or exists(named("Evil Eye of Selene") and yours and spell_zone))
    do: add(target)

Evo-Branch:
  digest: 6515629f5567
  1:
    kind: activation
    target: pick(1, reptile and face_up and monster and yours and field)
    do: >-
      if_you_do(destroy(target), special_summon(pick(1, archetype("Evoltile") and monster and yours and deck),
      face_down))

Evo-Singularity:
  digest: 7cacba739c43
  1:
    kind: activation
    target: >-
      together(archetype("Evoltile") and monster and yours and gy, archetype("Evolsaur") and monster and yours and gy)
    do: >-
      if_you_do(special_summon(pick(1, archetype("Evolzar") and xyz and yours and extra)), attach(target,
      those(summon)))

Evolutionary Bridge:
  digest: 64bc5a2c0388
  1:
    kind: activation
    when: attacked and yours
    target: pick(1, archetype("Evoltile") and monster and yours and gy)
    do: then(special_summon(target), if_you_do(redirect_attack(those(summon)), calculate_damage))

Execute Protocols:
  digest: 5fe44ea58176
  1:
    kind: quick
    provided: during(battle)
    cost: banish(pick(1, dark and link and monster and yours and gy and atk > 0))
    target: pick(1, archetype("Borrel") and monster and yours and field)
    do: give(target, turn, gains_atk(of(paid, atk)))

Exhausting Spell:
  digest: ef428d677878
  1:
    kind: activation
    provided: of(card and field, counters("Spell")) > 0
    do: remove_counters(card and field, "Spell", of(card and field, counters("Spell")))

Exterio's Fang:
  digest: ab4b85f9ecb1
  1-3:
    kind: activation
    when: activated and as_card and by(opponent)
    provided: >-
      exists(face_up and archetype("Naturia") and monster and yours and field) and exists(card and yours and hand)
    do: then(if_you_do(negate_activation, destroy(event_card)), send(pick(1, card and yours and hand)))

Fabled Treason:
  digest: fd95c189b888
  1:
    kind: activation
    target: >-
      together(fallen := pick(1, archetype("Fabled") and monster and yours and gy), other := pick(1, face_up and card
      and field and not this))
    do: if_you_do(discard(pick(1, card and yours and hand)), special_summon(fallen), destroy(other))

Fairy Wind:
  digest: d66f0c2e5bd2
  1:
    kind: activation
    do: if_you_do(destroy(face_up and spell_trap and field and not this), damage(300 * of(those(destroy), 1), each))

Fallen Sanctuary:
  digest: 061086d19520
  1:
    kind: activation
    do: >-
      set(pick(1, (named("The Sanctuary in the Sky") or mentions("The Sanctuary in the Sky")) and spell_trap and yours
      and deck))

Ferret Flames:
  digest: e1b9ca2d38e5
  1:
    kind: activation
    provided: of(face_up and monster and theirs and field, atk) > lp(you)
    do: >-
      make(opponent, shuffle_in(at_least(1, face_up and monster and theirs and field and atk > 0, of(face_up and monster
      and theirs and field, atk) - of(picked, atk) <= lp(you) and of(face_up and monster and theirs and field, atk) -
      of(picked, atk) + highest(picked, atk) > lp(you))))

Fiendish Golem:
  digest: b74889e373f4
  1:
    kind: activation
    cost: >-
      note(exists((named("Red Dragon Archfiend") or (synchro and mentions("Red Dragon Archfiend"))) and yours and
      field))
    target: pick(1, face_up and monster and field and atk >= 2000)
    do: >-
      then(banish_until(target, next_turn), only_if(noted, may(set(pick(1, named("Fiendish Chain") and yours and (deck
      or gy))))))

Final Attack Orders:
  digest: ba51a87404ab
  1:
    kind: continuous
    applies: each(face_up and monster and field, forced_into(in_attack), cannot(repositioned and not by_effect))

Fire Darts:
  digest: c5787a0f4271
  1-2:
    kind: activation
    provided: not exists(card and yours and hand and not this)
    do: if_you_do(first := roll, second := roll, third := roll, damage(100 * (first + second + third)))

Fish Rain:
  digest: 8f815f9af71f
  1-2:
    kind: activation
    when: >-
      banished and face_up and (fish or sea_serpent or aqua) and was(face_up and monster and field and (fish or
      sea_serpent or aqua))
    do: special_summon(pick(1, level <= 3 and (fish or sea_serpent or aqua) and monster and yours and hand))

Flame Coating Metalmorph:
  digest: 5b0b1a51e205
  1:
    - kind: activation
      cost: tribute(pick(1, face_up and mentions("Max Metalmorph") and monster and yours and field))
      do: >-
        then(special_summon(pick(1, special_summon_only and mentions("Max Metalmorph") and monster and yours and deck),
        ignoring_conditions), may(equip(this, them)))
    - {kind: continuous, applies: 'each(its_monster, may_instead(by_battle or by_effect, send(this)))'}

Flame Swordsdance:
  digest: fae09ebe8f0d
  1:
    kind: activation
    if: summoned(special)
    do: >-
      then(special_summon(pick(1, level <= 7 and fusion and (named("Flame Swordsman") or mentions("Flame Swordsman"))
      and yours and extra)), may(change_position(pick(1, face_up and monster and field), face_down)))

Foolish Graverobber:
  digest: d9050a33498c
  2:
    kind: quick
    from: gy
    cost: banish(this)
    do: >-
      set(pick(1, spell_trap and gy and (theirs or (mentions("Dark Time Wizard") and not
      named("Foolish Graverobber")))))

Foolish Revival:
  digest: 9d86529ebfd8
  1:
    kind: activation
    target: pick(1, monster and theirs and gy)
    do: special_summon(target, to_their_field, in_defense)

Forbidden Ritual Art:
  digest: 407a1332dc05
  1:
    kind: activation
    do: >-
      if_you_do(ritual_summon_exactly(ritual and yours and gy, yours and gy), give(those(summon), turn, once(phase(end),
      destroy(it))))
  2:
    kind: quick
    from: gy
    cost: banish(this)
    do: impose(turn, extra_material(ritual, ritual and monster and yours and gy, 12))

Forced Back:
  digest: c39a220daad8
  1: {kind: activation, when: 'would_be_summoned(normal, flip)', do: 'if_you_do(negate_summon, add(event_card))'}

Forced Ceasefire:
  digest: bd2587a81fec
  1-2:
    kind: activation
    cost: discard(pick(1, card and yours and hand))
    do: impose(turn, cannot(activated and as_card and trap))

Frozen Domain of the Ice Barrier:
  digest: 1a7c4dbe90d1
  1:
    kind: continuous
    applies: cannot(activated and by(opponent) and in_response_to(archetype("Ice Barrier") and monster and yours))
  2:
    kind: trigger
    if: summoned(special) and was(extra)
    provided: not damage_step
    do: >-
      then(either(add(pick(1, archetype("Ice Barrier") and monster and yours and field)), shuffle_in(pick(1,
      archetype("Ice Barrier") and monster and yours and field))), may(to_bottom(pick(1, card and (field or gy)))))

Fruits of Kozaky's Studies:
  digest: 8c156335aba6
  1: {kind: activation, provided: count(card and yours and deck) >= 3, do: arrange_top(3)}

Fuh-Rin-Ka-Zan:
  digest: 79e3302a6ffd
  1:
    kind: activation
    provided: >-
      exists(wind and face_up and monster and field) and exists(water and face_up and monster and field) and exists(fire
      and face_up and monster and field) and exists(earth and face_up and monster and field)
    do: >-
      either(destroy(monster and theirs and field), destroy(spell_trap and theirs and field), discard(at_random(2, card
      and theirs and hand)), draw(2))

Fuhma Wave:
  digest: bf5cb10cd4a4
  1:
    kind: activation
    target: pick(1, face_up and monster and field)
    do: destroy(pick(1, monster and field and shares(attribute, target) and not shares(name, target)))

Full Force Virus:
  digest: a7fcf6ff80e4
  1:
    kind: activation
    cost: tribute(pick(1, dark and defense >= 2000 and monster and yours and field))
    do: >-
      also(impose(their_third_turn, whenever(drawn and theirs, also(reveal(event_card and hand), destroy(event_card and
      hand and monster and seen(defense <= 1500 and (face_up or printed_def >= 0)))))), reveal(theirs and (hand or
      (monster and field))), destroy(theirs and (hand or field) and monster and seen(defense <= 1500 and (face_up or
      printed_def >= 0))))

Full-Armored Xyz:
  digest: e427649524b2
  2:
    kind: quick
    from: gy
    cost: banish(this)
    target: pick(1, xyz and monster and yours and field)
    do: >-
      if_you_do(equip(pick(1, xyz and monster and yours and (field or gy) and not target), target), impose(lasting,
      each(monster and equipped_with(them and not is_negated), gains_atk(varying(of(them, atk))), instead(by_battle or
      by_effect, destroy(them)))))

Fuse Line:
  digest: 5bcdf86cf794
  1:
    kind: activation
    provided: activated_from_set
    target: pick(1, card and field and in_column and not this)
    do: destroy(target)

Gem Flash Energy:
  digest: c2b824c8bdc2
  1:
    kind: trigger
    if: phase(standby)
    mandatory: true
    provided: turn_of(you)
    do: damage(300 * count(face_up and continuous and spell and field))
    limit: turn

Gemini Counter:
  digest: abd97ad00984
  1:
    kind: activation
    when: activated and as_card and spell and by(opponent)
    cost: change_position(pick(1, face_up and gemini and monster and yours and field), face_down)
    do: if_you_do(negate_activation, destroy(event_card))

Generaider Boss Fight:
  digest: cb3b7219367c
  1:
    kind: activation
    do: >-
      then(activate_directly(pick(1, archetype("Generaider") and field_spell and yours and (deck or gy))), draw(1,
      opponent))

Generaider Boss Room:
  digest: 5f618d8d044c
  1:
    kind: quick
    when: activated and by(opponent) and in_response_to(yours and archetype("Generaider"))
    provided: exists(card and yours and deck) and exists(card and theirs and deck)
    cost: discard(pick(1, card and yours and hand))
    do: rewrite(draw(1, each))

Gigantic Thundercross:
  digest: 81207d74c19b
  1:
    kind: activation
    provided: count(card and yours and banishment) != count(card and theirs and banishment)
    target: >-
      pick(difference(count(card and yours and banishment), count(card and theirs and banishment)), monster and (field
      or gy))
    do: then(banish(target), for_player(opponent, may(special_summon(pick(1, monster and yours and deck)))))

Gorgon's Eye:
  digest: 559ca495afba
  1: {kind: activation, do: 'impose(turn, each(face_up and defense_position and monster, negated))'}

Grave of the Super Ancient Organism:
  digest: e01831b0041b
  1:
    kind: continuous
    applies: each(level >= 6 and monster and was_summoned(special), cannot(attacks and declaring), cannot(activated))

Graverobber's Retribution:
  digest: ebdfae60437e
  1:
    kind: trigger
    if: phase(standby)
    mandatory: true
    provided: turn_of(you)
    do: damage(100 * count(monster and theirs and banishment))
    limit: turn

Gravity Collapse:
  digest: e7696a14e479
  1:
    kind: activation
    when: would_be_summoned and by(opponent)
    cost: send(pick(1, face_up and synchro and monster and yours and field))
    do: if_you_do(negate_summon, also(destroy(them), impose(turn, cannot(summoned and by(opponent)))))

Grisaille Prison:
  digest: 53de8a47e355
  1:
    kind: activation
    provided: >-
      exists(face_up and monster and yours and field and (was_summoned(tribute) or was_summoned(ritual) or
      was_summoned(fusion)))
    do: >-
      impose(their_next_turn, cannot(summoned(synchro, xyz)), each((synchro or xyz) and monster, cannot(attacks),
      negated))

Gryphon Wing:
  digest: 0a663eeb0805
  1:
    kind: activation
    when: activated and as_card and by(opponent) and named("Harpie's Feather Duster")
    do: if_you_do(negate_effect, destroy(spell_trap and theirs and field))

Gust:
  digest: f1a1bb00762e
  1-2:
    kind: activation
    when: destroyed and sent and by_effect and by(opponent) and spell and was(yours and field)
    target: pick(1, spell_trap and field)
    do: destroy(target)

Half Counter:
  digest: 73c09ec78d0b
  1:
    kind: activation
    provided: at(calculation) and exists(attack_target and yours) and exists(attacker and original_atk > 0)
    target: attack_target
    do: give(target, turn, gains_atk(half(of(attacker, original_atk))))

Half or Nothing:
  digest: 557960def0b9
  1:
    kind: activation
    provided: turn_of(opponent) and during(battle) and not damage_step
    do: >-
      opponent_chooses(either(give(face_up and monster and theirs and field, battle_phase, atk_becomes(half(atk))),
      end_battle_phase))

Halfway to Forever:
  digest: a4c32acd3792
  1:
    kind: activation
    target: pick(2, monster and yours and gy)
    do: >-
      if_you_do(special_summon(every_target), give(those(summon), lasting, negated), xyz_summon(light and
      (archetype("Utopia") or archetype("Utopic")) and xyz and yours and extra, count(picked) == 2 and count(picked and
      those(summon)) == 2))

Hallowed Life Barrier:
  digest: b3958fb426ef
  1:
    kind: activation
    cost: discard(pick(1, card and yours and hand))
    do: >-
      impose(turn, no_damage(takes_damage(you) and (by_battle or by(opponent))), each(monster and yours,
      indestructible(by_battle)))

Hate Buster:
  digest: ed4b95520528
  1:
    kind: activation
    when: attacked and fiend and yours
    target: together(first := pick(1, attacker and theirs), second := pick(1, attack_target and yours))
    do: if_you_do(destroy(all_targets), damage(of(those(destroy) and was(theirs), original_atk)))

Hazy Glory:
  digest: c7028bbe5e5d
  1: {kind: continuous, applies: 'each(archetype("Hazy Flame") and monster and yours and hand, fewer_tributes(1))'}

Heartless Drop Off:
  digest: 52e4d7f46a30
  1:
    kind: activation
    when: added and theirs and by_effect and was((face_up and field) or gy)
    do: also(reveal(card and theirs and hand), banish(card and theirs and hand and shares(name, event_card)))

Heavy Slump:
  digest: c86c5a482fa2
  1:
    kind: activation
    provided: count(card and theirs and hand) >= 8
    do: for_player(opponent, then(shuffle_in(card and yours and hand), draw(2)))

Hecahands Bait:
  digest: 394a7d7f7be9
  1:
    kind: quick
    cost: tribute(pick(1, (archetype("Hecahands") or owned_by(opponent)) and monster and yours and field))
    do: take_control(pick(1, monster and theirs and field))

Hero Blast:
  digest: c7ee01808415
  1:
    kind: activation
    target: pick(1, archetype("Elemental HERO") and normal and monster and yours and gy)
    do: >-
      then(add(that_target), only_if(exists(monster and theirs and field and atk <= of(target, atk)), destroy(pick(1,
      monster and theirs and field and atk <= of(target, atk)))))

Hero Medal:
  digest: 44c73cabf1cb
  1-2:
    kind: trigger
    mandatory: true
    when: this and destroyed and sent and by_effect and by(opponent) and was(face_down and field)
    do: then(shuffle_in(this), draw(1))

Heroic Gift:
  digest: 4942ec828cae
  1: {kind: activation, provided: lp(opponent) <= 2000, do: 'if_you_do(for_player(opponent, set_lp(8000)), draw(2))'}

High Rate Draw:
  digest: 05f09a7db85b
  1:
    kind: activation
    provided: exists(card and yours and deck)
    do: if_you_do(destroy(at_least(2, monster and yours and field)), draw(per(count(those(destroy)), 2)))

Hope for Escape:
  digest: c865f2460c18
  1:
    kind: activation
    provided: lp(opponent) >= lp(you) + 1000
    cost: pay(1000)
    do: if_you_do(owed := reckon(per(difference(lp(you), lp(opponent)), 2000)), draw(owed))

House of Adhesive Tape:
  digest: 180253316e45
  1:
    kind: activation
    when: summoned(normal, flip) and by(opponent) and defense <= 500
    do: destroy(event_card and face_up and field and defense <= 500)

Huaquero of the Golden Land:
  digest: 644bcd1a4588
  1:
    kind: activation
    do: >-
      then(summon_as_monster("normal trap continuous", Zombie, LIGHT, 5, 1800, 1500),
      only_if(exists(named("Eldlich the Golden Lord") and yours and field), may(banish(pick(1, card and gy)))))

Ice Barrier:
  digest: 9085e7494e27
  1:
    kind: activation
    when: attacks and exists(battling and theirs and face_up)
    do: give(battling and theirs, lasting, atk_becomes(0), negated, cannot(repositioned and not by_effect))
  2:
    kind: quick
    from: gy
    cost: banish(this)
    do: >-
      also(then(send(pick(1, level >= 5 and water and monster and yours and deck)), may(add(pick(1, water and monster
      and yours and gy)))), impose(your_next_turn, cannot(summoned(special) and by(you) and not water)))

Ice Dragon's Prison:
  digest: f35131274790
  1:
    kind: activation
    target: pick(1, monster and theirs and gy)
    do: >-
      then(if_you_do(special_summon(target), give(them, lasting, negated)), may(banish(such_that(together(pick(1,
      face_up and monster and yours and field), pick(1, face_up and monster and theirs and field)), same(type)))))

Icejade Erosion:
  digest: 432e2ae29aae
  2:
    kind: trigger
    if: leaves_field and by(opponent) and not destroyed and was(water and monster and yours and field)
    provided: not damage_step
    do: >-
      either(add(pick(1, archetype("Icejade") and monster and yours and deck)), special_summon(pick(1,
      archetype("Icejade") and monster and yours and deck)))

Ichiroku's Ledger Book:
  digest: 13d5ec1fd028
  1:
    kind: activation
    target: up_to(2, monster and theirs and field)
    do: then(banish_until(target, turn), gain(1000 * count(those(banish)), opponent))

Igknight Burst:
  digest: e4f96f9add0e
  1:
    kind: quick
    provided: turn_of(you) and during(main) and exists(card and theirs and field)
    do: >-
      then(destroy(up_to(lesser(3, count(card and theirs and field)), archetype("Igknight") and card and yours and field
      and not this)), add(pick(of(those(destroy), 1), card and theirs and field)))
    limit: turn

Impenetrable Attack:
  digest: de71917fb0e3
  1:
    kind: activation
    provided: during(battle)
    modes:
      - {target: 'pick(1, monster and field)', do: 'give(target, battle_phase, indestructible(by_battle or by_effect))'}
      - {do: 'impose(battle_phase, no_damage(takes_damage(you) and by_battle))'}

Imprudent Intrusion:
  digest: 3879f72cd9bf
  1-2:
    kind: activation
    provided: lp(you) < lp(opponent)
    modes:
      - do: >-
          only_if(lp(you) < lp(opponent), destroy(pick(1, monster and theirs and field and atk <= lp(opponent) -
          lp(you))))
      - do: >-
          only_if(lp(you) < lp(opponent), special_summon(pick(1, monster and yours and gy and atk <= lp(opponent) -
          lp(you))))

Infestation Terminus:
  digest: 7ae81a7edab0
  1:
    kind: activation
    target: >-
      together(mine := pick(1, archetype("lswarm") and monster and yours and field), others := pick(2, card and theirs
      and field))
    do: if_you_do(banish(mine), add(others))

Inherited Fortune:
  digest: a8bcb1d77411
  1-2:
    kind: activation
    provided: happened(destroyed and was(face_up and archetype("Fortune Lady") and monster and yours and field))
    do: >-
      at_next(phase(standby) and turn_of(you), special_summon(up_to(2, archetype("Fortune Lady") and monster and yours
      and hand)))

Intercept:
  digest: f2b455d703cb
  1-2:
    kind: activation
    when: summoned(tribute) and materials_used == 1 and theirs
    target: event_card
    do: take_control(target)

Interdimensional Warp:
  digest: 91bf42954f75
  1-2:
    kind: activation
    target: >-
      together(mine := pick(1, monster and yours and field), other := pick(1, monster and theirs and field and
      counters("A") >= 1))
    do: swap_control(mine, other)

Inverse Universe:
  digest: 03560a9ff386
  1:
    kind: activation
    do: give(effect and face_up and monster and field and not link, lasting, atk_becomes(defense), def_becomes(atk))

Iron Core Luster:
  digest: 251929677478
  1-2:
    kind: activation
    when: activated and as_card and by(opponent)
    cost: reveal(pick(1, named("Iron Core of Koa'ki Meiru") and yours and hand))
    do: if_you_do(negate_activation, destroy(event_card))

Iron Thunder:
  digest: 4b14670bc60b
  1:
    kind: activation
    when: activated and (as_card or monster) and field
    cost: pay(half(lp(you)))
    do: >-
      then(if_you_do(negate_activation, destroy(event_card)), destroy(card and field and in_column_of(those(destroy))))

Ivy Shackles:
  digest: f4a74fa7462f
  1: {kind: continuous, provided: turn_of(you), applies: 'each(face_up and monster and theirs, type_becomes(Plant))'}

Jam Defender:
  digest: 08d7a84c75d3
  1:
    kind: trigger
    when: attacks and theirs and against(yours)
    target: pick(1, named("Revival Jam") and monster and yours and field and not attack_target)
    do: redirect_attack(that_target)

Jar of Generosity:
  digest: 3ecf09a4bab0
  1:
    kind: activation
    do: >-
      either(to_top(pick(1, card and yours and hand and not this)), to_bottom(pick(1, card and yours and hand and not
      this)))

Joker's Wild:
  digest: f0ae1773b7ee
  1:
    kind: activation
    provided: during(main) or during(battle)
    cost: >-
      send(pick(1, spell and yours and deck and mentions("Queen's Knight") and mentions("King's Knight") and
      mentions("Jack's Knight") and applicable))
    do: apply_effect(paid)

Joruri-P.U.N.K. Nashiwari Surprise:
  digest: c7d446895666
  1:
    kind: activation
    target: >-
      pick(1, card and theirs and field and (face_down or exists(archetype("P.U.N.K.") and monster and yours and
      field)))
    do: destroy(target)

Judgment of Anubis:
  digest: facbd23d6cfb
  1:
    kind: activation
    when: activated and as_card and by(opponent) and spell and would_destroy(1, spell_trap and field)
    cost: discard(pick(1, card and yours and hand))
    do: >-
      then(if_you_do(negate_activation, destroy(event_card)), may(if_you_do(slain := destroy(pick(1, face_up and monster
      and theirs and field)), damage(of(slain, on_field(atk))))))

Judgment of Thunder:
  digest: 014c9eafa73c
  1-2:
    kind: activation
    when: summoned and by(you) and thunder
    target: pick(1, card and theirs and field)
    do: destroy(target)

Kaiju Capture Mission:
  digest: b7318d483677
  1:
    kind: quick
    provided: counters("Kaiju") < 3
    target: pick(1, archetype("Kaiju") and monster and field)
    do: then(change_position(target, face_down), add_counters_up_to(this, "Kaiju", 1, 3))
    limit: turn

Karakuri Cash Inn:
  digest: e5e99ca538fe
  1:
    kind: activation
    target: >-
      together(mine := pick(1, archetype("Karakuri") and monster and yours and field), other := pick(1, effect and
      monster and theirs and field))
    do: if_you_do(change_position(mine), give(other, turn, negated))

Karakuri Cash Shed:
  digest: e2bcfeed0135
  1-2:
    kind: activation
    when: activated and as_card and by(opponent)
    provided: exists(face_up and defense_position and archetype("Karakuri") and monster and yours and field)
    do: if_you_do(negate_activation, destroy(event_card))

Karakuri Trick House:
  digest: 6136774bac01
  1-2:
    kind: activation
    when: repositioned and not turned_from(face_down) and face_up and archetype("Karakuri") and yours
    provided: perhaps_in_damage_step
    target: pick(1, card and field and not this)
    do: destroy(target)

Kozaky's Self-Destruct Button:
  digest: 9f816e1b7487
  1:
    kind: trigger
    if: this and destroyed and was(face_down and field)
    mandatory: true
    do: damage(1000, event_player)

Labyrinth of Nightmare:
  digest: 776f5b2b8841
  1:
    kind: trigger
    if: phase(end)
    mandatory: true
    do: change_position(face_up and monster and field and controlled_by(turn_player))
    limit: turn

Lair Wire:
  digest: 4af1c5e8add0
  1-2:
    kind: activation
    cost: banish(pick(1, insect and monster and yours and gy))
    target: pick(1, monster and theirs and field)
    do: destroy(target)

Legacy of Yata-Garasu:
  digest: d6334b49be76
  1.2: {provided: exists(spirit and monster and theirs and field), do: draw(2)}

Level Retuner:
  digest: 298dd1fa8214
  1:
    kind: activation
    target: pick(1, face_up and monster and yours and field and level >= 2)
    do: if_you_do(pick_amount(1, lesser(2, of(target, level) - 1)), give(target, lasting, gains_level(-1 * amount)))

Libromancer Displaced:
  digest: c6f6beb36d05
  1-2:
    kind: activation
    target: >-
      together(mine := pick(1, archetype("Libromancer") and monster and yours and field), other := pick(1, monster and
      theirs and field))
    do: >-
      if_you_do(add(mine), take_control(other), only_if(not fits(mine, ritual), give(other, turn, once(phase(end),
      add(it)))))

Light of Destruction:
  digest: 592b8a86709f
  1:
    kind: trigger
    mandatory: true
    when: sent and was(theirs and deck) and by_effect and by(opponent)
    do: send(top(3, opponent))

Light-Imprisoning Mirror:
  digest: 36bbad213bae
  1: {kind: continuous, applies: negates_links(light and monster and (field or gy))}

Limit Impulse:
  digest: 9311a2b290b6
  1-2:
    kind: activation
    cost: send(pick(2, card and yours and hand and not this))
    do: >-
      if_you_do(summon_tokens(2, "Soul Token", Fiend, DARK, 1, 0, 0), give(those(summon), lasting, cannot(tributed and
      not used_as(tribute))))

Link Restart:
  digest: cd52143e2481
  1:
    kind: activation
    when: activated and (as_card or monster) and would_damage(you)
    do: if_you_do(negate_activation, special_summon(pick(1, link and monster and yours and gy)))

Localized Tornado:
  digest: 6609a00d04c5
  1: {kind: activation, do: shuffle_in(card and yours and (hand or gy))}

Lose 1 Turn:
  digest: 7f77667abff3
  1: {kind: activation, provided: not exists(was_summoned(special) and monster and yours and field)}
  2:
    kind: continuous
    applies: each(face_up and monster and field and turns_here == 0 and was_summoned(special), negated)

Loss Time:
  digest: 4fb57fd8360f
  1:
    kind: activation
    provided: lp(opponent) >= 4000
    do: only_if(lp(opponent) >= 4000, set_lp(lp(opponent) - 1000))

Lucky Punch:
  digest: 96df678e825d
  1-2:
    kind: trigger
    when: attacks and theirs
    provided: count(card and yours and deck) >= 3
    do: if_you_do(heads := toss(3), only_if(heads == 3, draw(3), only_if(heads == 0, destroy(this))))
    limit: turn

Lunalight Serenade Dance:
  digest: b6cb48cea655
  1:
    kind: trigger
    when: summoned(fusion) and yours and fusion
    provided: not damage_step
    target: pick(1, event_card and face_up and monster and field)
    do: >-
      then(summon_tokens(1, "Lunalight Token", "Beast-Warrior", DARK, 4, 2000, 2000, to_their_field), give(target,
      lasting, gains_atk(500 * count(monster and theirs and field))))

Madolche Promenade:
  digest: 66ea76ab1433
  1:
    kind: activation
    target: >-
      together(other := pick(1, face_up and card and theirs and field and not is_negated and (effect or not monster)),
      mine := pick(1, archetype("Madolche") and monster and yours and (field or gy)))
    do: if_you_do(give(other, turn, negated), add(mine))
  2:
    kind: quick
    from: gy
    cost: banish(this)
    target: pick(1, archetype("Madolche") and xyz and monster and yours and field)
    do: attach(pick(1, archetype("Madolche") and monster and yours and (hand or deck or gy)), target)

Madolche Waltz:
  digest: 03b1e6254a09
  1: {kind: trigger, if: battled and archetype("Madolche") and yours, mandatory: true, do: damage(300)}

Magic Deflector:
  digest: 1e877b345366
  1:
    kind: activation
    do: >-
      impose(turn, each(spell and (equip_card or field_spell or continuous or quick_play) and field, negated),
      negates_links(spell and (equip_card or field_spell or continuous or quick_play) and field))

Magical Arm Shield:
  digest: e0b487c6f0e6
  1:
    kind: activation
    when: attacks and theirs
    provided: count(face_up and monster and theirs and field) >= 2 and exists(monster and yours and field)
    target: pick(1, face_up and monster and theirs and field and not attacker)
    do: if_you_do(take_control(target and face_up, battle_phase), redirect_attack(them), calculate_damage)

Maiden of Blue Tears:
  digest: b1b492603390
  1:
    kind: activation
    if: summoned(special) and by(opponent)
    provided: not damage_step and exists(link and monster and yours and field)
    target: pick(1, event_card and face_up and monster and field)
    do: if_you_do(destroy(target), damage(half(of(them, original_atk))))

Majesty of the White Dragons:
  digest: f602892569b1
  1:
    kind: activation
    do: >-
      then(reveal(up_to(lesser(3, count(card and theirs and field)), named("Blue-Eyes White Dragon") and yours and (hand
      or gy or (field and monster and face_up)))), destroy(pick(count(those(reveal)), card and theirs and field)))
  2:
    kind: quick
    from: gy
    cost: banish(this)
    do: ritual_summon_exactly(ritual and yours and hand, named("Blue-Eyes White Dragon") and yours and (hand or field))

Mamemaki:
  digest: 5d5732e835a4
  1:
    kind: activation
    target: >-
      pick(1, face_up and monster and theirs and field and level >= 1 and level <= count(card and yours and hand and not
      this) and level <= count(card and yours and deck))
    do: >-
      only_if(exists(target and face_up), then(if_you_do(discard(pick(of(target, level), card and yours and hand)),
      draw(count(those(discard)))), add(target)))

Matching Outfits:
  digest: 78e71fcfa952
  1-2:
    kind: activation
    do: >-
      if_you_do(mine := excavate(1), other := excavate(1, opponent), only_if(exists(mine and shares(card_type, other)),
      add(mine or other), banish(mine or other)))

Max Metalmorph:
  digest: fa439d321c8c
  1:
    - kind: activation
      cost: tribute(pick(1, face_up and monster and yours and field))
      do: >-
        then(special_summon(pick(1, special_summon_only and mentions("Max Metalmorph") and monster and yours and (hand
        or deck or gy))), may(equip(this, them)))
    - kind: continuous
      provided: exists(its_monster)
      applies: >-
        each(its_monster, gains_atk(400), gains_def(400), indestructible(by_effect and by_card(spell or monster)),
        cannot(targeted and by(opponent) and by_card(spell or monster)))

Melffy Playtime Surprise:
  digest: b00649bcd3bf
  2:
    kind: quick
    from: gy
    provided: exists(archetype("Melffy") and xyz and monster and yours and field)
    cost: banish(this)
    do: >-
      impose(turn, each(archetype("Melffy") and monster and yours and was_summoned(special) and summoned_from(extra),
      unaffected(on_chain and by(opponent))))

Memory of an Adversary:
  digest: 961524012293
  1-2:
    kind: activation
    when: attacks and theirs
    do: >-
      if_you_do(damage(of(event_card and field and face_up, atk), you), banish(event_card), give(them, their_next_turn,
      once(phase(end) and turn_of(opponent) and of(them, turns_here) >= 1, special_summon(it))))

Metal Detector:
  digest: 00ecf200abdc
  1-2:
    kind: activation
    when: activated and as_card and continuous and trap
    do: impose(turn, each(continuous and trap and field, negated))

Metaverse:
  digest: c6c29ede5500
  1:
    kind: activation
    do: either(activate_directly(pick(1, field_spell and yours and deck)), add(pick(1, field_spell and yours and deck)))

Meteorain:
  digest: b8363be6e003
  1: {kind: activation, do: 'impose(turn, each(monster and yours, piercing))'}

Mind Mirror Force:
  digest: 321d98702cc6
  1:
    kind: restriction
    provided: count(face_up and card and theirs and field) >= 5
    applies: each(this, cannot(was_negated), usable_at_once)
  2:
    kind: activation
    when: >-
      (attacks and theirs and atk == highest(face_up and monster and theirs and field, atk)) or (activated and monster
      and by(opponent) and (would_destroy(1, card and field) or ((hand or field) and turn_of(you))))
    do: >-
      also(if_you_do(give(face_up and card and theirs and field and (effect or not monster) and not is_negated, turn,
      negated), destroy(them)), impose(next_turn, cannot(attacks and directly and yours)))

Miracle's Wake:
  digest: 8c450b2beca5
  1:
    kind: activation
    target: pick(1, monster and yours and gy and underwent(destroyed and by_battle))
    do: special_summon(target)

Mischief of the Gnomes:
  digest: b0bc28035976
  1:
    kind: activation
    do: >-
      impose(turn, each(monster and (hand or (field and underwent((summoned or is_set) and was(hand) and
      since_applied))), gains_level(-1)))
  2:
    kind: quick
    from: gy
    cost: banish(this)
    do: >-
      impose(turn, each(monster and (hand or (field and underwent((summoned or is_set) and was(hand) and
      since_applied))), gains_level(-1)))

Mischief of the Yokai:
  digest: e7a9726727f5
  1: {kind: activation, do: 'give(face_up and monster and field and level >= 2, turn, gains_level(-2))'}
  2-3:
    kind: quick
    from: gy
    provided: not happened(this and sent)
    cost: banish(this)
    target: pick(1, face_up and monster and field and level >= 2)
    do: give(target, turn, gains_level(-1))

Mispolymerization:
  digest: ee499786d700
  1-2: {kind: activation, when: summoned(special) and fusion, do: shuffle_in(fusion and face_up and monster and field)}

Monster Assortment:
  digest: f22afeccd50e
  1:
    kind: activation
    do: >-
      if_you_do(shown := reveal(such_that(together(pick(1, normal and monster and yours and deck), pick(1, effect and
      monster and yours and deck)), same(type) and same(attribute) and same(level))), add(at_random(1, shown)))

Morphtransition:
  digest: 6e41598f25ac
  1-2:
    kind: activation
    when: attacked and archetype("Morphtronic") and yours
    target: event_card
    do: also(negate_attack, change_position(target))

Musakani Magatama:
  digest: 57da61c3791c
  1:
    kind: activation
    when: activated and by(opponent) and (as_card or monster) and would_destroy_any
    provided: exists(archetype("Six Samurai") and monster and yours and field)
    do: if_you_do(negate_activation, destroy(event_card))

Mystic Probe:
  digest: 9f39d745d765
  1-2:
    kind: activation
    when: activated and as_card and continuous and spell
    do: impose(turn, each(continuous and spell and field, negated))

Myutant Cry:
  digest: 0e0d5ca9e261
  1:
    kind: activation
    provided: during(main)
    do: >-
      fusion_by_shuffling(archetype("Myutant") and fusion and yours and extra, yours and (field or gy or (banishment and
      face_up)))
