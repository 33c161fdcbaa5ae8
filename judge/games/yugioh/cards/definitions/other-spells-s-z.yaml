Sabatiel - The Philosopher's Stone:
  digest: 4e1cbffec968
  2:
    kind: ignition
    from: gy
    cost: banish(pick(3, named("Sabatiel - The Philosopher's Stone") and yours and gy, including(this)))
    target: pick(1, face_up and monster and field)
    do: give(target, turn, gains_atk(highest(face_up and monster and field, atk)))

Saber Slash:
  digest: c9708ef46eb1
  1:
    kind: activation
    provided: count(attack_position and archetype("X-Saber") and monster and yours and field) >= 1
    do: >-
      destroy(pick(count(attack_position and archetype("X-Saber") and monster and yours and field), face_up and card and
      field and not this))

Saber Vault:
  digest: 7f44f7d9ffa4
  1:
    kind: continuous
    applies: >-
      each(archetype("X-Saber") and face_up and monster and field and level >= 1, gains_atk(100 * level), gains_def(0 -
      100 * level))

Sacred Spirit Sword Aiwass:
  digest: 246ef9c96fc0
  1:
    kind: activation
    modes:
      - do: >-
          also(special_summon(pick(1, named("Aiwass, Divine Spirit of the Law") and yours and (deck or gy))),
          impose(turn, cannot(attacks and declaring and yours and not fusion)))
      - do: >-
          also(either(send(pick(1, archetype("Aleister") and monster and yours and deck)), banish(pick(1,
          archetype("Aleister") and monster and yours and deck))), impose(turn, cannot(attacks and declaring and yours
          and not fusion)))
      - do: >-
          also(if_you_do(shown := reveal(at_random(3, face_down and card and theirs and extra)), banish(pick(1, shown))),
          impose(turn, cannot(attacks and declaring and yours and not fusion)))

Sacrifice Level-Up:
  digest: 892cd46c3924
  1:
    kind: activation
    target: pick(1, xyz and monster and yours and field and materials_held >= 2)
    do: >-
      if_you_do(banish(pick(2, material_of(target))), special_summon(pick(1, xyz and monster and yours and extra and
      rank == of(target, rank) + 1)), give(them, turn, cannot(attacks)))

Saga of the Dragon Emperor:
  digest: 3319b6496586
  1:
    kind: activation
    target: pick(1, dragon and monster and yours and field)
    do: >-
      then(give(target, turn, atk_becomes(atk * 2)), only_if(exists(dragon and monster and theirs and field),
      give(target, turn, cannot(activation_negated))))

Sales Ban:
  digest: 9ba851e0a307
  1-2:
    kind: activation
    cost: declare_name
    do: >-
      also(impose(turn, cannot(activated and by(opponent) and declared)), impose(lasting, cannot(activated and by(you)
      and declared)))

Sandwich Day:
  digest: 6ca06c334d42
  1:
    kind: activation
    provided: exists(monster and yours and gy)
    cost: pay(200)
    do: >-
      then(if_you_do(first := draw(1), reveal(first)), only_if(fits(first, monster), only_if(exists(monster and yours
      and gy and shares(attribute, first)), discard(pick(1, card and yours and hand)), draw(1))))

Sangen Kaimen:
  digest: b53886272a19
  1:
    kind: activation
    do: >-
      only_if(during(battle), either(add(pick(1, level <= 4 and fire and dragon and monster and yours and deck)),
      special_summon(pick(1, fire and dragon and monster and yours and hand)), then(add(pick(1, level <= 4 and fire and
      dragon and monster and yours and deck)), special_summon(pick(1, fire and dragon and monster and yours and
      hand)))), either(add(pick(1, level <= 4 and fire and dragon and monster and yours and deck)),
      special_summon(pick(1, fire and dragon and monster and yours and hand))))

Saqlifice:
  digest: c487fc6ed407
  3: {kind: continuous, applies: 'each(its_monster, double_tribute(archetype("Qli")))'}

Sargasso Lighthouse:
  digest: c9d172ae0ce8
  1:
    kind: activation
    when: activated and spell and would_damage(you)
    do: while_answered(no_damage(takes_damage(you) and by_effect))

Scareclaw Defanging:
  digest: 35c42cafa35f
  1:
    kind: continuous
    applies: >-
      each(((archetype("Scareclaw") and link) or named("Visas Starfrost")) and monster and yours, cannot(targeted and
      by(opponent)), indestructible(by_effect and by(opponent)))
  2:
    kind: continuous
    applies: >-
      banish_instead(destroyed and by_battle and by_card(((archetype("Scareclaw") and link) or named("Visas Starfrost"))
      and monster and yours))

Scourge of the White Forest:
  digest: 5a499a0a870d
  1:
    kind: activation
    cost: tribute(pick(1, synchro and monster and yours and field))
    target: pick(1, face_up and card and field)
    do: >-
      then(give(target, turn, negated), only_if(fits(paid, formerly(archetype("White Forest") and synchro)),
      may(special_summon(pick(1, illusion and monster and yours and gy)))))

Scramble!! Scramble!!:
  digest: 555d246ba53c
  1-2:
    kind: activation
    provided: count(monster and theirs and field) > count(monster and yours and field and not token)
    cost: tribute(at_least(1, named("Mecha Phantom Beast Token") and monster and yours and field))
    do: >-
      if_you_do(special_summon(pick(count(paid), archetype("Mecha Phantom Beast") and monster and yours and deck)),
      give(those(summon), turn, once(phase(end), shuffle_in(it))))

Scrap Sheen:
  digest: 228d1be4b4d8
  1-2:
    kind: activation
    target: pick(1, face_up and archetype("Scrap") and monster and yours and field)
    do: >-
      if_you_do(destroy(target and face_up), give(face_up and archetype("Scrap") and monster and yours and field, turn,
      gains_atk(1000)))

Sea Stealth II:
  digest: f053b8849d7d
  3:
    kind: trigger
    if: reaches(battle_start)
    do: >-
      if_you_do(special_summon(pick(1, (mentions("Umi") or (water and normal)) and monster and yours and (hand or gy)),
      in_defense), give(them, turn, once(reaches(battle_end), destroy(it))))

Sebek's Blessing:
  digest: 431812a3303d
  1: {kind: activation, when: takes_damage(opponent) and by_battle and directly and yours, do: gain(event_amount)}

Secret Password:
  digest: cd6455ee4f22
  1-2:
    kind: activation
    do: >-
      only_if(exists(archetype("Ki-sikil") and monster and yours and field) and exists(archetype("Lil-la") and monster
      and yours and field), rather(add(pick(1, archetype("Evil★Twin") and monster and yours and deck)), add(pick(1,
      (archetype("Live☆Twin") or archetype("Evil★Twin")) and spell_trap and yours and deck))), add(pick(1,
      (archetype("Live☆Twin") or archetype("Evil★Twin")) and spell_trap and yours and deck)))

Secret Sanctuary of the Spellcasters:
  digest: 344d5de4a0ba
  1-2:
    kind: trigger
    when: summoned(normal, special) and theirs and face_up and not spellcaster
    mandatory: true
    provided: exists(spell and yours and field and not this) and not exists(spell and theirs and field)
    do: give(event_card and face_up and monster and field, turn, cannot(attacks), cannot(activated))

Secret Village of the Spellcasters:
  digest: b0315d182c8d
  1:
    kind: continuous
    provided: >-
      exists(spellcaster and monster and yours and field) and not exists(spellcaster and monster and theirs and field)
    applies: cannot(activated and as_card and spell and by(opponent))

Self-Mummification:
  digest: 327fc9f16032
  1: {kind: activation, target: 'pick(1, monster and yours and field)', do: send(target)}

Seven Cities of the Golden Land:
  digest: bba37a2d9554
  1: {kind: ignition, do: 'fusion_summon(fusion and yours and extra, zombie and monster and yours and (hand or field))'}
  2:
    kind: trigger
    if: summoned(special) and zombie and face_up and by_effect
    provided: not damage_step
    target: pick(1, face_down and card and spell_zone)
    do: give(target and face_down, turn, cannot(activated))

