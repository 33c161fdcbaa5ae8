Saambell the Star Bonder:
  digest: c52b4ba255c5
  1:
    kind: ignition
    from: pendulum
    provided: exists(yours and pendulum_zone and not this and original_level == of(this, original_level))
    do: if_you_do(destroy(yours and pendulum_zone and not this), special_summon(this))

Saffira, Divine Dragon of the Voiceless Voice:
  digest: ffcbb5444612
  3:
    kind: trigger
    when: attacks and (light and ritual and (warrior or dragon) or against(light and ritual and (warrior or dragon)))
    do: discard(at_random(1, card and theirs and hand))

Saffira, Queen of Dragons:
  digest: 2cb3d457cc7e
  2:
    kind: trigger
    if: phase(end)
    provided: underwent(summoned(ritual)) or happened(sent and light and monster and was(hand or deck) and since_this)
    modes:
      - {do: 'then(draw(2), discard(pick(1, card and yours and hand)))'}
      - {do: 'discard(at_random(1, card and theirs and hand))'}
      - {do: 'add(pick(1, light and monster and yours and gy))'}

Salamandra, the Flying Flame Dragon:
  digest: 57a100cdf38f
  1:
    kind: continuous
    from: equipped
    applies: each(its_monster and (named("Flame Swordsman") or mentions("Flame Swordsman")), gains_atk(700))

Salvage Warrior:
  digest: e581949a7b20
  1:
    kind: trigger
    when: this and summoned(tribute)
    do: special_summon(pick(1, tuner and monster and yours and (hand or gy)))

Samsara D Lotus:
  digest: 1fa98def5bc1
  2:
    kind: quick
    when: activated and monster
    provided: turn_of(opponent) and exists(archetype("Yubel") and monster and yours and field)
    cost: tribute(this)
    do: rewrite(destroy(pick(1, archetype("Yubel") and monster and field)))

Samsara Kaiser:
  digest: 808d946a08fb
  1: {kind: trigger, if: this and used_as(tribute), mandatory: true, do: add(this)}

Samsara Lotus:
  digest: fe143d3fda31
  2: {kind: trigger, if: phase(standby), mandatory: true, provided: turn_of(you), do: 'damage(1000, you)'}

Samurai Sword Baron:
  digest: a3e7c98abe6d
  1-2:
    kind: ignition
    target: pick(1, defense_position and monster and theirs and field)
    do: change_position(that_target, in_attack)
    limit: turn

Sand Gambler:
  digest: 3cfa84a9487c
  1-4:
    kind: ignition
    do: >-
      if_you_do(heads := toss(3), only_if(heads == 3, destroy(monster and theirs and field), only_if(heads == 0,
      destroy(monster and yours and field))))
    limit: turn

Sanga of the Thunder:
  digest: 7ae656837d6f
  1:
    kind: quick
    provided: at(calculation) and turn_of(opponent) and exists(this and attack_target)
    target: pick(1, attacker)
    do: give(that_target, calculation, atk_becomes(0))
    limit: face-up

Santa Claws:
  digest: 75012534db11
  2: {kind: trigger, if: phase(end), provided: underwent(summoned(special) and by_itself), do: draw(1), limit: turn}

'Sasuke Samurai #2':
  digest: 90fa5deb5176
  1-2: {kind: ignition, cost: pay(800), do: 'impose(turn, cannot(activated and as_card))', limit: turn}

'Sasuke Samurai #3':
  digest: f3a79bc30ce9
  1:
    kind: trigger
    mandatory: true
    when: this and takes_damage(opponent) and by_battle
    do: draw(7 - count(card and theirs and hand), opponent)

Sauge de Fleur:
  digest: 5ed1eed01e48
  1:
    kind: ignition
    from: hand
    target: together(monster and yours and field, card and field)
    do: if_you_do(special_summon(this), destroy(target))

Sauropod Brachion:
  digest: ce2e9e392007
  5:
    kind: continuous
    provided: exists(this and attack_target)
    applies: double_damage(takes_damage(opponent) and by_battle)

Scareclaw Acro:
  digest: 9abe388aad99
  1-2:
    kind: procedure
    from: hand
    do: >-
      special_summon_to(this, (adjacent_to(archetype("Scareclaw") and monster and yours and field) or
      in_column_of(archetype("Scareclaw") and monster and yours and field)) and main_monster_zone)
    limit: name

Scareclaw Astra:
  digest: a2e5c0f1cf71
  1-2:
    kind: procedure
    from: hand
    do: >-
      special_summon_to(this, (adjacent_to(archetype("Scareclaw") and monster and yours and field) or
      in_column_of(archetype("Scareclaw") and monster and yours and field)) and main_monster_zone)
    limit: name
  3:
    kind: continuous
    provided: distinct(name, defense_position and archetype("Scareclaw") and monster and yours and field) >= 2
    applies: >-
      each(archetype("Scareclaw") and monster and yours and extra_monster_zone, attacks_per_turn(distinct(name,
      defense_position and archetype("Scareclaw") and monster and yours and field)))

