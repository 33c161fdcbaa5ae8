Sacred Tree Beast, Hyperyton:
  digest: 70c830beb4fe
  2:
    kind: quick
    when: activated and by(you)
    provided: turn_of(you)
    target: pick(1, card and yours and gy and shares(card_type, event_card))
    do: attach(target, this)
  3:
    kind: quick
    when: activated
    provided: turn_of(opponent)
    do: if_you_do(detach(pick(1, material and shares(card_type, event_card))), negate_activation, destroy(event_card))

Samurai Destroyer:
  digest: 722d2afe345f
  2:
    - kind: continuous
      provided: exists(this and in_monster_battle)
      applies: [cannot(activated and by(opponent)), 'each(foe, negated)']
    - kind: continuous
      applies:
        - whenever(attacked and exists(foe and face_up), give(foe, battle_phase, flag("disarmed")))
        - whenever(reaches(damage_start) and exists(foe and face_up), give(foe, battle_phase, flag("disarmed")))
        - each(monster and theirs and field and flagged("disarmed"), negated)

Sangenpai Bident Dragion:
  digest: 74061f43c271
  2:
    kind: trigger
    if: this and summoned(synchro)
    target: pick(1, fire and dragon and monster and yours and gy)
    do: also(special_summon(target), impose(turn, cannot(summoned(special) and by(you) and not (dragon))))
    limit: name
  3:
    kind: quick
    from: gy
    provided: times(attacks) >= 3
    do: then(special_summon(this), may(destroy(pick(1, spell_trap and field))))
    limit: duel
  4: []

Sangenpai Transcendent Dragion:
  digest: d88286fbfe3c
  2: {kind: continuous, applies: 'each(monster and theirs and field, must_attack)'}
  5:
    kind: quick
    from: gy
    provided: times(attacks) >= 3
    do: then(special_summon(this), may(destroy(pick(1, card and field))))

Saryuja Skull Dread:
  digest: abbcb5d65c78
  2:
    - kind: trigger
      if: summoned(normal, special) and pointed
      mandatory: true
      provided: materials_used >= 2
      do: give(event_card and face_up and field, lasting, gains_atk(300), gains_def(300))
    - kind: ignition
      provided: materials_used >= 3
      do: special_summon(pick(1, monster and yours and hand))
      limit: turn
    - kind: trigger
      when: this and summoned(link)
      provided: materials_used == 4
      do: then(draw(4), to_bottom(pick(3, card and yours and hand)))

Scareclaw Light-Heart:
  digest: 288b2b50a0d9
  1-2: {materials: 'pick(1, (archetype("Scareclaw") or named("Visas Starfrost")) and monster and main_monster_zone)'}
  3:
    kind: trigger
    if: this and summoned(link) and extra_monster_zone
    do: add(pick(1, named("Primitive Planet Reichphobia") and yours and deck))

Scareclaw Tri-Heart:
  digest: 7e74a021e157
  3: {kind: continuous, applies: 'each(face_up and monster, forced_into(in_defense))'}

Scarlight Red Dragon Archfiend:
  digest: 03f222df1353
  3:
    kind: ignition
    do: >-
      then(destroy(effect and face_up and monster and field and not this and atk <= of(this, atk) and
      was_summoned(special)), damage(500 * of(those(destroy), 1)))
    limit: turn

Scrap Twin Dragon:
  digest: b244ff9ea7bc
  2:
    kind: ignition
    target: together(mine := pick(1, card and yours and field), others := pick(2, card and theirs and field))
    do: if_you_do(destroy(mine and yours), add(others and theirs))
    limit: turn

Secreterion Dragon:
  digest: d7ffc1aa4fa1
  4:
    kind: ignition
    target: together(pick(1, dragon and monster and yours and gy), pick(1, spellcaster and monster and yours and gy))
    do: if_you_do(special_summon(pick(1, nth_target(1) or nth_target(2))), to_bottom(target))

Secure Gardna:
  digest: 10f4001be520
  2:
    kind: continuous
    applies: whenever(this and summoned(special), impose(turn, no_damage(takes_damage(you) and by_effect)))
  3: {kind: continuous, applies: no_damage(takes_damage(you)), limit: turn}

Selene, Queen of the Master Magicians:
  digest: 624d4c0256bd
  2:
    kind: trigger
    mandatory: true
    if: this and summoned(link)
    do: >-
      add_counters(this, "Spell", count(spell and (field or gy)) + count(face_down and field_zone) +
      count(face_down and spell_zone and equipped_to(monster)))
  4:
    kind: quick
    provided: during(main)
    cost: remove_counters(card and yours and field, "Spell", 3)
    do: special_summon(pick(1, spellcaster and monster and yours and (hand or gy)), in_defense, to_pointed_zone)
    limit: turn

Serene Psychic Sorceress:
  digest: 8ffb8feb8bfd
  3:
    kind: trigger
    if: this and sent and was(was_summoned(synchro) and field)
    target: >-
      up_to(2, card and theirs and field, count(picked) == 1 or exists(psychic and (fusion or synchro) and monster and
      yours and field))
    do: add(target)