Seventh Ascension:
  digest: 79cdc218d04d
  1:
    kind: activation
    do: >-
      either(add(pick(1, ((archetype("Barian's") and spell_trap) or (archetype("Rank-Up-Magic") and quick_play) or
      (archetype("Seventh") and spell_trap)) and yours and deck and not named("Seventh Ascension"))), to_top(pick(1,
      ((archetype("Barian's") and spell_trap) or (archetype("Rank-Up-Magic") and quick_play) or (archetype("Seventh")
      and spell_trap)) and yours and deck and not named("Seventh Ascension"))))
  2:
    kind: ignition
    from: gy
    provided: exists(monster and theirs and field and summoned_from(extra))
    cost: >-
      also(banish(this), magic := send(pick(1, archetype("Rank-Up-Magic") and spell and yours and hand and applicable)))
    do: apply_effect(magic)

Seventh Barian's:
  digest: 8dc9ed4f693c
  1:
    kind: continuous
    applies: >-
      cannot(summoned(special) and was(extra) and not archetype("Number") and ((by(you) and times(summoned(special) and
      by(you) and was(extra) and not archetype("Number") and since_this) >= 2) or (by(opponent) and
      times(summoned(special) and by(opponent) and was(extra) and not archetype("Number") and since_this) >= 2)))

Seventh Force:
  digest: 9e160965f1e7
  1:
    kind: activation
    if: destroyed and (by_battle or by_effect) and was(monster)
    provided: during(battle)
    target: >-
      pick(1, archetype("Number") and xyz and monster and yours and gy, exists(archetype("Number C") and monster and
      yours and extra and shares(type, picked) and rank == of(picked, rank) + 1))
    do: >-
      only_if(exists(target), then(if_you_do(special_summon(pick(1, archetype("Number C") and monster and yours and
      extra and shares(type, target) and rank == of(target, rank) + 1)), attach(target, those(summon))),
      only_if(fits(those(summon), name_number >= 101 and name_number <= 107), may(add(pick(1, (((archetype("Seventh") or
      archetype("Barian's")) and spell_trap) or (archetype("Rank-Up-Magic") and quick_play)) and yours and deck and not
      named("Seventh Force")))))))

Seventh Tachyon:
  digest: 77407ae486ce
  1:
    kind: activation
    cost: >-
      reveal(pick(1, archetype("Number") and xyz and monster and yours and extra and name_number >= 101 and name_number
      <= 107, exists(monster and yours and deck and level == of(picked, rank) and (shares(type, picked) or
      shares(attribute, picked)))))
    do: >-
      also(then(add(pick(1, monster and yours and deck and level == of(paid, rank) and (shares(type, paid) or
      shares(attribute, paid)))), to_top(pick(1, card and yours and hand))), impose(turn, cannot(summoned(special) and
      by(you) and was(extra) and not xyz)))

Shard of Greed:
  digest: 4d9bda13c548
  1:
    kind: continuous
    applies: whenever(drawn and yours and in_phase(draw) and not by_effect, add_counters(this, "Greed", 1))

Shared Ride:
  digest: 6fedbda491bc
  1: {kind: activation, do: 'impose(turn, whenever(added and theirs and was(deck or gy) and not drawn, draw(1)))'}

Shien's Castle of Mist:
  digest: 49bb3034a2f8
  1:
    kind: continuous
    provided: at(calculation) and exists(attack_target and archetype("Six Samurai"))
    applies: each(attacker, gains_atk(-500))

Shinobird Power Spot:
  digest: 1df686d23866
  2:
    kind: trigger
    if: added and yours and was(wind and monster and yours and field)
    provided: not damage_step
    do: add(pick(1, ((spirit and monster) or (ritual and spell)) and yours and deck))

Silent Burning:
  digest: cc3f2615237d
  1:
    kind: activation
    provided: >-
      during(battle) and exists(archetype("Silent Magician") and monster and yours and field) and count(card and yours
      and hand and not this) > count(card and theirs and hand) and count(card and yours and hand and not this) < 6
    do: for_player(each, draw(6 - count(card and yours and hand and not this)))
  2: {kind: restriction, applies: 'each(this, cannot(was_negated and as_card))'}

Silent Sword Slash:
  digest: e2f45d906944
  1:
    kind: activation
    target: pick(1, face_up and archetype("Silent Swordsman") and monster and yours and field)
    do: >-
      if_you_do(give(target and yours, lasting, gains_atk(1500), gains_def(1500)), give(target, turn,
      unaffected(by_effect and by(opponent))))
  2: {kind: restriction, applies: 'each(this, cannot(was_negated and as_card))'}

Silver Bow and Arrow:
  digest: 2d7de0506119
  1:
    - {kind: restriction, applies: equips_only(fairy)}
    - {kind: continuous, applies: 'each(its_monster, gains_atk(300), gains_def(300))'}

Single Purchase:
  digest: 8f6fa7fe1f99
  1-2:
    kind: activation
    provided: count(card and yours and hand and not this) >= 3 and not exists(monster and yours and hand)
    cost: banish(card and yours and hand and not this)
    do: >-
      if_you_do(add(pick(1, monster and yours and deck)), impose(turn, cannot(summoned(normal, special) and by(you) and
      not shares(name, them))))

Six Scrolls of the Samurai:
  digest: de3982d4d8a9
  1-2:
    kind: activation
    cost: tribute(pick(2, face_up and archetype("Six Samurai") and monster and yours and field))
    do: special_summon(pick(1, named("Great Shogun Shien") and yours and deck))

Six Strike - Triple Impact:
  digest: e8343ac34f5a
  1:
    kind: activation
    provided: count(archetype("Six Samurai") and face_up and monster and yours and field) >= 3
    modes:
      - {do: destroy(face_up and monster and theirs and field)}
      - {do: destroy(face_up and spell_trap and theirs and field)}
      - {do: destroy(face_down and spell_trap and theirs and field)}

Skydive Scorcher:
  digest: a2b5117ba0bd
  1-2:
    kind: activation
    target: >-
      pick(1, face_up and archetype("Elemental HERO") and fusion and monster and yours and field, exists(face_up and
      monster and theirs and field and atk > of(picked, atk)))
    do: >-
      only_if(exists(target and face_up), then(destroy(face_up and monster and theirs and field and atk > of(target,
      atk)), only_if(exists(archetype("Skyscraper") and face_up and yours and field_zone), damage(of(those(destroy) and
      gy, original_atk)), damage(highest(those(destroy) and gy, original_atk)))))

Skyscraper:
  digest: cdab15de695a
  1:
    kind: continuous
    provided: >-
      at(calculation) and exists(attacker and archetype("Elemental HERO")) and of(attacker, atk) < of(attack_target,
      atk)
    applies: each(attacker, gains_atk(1000))

Skyscraper 2 - Hero City:
  digest: 7122676124ee
  1:
    kind: ignition
    target: pick(1, archetype("Elemental HERO") and monster and yours and gy and came(destroyed and by_battle))
    do: special_summon(that_target)
    limit: turn

Small World:
  digest: 8f0ef063fbb0
  1-2:
    kind: activation
    do: >-
      then(if_you_do(first := reveal(pick(1, monster and yours and hand and has_partner(monster and yours and deck and
      in_common(it) == 1 and has_partner(monster and yours and deck and in_common(it) == 1)))), bridge := choose(pick(1,
      monster and yours and deck and in_common(first) == 1 and has_partner(monster and yours and deck and in_common(it)
      == 1))), banish_face_down(first)), if_you_do(add(pick(1, monster and yours and deck and not bridge and
      in_common(bridge) == 1)), banish_face_down(bridge)))

Smashing Ground:
  digest: 8f0a5ad13fce
  1:
    kind: activation
    do: >-
      destroy(pick(1, face_up and monster and theirs and field and defense == highest(face_up and monster and theirs and
      field, defense)))

Smile Universe:
  digest: dc9fb717cb48
  1-2:
    kind: activation
    do: >-
      then(if_you_do(special_summon(as_many(6, face_up and pendulum and monster and yours and extra)), give(them,
      lasting, negated)), gain(of(those(summon), original_atk), opponent))
    oath: by(you) and (attacks or (summoned(normal, special) and not by_card(this)))