Scareclaw Belone:
  digest: 67558580549c
  1-2:
    kind: procedure
    from: hand
    do: >-
      special_summon_to(this, (adjacent_to(archetype("Scareclaw") and monster and yours and field) or
      in_column_of(archetype("Scareclaw") and monster and yours and field)) and main_monster_zone)
    limit: name

Scareclaw Reichheart:
  digest: 8b0ec8a18a2c
  1:
    kind: procedure
    from: hand
    do: >-
      special_summon_to(this, main_monster_zone and (adjacent_to(archetype("Scareclaw") and monster and yours and field)
      or in_column_of(archetype("Scareclaw") and monster and yours and field)))

Scary Moth:
  digest: 11443513f686
  1:
    kind: continuous
    applies:
      - cannot(summoned(special) and by(you) and happened(summoned(special) and by(you) and since_this))
      - cannot(summoned(special) and by(opponent) and happened(summoned(special) and by(opponent) and since_this))

Score the Melodious Diva:
  digest: 7f971aef33e6
  1:
    kind: quick
    from: hand
    provided: at(calculation) and exists(battling and archetype("Melodious") and yours) and exists(battling and theirs)
    cost: send(this)
    do: give(battling and theirs, turn, atk_becomes(0), def_becomes(0))

Scrap Breaker:
  digest: d2af3ca3f19d
  1: {kind: procedure, from: hand, provided: exists(monster and theirs and field), do: special_summon(this)}
  2:
    kind: trigger
    when: this and summoned(special) and by_itself
    mandatory: true
    target: pick(1, archetype("Scrap") and monster and yours and field)
    do: destroy(target and face_up)

Scrap Golem:
  digest: 93a16245ecc5
  1:
    kind: ignition
    target: pick(1, level <= 4 and archetype("Scrap") and monster and yours and gy)
    do: either(special_summon(that_target), special_summon(that_target, to_their_field))
    limit: turn

Scrap Hunter:
  digest: a1e8c5c67b20
  1-2:
    kind: ignition
    target: pick(1, archetype("Scrap") and monster and yours and field and not this)
    do: if_you_do(destroy(target and face_up), send(pick(1, tuner and monster and yours and deck)))
    limit: turn

Scrap Kong:
  digest: 0d16a34d2e81
  2:
    kind: trigger
    if: this and destroyed and by_effect and by_card(archetype("Scrap")) and sent
    target: pick(1, archetype("Scrap") and monster and yours and gy and not named("Scrap Kong"))
    do: add(target)

Scrap Raptor:
  digest: 2a39b3045297
  1:
    kind: ignition
    target: pick(1, monster and yours and field)
    do: also(destroy(target), impose(turn, extra_normal_summon(archetype("Scrap"))))

Scrap Worm:
  digest: ffce88dc2ce0
  2:
    {kind: trigger, if: reaches(battle_end), mandatory: true, provided: turn_of(you) and underwent(battled),
     do: destroy(this)}
  3:
    kind: trigger
    if: this and destroyed and by_effect and by_card(archetype("Scrap")) and sent
    target: pick(1, archetype("Scrap") and monster and yours and gy and not named("Scrap Worm"))
    do: add(target)

Sea Archiver:
  digest: 771235674cba
  1:
    kind: trigger
    from: [hand, gy]
    if: summoned(normal, special) and pointed_by(link)
    provided: not damage_step
    do: if_you_do(special_summon(this), give(them, lasting, banished_on_leaving))

Search Striker:
  digest: 709212565030
  1-3:
    kind: trigger
    if: reaches(damage_start)
    provided: exists(this and attacker) and exists(foe and face_down)
    do: >-
      if_you_do(destroy(foe), give(this, turn, once(reaches(battle_end), also(change_position(it, in_defense), give(it,
      your_next_turn, cannot(repositioned and not by_effect))))))

Second Booster:
  digest: 3f24db25a9f5
  1-2:
    kind: ignition
    cost: tribute(this)
    target: pick(1, attack_position and monster and yours and field and not this)
    do: give(target, turn, gains_atk(1500))

Senior Silver Ninja:
  digest: 54e0a9829bb6
  2: {kind: restriction, applies: only_one_in_play(named("Senior Silver Ninja"))}

Senko the Skybolt Star:
  digest: 995fc9d2f96b
  2:
    kind: ignition
    from: gy
    cost: banish(this)
    target: >-
      together(mine := pick(1, level >= 5 and warrior and monster and yours and field and atk >= 1500), other := pick(1,
      attack_position and monster and theirs and field))
    do: if_you_do(lose_exactly(mine, 1500, 0), destroy(other))

