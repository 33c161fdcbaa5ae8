Sales Pitch:
  digest: 9487b43f86e5
  1:
    kind: activation
    if: added and theirs and was(deck) and not drawn and by_effect and by(opponent)
    do: >-
      if_you_do(add(pick(1, card and yours and deck)), impose(turn, cannot(activated and by(you) and shares(name,
      them))))

Sangen Kaiho:
  digest: 092437581aa3
  2:
    kind: quick
    from: gy
    provided: times(attacks) >= 3
    cost: banish(this)
    do: then(draw(1), may(special_summon(at_least(1, archetype("Tenpai Dragon") and monster and yours and hand))))

Scareclaw Twinsaw:
  digest: b2fc661b1d19
  1:
    kind: activation
    cost: tribute(pick(1, archetype("Scareclaw") and monster and yours and field))
    target: pick(2, card and theirs and field)
    do: only_if(exists(named("Visas Starfrost") and yours and field), destroy_and_banish(target), destroy(target))

Scrap-Iron Statue:
  digest: a36a3f9e2669
  1:
    kind: activation
    when: activated and by(opponent) and not as_card and (spell or trap) and field
    do: after_that(destroy(event_card and field), set(this))

Scrubbed Raid:
  digest: 9fa4d1a94f02
  1:
    kind: quick
    provided: during(battle)
    cost: send(pick(1, card and yours and field and not this))
    do: end_battle_phase

Secret Barrel:
  digest: 6c60cd6c0b47
  1:
    kind: activation
    provided: exists(card and theirs and (hand or field))
    do: damage(200 * count(card and theirs and (hand or field)))

Self-Destruct Button:
  digest: 7bc5f00fea10
  1-2: {kind: activation, provided: lp(opponent) - lp(you) >= 7000, do: 'for_player(each, set_lp(0))'}

Service Puppet Play:
  digest: 6fac86a3a682
  2:
    kind: quick
    from: gy
    provided: >-
      not happened(this and sent) and exists(archetype("Gimmick Puppet") and xyz and monster and yours and field)
    cost: banish(this)
    target: pick(1, xyz and monster and gy)
    do: either(special_summon(target, in_defense), special_summon(target, in_defense, to_their_field))

Shadow Impulse:
  digest: c877b29cfa8b
  1:
    kind: activation
    when: destroyed and (by_battle or by_effect) and sent and was(synchro and monster and yours and field)
    target: pick(1, event_card and synchro and gy)
    do: >-
      special_summon(pick(1, synchro and yours and extra and shares(level, target) and shares(type, target) and not
      shares(name, target)))

Shadow Spell:
  digest: 905b8a78e496
  1-2:
    - {kind: activation, target: 'pick(1, face_up and monster and theirs and field)', do: tie(target)}
    - kind: continuous
      applies:
        - each(its_monster, gains_atk(-700), cannot(attacks), cannot(repositioned and not by_effect))
        - whenever(its_monster and leaves_field, destroy(this))

Shadow-Imprisoning Mirror:
  digest: 584a13b63cc5
  1: {kind: continuous, applies: negates_links(dark and monster and (field or gy))}

Shapesister:
  digest: 9b22f338dc1a
  1-2: {kind: activation, do: 'summon_as_monster("normal tuner trap continuous", Fiend, EARTH, 2, 0, 0)'}

Shield Handler:
  digest: f8f1274360bd
  1:
    kind: activation
    when: activated and would_destroy(1, monster and field)
    provided: not damage_step
    target: >-
      together(mine := pick(1, link and monster and yours and field), other := pick(1, link and effect and monster and
      theirs and field and not is_negated))
    do: if_you_do(give(other, lasting, negated), equip(this, mine))

Shining Silver Force:
  digest: f65aff8428f7
  1-2:
    kind: activation
    when: activated and as_card and trap and by(opponent) and would_damage(each)
    do: if_you_do(negate_activation, destroy(event_card or (face_up and spell_trap and theirs and field)))

Shinobird Salvation:
  digest: 84dcf04bf54f
  1:
    kind: trigger
    if: added and yours and was(spirit and monster and yours and field)
    provided: not damage_step
    target: pick(1, card and theirs and field)
    do: destroy(target)

Shiranui Style Samsara:
  digest: 459dedbb1cfd
  2.2:
    target: pick(2, zombie and monster and yours and banishment and defense == 0)
    do: then(shuffle_in(all_targets), draw(1))

Shiranui Style Success:
  digest: 9e675647d3f5
  2:
    kind: quick
    from: gy
    cost: banish(this)
    target: pick(1, zombie and monster and yours and field)
    do: give(target, turn, unaffected(not target))

Showdown of the Secret Sense Scroll Techniques:
  digest: 0ac40b4a7437
  1:
    kind: activation
    when: activated and by(opponent) and (as_card or monster) and shares(name, card and theirs and gy)
    do: if_you_do(negate_activation, destroy(event_card))