Snatch Steal:
  digest: c225dcc04b92
  1-2:
    - kind: activation
      provided: free_zones(you) >= 1
      target: pick(1, face_up and monster and theirs and field)
      do: equip(this, target)
    - {kind: continuous, applies: 'each(its_monster, held)'}
  3: {kind: trigger, mandatory: true, if: phase(standby) and turn_of(opponent), do: 'gain(1000, opponent)', limit: turn}

Solfachord Elegance:
  digest: ffe3157cf4ff
  1.2:
    provided: not exists(card and yours and spell_zone and in_zone(1, 5) and not this)
    do: >-
      then(to_extra_face_up(pick(1, archetype("Solfachord") and pendulum and monster and yours and hand)),
      place_as_scale(together(pick(1, archetype("Solfachord") and pendulum and monster and yours and deck and
      odd(scale)), pick(1, archetype("Solfachord") and pendulum and monster and yours and deck and not odd(scale)))))
  1.3:
    do: >-
      if_you_do(to_extra_face_up(together(pick(1, card and yours and pendulum_zone and odd(scale)), pick(1, card and
      yours and pendulum_zone and not odd(scale)))), draw(2))

Solfachord Symphony:
  digest: 3ef4e3bc3cc2
  1:
    kind: activation
    provided: distinct(name, face_up and archetype("Solfachord") and pendulum and monster and yours and extra) >= 3
    do: >-
      if_you_do(names := reckon(distinct(name, face_up and archetype("Solfachord") and pendulum and monster and yours
      and extra)), after_that(only_if(names >= 3, impose(turn, each(archetype("Solfachord") and pendulum and monster and
      yours and field, gains_atk(varying(300 * scale))))), only_if(names >= 5, may(then(destroy(pick(1, card and theirs
      and field)), only_if(exists(card and yours and pendulum_zone and odd(scale)), draw(1))))), only_if(names >= 7,
      may(special_summon(pick(1, archetype("GranSolfachord") and monster and yours and extra))))))

Solidarity:
  digest: 28bf30006efd
  1:
    kind: continuous
    provided: distinct(original_type, monster and yours and gy) == 1
    applies: each(monster and yours and shares(type, monster and yours and gy), gains_atk(800))

Soul Reversal:
  digest: 64bd5483030f
  1: {kind: activation, target: 'pick(1, flip and monster and yours and gy)', do: to_top(target)}

Soul Servant:
  digest: eb7865e8a2f3
  1:
    kind: activation
    do: >-
      to_top(pick(1, card and yours and (hand or deck or gy) and (named("Dark Magician") or mentions("Dark Magician") or
      mentions("Dark Magician Girl")) and not named("Soul Servant")))
  2:
    kind: ignition
    from: gy
    cost: banish(this)
    do: >-
      draw(distinct(name, ((archetype("Palladium") and monster) or named("Dark Magician") or
      named("Dark Magician Girl")) and (field or gy)))

Soul Unseal:
  digest: 38f6bd3de90c
  1:
    kind: activation
    provided: exists(monster and theirs and field) and exists(normal and monster and yours and field)
    do: >-
      if_you_do(five := choose(pick(5, normal and monster and yours and deck)), add(pick(1, five)), banish(five and
      deck))

Soundproofed:
  digest: 1f3616800bf7
  1-2:
    kind: activation
    provided: during(main1) and phase_start and not exists(face_up and synchro and monster and yours and field)
    do: impose(their_turn, cannot(summoned(special) and synchro))

Space Cyclone:
  digest: e8667d09bf54
  1: {kind: activation, do: 'detach(pick(1, material_of(monster and field)))'}

Spatial Trunade:
  digest: db0d767b51a2
  1:
    kind: activation
    do: >-
      then(back := add(up_to(2, card and field)), for_player(each, only_if(exists(back and yours),
      to_bottom(pick(count(back and yours), card and yours and hand)))))

Special Hurricane:
  digest: e842c43ef302
  1-2:
    kind: activation
    cost: discard(pick(1, card and yours and hand and not this))
    do: destroy(monster and field and was_summoned(special))

Spell Calling:
  digest: 2019b35332c4
  1:
    kind: trigger
    mandatory: true
    when: >-
      this and destroyed and sent and by_effect and by(opponent) and by_card(spell or trap) and was(face_down and field)
    do: set(pick(1, quick_play and spell and yours and deck))

Spell Card "Monster Reborn":
  digest: b4718f80aa38
  1:
    kind: activation
    target: pick(1, monster and gy)
    do: if_you_do(special_summon(target), give(them, turn, cannot(attacks), cannot(activated)))

Spell of Pain:
  digest: c5c06bc157fc
  1:
    kind: activation
    when: activated and by(opponent) and would_damage(you)
    do: while_answered(other_takes(takes_damage(you) and by_effect))

Spellbook of Fate:
  digest: 5b4191a63ca7
  1-2:
    kind: activation
    provided: exists(face_up and spellcaster and monster and yours and field)
    limit: name-activation
    modes:
      - cost: banish(pick(1, archetype("Spellbook") and spell and yours and gy))
        do: add(pick(1, face_down and spell_trap and field and not this))
      - cost: banish(pick(2, archetype("Spellbook") and spell and yours and gy))
        do: >-
          either(change_position(pick(1, face_up and monster and field), face_down), change_position(pick(1,
          defense_position and monster and field), in_attack))
      - cost: banish(pick(3, archetype("Spellbook") and spell and yours and gy))
        do: banish(pick(1, card and theirs and field))

Spellbook of the Master:
  digest: 47456b7c5d94
  1:
    kind: activation
    provided: exists(spellcaster and monster and yours and field)
    cost: reveal(pick(1, archetype("Spellbook") and yours and hand and not this))
    target: >-
      pick(1, archetype("Spellbook") and normal and spell and yours and gy and not named("Spellbook of the Master") and
      applicable)
    do: apply_effect(target)

Spellbook of Wisdom:
  digest: 4af66f1c8be2
  1.1: {do: 'give(target and face_up, turn, unaffected(spell and not this))'}

Spiritual Forest:
  digest: be82e3e91a8a
  1:
    kind: continuous
    applies: each((beast or beast_warrior or plant) and monster and yours, indestructible_once(by_battle))

Spiritual Power Recovery Potion:
  digest: 08cfa6ca1b00
  2:
    kind: activation
    cost: banish(at_least(1, ((spellcaster and monster) or spell) and yours and gy))
    do: >-
      if_you_do(give(face_up and monster and yours and field, lasting, gains_atk(200 * count(paid))), gain(400 *
      count(paid)))

Spool Code:
  digest: 0f567da0880d
  1-2:
    kind: activation
    when: attacks and theirs and directly
    provided: count(cyberse and monster and yours and gy) >= 3
    do: >-
      then(negate_attack, may(if_you_do(pick_amount(1, lesser(3, free_zones(you))), summon_tokens(amount, "Spool Token",
      Cyberse, LIGHT, 1, 0, 0, in_defense), give(them, lasting, cannot(used_as(tribute))))))

Springans Watch:
  digest: 5583d0c30f94
  1-2:
    kind: activation
    do: >-
      only_if(exists(named("Great Sand Sea - Gold Golgonda") and yours and field_zone), rather(if_you_do(add(pick(1,
      archetype("Springans") and monster and yours and deck, count(archetype("Springans") and monster and yours and
      deck) >= 2)), send(pick(1, archetype("Springans") and monster and yours and deck))), add(pick(1,
      named("Great Sand Sea - Gold Golgonda") and yours and deck))), add(pick(1, named("Great Sand Sea - Gold Golgonda")
      and yours and deck)))

Stairway to a Fabled Realm:
  digest: 62a3cbed45dc
  2-3:
    kind: ignition
    target: pick(1, archetype("Fabled") and monster and yours and gy)
    do: if_you_do(discard(pick(2, card and yours and hand)), add(target))
    limit: name
  4:
    kind: continuous
    provided: >-
      at(calculation) and exists(attack_target) and count(card and theirs and hand) - count(card and yours and hand) >=
      1
    applies: >-
      each(attacker and archetype("Fabled") and yours, gains_atk(200 * (count(card and theirs and hand) - count(card and
      yours and hand))))