Shamanite Shamanknight:
  digest: 531ac0736776
  2:
    kind: trigger
    if: (this and summoned(xyz)) or (banished and trap and owned_by(you) and not damage_step)
    target: pick(1, trap and yours and banishment)
    do: attach(target, this)

Shiranui Samuraisaga:
  digest: cec08df66aca
  2:
    kind: quick
    target: >-
      pick(1, zombie and monster and yours and banishment and atk >= lowest(attack_position and monster and theirs and
      not link, atk))
    do: >-
      if_you_do(strength := reckon(of(target, atk)), shuffle_in(target), change_position(attack_position and monster and
      theirs and field and atk <= strength, in_defense))
    limit: turn

Shiranui Squiresaga:
  digest: c403771f04e9
  3:
    kind: ignition
    do: >-
      then(gone := banish(pick(1, monster and yours and ((field and face_up) or gy))), after_that(only_if(fits(gone,
      was(zombie)), may(give(face_up and monster and yours and field, lasting, gains_atk(300)))), only_if(fits(gone,
      was(fire)), may(destroy(pick(1, spell_trap and field)))), only_if(fits(gone, was(synchro)), may(destroy(pick(1,
      monster and field))))))
    limit: turn

Shiranui Sunsaga:
  digest: bd0cbde97e58
  2:
    kind: trigger
    if: this and summoned(special)
    do: >-
      then(shuffle_in(at_least(1, zombie and synchro and monster and yours and (banishment or gy))),
      may(destroy(pick(count(those(add)), card and theirs and field))))

Shooting Majestic Star Dragon:
  digest: 7a246b7d1161
  4:
    kind: continuous
    applies: >-
      each(this, attacks_per_turn(1 + count(monster and yours and gy and (named("Stardust Dragon") or (synchro and
      mentions("Stardust Dragon"))))))
  5:
    kind: quick
    when: activated and by(opponent)
    do: if_you_do(banish_until(this, turn), negate_activation, banish(event_card))
    limit: turn

Shooting Quasar Dragon:
  digest: 83406842e838
  3:
    kind: continuous
    provided: materials_used >= 1
    applies: each(this, attacks_per_turn(materials_that_were(not tuner)))

Shooting Riser Dragon:
  digest: 6b8fcd81ea12
  2:
    kind: trigger
    if: this and summoned(synchro)
    do: >-
      if_you_do(send(pick(1, monster and yours and deck and level < of(this, level))), also(give(this, lasting,
      gains_level(0-of(those(send), level))), impose(turn, cannot(activated and by(you) and monster and shares(name,
      those(send))))))

Shootingcode Talker:
  digest: 7f6dd97b9c31
  2:
    kind: trigger
    if: reaches(battle_start) and turn_of(you)
    do: >-
      also(give(this, battle_phase, attacks_on_monsters(count(monster and field and pointed) + 1)), give(this, turn,
      gains_atk(varying(-400 * count(this and attacker and at(calculation) and exists(foe) and count(monster and theirs
      and field) == 1)))))
  3:
    kind: trigger
    if: reaches(battle_end)
    provided: happened(destroyed and by_battle and by_card(this_as_it_lies))
    do: draw(times(destroyed and by_battle and by_card(this_as_it_lies)))

Shura the Combat Star:
  digest: 0a903598ee95
  3:
    kind: quick
    provided: at(calculation) and count(battling) == 2
    do: give(battling and level >= 1, calculation, gains_atk(level * 200))
    limit: battle

Silhouhatte Rabbit:
  digest: 34a128cf0ed0
  4:
    kind: trigger
    if: this and summoned(link)
    do: >-
      also(set(pick(1, continuous and trap and yours and deck and becomes_monster)), give(this, turn,
      cannot(used_as(link))))
  5:
    kind: trigger
    if: summoned(special) and was(spell_zone)
    provided: not damage_step
    target: pick(1, spell_trap and field and theirs)
    do: destroy(target)

Simorgh, Bird of Sovereignty:
  digest: 70aae946336d
  3:
    kind: continuous
    applies: each(this or (winged_beast and monster and pointed), cannot(targeted and by(opponent)))
  5:
    kind: trigger
    if: phase(end)
    do: >-
      special_summon(pick(1, winged_beast and monster and yours and (hand or deck) and level <= 10 - count(card and
      spell_zone)))

Skeletal Dragon Felgrand:
  digest: 5cc595063f77
  3:
    kind: trigger
    if: summoned(special) and was(gy) and not this
    provided: not damage_step
    target: pick(1, face_up and monster and field and not this)
    do: give(target, turn, negated)