Shadowslayer:
  digest: c31729124e14
  1:
    kind: continuous
    provided: not exists(attack_position and monster and theirs and field)
    applies: each(this, attacks_directly)

Shield Warrior:
  digest: 79f55ceaf992
  1:
    kind: quick
    from: gy
    provided: at(calculation) and exists(battling and yours)
    cost: banish(this)
    do: give(battling and yours, damage_step, indestructible(by_battle))

Shien's Advisor:
  digest: d76577258297
  1:
    kind: trigger
    if: this and summoned(normal)
    mandatory: true
    provided: exists(archetype("Six Samurai") and monster and yours and field)
    cost: declare_type
    do: impose(lasting, cannot((attacks or summoned(special)) and declared and exists(this and field and face_up)))

Shien's Squire:
  digest: 63ba89026e79
  1:
    kind: quick
    from: hand
    provided: at(calculation) and exists(battling and archetype("Six Samurai") and yours)
    cost: send(this)
    do: give(battling and yours, turn, indestructible(by_battle))

Shiina, Twin Tempests of Celestial Thunder:
  digest: 9f1b9dcd9d00
  2:
    kind: quick
    from: hand
    when: activated and by(opponent)
    provided: exists(wind and monster and yours and field)
    do: >-
      then(special_summon(this), only_if(fits(event_card, monster), add(face_up and monster and field and not
      named("Shiina, Twin Tempests of Celestial Thunder")), add(spell_trap and field)))

Shine Knight:
  digest: 24c0fe20477a
  1: {kind: continuous, provided: defense_position, applies: 'each(this, level_becomes(4))'}

Shining Star Dragon:
  digest: 2d3d4e8cf538
  1:
    kind: quick
    from: hand
    provided: turn_of(opponent) and during(main)
    target: pick(1, dragon and synchro and monster and yours and gy)
    do: >-
      then(if_you_do(special_summon(this), back := special_summon(target), give(back, lasting, negated)),
      may(synchro_summon(dragon and synchro and yours and extra, including(named("Shining Star Dragon")))))

Shining Umbral Horror:
  digest: 46b26e241f4f
  1:
    kind: trigger
    from: hand
    if: summoned(normal, special) and by(you) and (archetype("Umbral Horror") or (archetype("Masquerade") and xyz))
    provided: not damage_step
    do: >-
      then(if_you_do(special_summon(this), draw(1)), only_if(fits(those(draw), archetype("Umbral Horror") and monster),
      may(special_summon(those(draw)))))
  2: {kind: continuous, applies: 'each(this, double_material(archetype("Number") and xyz))'}

Shinobi Necro:
  digest: e6c480f4b243
  2:
    kind: trigger
    if: this and banished and face_up and was(gy) and (by_cost or by_effect)
    do: if_you_do(special_summon(this), give(them, lasting, banished_on_leaving))

Shiranui Solitaire:
  digest: f8cb6e5fe8bc
  2:
    kind: trigger
    if: this and banished
    target: >-
      up_to(1 + lesser(1, count(named("Shiranui Style Synthesis") and field)), archetype("Shiranui") and monster and
      yours and banishment and not named("Shiranui Solitaire"))
    do: special_summon(target)

Shiranui Spectralsword:
  digest: 6d33ec0b5726
  1:
    kind: ignition
    from: gy
    provided: turns_here > 0
    target: pick(1, not tuner and zombie and monster and yours and gy and level >= 1)
    do: >-
      only_if(exists(this) and exists(target), if_you_do(banish(this or target), special_summon(pick(1, zombie and
      synchro and monster and yours and extra and level == of(this, level) + of(target, level)))))

Shogi Lance:
  digest: 407c412f44c0
  1:
    kind: ignition
    target: pick(1, level == 3 and beast_warrior and monster and yours and field and not this)
    do: >-
      only_if(exists(this) and exists(target), if_you_do(total := reckon(of(this or target, level)), give(this or
      target, lasting, level_becomes(total))))
    limit: turn

Silent Abyss:
  digest: f775902afe06
  1:
    kind: trigger
    when: this and destroyed and by_battle and sent
    mandatory: true
    do: destroy(monster and field and (face_down or not water))

Silent Angler:
  digest: ce6bb3d91fdc
  1:
    kind: procedure
    from: hand
    provided: exists(water and monster and yours and field)
    do: if_you_do(special_summon(this), impose(turn, cannot(summoned(special) and by(you) and was(hand))))

Silent Insect:
  digest: 0d1d96c20c24
  1:
    kind: trigger
    if: this and summoned(normal, flip)
    mandatory: true
    do: change_position(this and attack_position, in_defense)

Silent Magician Zero:
  digest: 8664c0871184
  2:
    kind: continuous
    provided: level > original_level
    applies: each(this, gains_atk(500 * (level - original_level)))