Stake your Soul!:
  digest: f2cc2f3192bb
  1:
    kind: activation
    cost: >-
      reveal(pick(1, monster and yours and hand, exists(archetype("Vanquish Soul") and monster and yours and deck and
      shares(attribute, picked) and not shares(name, picked))))
    do: >-
      if_you_do(special_summon(pick(1, archetype("Vanquish Soul") and monster and yours and deck and shares(attribute,
      paid) and not shares(name, paid))), give(them, turn, once(phase(end), add(it))))

Stamping Destruction:
  digest: 1a44304fcc35
  1:
    kind: activation
    provided: exists(dragon and monster and yours and field)
    target: pick(1, spell_trap and field and not this)
    do: if_you_do(destroy(that_target), damage(500, controller))

Stand In:
  digest: fe4aa301ba0c
  1:
    kind: activation
    cost: >-
      tribute(pick(1, monster and yours and field, exists(monster and theirs and gy and shares(original_type, picked)
      and shares(original_attribute, picked))))
    target: >-
      pick(1, monster and theirs and gy and shares(original_type, paid) and shares(original_attribute, paid) and not
      paid)
    do: special_summon(target)

Star Power!!:
  digest: 0dfe05fe8190
  1:
    kind: activation
    provided: >-
      at(calculation) and exists(battling and link and yours) and exists(battling and theirs) and of(face_up and monster
      and field and pointed_by(battling and yours), level) + of(face_up and monster and field and pointed_by(battling
      and yours), rank) >= 1
    do: >-
      give(battling and yours, calculation, gains_atk(400 * (of(face_up and monster and field and pointed_by(battling
      and yours), level) + of(face_up and monster and field and pointed_by(battling and yours), rank))))

Stardust Illumination:
  digest: 35f19e24694b
  1:
    kind: activation
    do: >-
      only_if(exists(face_up and monster and yours and field and (named("Stardust Dragon") or (synchro and
      mentions("Stardust Dragon")))), rather(special_summon(pick(1, archetype("Stardust") and monster and yours and
      deck)), send(pick(1, archetype("Stardust") and monster and yours and deck))), send(pick(1, archetype("Stardust")
      and monster and yours and deck)))

Starlight Junktion:
  digest: e7d44da050b5
  1:
    kind: ignition
    cost: >-
      tribute(pick(1, tuner and monster and yours and field and level >= 1, exists(archetype("Synchron") and monster and
      yours and deck and level != of(picked, level))))
    do: >-
      special_summon(pick(1, archetype("Synchron") and monster and yours and deck and level != of(paid,
      on_field(level))))

Starlit Papillon:
  digest: 023af99211e8
  3:
    kind: continuous
    applies: >-
      each(monster and theirs, gains_atk(-500 * distinct(name, monster and yours and field and
      mentions("Adventurer Token"))))

Starry Knight Sky:
  digest: 40306a35aeac
  1-2: {kind: continuous, applies: extra_normal_summon(archetype("Starry Knight") or (level == 7 and light and dragon))}

Stars Align Above the Shrine:
  digest: e9f9c55179a5
  1:
    kind: ignition
    do: >-
      ritual_summon(wind and ritual and monster and yours and deck, (spirit or named("Shinobird Token")) and yours and
      field)
    limit: turn

Steel Shell:
  digest: c0cfb5f1759a
  1:
    - {kind: restriction, applies: equips_only(water)}
    - {kind: continuous, applies: 'each(its_monster, gains_atk(400), gains_def(-200))'}

Stellarnova Binding:
  digest: a3aa8e5c3ff0
  1:
    kind: activation
    modes:
      - do: >-
          also(if_you_do(discard(pick(1, card and yours and hand)), special_summon(pick(1, (archetype("tellarknight") or
          archetype("Constellar")) and monster and yours and deck and not shares(type, face_up and monster and yours and
          field)))), impose(turn, cannot(summoned(special) and by(you) and was(extra) and not xyz)))
      - target: >-
          up_to(count((archetype("tellarknight") or archetype("Constellar")) and monster and yours and field), face_up
          and monster and theirs and field)
        do: >-
          also(give(target, turn, negated), impose(turn, cannot(summoned(special) and by(you) and was(extra) and not
          xyz)))

Storm:
  digest: 946427831364
  1:
    kind: activation
    do: >-
      then(destroy(spell_trap and field and yours), destroy(as_many(count(those(destroy)), spell_trap and field and
      theirs)))

Strength in Unity:
  digest: 45b7d064d627
  1:
    kind: trigger
    if: summoned(ritual, fusion) and by(you) and made_with(named("Blue-Eyes White Dragon", "Dark Magician"))
    target: pick(1, card and theirs and (field or gy))
    do: banish(target)

Sudden Thunder Swamp:
  digest: ef7ce1b02b66
  1:
    kind: activation
    do: >-
      may(if_you_do(discard(pick(1, card and yours and hand)), set(pick(1, continuous and trap and yours and (deck or
      gy) and becomes_monster and not those(discard)))))
  2:
    kind: trigger
    if: destroyed and (by_battle or by_effect) and was(yours and field) and (gy or (banishment and face_up))
    target: pick(1, event_card and (gy or banishment))
    do: add(pick(1, card and yours and deck and shares(name, target)))

Summon Dice:
  digest: f21855fe5ebf
  1:
    kind: activation
    cost: pay(1000)
    do: >-
      if_you_do(die := roll, only_if(die <= 2, may(normal_summon(pick(1, monster and yours and hand))), only_if(die <=
      4, may(special_summon(pick(1, monster and yours and gy))), may(special_summon(pick(1, level >= 5 and monster and
      yours and hand))))))

Sunset Beat:
  digest: 233fddd1208b
  1: {kind: trigger, if: repositioned and face_down and yours, target: 'pick(1, card and field)', do: destroy(target)}

Sunvine Cross Breed:
  digest: bfb43aff7b17
  1-2:
    kind: ignition
    cost: tribute(pick(1, link and monster and yours and field))
    target: pick(1, plant and monster and yours and gy and not paid)
    do: if_you_do(special_summon(target), give(them, lasting, negated))
    limit: name

Sunvine Shrine:
  digest: ae850b0ecbbf
  1:
    kind: activation
    provided: exists(archetype("Sunavalon") and link and monster and yours and field)
    cost: send(pick(1, card and yours and hand))

Sunvine Sowing:
  digest: 94f9b985c5cb
  1-3:
    kind: activation
    do: >-
      also(if_you_do(special_summon(pick(1, archetype("Sunseed") and monster and yours and deck and
      (named("Sunseed Genius Loci") or exists(archetype("Sunavalon") and link and monster and yours and field)))),
      damage(1000, you)), impose(turn, cannot(summoned(special) and by(you) and was(extra) and not plant)))

Super Quantal Alphancall Appeal:
  digest: dcd4ad1bf479
  1:
    kind: activation
    if: destroyed and by_battle and was(archetype("Super Quant") and monster and yours and field)
    do: >-
      then(special_summon(pick(1, archetype("Super Quantal Mech Beast") and xyz and monster and yours and extra)),
      may(if_you_do(special_summon(pick(1, archetype("Super Quantum") and monster and yours and (hand or deck or gy) and
      mentioned_on(them))), give(them, lasting, negated))))

Super Quantal Mech Ship Magnacarrier:
  digest: 40cafe2fdbb2
  1-2:
    kind: ignition
    cost: discard(pick(1, card and yours and hand))
    target: >-
      pick(1, face_up and archetype("Super Quantum") and monster and yours and field,
      exists(archetype("Super Quantal Mech Beast") and xyz and monster and yours and extra and shares(attribute,
      picked)))
    do: >-
      overlay(pick(1, archetype("Super Quantal Mech Beast") and xyz and monster and yours and extra and
      shares(attribute, target)), target and face_up and yours)
  3:
    kind: ignition
    cost: send(this)
    target: >-
      pick(3, archetype("Super Quantal Mech Beast") and xyz and monster and yours and ((face_up and field) or gy),
      different(name))
    do: >-
      if_you_do(special_summon(pick(1, named("Super Quantal Mech King Great Magnus") and yours and extra)),
      attach(target or material_of(target), those(summon)))