Side Effects?:
  digest: 05658de5e62b
  1:
    kind: activation
    provided: could(draw(1, opponent))
    do: >-
      then(for_player(opponent, only_if(exists(card and yours and deck), if_you_do(pick_amount(1, lesser(3, count(card
      and yours and deck))), draw(amount)), draw(1))), gain(2000 * count(those(draw))))

Silhouhatte Trick:
  digest: 4b3cd8a0d9c0
  1:
    - {kind: activation, do: 'summon_as_monster("effect trap continuous", Illusion, DARK, 4, 1500, 600)'}
    - kind: trigger
      if: this and summoned(special)
      target: up_to(count(illusion and monster and yours and field), face_up and card and theirs and field)
      do: give(target, turn, negated)
    - {kind: continuous, provided: monster and exists(foe), applies: 'each(this or foe, indestructible(by_battle))'}

Simorgh Sky Battle:
  digest: 4ab417059f22
  1:
    kind: continuous
    applies: >-
      each(face_up and winged_beast and monster and yours and field and atk < highest(face_up and winged_beast and
      monster and yours and field, atk), cannot(targeted and by(opponent)), cannot(attacked))
  2:
    kind: quick
    cost: >-
      also(send(this), send(pick(2, face_up and archetype("Simorgh") and monster and yours and field and original_level
      >= 7, different(original_attribute))))
    do: then(if_you_do(add(card and field and not this), taken := damage(500 * count(those(add)), you)), damage(taken))

Simultaneous Equation Cannons:
  digest: 9421680d1894
  1:
    kind: activation
    do: >-
      then(banish(such_that(together(pick(1, fusion and monster and yours and extra), pick(2, xyz and monster and yours
      and extra, same(rank))), of(picked, level) + of(picked, rank) == count(card and (hand or field)))),
      may(then(shuffle_in(such_that(together(pick(1, xyz and face_up and yours and banishment), pick(1, fusion and
      face_up and yours and banishment)), exists(face_up and monster and field and theirs and (level == of(picked,
      level) + of(picked, rank) or rank == of(picked, level) + of(picked, rank))))), banish(card and theirs and
      field))))

Sinful Spoils Sanctification:
  digest: 61a73b6830ae
  1.1:
    target: pick(1, archetype("Diabell") and monster and yours and (gy or banishment))
    do: if_you_do(discard(pick(1, card and yours and hand)), special_summon(target))

Sinful Spoils Subdual:
  digest: 680f55ff6f77
  1:
    kind: activation
    do: >-
      either(add(pick(1, level >= 5 and illusion and monster and yours and deck)), if_you_do(special_summon(pick(1,
      level >= 5 and illusion and monster and yours and deck)), give(them, turn, cannot(activated and during(main)))))

Six Strike - Thunder Blast:
  digest: 3b5588ca6275
  1:
    kind: activation
    cost: remove_counters(card and yours and field, "Bushido", 1)
    modes:
      - {target: 'pick(1, monster and theirs and field)', do: destroy(that_target)}
      - {target: 'pick(1, card and theirs and field)', do: add(that_target)}

Skull Dice:
  digest: 87321de6bab2
  1-2:
    kind: activation
    provided: exists(face_up and monster and theirs and field)
    do: >-
      if_you_do(die := roll, give(face_up and monster and theirs and field, turn, gains_atk(-100 * die), gains_def(-100
      * die)))

Snake Fang:
  digest: 5760d647bf9a
  1:
    kind: activation
    target: pick(1, face_up and monster and field and defense >= 0)
    do: give(target, turn, gains_def(-500))

Solemn Accusation:
  digest: 2ccd151298de
  1:
    kind: restriction
    applies: each(this, usable_at_once(reveal(pick(1, face_down and trap and yours and field and not this))))
  2:
    kind: activation
    when: activated and as_card
    modes:
      - cost: pay(1500)
        do: >-
          if_you_do(negate_activation, destroy(event_card), impose(turn, cannot(activated and shares(original_name,
          those(destroy)))))
      - cost: pay(3000)
        do: >-
          then(if_you_do(negate_activation, banish(event_card)), make(opponent, banish(card and theirs and (hand or
          deck) and shares(original_name, event_card))))

Solfachord Formal:
  digest: 4a64a0592d10
  1:
    kind: activation
    when: activated and (as_card or monster) and by(opponent)
    provided: exists(archetype("Solfachord") and card and yours and pendulum_zone)
    do: >-
      then(shuffle_in(pick(1, face_up and pendulum and monster and yours and extra)), while_answered(each(pendulum and
      monster and yours and field, unaffected(on_chain)), each(card and yours and pendulum_zone,
      indestructible(by_effect), cannot(banished and by_effect))))