Silent Swordsman Zero:
  digest: 813f2f62ac66
  2:
    kind: continuous
    provided: level > original_level
    applies: each(this, gains_atk(500 * (level - original_level)))
  3:
    kind: quick
    when: >-
      activated and by(opponent) and targets(yours and field and (named("Shining Sarcophagus") or (monster and
      mentions("Shining Sarcophagus"))))
    do: if_you_do(negate_activation, give(this, lasting, gains_level(1)))

Simorgh, Lord of the Storm:
  digest: 88bff73d2df3
  1:
    kind: continuous
    provided: was_summoned(tribute)
    applies: each(this, cannot(targeted and by(opponent) and by_card(spell or trap)))

Sinister Sprocket:
  digest: 38a26d9a35d4
  1:
    kind: trigger
    if: this and used_as(synchro) and gy and against(dark)
    target: pick(1, face_up and spell_trap and field)
    do: destroy(target and face_up)

Skull Conductor:
  digest: 9482a6a610ab
  2:
    kind: ignition
    from: hand
    cost: send(this)
    do: >-
      special_summon(up_to(2, zombie and monster and yours and hand and not this and atk >= 0, of(picked, atk) == 2000))

'Skull Knight #2':
  digest: 2382d2bdc0fa
  1-2:
    kind: trigger
    mandatory: true
    if: this and used_as(tribute) and against(face_up and fiend)
    do: 'special_summon(pick(1, named("Skull Knight #2") and yours and deck))'

Skull Meister:
  digest: abf592df6a11
  1: {kind: quick, from: hand, when: activated and theirs and gy, cost: send(this), do: negate_effect}

Sky Scourge Enrise:
  digest: 2688d6f9d78f
  3-4:
    kind: ignition
    target: pick(1, face_up and monster and field)
    do: banish(target and face_up)
    oath: this and attacks
    limit: turn

Slushy:
  digest: 7b49ec75d572
  2:
    kind: ignition
    from: gy
    provided: count(named("Slushy") and yours and (gy or banishment)) == 3
    cost: banish(this)
    target: pick(1, level >= 5 and sea_serpent and monster and yours and gy)
    do: special_summon(target)

Small Piece Golem:
  digest: 1ad228f0c421
  1-2:
    kind: trigger
    when: this and summoned
    provided: exists(named("Big Piece Golem") and yours and field)
    do: if_you_do(special_summon(pick(1, named("Medium Piece Golem") and yours and deck)), give(them, lasting, negated))

Snapdragon:
  digest: fe098e1f5e5b
  1:
    kind: trigger
    mandatory: true
    when: this and sent
    do: banish_until(at_random(1, card and theirs and hand), turn)

Snipe Hunter:
  digest: 1907b93aed2b
  1:
    kind: ignition
    cost: discard(pick(1, card and yours and hand))
    target: pick(1, card and field)
    do: if_you_do(roll, only_if(amount != 1 and amount != 6, destroy(that_target)))

Snow Plow Hustle Rustle:
  digest: c3e0f22eb53b
  1:
    kind: trigger
    from: hand
    when: attacks and directly and theirs
    provided: exists(card and yours and spell_zone)
    do: then(special_summon(this), if_you_do(destroy(card and yours and spell_zone), damage(200 * of(them, 1))))

Snowdust Dragon:
  digest: 3cae8f361298
  2:
    kind: continuous
    applies: >-
      each(monster and field and not this and counters("Ice") >= 1, cannot(attacks), cannot(repositioned and not
      by_effect))

Solfachord Primoa:
  digest: d504c4cb6318
  2:
    kind: continuous
    provided: >-
      exists(archetype("Solfachord") and card and yours and pendulum_zone and odd(scale)) and
      exists(archetype("Solfachord") and card and yours and pendulum_zone and not odd(scale))
    applies: cannot(effect_negated and archetype("Solfachord") and yours)

SolSolfachord Gracia:
  digest: 7b6e00f4d8b8
  1:
    kind: continuous
    from: pendulum
    applies: >-
      cannot(activated and (as_card or monster) and by(opponent) and just(summoned(pendulum) and archetype("Solfachord")
      and pendulum and yours))
  2:
    kind: continuous
    provided: >-
      exists(card and yours and pendulum_zone and scale >= 0 and not odd(scale)) and exists(attacker and
      archetype("Solfachord") and pendulum and yours)
    applies: cannot(activated and monster and by(opponent))

Sonic Jammer:
  digest: 60d4fd160eb4
  1:
    kind: trigger
    if: this and flipped
    mandatory: true
    do: impose(next_turn, cannot(activated and as_card and spell and by(opponent)))

Sorciere de Fleur:
  digest: 8e4e2b5817e8
  1:
    kind: trigger
    mandatory: true
    if: this and summoned(normal, special)
    target: pick(1, monster and theirs and gy)
    do: >-
      if_you_do(special_summon(target), also(give(them, lasting, cannot(attacks and directly)), give(them, turn,
      once(phase(end) and this_turn_only, destroy(it)))))