Super Rush Headlong:
  digest: 78e13a880a9f
  1:
    kind: activation
    cost: declare_attribute
    target: pick(1, face_up and monster and yours and field)
    do: >-
      give(target, turn, whenever(reaches(damage_start) and exists(target and battling and yours) and exists(battling
      and theirs and declared), destroy(battling and theirs)))

Super Soldier Synthesis:
  digest: f7dc39fe0250
  1-2:
    kind: activation
    do: >-
      materials_sent(ritual_summon_exactly(archetype("Black Luster Soldier") and ritual and yours and (hand or gy) and
      level == 8, yours and (hand or deck), count(picked) == 2 and count(picked and hand) == 1 and including(light) and
      including(dark)), card)

Supernatural Danger Zone:
  digest: 4af167cc6fba
  1:
    kind: trigger
    if: summoned(special) and face_up and not effect
    provided: not damage_step
    target: pick(1, card and theirs and field)
    do: destroy(target)

Swallow's Cowrie:
  digest: 6d643f4c81ea
  1:
    kind: activation
    cost: tribute(pick(1, winged_beast and monster and yours and (hand or (field and face_up))))
    do: add(pick(1, winged_beast and monster and yours and deck and level == of(paid, had(level))))

Sweet Dreams, Nemleria:
  digest: fb09631b96ff
  1:
    kind: activation
    do: >-
      then(add(pick(1, archetype("Nemleria") and monster and yours and deck)), only_if(exists(face_up and
      named("Dreaming Nemleria") and yours and extra), impose(turn, cannot(activated and by(opponent) and
      just(summoned(normal, special) and archetype("Nemleria"))))))
  2:
    kind: ignition
    from: gy
    cost: to_bottom(this)
    target: pick(1, face_up and named("Dreaming Nemleria") and yours and field)
    do: to_extra_face_up(target)

Sword of Dragon's Soul:
  digest: c7d4b0bcc917
  3:
    kind: trigger
    mandatory: true
    if: reaches(after_calculation)
    provided: exists(its_monster and battling) and exists(foe and dragon)
    do: give(foe, turn, once(reaches(battle_end), destroy(it)))

Sword of Sparkles:
  digest: cb5f38ca23da
  2:
    kind: trigger
    if: destroyed and by_battle and by_card(its_monster) and was(theirs)
    target: pick(1, card and theirs and field)
    do: destroy(target)

Swords of Burning Light:
  digest: 19b59a554ebd
  1:
    kind: continuous
    provided: not exists(monster and yours and field)
    applies: each(monster and theirs, cannot(attacks))

Synchro Change:
  digest: f45c4263020a
  1-3:
    kind: activation
    cost: >-
      banish(pick(1, face_up and synchro and monster and yours and field, exists(synchro and monster and yours and extra
      and level == of(picked, level))))
    do: >-
      if_you_do(special_summon(pick(1, synchro and monster and yours and extra and level == of(paid, on_field(level)))),
      give(them, lasting, negated))

System Down:
  digest: 461125273d79
  1: {kind: activation, cost: pay(1000), do: banish(machine and monster and theirs and (field or gy))}

Tachyon Spiral of Destruction:
  digest: 13dcd0463e30
  1.1:
    provided: exists(archetype("Galaxy") and xyz and monster and yours and field)
    do: destroy(face_up and card and theirs and field and is_negated)

Tail Swipe:
  digest: f34a546d78c4
  1:
    kind: activation
    target: >-
      pick(1, face_up and level >= 5 and dinosaur and monster and yours and field, exists(monster and theirs and field
      and (face_down or level < of(picked, level))))
    do: >-
      only_if(exists(target and face_up), add(up_to(2, monster and theirs and field and (face_down or level < of(target,
      level)))))

Tally-ho! Springans:
  digest: 041eaaef4df5
  1:
    kind: activation
    cost: may(detach(up_to(3, material_of(monster and yours and field))))
    do: >-
      then(add(pick(1, archetype("Springans") and monster and yours and deck)), only_if(of(paid, 1) >= 1,
      may(special_summon(pick(of(paid, 1), archetype("Springans") and monster and yours and (hand or gy))))))

Tannhauser Gate:
  digest: 01bd7ee290e3
  1:
    kind: activation
    target: pick(2, face_up and monster and yours and field and atk <= 1000 and level >= 1, same(type))
    do: >-
      only_if(count(target and face_up) == 2, if_you_do(total := reckon(of(target, level)), give(target, lasting,
      level_becomes(total))))

Tearlaments Heartbeat:
  digest: b30c17e9f9a8
  1:
    kind: activation
    target: >-
      up_to(1 + lesser(1, count(named("Visas Starfrost") and face_up and yours and field)), spell_trap and field and not
      this)
    do: then(shuffle_in(target), send(pick(1, card and yours and hand and not this)))

Tearlaments Perlegia:
  digest: c37e2c238e21
  2:
    kind: trigger
    if: sent and yours and by_effect and aqua and archetype("Tearlaments") and monster
    provided: not damage_step
    do: >-
      if_you_do(send(pick(1, level <= 4 and aqua and monster and yours and deck)), only_if(not fits(them,
      archetype("Tearlaments")), impose(turn, cannot(activated and by(you) and shares(name, them)))))

Telekinetic Power Well:
  digest: 59482e26577e
  1-2:
    kind: activation
    do: >-
      then(special_summon(up_to(5, level <= 2 and psychic and monster and yours and gy)), damage(300 * of(them, level),
      you))

Tellarknight Genesis:
  digest: f78decba57cf
  1:
    kind: activation
    provided: count(archetype("tellarknight") and card and yours and field and not this) >= 1
    do: >-
      destroy(pick(count(archetype("tellarknight") and card and yours and field and not this), spell_trap and field and
      not this))

Temple of the Mind's Eye:
  digest: 54a11d7f3f4f
  1: {kind: continuous, applies: 'damage_becomes(takes_damage(each) and by_battle, 1000)'}

Tenchi Kaimei:
  digest: 5bd80fa88c66
  3:
    kind: trigger
    if: >-
      this and leaves_field and by_effect and by(opponent) and was(face_up and yours and field_zone) and (gy or
      banishment)
    target: at_least(1, archetype("Ninja") and monster and yours and gy, different(name))
    do: special_summon(target, face_down)

TGX1-HL:
  digest: 7fda2aed532d
  1:
    kind: activation
    provided: exists(spell_trap and field and not this)
    target: pick(1, archetype("T.G.") and monster and yours and field)
    do: >-
      if_you_do(give(target, lasting, atk_becomes(half(atk)), def_becomes(half(defense))), destroy(pick(1, spell_trap
      and field and not this)))

That Grass Looks Greener:
  digest: 562e03074912
  1:
    kind: activation
    provided: count(card and yours and deck) > count(card and theirs and deck)
    do: send(top(count(card and yours and deck) - count(card and theirs and deck), you))

The Big Cattle Drive:
  digest: db6bd386ecd7
  1-2:
    kind: activation
    provided: exists((beast or beast_warrior or winged_beast) and monster and yours and field)
    do: draw(distinct(type, (beast or beast_warrior or winged_beast) and monster and yours and field))
    oath: activated and by(you) and (spell or trap) and not this

The Chorus in the Sky:
  digest: bb06b1c13831
  1:
    kind: activation
    cost: pay(1000)
    target: pick(1, fairy and monster and yours and gy)
    do: >-
      then(add(target), only_if(exists(named("The Sanctuary in the Sky") and (field or gy)), may(add(pick(1, face_up and
      yours and banishment and (named("The Sanctuary in the Sky") or mentions("The Sanctuary in the Sky")))))))