Solfachord Musica:
  digest: df72b8a35a29
  1:
    kind: activation
    modes:
      - provided: >-
          exists(archetype("Solfachord") and printed_kind("pendulum") and face_up and yours and field and odd(scale))
        do: >-
          special_summon(pick(1, face_up and archetype("Solfachord") and pendulum and monster and yours and extra and
          odd(scale)))
      - provided: >-
          exists(archetype("Solfachord") and printed_kind("pendulum") and face_up and yours and field and not
          odd(scale))
        do: >-
          special_summon(pick(1, face_up and archetype("Solfachord") and pendulum and monster and yours and extra and
          not odd(scale)))
      - provided: >-
          exists(archetype("Solfachord") and printed_kind("pendulum") and face_up and yours and field and odd(scale))
          and exists(archetype("Solfachord") and printed_kind("pendulum") and face_up and yours and field and not
          odd(scale))
        target: pick(1, card and theirs and field)
        do: destroy(target)

Soul Drain:
  digest: a5d978cf539a
  2: {kind: continuous, applies: cannot(activated and monster and (gy or banishment))}

Soul Energy MAX!!!:
  digest: 4aff30eb2514
  1:
    kind: activation
    provided: exists(named("Obelisk the Tormentor") and originally(DIVINE) and monster and yours and field)
    cost: >-
      tribute(pick(2, face_up and monster and yours and field, exists(named("Obelisk the Tormentor") and
      originally(DIVINE) and monster and yours and field and not picked)))
    do: if_you_do(destroy(monster and theirs and field), damage(4000))

Soul Strike:
  digest: 7cf84a94904d
  1:
    kind: activation
    when: attacks and against(monster)
    provided: lp(you) <= 4000
    cost: pay(half(lp(you)))
    target: pick(1, face_up and monster and yours and field)
    do: give(target, their_turn, gains_atk(difference(4000, lp(you))))

Spell Shield Type-8:
  digest: 331ac43955af
  1:
    kind: activation
    modes:
      - when: activated and as_card and spell and targets(monster and field) and targets_one
        do: if_you_do(negate_activation, destroy(event_card))
      - when: activated and as_card and spell
        cost: send(pick(1, spell and yours and hand))
        do: if_you_do(negate_activation, destroy(event_card))

Spell-Stopping Statute:
  digest: eb831c80e7a0
  1-2:
    kind: activation
    when: activated and as_card and continuous and spell and by(opponent)
    do: if_you_do(negate_activation, destroy(event_card))

Spellbinding Circle:
  digest: 91120edb3daa
  1: {kind: activation, target: 'pick(1, monster and theirs and field)', do: tie(target)}
  2:
    kind: continuous
    applies:
      - each(its_monster, cannot(attacks), cannot(repositioned and not by_effect))
      - whenever(its_monster and destroyed, destroy(this))

Spin Turn:
  digest: 93f4fd033db8
  1:
    kind: activation
    modes:
      - target: >-
          together(mine := pick(1, earth and machine and xyz and monster and yours and field and attack_position), other
          := pick(1, monster and theirs and field))
        do: if_you_do(change_position(mine), destroy(other))
      - target: >-
          together(mine := pick(1, earth and machine and xyz and monster and yours and field and defense_position),
          other := pick(1, spell_trap and theirs and field))
        do: if_you_do(change_position(mine), destroy(other))

Spiritual Earth Art - Kurogane:
  digest: 2d534292486b
  1:
    kind: activation
    cost: tribute(pick(1, earth and monster and yours and field))
    target: pick(1, level <= 4 and earth and monster and yours and gy and not paid)
    do: special_summon(target)

Spiritual Water Art - Aoi:
  digest: e6a55d94c2fd
  1:
    kind: activation
    cost: tribute(pick(1, water and monster and yours and field))
    do: then(reveal(card and theirs and hand), send(pick(1, card and theirs and hand)))

Splash Capture:
  digest: 2862e70907ed
  1:
    kind: activation
    when: summoned(xyz) and by(opponent)
    cost: banish(pick(2, fish and monster and yours and gy))
    target: pick(1, event_card and face_up and monster and theirs and field)
    do: take_control(that_target)

Split Mirror of the Underworld:
  digest: 431ed273e123
  1:
    kind: activation
    modes:
      - when: takes_damage(you) and by_battle and exists(attacker and theirs)
        do: if_you_do(special_summon(pick(1, monster and yours and gy and atk <= event_amount)), end_battle_phase)
      - {when: takes_damage(you) and by_effect and by(opponent), do: damage(2 * event_amount)}

Springans Interluder:
  digest: 1540274c08d4
  2:
    kind: trigger
    if: leaves_field and by_effect and was(xyz and face_up and monster and yours and field)
    provided: perhaps_in_damage_step
    do: give(face_up and monster and theirs and field, turn, gains_atk(-1000))

Star Siphon:
  digest: 3a7428839763
  1-2:
    kind: activation
    when: summoned(special) and synchro and face_up
    target: pick(1, event_card and synchro and face_up and field)
    do: >-
      if_you_do(summon_tokens(1, "Siphon Token", Spellcaster, DARK, 1, 0, 0), only_if(exists(target and face_up),
      also(give(those(summon), lasting, level_becomes(of(target, level))), give(target, lasting, level_becomes(1)))))