Soul of Purity and Light:
  digest: 707b9abb09d2
  3:
    kind: continuous
    provided: turn_of(opponent) and during(battle)
    applies: each(monster and theirs, gains_atk(-300))

Soul Resonator:
  digest: d3f64d0d5190
  2:
    kind: continuous
    from: gy
    provided: >-
      exists((named("Red Dragon Archfiend") or (synchro and mentions("Red Dragon Archfiend"))) and monster and yours and
      field)
    applies: each(card and yours and field, may_instead(by_effect, banish(this)))

Soulicer Crystal:
  digest: a4c488a7fa35
  3:
    kind: ignition
    from: hand
    provided: count(monster and theirs and field) >= count(monster and yours and field) + 2
    do: special_summon(this)

Spawn Alligator:
  digest: 15dcfb2ba476
  1:
    kind: trigger
    mandatory: true
    if: phase(end)
    provided: turns_here == 0 and was_summoned(tribute) and made_with(reptile)
    target: pick(1, monster and gy and used_material)
    do: special_summon(target)

Spectral, Dragon Ruler of Flickers:
  digest: eb64049f8aae
  2:
    kind: ignition
    from: gy
    cost: >-
      also(banish(this), banish(pick(1, (dragon or light) and monster and yours and gy and not this,
      exists(named("Chasma, Dragon Ruler of Auroras") and yours and gy and not picked))))
    target: pick(1, named("Chasma, Dragon Ruler of Auroras") and yours and gy)
    do: special_summon(target)

Speed Warrior:
  digest: 7c126b18674d
  1:
    kind: quick
    provided: during(battle) and not damage_step and underwent(summoned(normal))
    do: give(this, battle_phase, atk_becomes(2 * original_atk))
    limit: turn

Speedburst Dragon:
  digest: 6e88e31d8c5f
  1:
    kind: trigger
    from: hand
    when: takes_damage(you) and by_effect
    provided: not damage_step
    do: then(special_summon(this), if_you_do(dealt := damage(event_amount), gain(half(dealt))))

Spell Canceller:
  digest: efc551169536
  1: {kind: continuous, applies: cannot(activated and spell and (as_card or field))}

Spell Strider:
  digest: d0be3209d35a
  1:
    kind: ignition
    from: hand
    target: >-
      together(pick(1, face_up and spell and card and yours and field), pick(1, face_up and spell and card and theirs
      and field))
    do: if_you_do(banish(target), special_summon(this))

Spirit Caller:
  digest: 8be5b63fda7f
  1:
    kind: trigger
    if: this and flipped
    target: pick(1, level <= 3 and normal and monster and yours and gy)
    do: special_summon(target)

Spirit of the Breeze:
  digest: 7e0fe9bf8757
  1: {kind: trigger, if: phase(standby), mandatory: true, provided: turn_of(you) and attack_position, do: gain(1000)}

Spirit Reaper:
  digest: 4e99dc28fa43
  1: {kind: continuous, applies: 'each(this, indestructible(by_battle))'}
  2: {kind: continuous, applies: 'whenever(resolved and targets(this and face_up), destroy(this))'}

Spirit Ryu:
  digest: 4174fc38e76b
  1:
    kind: quick
    provided: turn_of(you) and exists(this and battling) and not damage_step
    cost: discard_to_gy(pick(1, dragon and monster and yours and hand))
    do: give(this, battle_phase, gains_atk(1000), gains_def(1000))

Spirit Sculptor:
  digest: 551a1951ff85
  1:
    kind: ignition
    cost: >-
      tribute(pick(1, monster and yours and field and printed_values, exists(monster and yours and deck and
      original_atk + original_def == of(picked, original_atk + original_def))))
    do: >-
      add(pick(1, monster and yours and deck and original_atk + original_def == of(paid, original_atk + original_def)))

Spiritual Beast Apelio:
  digest: 57de7324df14
  1:
    kind: quick
    cost: banish(pick(1, archetype("Ritual Beast") and yours and gy))
    do: impose(turn, each(archetype("Ritual Beast") and monster and yours, gains_atk(500), gains_def(500)))
    limit: turn

Spiritual Beast Cannahawk:
  digest: a135b7573ccf
  1-2:
    kind: ignition
    do: >-
      if_you_do(banish(pick(1, archetype("Ritual Beast") and yours and deck)), give(them, lasting, once(phase(standby)
      and turn_of(you), give(it, lasting, once(phase(standby) and turn_of(you), add(it))))))
    limit: turn

Splendid Venus:
  digest: 720d833c0c95
  1: {kind: continuous, applies: 'each(face_up and monster and not fairy, gains_atk(-500), gains_def(-500))'}
  2: {kind: continuous, applies: cannot((activation_negated or effect_negated) and (spell or trap) and yours and field)}