The Flute of Summoning Kuriboh:
  digest: 2a0d086a2642
  1:
    kind: activation
    do: >-
      either(add(pick(1, (named("Kuriboh") or named("Winged Kuriboh")) and yours and deck)), special_summon(pick(1,
      (named("Kuriboh") or named("Winged Kuriboh")) and yours and deck)))

The Gaze of Timaeus:
  digest: b804adef8b1e
  1:
    kind: activation
    target: >-
      pick(1, named("Dark Magician", "Dark Magician Girl") and monster and yours and ((face_up and field) or gy) and
      listed_on(fusion and yours and extra))
    do: >-
      if_you_do(shuffle_in(target), special_summon(pick(1, fusion and yours and extra and
      ((lists_material("Dark Magician") and fits(target, named("Dark Magician"))) or
      (lists_material("Dark Magician Girl") and fits(target, named("Dark Magician Girl"))))), as_fusion,
      ignoring_conditions), give(them, coming_turn, once(phase(end), banish(it))))

The Graveyard in the Fourth Dimension:
  digest: 9454dfeb06e2
  1: {kind: activation, target: 'pick(2, archetype("LV") and monster and yours and gy)', do: shuffle_in(target)}

The Humble Sentry:
  digest: 251ee1f989e3
  1:
    kind: activation
    do: if_you_do(reveal(card and yours and hand and not this), shuffle_in(pick(1, card and yours and hand)))

The Most Distant, Deepest Depths:
  digest: 38065b66ade4
  1:
    kind: continuous
    provided: exists(fish and synchro and monster and yours and field)
    applies: each(this, indestructible(by_effect), cannot(banished and by_effect))

The Phantom Knights' Rank-Up-Magic Launch:
  digest: 96c4650a06ed
  1-2:
    kind: activation
    provided: during(main)
    target: pick(1, face_up and dark and xyz and monster and yours and field and materials_held == 0)
    do: >-
      if_you_do(overlay(pick(1, dark and xyz and yours and extra and rank == of(target, rank) + 1), target and yours and
      face_up), attach(this, those(summon)))

The Puppet Magic of Dark Ruler:
  digest: a6206db3f116
  1:
    kind: activation
    target: pick(1, fiend and monster and yours and gy and level >= 1)
    do: >-
      then(banish(at_least(1, face_up and monster and yours and field and level >= 1, of(picked, level) == of(target,
      level))), special_summon(target))

The Sanctuary in the Sky:
  digest: bbc1d79bacfc
  1:
    kind: continuous
    applies: >-
      no_damage(by_battle and ((takes_damage(you) and exists(battling and fairy and yours)) or (takes_damage(opponent)
      and exists(battling and fairy and theirs))))

The True Sun God:
  digest: 739b7499fa99
  2:
    kind: continuous
    applies: >-
      each(monster and field and not named("The Winged Dragon of Ra") and underwent(summoned(special)), cannot(attacks))
  3:
    kind: ignition
    provided: exists(named("The Winged Dragon of Ra") and monster and yours and field)
    do: >-
      then(send(pick(1, this or (named("The Winged Dragon of Ra - Immortal Phoenix") and yours and deck))), send(pick(1,
      named("The Winged Dragon of Ra") and monster and yours and field)))
    limit: turn

Theorealize:
  digest: 1174c64f7cae
  1:
    kind: activation
    cost: send(pick(1, named("Medius the Pure") and yours and deck))
    do: if_you_do(shown := reveal(top(1, opponent)), either(to_top(shown), to_bottom(shown)))
  2:
    kind: ignition
    from: gy
    cost: also(banish(this), declare_type_and_attribute)
    target: pick(1, face_up and monster and field and yours)
    do: give(target, their_turn, becomes_declared(type), becomes_declared(attribute))

Theorealize Past Lull:
  digest: 8d4a8ff375f4
  1-2:
    kind: activation
    provided: >-
      exists((archetype("Artmage") or archetype("DoomZ") or archetype("Elfnote")) and face_up and card and yours and
      field)
    do: >-
      if_you_do(special_summon(pick(1, named("Medius the Pure") and yours and (hand or deck))), impose(turn,
      cannot(activated and by(opponent) and just(summoned(special) and them))))

Therion Charge:
  digest: 6d5e522e58a7
  1:
    kind: activation
    cost: >-
      send(pick(1, ((archetype("Therion") and not named("Therion Charge")) or named("Endless Engine Argyro System")) and
      yours and (hand or (face_up and spell_zone))))
    do: draw(2)

Thunder Dragon Fusion:
  digest: 0b9c014d3196
  1:
    kind: activation
    do: fusion_by_shuffling(thunder and fusion and yours and extra, yours and (field or gy or (banishment and face_up)))

Tilted Try:
  digest: a796805454e2
  1:
    kind: trigger
    when: drawn and yours and in_phase(draw) and not by_effect
    cost: reveal(pick(1, event_card and hand))
    do: if_you_do(to_bottom(paid), draw(1))
  2:
    kind: trigger
    when: drawn and yours and by_effect
    cost: reveal(pick(1, event_card and hand))
    do: if_you_do(send(this), to_bottom(paid), draw(1))

Time Passage:
  digest: 6dd7330a6385
  1:
    kind: activation
    target: pick(1, archetype("Fortune Lady") and monster and yours and field)
    do: give(target, turn, gains_level(3))

Time Thief Hack:
  digest: 3ae808cc9118
  1:
    kind: continuous
    applies: >-
      each(xyz and monster and yours and turns_here == 0 and was_summoned(special), indestructible(by_effect and
      by(opponent)), cannot(targeted and by(opponent)))
  2:
    kind: ignition
    target: pick(1, xyz and monster and yours and field and materials_held >= 1)
    do: >-
      if_you_do(give(target and materials_held >= 1, turn, gains_atk(300 * materials_held)),
      only_if(exists(material_of(target) and owned_by(opponent)), give(target, turn, attacks_directly)))

Time Thief Startup:
  digest: cb77d3b5cf17
  2:
    kind: ignition
    from: gy
    cost: banish(this)
    target: pick(1, archetype("Time Thief") and xyz and monster and yours and field)
    do: >-
      attach(together(pick(1, archetype("Time Thief") and yours and gy and not this and monster), pick(1,
      archetype("Time Thief") and yours and gy and not this and spell), pick(1, archetype("Time Thief") and yours and gy
      and not this and trap)), target)

Time-Tearing Morganite:
  digest: 0dcbda8f8fef
  1:
    kind: activation
    do: >-
      impose(lasting, cannot(activated and by(you) and monster and hand), normal_draw(2), normal_summons(2))
  2:
    kind: ignition
    from: gy
    cost: also(banish(this), discard(pick(1, named("Time-Tearing Morganite") and yours and hand)))
    do: impose(turn, cannot(activated and by(opponent) and monster and just(summoned(normal) and by(you))))

Token Sundae:
  digest: 4053ff9216a6
  1:
    kind: activation
    provided: exists(card and field and not this and not (token and yours))
    do: then(destroy(token and monster and yours and field), destroy(up_to(of(them, 1), card and field and not this)))

Token Thanksgiving:
  digest: cce81083aea4
  1-2: {kind: activation, do: 'if_you_do(destroy(token and monster and field), gain(800 * of(them, 1)))'}

Tokusano Shinkyojin:
  digest: 64382360164c
  1:
    kind: activation
    cost: send(at_least(1, monster and yours and (hand or (field and face_up)) and level >= 1, of(picked, level) == 10))
    do: draw(2)

Tool Box:
  digest: 955e6db3aaa7
  1:
    kind: ignition
    provided: exists(monster and yours and field)
    do: >-
      if_you_do(reveal(pick(2, equip_card and spell and yours and deck, different(name))), add(at_random(1,
      those(reveal))), to_bottom(those(reveal) and deck))

Tornado:
  digest: e4bf885efe46
  1-2:
    kind: activation
    provided: count(card and theirs and spell_zone) >= 3
    target: pick(1, card and theirs and spell_zone)
    do: destroy(target)

Torpedo Takedown:
  digest: 1de66a8a55ed
  1:
    kind: activation
    provided: exists(card and yours and hand and not this)
    target: pick(1, water and xyz and monster and yours and field and materials_held >= 1)
    do: >-
      if_you_do(detach(pick(1, material_of(target))), dealt := damage(400 * count(card and yours and hand)),
      give(target, turn, gains_atk(dealt)))