Soul of Silvermountain:
  digest: 744fe14716b5
  2:
    kind: ignition
    cost: detach(pick(1, material))
    target: pick(1, face_down and card and theirs and spell_zone)
    do: give(target and face_down, lasting, cannot(activated and exists(this_as_it_lies and face_up and field)))
    limit: turn
  3:
    kind: trigger
    if: destroyed and by_battle and was(theirs) and by_card(this)
    provided: materials_held >= 1
    target: pick(1, earth and monster and yours and gy)
    do: special_summon(that_target, in_defense)

Space Insulator:
  digest: 5bfe11b1742c
  3:
    kind: trigger
    from: gy
    when: summoned(link) and cyberse and yours
    provided: turns_here > 0
    do: >-
      if_you_do(special_summon_to(this, pointed_by(event_card)), give(them, lasting, cannot(used_as(link)),
      banished_on_leaving))

Spirit with Eyes of Blue:
  digest: 0c20e0d37fed
  5:
    kind: ignition
    cost: tribute(this)
    do: >-
      if_you_do(special_summon(pick(1, archetype("Blue-Eyes") and monster and yours and (hand or gy))),
      only_if(exists(them and effect and summoned_from(gy)), give(them, lasting, cannot(attacks), negated)))

Springans Merrymaker:
  digest: 1ee321a03fef
  3:
    kind: quick
    provided: turn_of(opponent) and (during(main) or during(battle))
    do: >-
      then(if_you_do(note(materials_held >= 2), banish_until(this, turn)), only_if(noted, may(send(pick(1, fusion and
      yours and extra and lists_material("Fallen of Albaz"))))))

Stardust Dragon - Victim Sanctuary:
  digest: 045e341ef2be
  2:
    kind: quick
    when: activated and by(opponent) and in_response_to(yours)
    cost: tribute(this)
    do: if_you_do(negate_activation, destroy(event_card))

Stardust Sifr Divine Dragon:
  digest: ccc829f7c25b
  3: {kind: continuous, applies: 'each(card and yours, indestructible_once(by_battle or by_effect))'}

Stardust Spark Dragon:
  digest: 68e510c5f9ce
  2:
    kind: quick
    target: pick(1, face_up and card and yours and field)
    do: give(target, turn, spared_once(by_battle or by_effect))
    limit: turn

Starliege Lord Galaxion:
  digest: 53b4357764df
  2:
    kind: ignition
    limit: turn
    modes:
      - cost: detach(pick(1, material))
        do: special_summon(pick(1, named("Galaxy-Eyes Photon Dragon") and yours and hand))
      - cost: detach(pick(2, material))
        do: special_summon(pick(1, named("Galaxy-Eyes Photon Dragon") and yours and deck))

Subterror Behemoth Fiendess:
  digest: f76208b97712
  2:
    kind: continuous
    applies: on_arrival(give(this, lasting, gains_atk(100 * materials_total(archetype("Subterror"), original_level))))

Summon Sorceress:
  digest: c3cfaaed65dd
  2-3:
    kind: trigger
    if: this and summoned(link)
    do: >-
      then(if_you_do(first := special_summon(pick(1, monster and yours and hand), in_defense, to_their_field,
      to_pointed_zone), give(first, lasting, negated)), may(if_you_do(second := special_summon(pick(1, monster and yours
      and deck and shares(type, first)), in_defense), give(second, lasting, negated), impose(turn,
      cannot(summoned(special) and by(you) and not shares(original_type, second))))))

Super Quantal Mech Beast Aeroboros:
  digest: 0699c6858cdc
  3-4:
    kind: ignition
    cost: detach(pick(1, material))
    target: pick(1, face_up and monster and field and not this)
    do: change_position(target, face_down)
    limit: turn
    quick_if: has_material(named("Super Quantum Green Layer"))

Super Quantal Mech King Great Magnus:
  digest: 7d9a2ba1ce53
  3:
    - kind: quick
      provided: during(main) and distinct(name, material) >= 2
      cost: detach(pick(1, material))
      do: shuffle_in(pick(1, card and field))
      limit: turn
    - kind: continuous
      provided: distinct(name, material) >= 4
      applies: each(this, unaffected(not archetype("Super Quant")))
    - kind: continuous
      provided: distinct(name, material) >= 6
      applies: cannot(added and theirs and was(deck) and by_effect)

Super Starslayer TY-PHON - Sky Crisis:
  digest: d31d1d5ced19
  2-4:
    - kind: procedure
      from: extra
      provided: >-
        times(summoned(special) and by(opponent) and was(extra)) >= 2 or times_last_turn(summoned(special) and
        by(opponent) and was(extra)) >= 2
      do: >-
        overlay(this, pick(1, face_up and monster and yours and field and atk == highest(monster and yours and field,
        atk)))
    - kind: restriction
      applies: >-
        whenever(this and summoned(xyz) and by_procedure and materials_that_were(field) == 1, impose(turn,
        cannot(summoned(normal, special) and by(you))))

Superdreadnought Rail Cannon Gustav Rocket:
  digest: ab0f618d6bce
  2:
    kind: procedure
    from: extra
    cost: discard(pick(1, card and yours and hand))
    do: >-
      overlay(this, pick(1, named("Superdreadnought Rail Cannon Gustav Max") and face_up and monster and yours and
      field))
    limit: name