Stardust Mirage:
  digest: b997ad980af3
  1:
    kind: activation
    provided: exists(level >= 8 and dragon and synchro and monster and yours and field)
    do: >-
      special_summon(as_many(5, monster and yours and gy and underwent(destroyed and (by_battle or (by_effect and
      by(opponent))))))

Stardust Re-Spark:
  digest: c466b11862df
  1:
    kind: activation
    when: attacks and directly and theirs and was_summoned(special) and atk >= lp(you)
    do: >-
      then(if_you_do(negate_attack, draw(1)), may(special_summon(pick(1, archetype("Stardust") and monster and yours and
      (extra or gy)))))

Startling Stare of the Snake-Eyes:
  digest: df843d140ac2
  1.2: {target: 'pick(1, face_up and monster_card and continuous and spell and field)', do: special_summon(target)}

Statue of Anguish Pattern:
  digest: 9faee2f160f2
  1: {kind: activation, do: 'summon_as_monster("effect trap continuous", Rock, EARTH, 7, 0, 2500)'}
  2:
    kind: continuous
    provided: monster and exists(trap and face_up and monster and field and not this)
    applies: each(this, cannot(targeted and by(opponent)))
  3:
    kind: trigger
    if: summoned(special) and was(yours and spell_zone) and not this
    provided: not damage_step and monster
    target: pick(1, card and field)
    do: destroy(target)

Straight Flush:
  digest: b82a571f120b
  1:
    kind: activation
    provided: count(card and theirs and spell_zone) == 5
    do: destroy(card and theirs and spell_zone)

Strike Slash:
  digest: cf3a13df85fd
  1: {kind: activation, when: attacks and yours, do: 'give(attacker, turn, gains_atk(700), piercing)'}

Summon Limit:
  digest: eb6a7e92467f
  1:
    kind: continuous
    applies:
      - cannot(summoned and by(you) and occasions(summoned and by(you)) >= 2)
      - cannot(summoned and by(opponent) and occasions(summoned and by(opponent)) >= 2)

Super Quantal Mech Sword - Magnaslayer:
  digest: ca83e10b0917
  3:
    kind: quick
    provided: turn_of(you) and during(battle) and exists(its_monster)
    cost: also(bearer := choose(its_monster), send(this))
    do: give(bearer, turn, attacks_per_turn(3))

Super Quantal Union - Magnaformation:
  digest: 83802f047bc2
  2:
    kind: quick
    target: pick(1, archetype("Super Quant") and xyz and monster and yours and field)
    do: attach(pick(1, face_up and monster and yours and field and not target and not token), target)

Super Team Buddy Force Unite!:
  digest: 48075f1174dd
  1:
    kind: activation
    target: pick(1, face_up and monster and field)
    do: >-
      special_summon(pick(1, monster and yours and (hand or gy) and shares(original_type, target) and not
      shares(original_name, target)))

Survival of the Fittest:
  digest: 63f086cb237d
  3:
    kind: trigger
    when: sent and destroyed and by_battle and was(theirs) and by_card(its_monster)
    provided: exists(its_monster and attacker) and exists(monster and theirs and field)
    do: give(its_monster, turn, attacks_in_a_row(2), cannot(attacks and directly and attacks_made == 1))

Swallow Flip:
  digest: 376eb3082e02
  1:
    kind: activation
    when: activated and monster and set_off_by(summoned(special))
    do: if_you_do(negate_activation, destroy(event_card))

Tactical Exchanger:
  digest: e5c918c78b79
  1:
    kind: activation
    target: >-
      pick(1, face_up and monster and yours and field, exists(archetype("Rokket") and monster and yours and (deck or gy)
      and not shares(original_name, picked)))
    do: >-
      if_you_do(destroy(target), special_summon(pick(1, archetype("Rokket") and monster and yours and (deck or gy) and
      not shares(original_name, target))))

Terrible Deal:
  digest: ce5d66fa699d
  1-2:
    kind: activation
    when: activated and as_card and spell and by(opponent)
    cost: pay(1000)
    do: discard(at_random(1, card and theirs and hand))

Terror of Trishula:
  digest: b3371541045b
  1:
    kind: activation
    provided: >-
      distinct(name, archetype("Ice Barrier") and synchro and monster and yours and field) >= 1 and (exists(card and
      theirs and field) or (distinct(name, archetype("Ice Barrier") and synchro and monster and yours and field) >= 2
      and exists(card and theirs and gy)) or (distinct(name, archetype("Ice Barrier") and synchro and monster and yours
      and field) >= 3 and exists(card and theirs and hand)))
    do: >-
      if_you_do(kinds := reckon(distinct(name, archetype("Ice Barrier") and synchro and monster and yours and field)),
      after_that(only_if(kinds >= 1, banish(pick(1, card and theirs and field))), only_if(kinds >= 2, banish(pick(1,
      card and theirs and gy))), only_if(kinds >= 3, banish(at_random(1, card and theirs and hand)))))