Transcendent Wings:
  digest: 080acae23071
  1:
    kind: activation
    cost: >-
      send(together(pick(1, named("Winged Kuriboh") and monster and yours and field), pick(2, card and yours and hand
      and not this)))
    do: special_summon(pick(1, named("Winged Kuriboh LV10") and yours and (hand or deck)))

Transmodify:
  digest: f53145a06581
  1:
    kind: activation
    cost: send(pick(1, face_up and monster and yours and field and level >= 1))
    do: >-
      special_summon(pick(1, monster and yours and deck and shares(type, paid and gy) and shares(attribute, paid and gy)
      and level == of(paid and gy, level) + 1))

Traptrip Garden:
  digest: 1c2a0f769756
  3: {kind: continuous, applies: 'each((insect or plant) and monster and yours, indestructible_once(by_battle))'}

Tremendous Fire:
  digest: e4b42c276544
  1: {kind: activation, do: 'also(damage(1000), damage(500, you))'}

Triangle Ecstasy Spark:
  digest: 1baa2a8b1fdf
  1:
    kind: activation
    do: >-
      also(give(face_up and named("Harpie Lady Sisters") and monster and field, turn, atk_becomes(2700)), impose(turn,
      cannot(activated and as_card and trap and by(opponent)), each(trap and theirs and field, negated)))

Triangle O:
  digest: 62338374851e
  1:
    kind: activation
    provided: >-
      exists(named("Crystal Skull") and yours and field) and exists(named("Ashoka Pillar") and yours and field) and
      exists(named("Cabrera Stone") and yours and field)
    do: also(destroy(card and field), impose(turn, other_takes(takes_damage(you) and by_effect)))

Tricky Spell 4:
  digest: 5c8e94d6cf14
  1-2:
    kind: activation
    provided: exists(monster and theirs and field)
    cost: send(pick(1, face_up and named("The Tricky") and monster and yours and field))
    do: >-
      if_you_do(summon_tokens(count(monster and theirs and field), "Tricky Token", Spellcaster, WIND, 5, 2000, 1200,
      in_defense), give(those(summon), lasting, cannot(attacks)))

Triple Tactics Thrust:
  digest: 913e46934133
  1-2:
    kind: activation
    provided: happened(activated and monster and by(opponent))
    do: >-
      only_if(exists(monster and theirs and field), either(if_you_do(set(pick(1, normal and spell_trap and yours and
      deck and not named("Triple Tactics Thrust"))), give(them, turn, cannot(activated))), add(pick(1, normal and
      spell_trap and yours and deck and not named("Triple Tactics Thrust")))), if_you_do(set(pick(1, normal and
      spell_trap and yours and deck and not named("Triple Tactics Thrust"))), give(them, turn, cannot(activated))))

Trismagistus:
  digest: 7e8db48dd02e
  1:
    kind: continuous
    applies: each(archetype("Magistus") and monster and equipped_with(card), indestructible_once(by_battle))

Tuner's High:
  digest: 5181c955e1eb
  1:
    kind: activation
    cost: discard(pick(1, monster and yours and hand))
    do: >-
      special_summon(pick(1, tuner and monster and yours and deck and shares(original_type, paid) and
      shares(original_attribute, paid) and level == of(paid, had(level)) + 1))

Turtle Oath:
  digest: 5881034de8f0
  1-2: {kind: activation, do: 'ritual_summon(named("Crab Turtle") and yours and hand, yours and (hand or field))'}

Ultimate Slayer:
  digest: 2b1098284022
  1-2:
    kind: activation
    bars: activated and by(opponent) and monster
    cost: >-
      send(pick(1, monster and yours and extra, exists(face_up and monster and theirs and field and ((fusion and
      fits(picked, fusion)) or (synchro and fits(picked, synchro)) or (xyz and fits(picked, xyz)) or (pendulum and
      fits(picked, pendulum)) or (link and fits(picked, link))))))
    target: >-
      pick(1, face_up and monster and theirs and field and ((fusion and fits(paid, fusion)) or (synchro and fits(paid,
      synchro)) or (xyz and fits(paid, xyz)) or (pendulum and fits(paid, pendulum)) or (link and fits(paid, link))))
    do: shuffle_in(target)

Unexpected Dai:
  digest: 847d6dac0289
  1:
    kind: activation
    provided: not exists(monster and yours and field)
    do: special_summon(pick(1, level <= 4 and normal and monster and yours and deck))

Uni-Song Tuning:
  digest: 8b9710cd65c2
  1:
    kind: activation
    target: >-
      together(first := pick(1, tuner and monster and gy and level >= 1), other := pick(1, face_up and monster and field
      and level >= 1))
    do: then(banish(first), give(other, turn, level_becomes(of(those(banish), level)), is_tuner))

Unstable Evolution:
  digest: 2892ef615887
  2: {kind: continuous, provided: lp(you) > lp(opponent), applies: 'each(its_monster, original_atk_becomes(1000))'}

Urgent Schedule:
  digest: 0c06bd712eab
  1:
    kind: activation
    provided: count(monster and theirs and field) > count(monster and yours and field)
    do: >-
      if_you_do(special_summon(together(level <= 4 and earth and machine and monster and yours and deck, level >= 5 and
      earth and machine and monster and yours and deck), in_defense), give(them, lasting, negated))

Urgent Synthesis:
  digest: ffa6660d5b37
  1-2:
    kind: activation
    cost: shuffle_in(pick(1, named("Iron Core of Koa'ki Meiru") and yours and gy))
    do: special_summon(pick(1, level <= 4 and archetype("Koa'ki Meiru") and monster and yours and (hand or gy)))

Valkyrie's Embrace:
  digest: 2fe5d3e42f26
  1:
    kind: activation
    provided: >-
      exists(monster and yours and field) and not exists(monster and yours and field and not archetype("Valkyrie"))
    target: >-
      together(first := pick(1, attack_position and archetype("Valkyrie") and monster and yours and field), second :=
      pick(1, face_up and monster and theirs and field))
    do: if_you_do(change_position(first and yours, in_defense), banish(second and theirs))

Vengeful Bog Spirit:
  digest: c4197953637d
  1: {kind: continuous, applies: cannot(attacks and underwent(summoned))}

Vertical Landing:
  digest: c3d7d8ed6c0f
  1:
    kind: activation
    cost: tribute(at_least(1, wind and monster and yours and field and not token))
    do: summon_tokens(count(paid), "Mecha Phantom Beast Token", Machine, WIND, 3, 0, 0)

Vesper Girsu:
  digest: 1433bef91bb5
  1:
    kind: activation
    provided: count(monster and theirs and field) >= count(monster and yours and field) + 2
    do: >-
      after_that(make(opponent, may(send(at_least(1, monster and theirs and field)))), only_if(count(monster and theirs
      and field) == 0, set_lp(half(lp(you))), only_if(count(monster and theirs and field) == 1, gain(2000, opponent),
      only_if(count(monster and theirs and field) == 2, banish_until(card and theirs and hand, turn), impose(turn,
      cannot(activated and monster and by(opponent)))))))

Vile Germs:
  digest: 9b358c919ea7
  1:
    - {kind: restriction, applies: equips_only(plant)}
    - {kind: continuous, applies: 'each(its_monster, gains_atk(300), gains_def(300))'}

Vision Fusion:
  digest: 56f1af8b322f
  1-2:
    kind: activation
    do: >-
      materials_banished(fusion_summon(archetype("HERO") and fusion and yours and extra, yours and ((monster and (hand
      or field)) or (monster_card and spell_zone and continuous and trap)), count(picked and spell_zone) <= 2),
      spell_zone)

Vision with Eyes of Blue:
  digest: 7e2bf31b1ae5
  2:
    kind: ignition
    target: pick(1, face_up and monster and yours and field)
    do: >-
      then(add(target and face_up), only_if(fits(those(add), originally_named("Blue-Eyes White Dragon")),
      may(special_summon(pick(1, monster and yours and hand))), may(special_summon(pick(1, archetype("Blue-Eyes") and
      monster and yours and hand)))))
    limit: turn