Superdreadnought Rail Cannon Juggernaut Liebe:
  digest: f900b4fe3305
  5: {kind: continuous, applies: 'each(this, attacks_on_monsters(materials_held + 1))'}

Supreme King Dragon Starving Venom:
  digest: 79f48fae8176
  3:
    kind: ignition
    target: pick(1, face_up and monster and (field or gy) and not this)
    do: >-
      also(only_if(exists(target), also(copy_original_name(this, turn, target), copy_effects(this, turn, target))),
      impose(turn, each(monster and yours and field, piercing)))
    limit: turn

Surgical Striker - S.P.E.C.T.R.A.:
  digest: 42d9e0b95aa0
  5:
    kind: quick
    when: activated and by(opponent) and in_response_to(card)
    cost: banish(pick(2, spell and yours and (hand or gy)))
    do: then(negate_effect, may(destroy(pick(1, card and theirs and field))))

Swickelavee the Brilliantly Crowned Heavy Cavalry:
  digest: 40e6110cf6ea
  4:
    kind: trigger
    if: destroyed and by_battle and by_card(this)
    mandatory: true
    do: >-
      then(add_counters(this, "Crown", 1), only_if(counters("Crown") == 1, give(this, lasting, gains_atk(400)),
      only_if(counters("Crown") == 2, give(this, lasting, gains_atk(600)), only_if(counters("Crown") == 3,
      if_you_do(shuffle_in(this), draw(3))))))

Sylvan Dancepione:
  digest: 38e0d040cb30
  2:
    kind: trigger
    if: this and summoned(link)
    do: >-
      if_you_do(pick_amount(1, lesser(3, count(card and yours and deck))), excavate(amount),
      also(may(if_you_do(special_summon(up_to(2, excavated and plant and monster)), give(them, lasting,
      cannot(used_as(link))))), send(excavated)))
  3:
    kind: ignition
    target: pick(1, plant and monster and yours and gy and level >= 1)
    do: give(face_up and monster and pointed, turn, level_becomes(of(target, level)))

Tantrum Toddler:
  digest: f041d9629b8a
  2:
    kind: trigger
    if: activation_negated
    provided: not damage_step
    do: attach(together(up_to(1, card and yours and gy), up_to(1, card and theirs and gy)), this)
    limit: chain

Taotie Dragon:
  digest: d13379ac7230
  2:
    kind: continuous
    provided: was_summoned(link) and materials_used >= 1
    applies: >-
      cannot(activated and by(opponent) and ((monster and during(battle) and fits(this, made_with(fusion))) or ((spell
      or trap) and turn_of(you) and during(main) and fits(this, made_with(synchro))) or (gy and turn_of(you) and
      (during(main) or during(battle)) and fits(this, made_with(xyz)))))

The Dark Magicians:
  digest: d3dfdbfaa771
  2:
    kind: trigger
    if: activated and (spell or trap)
    provided: not damage_step
    do: >-
      then(draw(1), only_if(fits(those(draw), spell_trap), may(if_you_do(set(those(draw)), impose(turn,
      each(those(place), usable_at_once))))))
    limit: turn

The Great Double Casted Caster:
  digest: f221b1b8625a
  2:
    kind: continuous
    applies: >-
      on_arrival(only_if(was_summoned(fusion), give(this, lasting, gains_atk(materials_total((ritual or fusion or
      synchro or xyz or link), original_atk)))))

THE Star Ham:
  digest: bdd47bf5ddcb
  2:
    kind: trigger
    if: this and summoned(synchro)
    cost: discard(pick(1, card and yours and hand))
    do: if_you_do(special_summon(pick(1, used_material and yours and gy)), give(them, lasting, is_tuner))

The Zombie Vampire:
  digest: 095fd0fa28c0
  2: {kind: restriction, applies: 'accepts(99, level >= 1 and owned_by(opponent), level_becomes(8))'}
  3:
    kind: continuous
    applies: >-
      each(this, cannot(targeted and by_card(monster and field and was_summoned(special) and not summoned_from(gy))))
  4:
    kind: ignition
    cost: detach(pick(1, material))
    do: then(send(top(4, each)), may(special_summon(pick(1, those(send) and monster and gy))))

Thousand-Eyes Restrict:
  digest: 84d29826f683
  3:
    kind: ignition
    provided: not exists(equipment and monster_card and placed_by(this))
    target: pick(1, monster and theirs and field)
    do: equip(that_target, this)
    limit: turn
  4:
    kind: continuous
    provided: exists(equipment and monster_card and placed_by(this))
    applies: >-
      each(this, atk_becomes(of(equipment and monster_card and placed_by(this), printed_atk)), def_becomes(of(equipment
      and monster_card and placed_by(this), printed_def)))
  5:
    kind: continuous
    applies: each(this, instead(by_battle, destroy(equipment and monster_card and placed_by(this))))