Terrors of the Overroot:
  digest: d25081eb0b10
  1:
    kind: activation
    target: together(first := pick(1, card and theirs and field), second := pick(1, card and theirs and gy))
    do: >-
      if_you_do(send(first), for_player(opponent, only_if(fits(second, monster), special_summon(second, face_down),
      set(second))))

The Black Goat Laughs:
  digest: c859c525b29d
  1:
    kind: activation
    cost: declare_name_of("monster")
    do: impose(turn, cannot(summoned(special) and was(declared and not gy)))
  2:
    kind: quick
    from: gy
    cost: also(banish(this), declare_name_of("monster"))
    do: impose(turn, cannot(activated and monster and field and declared))

The Continuing Epic of Charles:
  digest: 9ecf8aac043a
  1:
    kind: activation
    do: >-
      then(if_you_do(reveal(pick(1, archetype("Noble Arms") and equip_card and spell and yours and hand)),
      special_summon(pick(1, archetype("Infernoble Knight") and monster and yours and (hand or deck)))),
      either(equip(those(reveal), those(summon)), send(those(reveal))))

The Deep Grave:
  digest: 12e0e978fec2
  1:
    kind: activation
    target: pick(1, monster and gy)
    do: give(target, your_next_turn, once(phase(standby) and turn_of(you), special_summon(it)))

The Dragon's Bead:
  digest: c0cc03f98d97
  1-2:
    kind: quick
    when: activated and as_card and trap and targets_one and targets(face_up and dragon and monster and field)
    cost: discard(pick(1, card and yours and hand))
    do: if_you_do(negate_effect, destroy(event_card))

The Emperor's Holiday:
  digest: a2f978857a0e
  1: {kind: continuous, applies: 'each(equip_card and field, negated)'}

The Forceful Checkpoint:
  digest: de2cd82f65c5
  1:
    kind: activation
    when: attacks and theirs
    provided: exists(card and theirs and hand)
    do: >-
      if_you_do(reveal(card and theirs and hand), only_if(exists(monster and theirs and hand), then(negate_attack,
      discard(pick(1, monster and theirs and hand)))))

The Return to the Normal:
  digest: 95cbcd3b4736
  1:
    kind: activation
    when: summoned(normal, special) and alone and face_up
    provided: not damage_step
    do: only_if(exists(event_card and field), destroy(face_up and monster and field and atk < of(event_card, atk)))

The Selection:
  digest: 35d53eb47ab8
  1-2:
    kind: activation
    when: would_be_summoned and has_partner(face_up and monster and field and shares(type, it))
    cost: pay(1000)
    do: if_you_do(negate_summon, destroy(event_card))

The Traveler and the Burning Abyss:
  digest: 1cb6a3d27336
  1:
    kind: activation
    target: at_least(1, archetype("Burning Abyss") and monster and yours and gy and underwent(sent))
    do: special_summon(target, in_defense)

Therion Stand Up!:
  digest: d49342748923
  2:
    kind: quick
    from: gy
    provided: during(main)
    cost: banish(this)
    target: >-
      together(mine := pick(1, archetype("Therion") and monster and yours and field), fallen := pick(1,
      archetype("Therion") and monster and yours and gy))
    do: equip(fallen, mine and yours)

Three of a Kind:
  digest: 899cbe16e0f2
  1:
    kind: activation
    provided: >-
      exists(face_up and monster and yours and field and not token and has_partner(face_up and monster and yours and
      field and not token and shares(name, it) and count(face_up and monster and yours and field and not token and
      shares(name, it)) >= 3))
    target: pick(3, card and theirs and field)
    do: destroy(that_target)

Three Strikes Barrier:
  digest: 4a99bf5ff840
  1.3: {do: 'impose(turn, whenever(takes_damage(opponent) and by_battle and by_card(yours), gain(event_amount)))'}

Thunder Dragon Discharge:
  digest: b34c5ca29c5a
  1: {kind: continuous, applies: cannot(activation_negated and thunder and monster and yours)}

Tiki Curse:
  digest: 5faff68d5da8
  1: {kind: activation, do: 'summon_as_monster("effect trap continuous", Rock, DARK, 4, 1800, 1000)'}
  2:
    kind: trigger
    if: reaches(after_calculation)
    mandatory: true
    provided: monster and exists(battling and trap and yours and not this) and exists(battling and theirs)
    do: destroy(battling and theirs)

Time Engine:
  digest: 87bbbfdbcd2a
  2:
    kind: activation
    if: destroyed and was(monster and yours and field) and (by_battle or (by_effect and by(opponent)))
    target: pick(1, event_card and monster and (gy or banishment))
    do: >-
      then(special_summon(target), only_if(fits(them, level >= 5 and machine) and exists(archetype("Metalmorph") and
      trap and yours and (field or gy) and not this), may(then(destroy(monster and theirs and field),
      may(damage(of(those(summon), original_atk)))))))