Voici la Carte (Today's Menu):
  digest: b679e8555345
  1:
    kind: activation
    do: >-
      then(also(if_you_do(reveal(pick(2, archetype("Nouvelles") and monster and yours and deck, different(name))),
      add(picked_by(pick(1, those(reveal)), opponent))), shuffle_deck), only_if(fits(those(add), beast_warrior),
      may(add(pick(1, named("Recette de Poisson (Fish Recipe)") and yours and (deck or gy)))), only_if(fits(those(add),
      warrior), may(add(pick(1, named("Recette de Viande (Meat Recipe)") and yours and (deck or gy)))))))

Void Apocalypse:
  digest: 5086913debb1
  2:
    kind: ignition
    provided: count(monster and theirs and field and was_summoned(special) and summoned_from(extra)) >= 1
    cost: send(this)
    do: >-
      send(up_to(count(monster and theirs and field and was_summoned(special) and summoned_from(extra)),
      archetype("Infernoid") and monster and yours and (hand or deck), different(name)))

Vylon Polytope:
  digest: 53d1a28c1a38
  1-2:
    kind: activation
    target: up_to(free_zones(you), archetype("Vylon") and monster_card and equip_card and yours and spell_zone)
    do: if_you_do(special_summon(target, in_face_up_defense), give(them, lasting, banished_on_leaving))

Vylon Segment:
  digest: 1dfbf6dc2377
  2: {kind: continuous, applies: 'each(its_monster, cannot(targeted and by(opponent) and by_card(monster or trap)))'}

War Rock Dignity:
  digest: 23bd0982cb5a
  1:
    kind: activation
    provided: exists(archetype("War Rock") and monster and yours and field)
    modes:
      - {when: activated and by(opponent) and monster and field, do: negate_effect}
      - {when: activated and by(opponent) and (as_card or monster), provided: during(battle), do: negate_effect}

War Rock Medium:
  digest: 93dab6abc8b4
  1:
    kind: continuous
    provided: >-
      during(main1) and exists(level >= 7 and archetype("War Rock") and monster and yours and field) and exists(monster
      and theirs and field and was_summoned(special))
    applies: cannot(activated and monster and field)

Water of Life:
  digest: 3ab148f77524
  1:
    kind: activation
    provided: not exists(monster and yours and field)
    target: pick(1, monster and yours and gy)
    do: >-
      also(special_summon(target, in_attack), impose(turn, cannot(activated and by(you) and monster and not
      (those(summon) and field))))

Wattcine:
  digest: 9aac18e4aff5
  1:
    kind: trigger
    mandatory: true
    when: takes_damage(opponent) and by_battle and thunder and yours
    do: gain(event_amount)

Wedju Temple:
  digest: 52bfa9e9d812
  3:
    kind: continuous
    applies: each(archetype("Millennium") and face_up and monster and yours and field, placed_on_leaving)

Wetlands:
  digest: 8ad10a7dbf44
  1: {kind: continuous, applies: 'each(aqua and water and level <= 2 and monster, gains_atk(1200))'}

Where Arf Thou?:
  digest: 8bece9e88347
  1-2:
    kind: activation
    provided: exists(level == 1 and monster and yours and field)
    do: >-
      if_you_do(add(pick(1, level == 1 and monster and yours and deck)), impose(turn, once(phase(end) and not
      happened(summoned(normal) and by(you) and since_applied and shares(original_name, them)), damage(2000, you))))

Will of the Salamangreat:
  digest: cbb91225c06d
  2:
    kind: ignition
    cost: send(this)
    target: >-
      pick(1, archetype("Salamangreat") and link and monster and yours and field and was_summoned(link) and
      made_with_namesake)
    do: >-
      special_summon(up_to(of(target, link_rating), archetype("Salamangreat") and monster and yours and (hand or gy)),
      in_defense)

Winds Over the Ice Barrier:
  digest: 1206230b2faf
  1:
    kind: activation
    cost: >-
      also(tribute(at_least(1, archetype("Ice Barrier") and monster and yours and field, allowing(tribute,
      choose(pick(count(picked), level <= 4 and archetype("Ice Barrier") and monster and yours and deck,
      different(name)))))), reckon(of(paid, 1)))
    do: >-
      special_summon(pick(amount, level <= 4 and archetype("Ice Barrier") and monster and yours and deck,
      different(name)))

Witch of the White Forest:
  digest: 6732ed54055a
  1:
    kind: activation
    do: >-
      may(if_you_do(add(pick(1, archetype("White Forest") and monster and yours and deck)), impose(turn,
      cannot(summoned(special) and by(you) and dark and was(extra)))))
  2:
    kind: continuous
    applies: each(archetype("White Forest") and monster and yours and field, indestructible_once(by_battle))

Wonder Clover:
  digest: 73cb09a921e3
  1-2:
    kind: activation
    cost: send(pick(1, level == 4 and plant and monster and yours and hand))
    target: pick(1, face_up and monster and yours and field)
    do: >-
      also(give(target, turn, attacks_per_turn(2)), impose(turn, cannot(attacks and declaring and yours and not
      target)))

Wonder Wand:
  digest: 7c43bd9e2520
  3: {kind: ignition, provided: exists(its_monster and yours), cost: send(this or its_monster), do: draw(2)}

World Dino Wrestling:
  digest: 2aac77c04086
  1:
    kind: continuous
    provided: exists(face_up and archetype("Dinowrestler") and monster and yours and field)
    applies: cannot(attacks and declaring and attacks_made == 0 and happened(attacks))
  2:
    kind: continuous
    provided: at(calculation) and exists(attack_target)
    applies: each(attacker and archetype("Dinowrestler") and yours, gains_atk(200))

World Legacy Guardragon:
  digest: af0a54931d0f
  2:
    kind: ignition
    target: pick(1, dragon and monster and yours and field)
    do: move_to(target and yours, card)
    limit: turn

Wrath of Neos:
  digest: e6fa77d90396
  1:
    kind: activation
    target: pick(1, named("Elemental HERO Neos") and monster and yours and field)
    do: if_you_do(shuffle_in(that_target), destroy(card and field))

Xyz Encore:
  digest: f82092c714b4
  1-3:
    kind: activation
    target: pick(1, face_up and xyz and monster and theirs and field and materials_held >= 1)
    bars: activated
    do: >-
      then(if_you_do(detach(material_of(target)), shuffle_in(target)), if_you_do(special_summon(those(detach) and
      monster and gy, to_their_field, in_face_up_defense), give(them and level >= 1, lasting, gains_level(-1))))

Yosen Training Grounds:
  digest: 141233884aea
  2-3:
    kind: ignition
    limit: name
    modes:
      - cost: remove_counters(this, "Yosen", 1)
        do: give(face_up and archetype("Yosenju") and monster and yours and field, turn, gains_atk(300))
      - cost: remove_counters(this, "Yosen", 3)
        do: add(pick(1, archetype("Yosenju") and card and yours and (deck or gy)))

Zefra Providence:
  digest: b528ebc4c3f9
  1: {kind: activation, do: 'add(pick(1, archetype("Zefra") and not named("Zefra Providence") and yours and deck))'}
  2:
    kind: continuous
    from: gy
    provided: turns_here > 0
    applies: each(archetype("Zefra") and card and yours and field, may_instead((by_battle or by_effect), banish(this)))

Zombie Power Struggle:
  digest: 6f551fc9f58c
  1:
    kind: activation
    target: pick(1, zombie and monster and field)
    do: either(give(target, turn, gains_atk(1000)), give(target, turn, gains_atk(-1000)))

Zombie Reborn:
  digest: cb503054b624
  1:
    kind: activation
    target: pick(1, zombie and monster and gy)
    do: >-
      if_you_do(banish(pick(1, monster and yours and (deck or extra) and shares(name, target))), special_summon(target))

Zombie World:
  digest: e1e8b4c3be2d
  1: {kind: continuous, applies: 'each(monster and (field or gy), type_becomes(Zombie))'}