Splitting Planarian:
  digest: 2e19a00f531a
  1:
    kind: ignition
    cost: banish(this and yours)
    do: >-
      if_you_do(special_summon(pick(2, level == 3 and insect and monster and yours and deck, same(name))),
      give(those(summon), lasting, negated), give(those(summon), turn, once(phase(end), banish(it))))

Spore the Fairy Seed:
  digest: 574b79fb2f94
  1:
    kind: trigger
    if: this and summoned(special)
    do: if_you_do(pick_amount(1, count(monster and yours and field)), give(this, lasting, gains_level(amount)))
  2:
    kind: ignition
    from: gy
    provided: >-
      exists((named("Ancient Fairy Dragon") and yours and field) or (light and (beast or plant or fairy) and monster and
      yours and field))
    do: also(special_summon(this), impose(turn, cannot(summoned(special) and by(you) and was(extra) and not synchro)))

Springans Branga:
  digest: 2a72c96bf70d
  2:
    kind: ignition
    from: gy
    cost: >-
      also(banish(this), banish(pick(1, archetype("Springans") and monster and yours and gy and not
      named("Springans Branga"))))
    do: add(pick(1, archetype("Springans") and card and yours and deck))

Spyder Spider:
  digest: ae3dc1ccf673
  1:
    kind: trigger
    when: destroyed and by_battle and by_card(this) and was(defense_position)
    target: pick(1, level <= 4 and insect and monster and yours and gy)
    do: special_summon(target)

Stack Reviver:
  digest: 443e9ad91f8f
  1-2:
    kind: trigger
    if: this and used_as(link) and (gy or (banishment and face_up))
    target: pick(1, level <= 4 and cyberse and monster and yours and gy and used_for(event_other) and not this)
    do: special_summon(target, in_defense)
    limit: duel

Star Seraph Scepter:
  digest: 1d1da5275930
  2:
    kind: trigger
    inherited: xyz and materials_used >= 3
    when: this and summoned(xyz)
    target: pick(1, card and field and not this)
    do: if_you_do(destroy(target), may(draw(1)))

Star Staring Starling:
  digest: c63ea93d2f9c
  1:
    kind: continuous
    applies:
      - each(this and in_zone(1), gains_level(4))
      - each(this and in_zone(5), gains_level(3))
      - each(this and in_zone(3), gains_level(2))
      - each(this and in_zone(2, 4), gains_level(1))

Stare of the Snake Hair:
  digest: 5db0d2213d6a
  2:
    kind: trigger
    if: this and summoned(special)
    target: pick(1, attack_position and monster and theirs and field)
    do: give(target, lasting, cannot(attacks), negated, cannot(used_as(fusion, synchro, xyz, link)))

Starjunk Synchron:
  digest: c96c37455fd2
  4:
    kind: ignition
    from: gy
    cost: banish(this)
    do: impose(turn, each(named("Junk Warrior") and yours, indestructible(by_effect and by(opponent))))

Starship Adjust Plane:
  digest: c871e0250dca
  1:
    kind: ignition
    target: pick(1, machine and monster and yours and field and level >= 1 and not this)
    do: >-
      also(only_if(exists(this) and exists(target), if_you_do(total := reckon(of(this or target, level)), give(this or
      target, turn, level_becomes(total)))), impose(turn, cannot(summoned(special) and by(you) and was(extra) and not
      (machine and xyz))))

Steelswarm Caucastag:
  digest: f8c7ffc27098
  1:
    kind: trigger
    mandatory: true
    when: this and summoned(tribute)
    provided: materials_that_were(archetype("Steelswarm") and monster) == 2
    modes:
      - {do: destroy(monster and field and not this)}
      - {do: destroy(spell_trap and field)}

Steelswarm Cell:
  digest: b123cb04a948
  2:
    kind: continuous
    applies: >-
      each(this, cannot(tributed and not (used_as(tribute) and against(archetype("Steelswarm")))),
      cannot(used_as(synchro)))

Steelswarm Longhorn:
  digest: 37ee10e26d5b
  1:
    kind: ignition
    provided: was_summoned(tribute) and made_with(archetype("Steelswarm"))
    cost: pay(1000)
    target: pick(1, monster and field)
    do: destroy(that_target)
    limit: turn

Stone Statue of the Aztecs:
  digest: 598b667b92ef
  1:
    kind: continuous
    provided: exists(this and attack_target)
    applies: double_damage(takes_damage(opponent) and by_battle)

Suanni, Fire of the Yang Zing:
  digest: 83e949871108
  4: {kind: continuous, inherited: synchro, applies: 'each(this, gains_atk(500), gains_def(500))'}