Time Seal:
  digest: 2e844210b1d4
  1: {kind: activation, do: 'impose(lasting, skips(draw, opponent))'}

Time Thief Power Reserve:
  digest: 5d5072740d68
  1:
    kind: activation
    do: >-
      then(summon_as_monster("normal trap continuous", Psychic, DARK, 4, 1900, 2500), may(special_summon(pick(1, machine
      and archetype("Time Thief") and monster and yours and (hand or deck or gy)))))
  2:
    kind: quick
    from: gy
    provided: exists(xyz and monster and yours and field and has_material(spell) and has_material(trap))
    cost: banish(this)
    do: banish(pick(1, card and field))

Time to Stand Up:
  digest: 0b6e3a44c300
  1:
    kind: activation
    provided: exists(dragon and synchro and monster and field)
    do: special_summon(up_to(2, (archetype("Resonator") or (level == 1 and dragon)) and monster and yours and deck))

Tindangle Delaunay:
  digest: e0a15910defc
  1:
    kind: activation
    when: takes_damage(you) and by_battle and exists(attacker and theirs)
    provided: distinct(name, archetype("Tindangle") and monster and yours and gy) >= 3
    do: if_you_do(destroy(attacker), special_summon(pick(1, named("Tindangle Acute Cerberus") and yours and extra)))

Token Stampede:
  digest: 8501ddffa482
  1: {kind: continuous, applies: 'each(token and attack_position, gains_atk(1000), indestructible(by_battle))'}

Tragedy:
  digest: 27d3c3c98616
  1:
    kind: activation
    when: turned_from(in_attack) and face_up and theirs
    do: destroy(defense_position and monster and theirs and field)

Transaction Rollback:
  digest: bee16acbe90f
  1:
    kind: activation
    cost: pay(half(lp(you)))
    target: pick(1, normal and trap and theirs and gy and not named("Transaction Rollback") and applicable)
    do: apply_effect(target)
  2:
    kind: quick
    from: gy
    cost: also(banish(this), pay(half(lp(you))))
    target: pick(1, normal and trap and yours and gy and not named("Transaction Rollback") and applicable)
    do: apply_effect(target)

Trap Dustshoot:
  digest: 2d82d3e25744
  1:
    kind: activation
    provided: count(card and theirs and hand) >= 4
    do: >-
      if_you_do(reveal(card and theirs and hand), only_if(exists(monster and theirs and hand), shuffle_in(pick(1,
      monster and theirs and hand))))

Trap of Board Eraser:
  digest: a2106bbafd6b
  1-2:
    kind: activation
    when: activated and would_damage(you)
    do: >-
      also(while_answered(no_damage(takes_damage(you) and by_effect)), only_if(exists(card and theirs and hand),
      discard(picked_by(pick(1, card and theirs and hand), opponent))))

Trap Trick:
  digest: 056569749fdb
  1-3:
    kind: activation
    do: >-
      also(if_you_do(banish(pick(1, normal and trap and yours and deck and not named("Trap Trick"), exists(trap and
      yours and deck and not picked and shares(name, picked)))), set(pick(1, trap and yours and deck and shares(name,
      those(banish)))), impose(turn, each(those(place), usable_at_once))), impose(turn, cannot(activated and as_card and
      trap and by(you) and happened(activated and as_card and trap and by(you) and since_applied))))

Triamid Pulse:
  digest: a5a07f0fce01
  1:
    kind: quick
    cost: banish(pick(2, ((rock and monster) or field_spell) and yours and gy))
    limit: turn
    modes:
      - {target: 'pick(1, face_up and card and field and not this)', do: destroy(target)}
      - {target: 'pick(1, rock and monster and yours and gy)', do: 'special_summon(target, in_defense)'}
      - {target: 'up_to(3, field_spell and yours and gy)', do: 'then(shuffle_in(target), draw(1))'}

True Light:
  digest: 70820c13678e
  4.2:
    do: >-
      set(pick(1, spell_trap and yours and deck and mentions("Blue-Eyes White Dragon") and not shares(name, card and
      yours and ((field and face_up) or gy))))

Tuner Capture:
  digest: 8fee41f028e8
  1-2:
    kind: activation
    when: summoned(synchro) and by(opponent)
    target: pick(1, tuner and monster and theirs and gy and used_for(event_card))
    do: special_summon(target)

Tuner's Barrier:
  digest: da44d7c32cea
  1-2:
    kind: activation
    target: pick(1, face_up and tuner and monster and yours and field)
    do: give(target and face_up, next_turn, indestructible(by_battle or by_effect))

Twilight Eraser:
  digest: 5ce1ad3bb95f
  1:
    kind: activation
    provided: >-
      exists(archetype("Lightsworn") and monster and yours and field and has_partner(archetype("Lightsworn") and monster
      and yours and field and shares(type, it) and not shares(name, it)))
    cost: banish(pick(2, archetype("Lightsworn") and monster and yours and gy))
    target: pick(2, card and field)
    do: banish(target)