Thunder Dragon Colossus:
  digest: 6463c1cef37a
  2:
    - {kind: restriction, applies: must_be(summoned(fusion) or by_itself)}
    - kind: procedure
      from: extra
      provided: happened(activated and thunder and monster and hand)
      cost: tribute(pick(1, thunder and effect and not fusion and monster and yours and field))
      do: special_summon(this)
  3: {kind: continuous, applies: cannot(added and theirs and was(deck) and not drawn)}

Timaeus the Knight of Destiny:
  digest: 7177587325e5
  5:
    kind: quick
    provided: >-
      at(calculation) and exists(this and battling) and (atk != highest(face_up and monster and field, atk) or defense
      != highest(face_up and monster and field, atk))
    do: >-
      if_you_do(reckon(highest(face_up and monster and field, atk)), give(this, lasting, atk_becomes(amount),
      def_becomes(amount)))
    limit: battle

Timaeus the United Magical Dragon:
  digest: b3515ae39059
  2:
    kind: continuous
    applies: whenever(this and summoned(special), give(this, your_next_turn, unaffected(not this)))
  4:
    kind: trigger
    if: reaches(calculation)
    provided: exists(this and battling)
    do: give(this, lasting, gains_atk(100 * count(spell and (gy or banishment))))

Time Thief Redoer:
  digest: 252a7649cd7a
  3:
    kind: quick
    do: >-
      then(gone := detach(up_to(3, material, different(card_type))), after_that(only_if(fits(gone, monster),
      banish_until(this, turn)), only_if(fits(gone, spell), draw(1)), only_if(fits(gone, trap), to_top(pick(1, face_up
      and card and theirs and field)))))

Tindangle Acute Cerberus:
  digest: 66db5fb49477
  2:
    kind: continuous
    provided: >-
      distinct(name, archetype("Tindangle") and monster and yours and gy) >= 3 and exists(named("Tindangle Base Gardna")
      and yours and gy)
    applies: each(this, gains_atk(3000))
  3:
    kind: continuous
    applies: each(this, gains_atk(500 * count(archetype("Tindangle") and monster and field and pointed)))

Topologic Bomber Dragon:
  digest: c8ece2d2ce0e
  2:
    kind: trigger
    if: summoned(special) and pointed_by(link) and not this
    mandatory: true
    provided: exists(this and field)
    do: >-
      also(destroy(monster and main_monster_zone), impose(turn, each(monster and yours and not this_as_it_lies,
      cannot(attacks))))

Topologic Trisbaena:
  digest: 4c0734e24599
  2:
    kind: trigger
    if: summoned(special) and pointed and not this
    mandatory: true
    do: >-
      if_you_do(banish((event_card and pointed) or (spell_trap and field)), damage(500 * count(those(banish) and
      was(theirs))))

Topologic Zeroboros:
  digest: d2772c96fb8e
  2: {kind: continuous, applies: closes_zones(pointed and extra_monster_zone)}
  4:
    kind: trigger
    mandatory: true
    if: summoned(special) and not this and pointed_by(link)
    do: banish(card and field)
  5:
    kind: trigger
    mandatory: true
    from: banishment
    if: phase(standby)
    provided: turns_here == 1 and came(banished and by_effect and by_card(this))
    do: special_summon(this)
    limit: turn

Trackblack:
  digest: 3077a69be0fc
  2:
    kind: ignition
    target: pick(1, monster and yours and field and pointed)
    do: impose(turn, whenever(destroyed and by_battle and was(theirs) and by_card(target), draw(1)))

Transcendosaurus Drillygnathus:
  digest: 42ae321dad69
  2:
    kind: continuous
    provided: materials_held == 0
    applies: double_damage(this and takes_damage(opponent) and by_battle and exists(foe))

Transcendosaurus Gigantozowler:
  digest: 89f7e83e689b
  2:
    kind: trigger
    if: this and summoned(special)
    target: pick(1, dinosaur and monster and yours and gy)
    do: >-
      then(add(target), only_if(fits(event_card, summoned_from(gy)), may(destroy(together(pick(1, card and yours and
      (hand or field)), pick(1, card and theirs and field))))))

Transcode Talker:
  digest: c3aad46ccb51
  2:
    kind: continuous
    provided: co_linked
    applies: each(this or co_linked_to_this, gains_atk(500), cannot(targeted and by(opponent)))

Tri-Edge Levia:
  digest: b818121749e7
  2: {kind: continuous, applies: banish_instead(destroyed and by_battle and by_card(this))}
  3-4:
    kind: quick
    cost: detach(pick(1, material))
    target: pick(1, face_up and monster and field)
    do: also(give(target, turn, gains_atk(-800)), give(target, turn, negated))
    limit: turn