Subterror Behemoth Umastryx:
  digest: 0c51fd2415fd
  3:
    kind: trigger
    from: hand
    when: repositioned and face_down and yours
    provided: not exists(face_up and monster and yours and field)
    do: special_summon(this, in_defense)

Subterror Guru:
  digest: c3831beee38a
  2-3:
    kind: ignition
    target: pick(1, face_up and monster and field and not this and not link and not token)
    do: change_position(target or this and face_up and field, face_down)
    quick_if: exists(archetype("Subterror") and card and yours and field and not this)

Subterror Nemesis Archer:
  digest: b6bd7b694bda
  1:
    kind: trigger
    if: reaches(damage_start)
    provided: >-
      exists(this and attacker) and exists(foe and face_down) and exists(archetype("Subterror") and monster and yours
      and field and not this)
    do: shuffle_in(foe and field)

Suijin:
  digest: 7ae656837d6f
  1:
    kind: quick
    provided: at(calculation) and turn_of(opponent) and exists(this and attack_target)
    target: pick(1, attacker and atk > 0)
    do: give(target, calculation, atk_becomes(0))
    limit: face-up

Sunlit Sentinel:
  digest: fbceb24e56f7
  2:
    kind: trigger
    from: gy
    if: phase(standby)
    provided: turns_here == 1 and came(destroyed and was(face_down and field))
    do: then(special_summon(this), destroy(card and theirs and field and in_column_of(those(summon))))
    limit: turn

Super Anti-Kaiju War Machine Mecha-Thunder-King:
  digest: 99799dfea6e6
  1:
    kind: quick
    from: hand
    provided: during(main)
    cost: discard(this)
    do: >-
      then(banish(pick(1, archetype("Kaiju") and monster and yours and field and owned_by(opponent))),
      may(special_summon(pick(1, monster and yours and gy))))

Super Quantal Fairy Alphan:
  digest: 201eff553d10
  1:
    kind: ignition
    target: pick(1, archetype("Super Quant") and monster and yours and field and level >= 1)
    do: >-
      give(face_up and monster and yours and field and level >= 1 and not shares(level, target), lasting,
      level_becomes(of(target, level)))
    limit: turn
  2:
    kind: ignition
    provided: exists(archetype("Super Quant") and monster and yours and deck and summonable)
    cost: tribute(this)
    do: >-
      if_you_do(reveal(pick(3, archetype("Super Quant") and monster and yours and deck, different(name))),
      special_summon(at_random(1, those(reveal))), send(those(reveal) and deck))

Super Quantal Fairy Zetan:
  digest: 56c05e98a03e
  1:
    kind: ignition
    from: hand
    provided: >-
      exists(archetype("Super Quant") and monster and yours and field and not named("Super Quantal Fairy Zetan"))
    do: >-
      then(special_summon(this), may(if_you_do(model := choose(pick(1, archetype("Super Quant") and monster and yours
      and field and level != of(those(summon), level))), give(those(summon), lasting, level_becomes(of(model,
      level))))))

Super Quantum Black Layer:
  digest: 307fe9a10649
  2:
    kind: trigger
    if: this and summoned(special)
    do: >-
      if_you_do(overlay(pick(1, archetype("Super Quantal Mech Beast") and xyz and yours and extra), this and yours and
      face_up and field), attach(pick(1, archetype("Super Quant") and monster and yours and gy), those(summon)))

Super Quantum White Layer:
  digest: 1430d9bc2877
  2:
    kind: trigger
    when: this and summoned(normal, special)
    do: >-
      if_you_do(send(pick(1, archetype("Super Quant") and monster and yours and deck)), also(copy_attribute(this,
      lasting, those(send)), give(this, lasting, level_becomes(of(those(send), level)))))

Super Soldier Soul:
  digest: f5b778e21e49
  1:
    kind: ignition
    cost: send(pick(1, archetype("Black Luster Soldier") and monster and yours and hand))
    do: give(this, their_turn, atk_becomes(3000), name_becomes("Black Luster Soldier"))

Superheavy Samurai Blowtorch:
  digest: d1e0bfe4b3af
  1:
    kind: trigger
    from: hand
    when: attacks and theirs
    provided: not exists(spell_trap and yours and gy)
    cost: send(this)
    target: pick(1, archetype("Superheavy Samurai") and monster and yours and field and not attack_target)
    do: if_you_do(redirect_attack(target), calculate_damage)
  2:
    kind: trigger
    when: attacks and theirs
    provided: not exists(this and attack_target)
    do: if_you_do(redirect_attack(this), calculate_damage)
    limit: turn

Superheavy Samurai Fist:
  digest: 9c76c150a00f
  1:
    kind: quick
    provided: >-
      turn_of(you) and during(battle) and not damage_step and happened(destroyed and by_battle and was(theirs) and
      by_card(archetype("Superheavy Samurai") and yours))
    do: synchro_summon(synchro and yours and extra, including(this))