Two-Pronged Attack:
  digest: 77af37dca16e
  1:
    kind: activation
    target: together(pick(2, monster and yours and field), pick(1, monster and theirs and field))
    do: destroy(all_targets)

Tyrant's Temper:
  digest: 65f6e8dfebcd
  1: {kind: activation, cost: 'tribute(pick(1, monster and yours and field))'}
  2: {kind: continuous, applies: 'each(face_up and monster and owned_by(you), unaffected(trap and not this))'}

Tyrant's Tirade:
  digest: 7b81a25894a9
  1: {kind: activation, cost: 'tribute(pick(2, monster and yours and field))'}
  2: {kind: continuous, applies: cannot(activated and monster and (hand or field))}

Tyrant's Tummyache:
  digest: 053025723d38
  2: {kind: continuous, applies: cannot(summoned(special) and level >= 6)}

Ultimate Providence:
  digest: ad28159b29a1
  1:
    kind: activation
    when: activated and (as_card or monster)
    cost: discard(pick(1, card and yours and hand and shares(card_type, event_card)))
    do: if_you_do(negate_activation, destroy(event_card))

United Front:
  digest: 4010c0bfd614
  1:
    kind: activation
    when: activated and as_card and trap
    provided: >-
      count(face_up and monster and yours and field and level >= 1) > distinct(level, face_up and monster and yours and
      field and level >= 1)
    do: if_you_do(negate_activation, destroy(event_card))

Universal Adapter:
  digest: 4f0bc5825700
  1:
    kind: activation
    target: pick(1, face_up and monster and theirs and field)
    do: give(face_up and monster and field and not target, turn, atk_becomes(of(target, atk)))

Unwavering Bond:
  digest: 88294f2edad6
  1:
    kind: activation
    when: activated and by(opponent) and ((pendulum and monster) or (pendulum_zone and not as_card))
    do: if_you_do(negate_activation, banish(event_card))

Vain Betrayer:
  digest: b22240503806
  1-2: {kind: activation, when: attacks and theirs and xyz, target: 'pick(1, attacker)', do: tie(target)}
  3:
    kind: trigger
    mandatory: true
    if: phase(end) and turn_of(opponent)
    provided: exists(its_monster)
    do: send(top(3, opponent))
  4:
    kind: continuous
    applies: ['each(its_monster, negated, cannot(attacks))', 'whenever(its_monster and leaves_field, destroy(this))']

Variable Form:
  digest: 4e1651df473a
  1:
    kind: quick
    limit: turn
    modes:
      - target: pick(2, archetype("Inzektor") and monster and yours and field)
        do: >-
          only_if(count(nth_target(1) or target) == 2, if_you_do(worn := choose(pick(1, target)), equip(worn, target and
          not worn)))
      - target: pick(1, archetype("Inzektor") and monster_card and equip_card and yours and spell_zone)
        do: special_summon(that_target, in_defense)

Venom Burn:
  digest: 8a1e3ac77c53
  1-2:
    kind: activation
    target: pick(1, monster and field and counters("Venom") >= 1)
    do: if_you_do(removed := remove_counters(target, "Venom", of(target, counters("Venom"))), damage(700 * removed))

Viper's Grudge:
  digest: 2d255cd64cd7
  1:
    kind: continuous
    applies: >-
      each(monster and yours and field and not reptile and face_up, cannot(attacks), cannot(activated and by(you)))

Virtue Stream:
  digest: 8c90f59a169a
  1:
    kind: activation
    target: >-
      together(pick(1, face_up and (fish or sea_serpent or aqua) and monster and yours and field), pick(2, card and
      theirs and field))
    do: destroy(target)
  2-3:
    kind: quick
    from: gy
    cost: banish(this)
    target: pick(1, face_up and monster and field)
    do: >-
      only_if(exists(target and water), give(target, turn, spared_once(by_effect)), give(target, lasting,
      attribute_becomes(WATER)))

Vivid Tail:
  digest: 747e3c33b7ec
  2:
    kind: quick
    from: gy
    target: pick(1, face_up and card and yours and field)
    do: >-
      if_you_do(set(this), give(them, lasting, banished_on_leaving), add(target and face_up), impose(turn,
      cannot(activated and by(you) and shares(name, them))))

Void Trap Hole:
  digest: 893bba244b63
  1:
    kind: activation
    when: summoned(special) and by(opponent) and atk >= 2000
    do: >-
      if_you_do(give(pick(1, event_card and face_up and monster and field and effect and atk >= 2000), lasting,
      negated), destroy(them))