Tri-Edge Master:
  digest: d6f871c08f6f
  2:
    kind: trigger
    if: this and summoned(synchro)
    do: >-
      after_that(only_if(materials_used >= 3 or materials_that_were(level == 1) == 1, destroy(pick(1, card and field and
      not this))), only_if(materials_used >= 3 or materials_that_were(level == 2) == 1, draw(1)), only_if(materials_used
      >= 3 or materials_that_were(level == 3) == 2, give(this, lasting, is_tuner)))

Trident Dragion:
  digest: f8b4676c3660
  3:
    kind: trigger
    when: this and summoned(synchro)
    target: up_to(2, card and yours and field and not this)
    do: if_you_do(destroy(that_target), give(this, turn, attacks_per_turn(1 + count(those(destroy)))))

Triple Burst Dragon:
  digest: 0ee10890d18b
  4:
    kind: ignition
    provided: not (turns_here == 0 and was_summoned(special))
    cost: tribute(this)
    target: pick(1, link_rating <= 2 and monster and yours and gy)
    do: then(special_summon(target), may(special_summon(pick(1, level <= 4 and dragon and monster and yours and hand))))

Turbo Cannon:
  digest: 86b8c56af745
  2:
    kind: ignition
    target: pick(1, face_up and monster and field)
    do: if_you_do(destroy(target), damage(half(of(them, on_field(atk))), controller))
    limit: turn

Ukanomitsune-no-Onari:
  digest: 5a9e1d28e5a5
  5-6:
    kind: trigger
    if: this and destroyed
    provided: exists(card and field_zone)
    do: >-
      only_if(count(card and field_zone) == 2, either(destroy(pick(1, card and theirs and field)), damage(1500),
      after_that(destroy(pick(1, card and theirs and field)), damage(1500))), only_if(exists(card and field_zone),
      either(destroy(pick(1, card and theirs and field)), damage(1500))))

Ultimate Axon Kicker:
  digest: f3186022db8e
  2: {kind: restriction, applies: must_be(summoned(fusion))}

Ultimate Dragon of Pride and Soul:
  digest: dbea2e23ecb7
  1: {materials: 'pick(3, monster and original_atk == 2500 and original_def == 2500)'}

Ultimate Flame Swordsman:
  digest: 2b95daf4ddc9
  4:
    kind: trigger
    if: reaches(damage_start)
    provided: exists(this and battling)
    do: if_you_do(give(this, turn, atk_becomes(atk * 2)), give(this, turn, once(phase(end) and this_turn_only, destroy(it))))

Ultimaya Tzolkin:
  digest: 20949c0b4d6c
  1: {kind: restriction, applies: original_level_is(12)}
  3:
    - {kind: restriction, applies: must_be(by_itself)}
    - kind: procedure
      from: extra
      cost: >-
        send(such_that(together(pick(1, face_up and level >= 5 and tuner and monster and yours and field), pick(1,
        face_up and level >= 5 and not tuner and monster and yours and field)), same(level)))
      do: special_summon(this)
  4:
    kind: trigger
    when: is_set and spell_trap and yours
    provided: not damage_step
    do: >-
      special_summon(pick(1, synchro and monster and yours and extra and (archetype("Power Tool") or (dragon and (level
      == 7 or level == 8)))))
    limit: turn
  5:
    kind: continuous
    provided: exists(synchro and monster and yours and field and not this)
    applies: each(this, cannot(attacked), cannot(targeted))

Underclock Taker:
  digest: 9a75cb89a064
  2:
    kind: ignition
    target: >-
      together(first := pick(1, face_up and monster and field and pointed and atk > 0), second := pick(1, face_up and
      monster and theirs and field))
    do: give(second, turn, gains_atk(0-of(first, atk)))
    limit: turn

Underworld Goddess of the Closed World:
  digest: dfed7b68c957
  4:
    kind: continuous
    provided: was_summoned(link)
    applies: each(this, unaffected(on_chain and by(opponent) and not targets(this)))
  5: {kind: quick, when: 'activated and by(opponent) and includes(summon, gy)', do: negate_activation, limit: turn}

Vagnawa the Moon-Eating Dragon:
  digest: 7620bc9ff368
  2-3:
    kind: trigger
    if: this and summoned(synchro)
    do: >-
      then(give(this, next_turn, gains_atk(300 * materials_total(not tuner, level))), damage(300 * of(this,
      materials_total(tuner, level))))

Vahram, the Magistus Divinity Dragon:
  digest: fd14ac8812de
  5: {kind: trigger, from: equipped, if: reaches(damage_start), provided: exists(foe and theirs), do: destroy(foe)}

Vicious Astraloud:
  digest: 3c7a56fe5421
  4:
    kind: trigger
    if: this and summoned(special)
    target: pick(1, monster and field and not this)
    do: >-
      if_you_do(destroy(target), give(this, lasting, gains_atk(half(of(those(destroy), original_atk) +
      of(those(destroy), original_def) - lesser(of(those(destroy), original_atk), of(those(destroy), original_def))))))