Superheavy Samurai Helper:
  digest: 1b4f79829672
  1:
    kind: quick
    from: hand
    provided: >-
      at(calculation) and not exists(spell_trap and yours and gy) and exists(battling and yours and defense_position)
      and exists(battling and theirs)
    cost: discard(this)
    target: pick(1, archetype("Superheavy Samurai") and monster and yours and field and not battling and defense > 0)
    do: give(battling and yours, calculation, gains_def(of(target, defense)))

Superheavy Samurai Kabuto:
  digest: 99ea5c008000
  1:
    kind: trigger
    if: summoned(special) and by(opponent)
    do: >-
      if_you_do(change_position(attack_position and archetype("Superheavy Samurai") and monster and yours and field,
      in_defense), give(them, turn, gains_def(500)))

Superheavy Samurai Monk Big Benkei:
  digest: 8e0f153af9d7
  4: {kind: trigger, from: extra, if: this and used_as(synchro) and extra and face_up, do: place_as_scale(this)}

Superheavy Samurai Prepped Defense:
  digest: f2d9e25e12b8
  1:
    kind: restriction
    provided: exists(spell_trap and yours and gy)
    applies: each(this, cannot(summoned(normal, flip)))

Superheavy Samurai Prodigy Wakaushi:
  digest: 634b482ac5d1
  1:
    kind: ignition
    from: pendulum
    provided: not exists(spell_trap and yours and gy)
    do: >-
      then(place_as_scale(pick(1, archetype("Superheavy Samurai") and pendulum and monster and yours and deck and not
      named("Superheavy Samurai Prodigy Wakaushi"))), special_summon(this))
  4: {kind: trigger, from: extra, if: this and used_as(synchro) and extra and face_up, do: place_as_scale(this)}

Superheavy Samurai Soulclaw:
  digest: 10b81a844fd3
  3: {kind: ignition, from: equipped, provided: exists(its_monster) and placed_by(this), do: special_summon(this)}

Superheavy Samurai Soulgaia Booster:
  digest: d028822e7e68
  3:
    kind: ignition
    from: equipped
    provided: not exists(spell_trap and yours and gy) and exists(its_monster) and placed_by(this)
    do: special_summon(this)

Superheavy Samurai Soulhorns:
  digest: 1a5254672c86
  3: {kind: ignition, from: equipped, provided: exists(its_monster) and placed_by(this), do: special_summon(this)}

Supersonic Skull Flame:
  digest: 32a3cbb64669
  4:
    kind: trigger
    when: this and sent and was(field)
    target: pick(1, named("Skull Flame") and yours and gy)
    do: special_summon(target)

Supreme King Dragon Odd-Eyes:
  digest: 73cef4861195
  3:
    kind: continuous
    applies: >-
      each(pendulum and monster and yours and field, double_damage(takes_damage(opponent) and by_battle and
      against(monster)))

Surfacing Big Jaws:
  digest: 89452515285a
  3:
    kind: ignition
    from: hand
    provided: happened(activated and as_card and spell)
    do: also(special_summon(this), impose(turn, cannot(summoned(special) and by(you) and was(extra) and not (xyz))))

Swap Cleric:
  digest: 39a94bd27747
  1:
    kind: trigger
    if: this and used_as(link) and gy
    do: then(give(event_other and atk >= 500, lasting, gains_atk(-500)), draw(1))

Swap Frog:
  digest: 4f15968a7648
  3-4:
    kind: ignition
    cost: add(pick(1, monster and yours and field))
    do: impose(turn, extra_normal_summon(archetype("Frog") and not named("Swap Frog")))
    limit: name

Swordsman of Revealing Light:
  digest: 0f6ea3911a55
  1:
    kind: trigger
    from: hand
    when: attacks and theirs and directly
    do: then(special_summon(this), only_if(exists(attacker and field and atk < of(them, defense)), destroy(attacker)))

Symphonic Warrior Drumss:
  digest: 722847a0aad8
  1-2:
    kind: ignition
    cost: declare_attribute
    target: pick(1, face_up and archetype("Symphonic Warrior") and monster and field)
    do: give(target, lasting, becomes_declared)
    limit: turn
  3:
    kind: ignition
    from: gy
    cost: also(banish(this), declare_attribute)
    target: pick(1, face_up and archetype("Symphonic Warrior") and monster and yours and field)
    do: give(target, lasting, becomes_declared)

Symphonic Warrior Synthess:
  digest: 921ddf5f52a6
  2:
    kind: ignition
    target: >-
      pick(1, archetype("Symphonic Warrior") and monster and yours and ((face_up and field) or gy) and not
      originally_named("Symphonic Warrior Synthess"))
    do: >-
      only_if(exists(target and not face_down), also(copy_original_name(this, turn, target), copy_effects(this, turn,
      target)))
    limit: turn