Volcanic Emission:
  digest: 6acdc00abdb7
  1.1:
    do: >-
      either(add(pick(1, archetype("Volcanic") and monster and yours and deck)), if_you_do(special_summon(pick(1,
      archetype("Volcanic") and monster and yours and deck), ignoring_conditions), give(them, turn, once(phase(end),
      add(it)))))
  1.2:
    target: pick(1, pyro and monster and field and original_atk > 0)
    do: only_if(fits(target, yours), damage(half(of(target, original_atk))), damage(of(target, original_atk)))

Volcanic Inferno:
  digest: b17f67cce12e
  1:
    kind: quick
    when: activated and by(opponent) and monster and field
    cost: banish(pick(1, pyro and monster and yours and gy))
    do: then(damage(500), only_if(fits(paid, archetype("Volcanic")), may(negate_effect)))

Volcanic Recharge:
  digest: c46dfac5ec7c
  1: {kind: activation, target: 'up_to(3, archetype("Volcanic") and monster and yours and gy)', do: shuffle_in(target)}

Waking the Dragon:
  digest: 6ab9e6764fca
  1:
    kind: trigger
    if: this and leaves_field and by_effect and by(opponent) and was(face_down and yours) and (gy or banishment)
    do: special_summon(pick(1, monster and yours and (deck or extra)))

Warning Point:
  digest: 19ee599e5a92
  1:
    kind: activation
    when: summoned and face_up
    do: give(event_card and face_up, turn, cannot(attacks), negated, cannot(used_as(fusion, synchro, xyz, link)))

Waterfall of Dragon Souls:
  digest: 6b4e4ee5b144
  1:
    kind: activation
    modes:
      - {do: 'add(pick(1, wyrm and monster and yours and deck))'}
      - cost: send(at_least(1, wyrm and monster and yours and (hand or (field and face_up))))
        do: draw(count(paid) + 1)

Weighbridge:
  digest: 2a5875c485c1
  1:
    kind: activation
    provided: count(monster and theirs and field) >= count(monster and yours and field) + 2
    do: make(opponent, send(all_but(1, monster and theirs and field)))

White Howling:
  digest: ba29f88c27da
  1:
    kind: activation
    provided: exists(water and monster and yours and field)
    target: pick(1, spell and theirs and gy)
    do: >-
      if_you_do(banish(target), impose(turn, each(spell and theirs and field, negated), negates_links(by(opponent) and
      spell and field)))

Wicked Rebirth:
  digest: 91f7d5cfd5fe
  1-2:
    kind: activation
    cost: pay(800)
    target: pick(1, synchro and monster and yours and gy)
    do: if_you_do(special_summon(target, in_attack), tie(them))
  3-4:
    kind: continuous
    applies:
      - each(its_monster, negated, cannot(attacks and happened(its_monster and summoned(special))))
      - whenever(this and leaves_field and exists(its_monster), destroy(its_monster))
      - whenever(its_monster and destroyed, destroy(this))

Wild Tornado:
  digest: c173f697a6ca
  1:
    kind: activation
    target: pick(1, face_up and card and spell_zone)
    do: then(destroy(target and face_up), for_player(controller, may(set(pick(1, spell_trap and yours and hand)))))

XX-clusion:
  digest: 23c907b84717
  1:
    kind: activation
    when: activated and by(opponent) and monster and hand
    do: >-
      then(negate_activation, only_if(exists(card and theirs and hand), discard(picked_by(pick(1, card and theirs and
      hand), opponent))))

Yad'al-Hecahands:
  digest: 0eba3e9def7b
  1:
    kind: activation
    when: activated and by(opponent) and as_card
    provided: exists(archetype("Hecahands") and monster and yours and field)
    do: then(if_you_do(negate_activation, destroy(event_card)), may(set(those(destroy) and spell_trap)))

Yang Zing Brutality:
  digest: bcc7d1b64e11
  1:
    kind: activation
    provided: at(calculation) and exists(battling and archetype("Yang Zing") and yours) and exists(battling and theirs)
    do: >-
      if_you_do(give(battling and yours, calculation, atk_becomes(2 * original_atk), def_becomes(2 * original_def)),
      give(them, damage_step, once(reaches(damage_end), destroy(it))))

Zenmaiday:
  digest: f94ca2650645
  1:
    kind: quick
    target: pick(1, machine and xyz and monster and yours and field)
    do: >-
      attach(pick(1, archetype("Wind-Up") and monster and yours and (hand or (field and face_up and not token)) and not
      target), target)
    limit: [turn, chain-shared]
  2-4:
    kind: quick
    cost: send(this and face_up)
    target: pick(1, archetype("Wind-Up") and xyz and monster and yours and field)
    do: overlay(pick(1, archetype("Wind-Up") and xyz and yours and extra and rank == of(target, rank) + 1), that_target)
    limit: chain-shared

Zenmairch:
  digest: 9a32059899f6
  1:
    kind: activation
    target: pick(1, level <= 4 and archetype("Wind-Up") and monster and yours and field)
    do: >-
      then(add(target), special_summon(pick(1, archetype("Wind-Up") and monster and yours and hand and shares(level,
      them))))