Vision HERO Adoration:
  digest: 1308d7315315
  2:
    kind: ignition
    target: >-
      together(face_up and monster and theirs and field, archetype("HERO") and monster and yours and field and not this)
    do: >-
      only_if(exists(nth_target(2) and face_up and monster and field), give(nth_target(1) and theirs, turn, gains_atk(0
      - of(nth_target(2), atk)), gains_def(0 - of(nth_target(2), atk))))
    limit: turn

Vola-Chemicritter Methydraco:
  digest: d282a9d34814
  4:
    kind: trigger
    when: summoned(normal) and gemini
    provided: perhaps_in_damage_step
    cost: detach(pick(1, material))
    do: make(opponent, send(pick(1, card and theirs and (hand or field))))

Vulcan the Divine:
  digest: e8907c0cb4a8
  2:
    kind: trigger
    if: this and summoned(synchro)
    mandatory: true
    target: together(pick(1, face_up and card and yours and field), pick(1, face_up and card and theirs and field))
    do: if_you_do(add(that_target), impose(turn, cannot(activated and by(you) and shares(name, them))))

Vylon Alpha:
  digest: 52d1249a60c0
  3:
    kind: continuous
    provided: exists(equipment)
    applies: each(this, indestructible(by_effect and by_card((spell or trap) and not equip_card)))

Vylon Epsilon:
  digest: 8cf04f48f720
  2: {kind: continuous, applies: 'each(equipment, cannot(targeted))'}

Vylon Omega:
  digest: 23938e4a3e96
  2:
    kind: trigger
    mandatory: true
    when: this and summoned(synchro)
    do: destroy(face_up and monster and field and normal_summoned_or_set)
  4:
    kind: quick
    when: activated and monster
    cost: send(pick(1, equipment and yours))
    do: if_you_do(negate_activation, destroy(event_card))

Vylon Sigma:
  digest: c73da026085a
  2:
    kind: trigger
    when: this and attacks
    provided: count(monster and yours and field) == 1
    do: equip(pick(1, equip_card and spell and yours and deck and appropriate(this)), this and face_up and field)

W:P Fancy Ball:
  digest: f3ea320ef845
  2:
    kind: quick
    when: activated and by(opponent) and monster and (field or gy)
    cost: banish_until(this and turns_here == 0 and was_summoned(special), turn)
    do: if_you_do(negate_effect, banish(event_card))
  3:
    kind: quick
    provided: turn_of(opponent) and during(main)
    do: >-
      link_summon_using(link and yours and extra, face_up and monster and field and (yours or link_rating <= 2),
      count(picked and theirs) == 0 or (count(picked and theirs) == 1 and including(this and yours)))
  4: {bars: activated and link and monster}

Wattchimera:
  digest: 3d418adfbdc5
  3:
    kind: trigger
    mandatory: true
    if: this and takes_damage(opponent) and by_battle and directly
    do: to_top(at_random(1, card and theirs and hand))

White Aura Dolphin:
  digest: 0b7e1972128a
  3:
    kind: trigger
    if: this and destroyed and by(opponent) and (by_battle or by_effect) and sent and was(yours)
    cost: banish(pick(1, water and monster and yours and gy and not this))
    do: if_you_do(special_summon(this), give(them, lasting, is_tuner))

White Aura Porpoise:
  digest: 87b4f62c2f5c
  2:
    kind: trigger
    if: this and summoned(synchro)
    do: >-
      then(first := special_summon(pick(1, level <= 4 and fish and monster and yours and (hand or gy)), in_defense),
      may(special_summon(pick(1, monster and yours and gy and shares(name, first)))))

White Aura Whale:
  digest: a218931ee24f
  5:
    kind: trigger
    if: this and destroyed and by(opponent) and (by_battle or by_effect) and sent and was(yours)
    cost: banish(pick(1, water and monster and yours and gy and not this))
    do: if_you_do(special_summon(this), give(them, lasting, is_tuner))

Windwitch - Crystal Bell:
  digest: 4ec6c33b02fe
  2:
    kind: ignition
    target: pick(1, monster and gy)
    do: if_you_do(copy_original_name(this and exists(target), turn, target), copy_effects(this, turn, target))

Windwitch - Diamond Bell:
  digest: b42b81bad211
  4-5:
    kind: trigger
    if: takes_damage(opponent) and (by_battle or by_effect)
    provided: uses == 0 or (was_summoned(synchro) and materials_that_were(archetype("Windwitch")) == materials_used)
    target: pick(1, card and field)
    do: destroy(target)
    limit: twice

Windwitch - Winter Bell:
  digest: 0edb18cca33b
  3:
    kind: quick
    provided: during(battle)
    target: pick(1, archetype("Windwitch") and monster and yours and field and level >= 1)
    do: >-
      if_you_do(special_summon(pick(1, monster and yours and hand and level <= of(target, level))), give(them, turn,
      cannot(attacks)))

Wollow, Founder of the Drudge Dragons:
  digest: 60ed7f268f45
  3:
    kind: quick
    modes:
      - {cost: 'detach(pick(1, material))', target: 'pick(1, card and theirs and gy)', do: shuffle_in(target)}
      - cost: detach(pick(2, material))
        target: pick(1, card and theirs and gy)
        do: only_if(fits(target, monster), special_summon(target, in_any_position), set(target))

World Chalice Guardragon Almarduke:
  digest: c198d5fd178a
  4:
    kind: trigger
    when: attacks and ((this and against(link)) or (link and against(this)))
    cost: >-
      banish(pick(1, link and monster and yours and (field or gy) and not this and link_rating == of(foe, link_rating)))
    do: if_you_do(destroy(foe), damage(of(those(destroy), original_atk)))

World Gears of Theurlogical Demiurgy:
  digest: fc568c3e46cc
  4.1:
    kind: ignition
    provided: >-
      was_summoned(link) and materials_used == 3 and distinct_materials(type) == 3 and distinct_materials(attribute) ==
      3
    do: destroy(card and field and not this)

Worldsea Dragon Zealantis:
  digest: 509df6902a9c
  4:
    kind: ignition
    do: then(banish(monster and field), special_summon_to_owners(those(banish) and monster and banishment))

X-Krawler Neurogos:
  digest: e5e9d3cf29f3
  2:
    kind: continuous
    applies:
      - each(archetype("Krawler") and monster and pointed, indestructible(by_battle), gains_atk(300), gains_def(300))
      - >-
        double_damage(takes_damage(opponent) and by_battle and by_card(archetype("Krawler") and monster and pointed)
        and exists(battling and theirs) and exists(battling and yours))

X-Saber Gottoms:
  digest: 42477e9edafe
  4:
    kind: trigger
    from: gy
    when: attacked and archetype("X-Saber") and face_up and yours
    do: then(special_summon(this), redirect_attack(them))

X-Saber Urbellum:
  digest: acbf82aef56c
  2:
    kind: trigger
    mandatory: true
    when: this and takes_damage(opponent) and by_battle
    provided: count(card and theirs and hand) >= 4
    do: to_top(at_random(1, card and theirs and hand))

Xtra HERO Dread Decimator:
  digest: 6f49665de779
  2:
    kind: continuous
    applies: >-
      each(this or (archetype("HERO") and monster and pointed), gains_atk(100 * distinct(name, archetype("HERO") and
      monster and yours and gy)))

Xyz Armor Fortress:
  digest: 496c88e5fa0a
  5:
    kind: ignition
    cost: detach(up_to(lesser(2, distinct(name, archetype("Armored Xyz") and yours and deck)), material))
    do: add(pick(count(paid), archetype("Armored Xyz") and yours and deck, different(name)))
    limit: turn
  6:
    kind: continuous
    from: equipped
    applies: double_damage(its_monster and takes_damage(opponent) and by_battle and against(monster))

Xyz Armor Torpedo:
  digest: a6caed35318f
  3: {kind: ignition, cost: 'detach(pick(2, material))', do: draw(1)}
  5:
    - kind: continuous
      from: equipped
      provided: exists(its_monster and battling)
      applies: [cannot(activated and by(opponent)), 'each(face_up and monster and theirs, negated)']
    - {kind: continuous, from: equipped, applies: 'each(its_monster and xyz, cannot(targeted and by(opponent)))'}

Yaguramaru the Armor Ninja:
  digest: 232660996c39
  2:
    - {kind: restriction, applies: must_first(by_itself or summoned(fusion))}
    - kind: procedure
      from: extra
      cost: tribute(pick(2, archetype("Ninja") and monster and yours and field, different(type)))
      do: special_summon(this)

Zalen the Shackled Dragon:
  digest: 8519a47a2969
  3:
    kind: quick
    when: activated and in_response_to(card)
    modes:
      - {do: 'against_earlier(if_you_do(negate_effect, destroy(event_card)))'}
      - {do: 'if_you_do(negate_effect, destroy(event_card))'}

Zefra Metaltron:
  digest: aa53c192f389
  2:
    kind: trigger
    mandatory: true
    if: >-
      destroyed and (by_battle or (by_effect and by(opponent))) and was(monster and field and pointed and
      was_summoned(special) and summoned_from(extra))
    do: add(pick(1, monster and yours and (gy or (extra and face_up and pendulum))))
  3:
    kind: ignition
    target: >-
      together(pick(1, monster and yours and field and not this and was_summoned(special) and summoned_from(extra)),
      pick(1, monster and theirs and field and not this and was_summoned(special) and summoned_from(extra)))
    do: banish_until(every_target, turn)

Zenna's Deceiving Doll Maidens:
  digest: a92b9f8e595e
  2: {kind: restriction, applies: 'extra_material(this, monster and yours and hand, 1)'}
  4:
    kind: trigger
    if: this and summoned(link)
    do: >-
      send(pick(1, monster and yours and (deck or (extra and of(this, materials_that_were(yours and field)) == of(this,
      materials_used)))))
