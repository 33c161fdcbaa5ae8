A Cat of Ill Omen:
  digest: 4f26b4177b37
  1:
    kind: trigger
    if: this and flipped
    mandatory: true
    do: >-
      only_if(exists(named("Necrovalley") and field), rather(add(pick(1, trap and yours and deck)), to_top(pick(1, trap
      and yours and deck))), to_top(pick(1, trap and yours and deck)))

Absolute King Back Jack:
  digest: 5ecf2dfa29d7
  1-3:
    kind: quick
    from: gy
    provided: turn_of(opponent) and free_to_set
    cost: banish(this)
    do: >-
      if_you_do(excavate(1), only_if(exists(excavated and normal and trap), or_else(if_you_do(set(excavated),
      impose(turn, each(those(place), usable_at_once))), send(excavated)), send(excavated)))
  4: {kind: trigger, if: this and sent, do: arrange_top(3)}

Absorbing Kid from the Sky:
  digest: 1866aaa3fc52
  1:
    kind: trigger
    mandatory: true
    when: destroyed and by_battle and by_card(this) and sent
    do: gain(300 * of(event_card, level))

Abyss Actor - Evil Heel:
  digest: bac66007ddcd
  3:
    kind: trigger
    when: destroyed and by_battle and by_card(this) and was(theirs)
    target: pick(1, archetype("Abyss Script") and spell and yours and gy)
    do: set(target)

Abyss Actor - Extras:
  digest: 7937c1cf1f05
  3:
    kind: ignition
    cost: tribute(this)
    do: >-
      also(place_as_scale(pick(1, archetype("Abyss Actor") and pendulum and monster and yours and deck)), impose(turn,
      cannot(summoned(special) and by(you) and not archetype("Abyss Actor")), cannot(activated and by(you) and not
      as_card and pendulum_zone and named("Abyss Actor - Extras"))))

Abyss Actor - Funky Comedian:
  digest: ba2bed9ac402
  2:
    kind: trigger
    if: this and summoned(normal, special)
    do: give(this, turn, gains_atk(300 * count(archetype("Abyss Actor") and monster and yours and field)))

Abyss Actor - Leading Lady:
  digest: a431b54c8539
  1:
    kind: trigger
    from: pendulum
    when: takes_damage(you) and by_battle and exists(attacker and theirs)
    limit: turn
    modes:
      - {do: 'give(attacker, lasting, gains_atk(0 - event_amount))'}
      - do: >-
          add(pick(1, face_up and archetype("Abyss Actor") and pendulum and monster and yours and extra and atk <=
          event_amount))
  2:
    kind: trigger
    when: takes_damage(each) and by_battle
    target: pick(1, face_up and monster and theirs and field)
    do: give(target, lasting, gains_atk(0 - event_amount))
    limit: turn

Abyss Actor - Wild Hope:
  digest: 30f54dbf69fd
  2:
    kind: ignition
    do: give(this, turn, gains_atk(100 * distinct(name, archetype("Abyss Actor") and monster and yours and field)))
    limit: turn

Abyss Warrior:
  digest: f11a0c3bb10e
  1:
    kind: ignition
    cost: discard_to_gy(pick(1, water and monster and yours and hand))
    target: pick(1, monster and gy)
    do: either(to_top(that_target), to_bottom(that_target))
    limit: turn

Achacha Chanbara:
  digest: 716e3906267b
  1:
    kind: quick
    from: hand
    when: activated and would_damage(each)
    do: if_you_do(special_summon(this), damage(400))

Advanced Crystal Beast Amber Mammoth:
  digest: 40114d1d6aa9
  1:
    kind: continuous
    provided: not exists(named("Advanced Dark") and field_zone)
    applies: each(this, sends_itself)
  4: {kind: continuous, applies: 'each(this, placed_on_leaving)'}

Advanced Crystal Beast Ruby Carbuncle:
  digest: 86b44202e0e9
  1:
    kind: continuous
    provided: not exists(named("Advanced Dark") and field_zone)
    applies: each(this, sends_itself)
  2: {kind: continuous, applies: 'each(this, placed_on_leaving)'}

Advanced Crystal Beast Topaz Tiger:
  digest: d6e84c062118
  1:
    kind: continuous
    provided: not exists(named("Advanced Dark") and field_zone)
    applies: each(this, sends_itself)
  3: {kind: continuous, applies: 'each(this, placed_on_leaving)'}

Agido:
  digest: c26dce5b8dcb
  1-2:
    kind: trigger
    mandatory: true
    if: this and destroyed and by_battle and sent
    do: >-
      then(roll, may(special_summon(pick(1, fairy and monster and yours and gy and (level == amount or (amount == 6 and
      level >= 6))))))

Agido the Ancient Sentinel:
  digest: bb6fd4d65781
  2:
    kind: trigger
    if: this and sent and was((hand or deck))
    provided: count(card and yours and deck) >= 5 and count(card and theirs and deck) >= 5
    do: >-
      then(send(top(lesser(5, count(card and yours and deck)), you) or top(lesser(5, count(card and theirs and deck)),
      opponent)), only_if(exists(named("Exchange of the Spirit") and yours and gy), may(either(send(top(5, you)),
      send(top(5, opponent))))))

Ahrima, the Wicked Warden:
  digest: 8be33f0c2ce2
  2:
    kind: ignition
    cost: tribute(pick(1, dark and monster and yours and field))
    do: >-
      only_if(fits(paid, not this), rather(add(pick(1, dark and monster and defense >= 2000 and yours and deck)),
      draw(1)), draw(1))

Airorca:
  digest: 8a4c13a2eba4
  1:
    kind: ignition
    cost: banish(pick(1, (fish or sea_serpent or aqua) and monster and yours and hand))
    target: pick(1, face_up and card and theirs and field)
    do: >-
      then(destroy(that_target), if_you_do(gone := banish(this), at_next(phase(standby) and turn_of(you),
      bring_back(gone))))
    limit: turn

Aiwass, Divine Spirit of the Law:
  digest: 68f0a2d6fa58
  1:
    kind: ignition
    from: [hand, field]
    cost: also(note(exists(this and field)), banish(this))
    do: >-
      then(add(pick(1, archetype("Aleister") and monster and yours and deck)), only_if(noted, may(normal_summon(pick(1,
      spellcaster and monster and yours and hand)))))

Akz, the Pumer:
  digest: 29a5ba1d4202
  3:
    kind: ignition
    cost: discard(pick(1, beast_warrior and monster and yours and hand))
    limit: turn
    modes:
      - {do: 'give(this, turn, atk_becomes(atk * 2))'}
      - {do: 'give(this, turn, attacks_directly)'}

Albaz the Ashen:
  digest: 1805b8b84b4f
  3:
    kind: trigger
    from: gy
    if: leaves_field and was(monster and yours and field) and by_effect and by(opponent) and not this
    provided: exists(fusion and monster and yours and gy) and not damage_step
    do: special_summon(this)

Albion the Shrouded Dragon:
  digest: 7f803163a74f
  2:
    kind: ignition
    from: [hand, gy]
    cost: >-
      also(note(this and hand), send(pick(1, (named("Fallen of Albaz") or (archetype("Branded") and spell_trap)) and
      yours and (hand or deck) and not this)))
    do: only_if(fits(paid, was(hand)), special_summon(this), then(to_bottom(this), only_if(noted, draw(1))))

Alector, Sovereign of Birds:
  digest: 2f0143491c7f
  1:
    kind: procedure
    from: hand
    provided: >-
      exists(face_up and monster and theirs and field and has_partner(face_up and monster and theirs and field and
      shares(attribute, it)))
    do: special_summon(this)
  3: {kind: restriction, applies: 'only_one_in_play(named("Alector, Sovereign of Birds"))'}

Alice, Lady of Lament:
  digest: b32f324aced8
  4:
    kind: trigger
    if: this and (tributed or (destroyed and by(opponent) and was(yours)))
    do: >-
      add(pick(1, fiend and monster and yours and deck and atk >= 0 and defense >= 0 and atk + defense == 2000 and not
      named("Alice, Lady of Lament")))

Alien Hunter:
  digest: 3ee8d642da0d
  1:
    kind: trigger
    if: destroyed and by_battle and by_card(this) and was(counters("A") >= 1)
    do: give(this, turn, attacks_in_a_row(attacks_made + 1))

Alien Mars:
  digest: daa7ddb20012
  1: {kind: continuous, applies: 'each(effect and monster and counters("A") >= 1 and not named("Alien Mars"), negated)'}

Ally of Justice Cosmic Gateway:
  digest: 351ea5bca09e
  1:
    kind: procedure
    from: hand
    provided: count(monster and theirs and field) >= 2 and exists(light and monster and theirs and field)
    do: special_summon(this)

Ally of Justice Cyclone Creator:
  digest: 61f80d99d471
  1:
    kind: ignition
    cost: discard(pick(1, card and yours and hand))
    do: add(pick(count(tuner and monster and field), spell_trap and field))
    limit: turn

Ally of Justice Garadholg:
  digest: 312882a87dab
  1: {kind: continuous, provided: damage_step and exists(foe and light), applies: 'each(this, gains_atk(200))'}

Ally of Justice Omni-Weapon:
  digest: f447463c214f
  1:
    kind: trigger
    if: destroyed and by_battle and by_card(this) and sent and was(light)
    mandatory: true
    do: then(draw(1), only_if(fits(those(draw), level <= 4 and dark and monster), may(special_summon(those(draw)))))

Ally of Justice Rudra:
  digest: bf31ce8918a5
  1: {kind: continuous, provided: damage_step and exists(foe and light), applies: 'each(this, gains_atk(700))'}

Ally of Justice Unknown Crusher:
  digest: 12d11de058ba
  1: {kind: trigger, if: reaches(after_calculation), mandatory: true, provided: exists(foe and light), do: banish(foe)}

Ally Salvo:
  digest: fdae359c1d3c
  1:
    kind: trigger
    when: this and destroyed and by_battle and sent and gy and by_card(light)
    mandatory: true
    target: pick(2, card and field)
    do: destroy(target)

Alpacaribou, Mystical Beast of the Forest:
  digest: 42d4fc57cef1
  1:
    - kind: continuous
      provided: attack_position
      applies: >-
        each(attack_position and face_up and (winged_beast or insect or plant) and monster and yours and field,
        indestructible(by_battle))
    - kind: continuous
      provided: defense_position
      applies: >-
        each(defense_position and face_up and (winged_beast or insect or plant) and monster and yours and field,
        cannot(targeted), indestructible(by_effect))

Alpha, the Master of Beasts:
  digest: 4c8682ecfad6
  2:
    - {kind: restriction, applies: must_first(by_itself)}
    - kind: procedure
      from: hand
      provided: of(monster and theirs and field, atk) + 0 > of(monster and yours and field, atk) + 0
      do: special_summon(this)
  3:
    kind: ignition
    provided: exists(face_up and monster and theirs and field)
    target: >-
      up_to(count(face_up and monster and theirs and field), (beast or beast_warrior or winged_beast) and monster and
      yours and field)
    do: >-
      also(then(back := add(target), add(pick(count(back), face_up and monster and theirs and field))), impose(turn,
      each(named("Alpha, the Master of Beasts") and monster and yours, cannot(attacks and directly))))

Altitude Knight:
  digest: a360ea80b8be
  1:
    kind: trigger
    if: moved and (hand or deck) and was(monster and field) and not this
    mandatory: true
    do: send(pick(1, wind and monster and yours and deck))
    limit: turn

Amabie:
  digest: f3f86f4b1eb0
  1: {kind: ignition, from: hand, provided: during(main1) and phase_start, cost: reveal(this), do: 'gain(300, each)'}

Amano-Iwato:
  digest: 99298c5a3470
  2: {kind: continuous, applies: cannot(activated and monster and not spirit)}

Ambitious Gofer:
  digest: 52e8c9b64fad
  1:
    kind: ignition
    target: up_to(2, monster and theirs and field)
    do: >-
      only_if(exists(card and theirs and hand), also(for_player(opponent, may(reveal(pick(1, monster and yours and
      hand)))), only_if(count(those(reveal)) == 0, destroy(target))), destroy(target))
    limit: turn

Amorphage Envy:
  digest: 0418fe948aee
  1:
    kind: continuous
    from: pendulum
    provided: exists(archetype("Amorphage") and monster and yours and field)
    applies: cannot(activated and in_response_to(card))
  3:
    - kind: continuous
      provided: was_summoned(pendulum) or flagged("flipped")
      applies: cannot(summoned(special) and was(extra) and not archetype("Amorphage"))
    - {kind: restriction, applies: 'whenever(this and flipped, give(this, lasting, flag("flipped")))'}

Amorphage Gluttony:
  digest: aa6f4c295f50
  1:
    kind: continuous
    from: pendulum
    provided: exists(archetype("Amorphage") and monster and yours and field)
    applies: cannot(activated and monster and not archetype("Amorphage"))
  3:
    - kind: continuous
      provided: was_summoned(pendulum) or flagged("flipped")
      applies: cannot(summoned(special) and was(extra) and not archetype("Amorphage"))
    - {kind: restriction, applies: 'whenever(this and flipped, give(this, lasting, flag("flipped")))'}

Amorphage Goliath:
  digest: af83ad2403ed
  1:
    kind: continuous
    from: pendulum
    provided: exists(archetype("Amorphage") and monster and yours and field)
    applies: banish_instead(sent and not archetype("Amorphage"))

Amorphage Greed:
  digest: f3a16861d125
  1:
    kind: continuous
    from: pendulum
    provided: exists(archetype("Amorphage") and monster and yours and field)
    applies: cannot(activated and trap and not archetype("Amorphage"))
  3:
    - kind: continuous
      provided: was_summoned(pendulum) or flagged("flipped")
      applies: cannot(summoned(special) and was(extra) and not archetype("Amorphage"))
    - {kind: restriction, applies: 'whenever(this and flipped, give(this, lasting, flag("flipped")))'}

Amorphage Lechery:
  digest: 625e75e3710b
  1:
    kind: continuous
    from: pendulum
    provided: exists(archetype("Amorphage") and monster and yours and field)
    applies: cannot(activated and spell and not archetype("Amorphage"))
  3:
    - kind: continuous
      provided: was_summoned(pendulum) or flagged("flipped")
      applies: cannot(summoned(special) and was(extra) and not archetype("Amorphage"))
    - {kind: restriction, applies: 'whenever(this and flipped, give(this, lasting, flag("flipped")))'}

Amorphage Pride:
  digest: fc02bd9fd1fb
  3:
    - kind: continuous
      provided: was_summoned(pendulum) or flagged("flipped")
      applies: cannot(summoned(special) and was(extra) and not archetype("Amorphage"))
    - {kind: restriction, applies: 'whenever(this and flipped, give(this, lasting, flag("flipped")))'}

Amorphage Wrath:
  digest: 1500e7f0c8d1
  3:
    - kind: continuous
      provided: was_summoned(pendulum) or flagged("flipped")
      applies: cannot(summoned(special) and was(extra) and not archetype("Amorphage"))
    - {kind: restriction, applies: 'whenever(this and flipped, give(this, lasting, flag("flipped")))'}

Amphibious Bugroth MK-3:
  digest: 615e68c098dc
  1: {kind: continuous, provided: exists(named("Umi") and field), applies: 'each(this, attacks_directly)'}

An Owl of Luck:
  digest: 99f38b0ff6b5
  1-2:
    kind: trigger
    if: this and flipped
    mandatory: true
    do: >-
      only_if(exists(named("Necrovalley") and field), rather(add(pick(1, field_spell and yours and deck)),
      to_top(pick(1, field_spell and yours and deck))), to_top(pick(1, field_spell and yours and deck)))

Anchamoufrite:
  digest: a4a318b93993
  6: {kind: continuous, applies: 'each(this, banished_on_leaving)'}

Anchorbolt Hedgehog:
  digest: 6d3d2e36e32a
  1:
    kind: quick
    from: gy
    provided: >-
      exists(monster and yours and field and not named("Anchorbolt Hedgehog") and (named("Junk Warrior") or
      mentions("Junk Warrior")))
    do: >-
      also(special_summon(this, in_defense), impose(turn, cannot(summoned(special) and by(you) and was(extra) and not
      (synchro))))

Ancient Crimson Ape:
  digest: a532d5e9e9f2
  1:
    kind: trigger
    if: destroyed and sent and was(monster and yours and field) and not this
    mandatory: true
    do: gain(1000)

Ancient Gear Cannon:
  digest: 21d5eb038b8c
  1:
    kind: ignition
    cost: tribute(this)
    do: if_you_do(damage(500), impose(turn, cannot(activated and as_card and trap and during(battle))))

Ancient Gear Commander:
  digest: 84fd57cab814
  1:
    kind: ignition
    cost: send(pick(1, named("Ancient Gear Golem") and yours and (hand or deck or face_up and monster and field)))
    do: normal_summon(pick(1, archetype("Ancient Gear") and monster and yours and hand))

Ancient Gear Dark Golem:
  digest: 875f921c2d77
  2:
    kind: trigger
    if: this and summoned(normal, special)
    do: >-
      also(then(add(up_to(2, (archetype("Ancient Gear") or named("Geartown")) and card and yours and deck and not
      named("Ancient Gear Dark Golem"))), discard(pick(1, card and yours and hand))), impose(turn, cannot(is_set and
      by(you))))

Ancient Gear Dragon:
  digest: 77eb732b9592
  3:
    kind: quick
    when: activated and by(opponent) and (spell or trap)
    cost: >-
      send(pick(1, yours and ((machine and monster and (hand or (face_up and field))) or (named("Ancient Gear Golem")
      and deck))))
    do: negate_effect

Ancient Gear Gadjiltron Chimera:
  digest: 512339843319
  1:
    - kind: continuous
      provided: was_summoned(tribute) and stayed_face_up and made_with(named("Green Gadget"))
      applies: each(this, gains_atk(300))
    - kind: trigger
      mandatory: true
      if: this and takes_damage(opponent) and by_battle and directly
      provided: was_summoned(tribute) and stayed_face_up and made_with(named("Red Gadget"))
      do: damage(500)
    - kind: trigger
      mandatory: true
      if: destroyed and by_battle and was(theirs) and by_card(this)
      provided: was_summoned(tribute) and stayed_face_up and made_with(named("Yellow Gadget"))
      do: damage(700)

Ancient Gear Gadjiltron Dragon:
  digest: 78b0f1b3d027
  2:
    - kind: continuous
      provided: was_summoned(tribute) and stayed_face_up and made_with(named("Green Gadget"))
      applies: each(this, piercing)
    - kind: trigger
      mandatory: true
      if: this and takes_damage(opponent) and by_battle
      provided: was_summoned(tribute) and stayed_face_up and made_with(named("Red Gadget"))
      do: damage(400)
    - kind: trigger
      mandatory: true
      if: destroyed and by_battle and was(theirs) and by_card(this)
      provided: was_summoned(tribute) and stayed_face_up and made_with(named("Yellow Gadget"))
      do: damage(600)

Ancient Gear Statue:
  digest: 7347a53030fb
  3:
    kind: ignition
    cost: tribute(this)
    do: >-
      special_summon(pick(1, (named("Ancient Gear Golem") or mentions("Ancient Gear Golem")) and monster and yours and
      (hand or deck) and not named("Ancient Gear Statue")), ignoring_conditions)

Ancient Gear Tanker:
  digest: 6b89b7ac908d
  1:
    kind: trigger
    if: this and summoned(normal, special)
    do: >-
      special_summon(pick(1, archetype("Ancient Gear") and monster and yours and (hand or (gy and exists(monster and
      theirs and field))) and not named("Ancient Gear Tanker")), ignoring_conditions)
  2:
    kind: ignition
    target: pick(1, face_up and card and yours and field)
    do: >-
      also(destroy(target), impose(turn, each((named("Ancient Gear Golem") or mentions("Ancient Gear Golem")) and
      monster and yours and field, gains_atk(600))))

Ancient Warriors - Ingenious Zhuge Kong:
  digest: 2b5d6efd4182
  1:
    kind: trigger
    if: this and added and was(deck) and by_effect and by_card(archetype("Ancient Warriors"))
    do: special_summon(this)

Ancient Warriors - Valiant Zhang De:
  digest: ecf32834d87c
  1:
    kind: continuous
    provided: turn_of(you)
    applies: each(this, gains_atk(300 * count(monster and theirs and field)))

Animadorned Archosaur:
  digest: 418baadaea03
  1:
    kind: trigger
    if: this and summoned(normal, special)
    do: >-
      then(destroy(pick(1, dinosaur and monster and yours and (hand or field) and not named("Animadorned Archosaur"),
      exists(yours and deck and ((archetype("Evolution Pill") and spell) or ((reptile or sea_serpent or winged_beast)
      and monster and level == of(picked, original_level)))))), add(pick(1, yours and deck and
      ((archetype("Evolution Pill") and spell) or ((reptile or sea_serpent or winged_beast) and monster and level ==
      of(those(destroy), original_level))))))

Anti-Aircraft Flower:
  digest: 25ed9ad107fb
  1: {kind: ignition, cost: 'tribute(pick(1, insect and monster and yours and field))', do: damage(800)}

Apocatequil:
  digest: c08075bd5b50
  1:
    kind: continuous
    provided: exists(tuner and face_up and monster and yours and field)
    applies: each(this, level_becomes(5))
  2:
    kind: trigger
    when: this and destroyed and sent and was(field)
    target: pick(1, named("Oracle of the Sun") and yours and gy)
    do: special_summon(target)

Appliancer Breakerbuncle:
  digest: 930e39f034dc
  1:
    kind: quick
    from: hand
    provided: at(calculation) and exists(battling and archetype("Appliancer") and yours) and exists(battling and theirs)
    cost: discard(this)
    do: >-
      also(give(battling and yours, damage_step, indestructible(by_battle)), impose(damage_step,
      no_damage(takes_damage(you) and by_battle)))

Appliancer Copybokkle:
  digest: 9d465f7ade50
  2:
    kind: ignition
    from: gy
    provided: turns_here > 0
    cost: banish(this)
    target: pick(1, archetype("Appliancer") and monster and yours and field)
    do: special_summon(pick(1, monster and yours and (hand or gy) and shares(name, target)))

Aqua Armor Ninja:
  digest: c9050c8b0ca4
  1:
    kind: trigger
    from: gy
    when: attacks and theirs and directly
    provided: exists(archetype("Ninja") and monster and yours and gy and not this)
    cost: banish(this)
    target: attacker
    do: only_if(exists(target), negate_attack)

Arcana Force XII - The Hangman:
  digest: 0e054ea26972
  3:
    kind: trigger
    if: this and summoned
    mandatory: true
    do: >-
      if_you_do(toss(1), only_if(amount == 1, if_you_do(destroy(pick(1, monster and yours and field)),
      damage(of(those(destroy), original_atk), you)), if_you_do(destroy(pick(1, monster and theirs and field)),
      damage(of(those(destroy), original_atk)))))

Arcana Triumph Joker:
  digest: b9b951bf891e
  1:
    kind: ignition
    from: [hand, gy]
    cost: >-
      send(together(pick(1, named("Queen's Knight") and monster and yours and (hand or (field and face_up))), pick(1,
      named("King's Knight") and monster and yours and (hand or (field and face_up))), pick(1, named("Jack's Knight")
      and monster and yours and (hand or (field and face_up)))))
    do: special_summon(this)
  2: {kind: continuous, applies: 'each(this, gains_atk(500 * count(card and hand)))'}
  3:
    kind: ignition
    cost: >-
      discard(pick(1, card and yours and hand, exists(face_up and card and theirs and field and shares(card_type,
      picked))))
    do: destroy(face_up and card and theirs and field and shares(card_type, paid))

Arcane Archer of the Forest:
  digest: c5aeeafe73e0
  1:
    kind: continuous
    provided: exists(plant and monster and yours and field)
    applies: each(this, cannot(attacked))
  2:
    kind: ignition
    cost: tribute(pick(1, plant and monster and yours and field))
    target: pick(1, spell_trap and field)
    do: destroy(target)

Archlord Kristya:
  digest: d72fb369fbf3
  4: {kind: continuous, applies: 'each(this, to_top_instead)'}

Archnemeses Eschatos:
  digest: a669d1916b25
  4:
    kind: ignition
    cost: declare_among(type, face_up and monster and field)
    do: >-
      also(destroy(declared and face_up and monster and field), impose(next_turn, cannot(summoned(special) and
      declared)))

Archnemeses Protos:
  digest: e6a1b13febfe
  4:
    kind: ignition
    cost: declare_among(attribute, face_up and monster and field)
    do: >-
      also(destroy(declared and face_up and monster and field), impose(next_turn, cannot(summoned(special) and
      declared)))

Argostars - Fierce Parthe:
  digest: 360cc7b8e31e
  1:
    kind: continuous
    applies: >-
      each(this, gains_atk(700 * distinct(name, archetype("Argostars") and monster and yours and field and not this)),
      gains_def(700 * distinct(name, archetype("Argostars") and monster and yours and field and not this)))

Argostars - Glorious Adra:
  digest: a9a5225a0258
  2:
    kind: trigger
    mandatory: true
    if: this and summoned(normal)
    do: >-
      impose(turn, cannot(activated and by(opponent) and in_response_to(yours and printed_kind("continuous") and
      printed_kind("trap"))))

Ariel, Priestess of the Nekroz:
  digest: 07cb7616105e
  1:
    kind: ignition
    cost: reveal(at_least(1, archetype("Nekroz") and yours and hand))
    do: either(give(this, turn, gains_level(count(paid))), give(this, turn, gains_level(-1 * count(paid))))
    limit: turn

Arkbrave Dragon:
  digest: 11464068afed
  2:
    kind: trigger
    from: gy
    if: phase(standby)
    provided: turns_here == 1 and came(sent)
    target: pick(1, (level == 7 or level == 8) and dragon and monster and yours and gy and not named("Arkbrave Dragon"))
    do: special_summon(target)
    limit: turn

Armed Dragon LV10 White:
  digest: a67c2a1f9f23
  3:
    kind: ignition
    from: hand
    cost: >-
      banish(at_least(1, archetype("Armed Dragon") and level >= 1 and monster and yours and (field or gy), of(picked,
      level) == 10))
    do: then(special_summon(this), may(add(pick(1, named("White Veil") and yours and deck))))

Armed Ninja:
  digest: 828d2ea09c11
  1-2:
    kind: trigger
    mandatory: true
    if: this and flipped
    target: pick(1, spell_trap and field and (spell or face_down) and not monster)
    do: >-
      only_if(exists(target and face_down), if_you_do(reveal(target), only_if(exists(target and seen(spell)),
      destroy(target))), destroy(target))

Armed Samurai - Ben Kei:
  digest: 5b48e5004c10
  1: {kind: continuous, applies: 'each(this, attacks_per_turn(1 + equips(card)))'}

Armored Bitron:
  digest: 9a11ba6f3cbb
  1:
    kind: ignition
    cost: tribute(this)
    do: >-
      also(if_you_do(special_summon(pick(1, cyberse and monster and yours and deck and not named("Armored Bitron"))),
      give(them, lasting, negated)), impose(turn, cannot(summoned(special) and by(you) and not cyberse)))

Armored Shark:
  digest: c755b16b5922
  2:
    kind: ignition
    cost: >-
      send(pick(1, water and xyz and monster and yours and extra, exists(fish and monster and yours and gy and level ==
      of(picked, rank))))
    target: pick(1, fish and monster and yours and gy and level == of(paid, rank))
    do: special_summon(target)

Artifact Beagalltach:
  digest: 01b9cdd15835
  3:
    kind: trigger
    if: this and summoned(special)
    mandatory: true
    provided: turn_of(opponent)
    do: destroy(up_to(2, face_down and card and yours and field))

Artifact Caduceus:
  digest: fdd23233c4db
  3-4:
    kind: trigger
    mandatory: true
    if: summoned(special) and archetype("Artifact") and not this
    provided: turn_of(opponent)
    do: only_if(exists(this and face_up and yours and field), draw(1))

Artifact Failnaught:
  digest: a6d6b6977a86
  3:
    kind: trigger
    if: this and summoned(special)
    provided: turn_of(opponent)
    target: pick(1, archetype("Artifact") and monster and yours and gy)
    do: set(that_target)

Assault Sonic Warrior:
  digest: d18f9d70ad7a
  1:
    kind: ignition
    from: hand
    provided: >-
      exists(face_up and card and yours and field and (named("Junk Warrior") or named("Assault Mode Activate") or
      mentions("Junk Warrior") or mentions("Assault Mode Activate")))
    do: special_summon(this)
  3: {kind: trigger, if: this and used_as(synchro) and gy, do: 'impose(turn, each(monster and yours, gains_atk(500)))'}

Astra Ghouls:
  digest: d95568ace228
  2:
    kind: ignition
    do: if_you_do(roll, give(face_up and monster and yours and field and level >= 1, turn, level_becomes(amount)))
    limit: turn

Astrograph Sorcerer:
  digest: 77407c372373
  3:
    kind: trigger
    from: hand
    if: destroyed and (by_battle or by_effect) and was(yours and field)
    do: >-
      then(special_summon(this), may(add(pick(1, monster and shares(name, monster and (gy or extra or banishment) and
      face_up and (underwent(destroyed) or (banishment and was(gy and underwent(destroyed))))) and yours and deck))))
  4-5:
    kind: ignition
    cost: >-
      banish(together(this, pick(1, archetype("Pendulum Dragon") and monster and yours and (hand or field or gy)),
      pick(1, archetype("Xyz Dragon") and monster and yours and (hand or field or gy)), pick(1,
      archetype("Synchro Dragon") and monster and yours and (hand or field or gy)), pick(1, archetype("Fusion Dragon")
      and monster and yours and (hand or field or gy))))
    do: special_summon(pick(1, named("Supreme King Z-ARC") and yours and extra), as_fusion)

Aswan Apparition:
  digest: fc39e1299feb
  1:
    kind: trigger
    when: this and takes_damage(opponent) and by_battle
    target: pick(1, trap and yours and gy)
    do: to_top(target)

Aurkus, Lightsworn Druid:
  digest: 48238f8310a4
  1: {kind: continuous, applies: cannot(targeted and archetype("Lightsworn") and monster)}

Awakening of the Possessed - Greater Inari Fire:
  digest: 6b8f626d8cb7
  3:
    kind: trigger
    when: this and summoned(special) and by_itself
    do: >-
      if_you_do(choose(pick(1, face_up and monster and theirs and field and original_atk > 0)), damage(of(them,
      original_atk)))

Aztekipede, the Worm Warrior:
  digest: 1eeee5b88fcf
  2:
    - {kind: restriction, applies: must_be(by_itself)}
    - kind: procedure
      from: hand
      cost: banish(pick(1, insect and monster and yours and gy))
      do: special_summon(this)

Backlinker:
  digest: 3dae8c9df6ae
  1:
    kind: procedure
    from: hand
    provided: >-
      exists(monster and theirs and field and extra_monster_zone) and not exists(monster and yours and field and
      extra_monster_zone)
    do: special_summon(this)

Backup Operator:
  digest: c1114371db65
  1-2:
    kind: ignition
    from: hand
    target: pick(1, face_up and monster and field and pointed_by(yours))
    do: if_you_do(special_summon(this), give(those(summon), lasting, banished_on_leaving), add(target))

Bacon Saver:
  digest: bc27a44ead2a
  1-2:
    kind: quick
    from: gy
    provided: exists(attacker) and not damage_step
    cost: banish(this)
    do: negate_attack
    limit: duel

Baelgrill de Nouvelles:
  digest: 51fc94cc97a7
  2:
    kind: trigger
    if: this and summoned(special)
    do: >-
      then(give(face_up and card and theirs and field, turn, negated), only_if(summoned_by(archetype("Nouvelles") and
      monster), may(tribute(monster and theirs and field))))

Baku the Beast Ninja:
  digest: 07d98ba21385
  2:
    kind: trigger
    if: this and (summoned(special) or flipped)
    target: >-
      pick(1, (archetype("Ninja") or archetype("Ninjitsu Art")) and card and yours and (gy or (face_up and spell_zone))
      and not named("Baku the Beast Ninja"))
    do: add(target)

Balameuniere de Nouvelles:
  digest: 3ca52c8c836f
  3:
    kind: ignition
    target: pick(1, attack_position and monster and theirs and field)
    do: >-
      if_you_do(tribute(target), special_summon(pick(1, level == 6 and archetype("Nouvelles") and ritual and monster and
      yours and (hand or deck))))
  4: {quick_if: summoned_by(archetype("Nouvelles") and monster)}

Baobaboon:
  digest: d612260f20a3
  1:
    kind: trigger
    if: this and summoned(normal, special)
    do: then(draw(1), either(to_top(pick(1, card and yours and hand)), to_bottom(pick(1, card and yours and hand))))

Barrel Dragon:
  digest: d4a5c06022ec
  1:
    kind: ignition
    target: pick(1, monster and theirs and field)
    do: if_you_do(toss(3), only_if(amount >= 2, destroy(target)))
    limit: turn

Barrel Dragon the Machine Dragon:
  digest: 0082146dbde7
  4:
    kind: quick
    from: gy
    provided: during(battle) and underwent(sent and was(field))
    do: then(if_you_do(special_summon(this), toss(3)), may(destroy(up_to(amount, monster and field))))

Battle Survivor:
  digest: 2b299155ee42
  1:
    kind: trigger
    if: reaches(battle_end)
    do: >-
      add(pick(1, card and yours and gy and not named("Battle Survivor") and underwent(sent and in_phase(battle) and
      since_this)))

Battleguard King:
  digest: e18aaba63a13
  1:
    kind: ignition
    provided: during(main1)
    cost: tribute(at_least(1, warrior and monster and yours and field and not this))
    do: give(this, turn, attacks_per_turn(1 + of(paid, 1)))
    limit: turn

Battlewasp - Dart the Hunter:
  digest: 099f902d8e2e
  1:
    kind: trigger
    from: hand
    when: >-
      destroyed and by_battle and by_card(archetype("Battlewasp") and yours) and owned_by(opponent) and original_atk > 0
    cost: discard(this)
    do: damage(of(event_card, original_atk))

Battlin' Boxer Big Bandage:
  digest: a48ef9a8b5e4
  2:
    kind: ignition
    target: pick(1, archetype("Battlin' Boxer") and monster and yours and (gy or banishment) and level >= 1)
    do: give(archetype("Battlin' Boxer") and monster and yours and field, lasting, level_becomes(of(target, level)))
    limit: turn

Battlin' Boxer Counterpunch:
  digest: cc5be7f84bf8
  1-2:
    kind: quick
    from: [hand, gy]
    provided: damage_step and exists(archetype("Battlin' Boxer") and battling and yours)
    cost: banish(this)
    do: give(battling and yours, turn, gains_atk(1000))
    limit: name

Battlin' Boxer Headgeared:
  digest: d907a7592685
  2: {kind: continuous, provided: attack_position, applies: 'each(this, indestructible(by_battle))', limit: turn}

Battlin' Boxer Rib Gardna:
  digest: c689d1258cd5
  1:
    kind: quick
    from: [hand, gy]
    cost: banish(this)
    target: pick(1, archetype("Battlin' Boxer") and monster and yours and field)
    do: if_you_do(banish(target), at_next(phase(standby) and turn_of(you), bring_back(them)))

Battlin' Boxer Sparrer:
  digest: a62949ce55d3
  1-2:
    - kind: restriction
      applies: >-
        whenever(this and summoned(special) and by_itself and by_procedure, impose(turn, cannot(reaches(battle_start)
        and turn_of(you))))
    - kind: procedure
      from: hand
      provided: exists(archetype("Battlin' Boxer") and monster and yours and field)
      do: special_summon(this)

Bayerock Dragon:
  digest: 5188793706bc
  2:
    kind: trigger
    if: this and destroyed and by(opponent) and was(yours and owned_by(you))
    target: >-
      together(up_to(1, dinosaur and monster and yours and gy and not this), up_to(1, rock and monster and yours and gy
      and not this))
    do: special_summon(target)

Beargram, Shelled Emperor of the Forest Crown:
  digest: 9dfb7ac42ad9
  4:
    kind: continuous
    applies: cannot(activated and by(opponent) and monster and in_response_to((spell or trap) and yours))

Beastking of the Swamps:
  digest: a664d8f05d9a
  1-2: {kind: continuous, from: [field, gy, hand, set], applies: 'each(this, substitute(fusion))'}

Beetrooper Light Flapper:
  digest: bc76601a7f29
  1:
    kind: trigger
    if: this and summoned(normal, special)
    target: pick(2, archetype("Beetrooper") and monster and yours and (banishment or gy), different(name))
    do: if_you_do(add(target), impose(turn, cannot(activated and by(you) and shares(name, them))))

Beetrooper Sting Lancer:
  digest: f28865957778
  1:
    kind: quick
    from: hand
    provided: during(main)
    target: together(insect and monster and yours and gy, monster and theirs and gy)
    do: if_you_do(special_summon(this), to_bottom(target))

Behemoth the King of a Hundred Battles:
  digest: b46a95a66faf
  2:
    kind: continuous
    provided: normal_summoned_or_set
    applies: each(this, unaffected(on_chain and by_card(monster and was_summoned(special))))

Belial - Marquis of Darkness:
  digest: 2eb5071b3bf5
  1:
    kind: continuous
    applies: >-
      each(face_up and monster and yours and field and not named("Belial - Marquis of Darkness"), cannot(attacked),
      cannot(targeted and by(opponent) and by_card(spell or trap)))

Berlineth the Firestorm Vassal:
  digest: 20bea4671e70
  2:
    kind: trigger
    if: this and used_as(tribute)
    do: if_you_do(reveal(card and theirs and hand), banish_until(pick(1, card and theirs and hand), turn))

Berry Magician Girl:
  digest: 40ccfe898e8c
  2:
    kind: quick
    when: (activated and by(opponent) and targets(this)) or (attacked and this)
    do: >-
      if_you_do(change_position(this), special_summon(pick(1, archetype("Magician Girl") and monster and yours and deck
      and not named("Berry Magician Girl"))))
    limit: turn

Berserk Dragon:
  digest: 9900bddd5eb7
  4:
    kind: trigger
    mandatory: true
    if: phase(end) and turn_of(you)
    do: give(this, lasting, gains_atk(-500))
    limit: turn

Berserk Gorilla:
  digest: 8e016f754b8f
  2: {kind: continuous, applies: 'each(this, must_attack)'}

Berserkion the Electromagna Warrior:
  digest: e58798c0484a
  2:
    - {kind: restriction, applies: must_first(by_itself)}
    - kind: procedure
      from: hand
      cost: >-
        banish(together(pick(1, named("Alpha The Electromagnet Warrior") and yours and (hand or gy or (face_up and
        monster and field))), pick(1, named("Beta The Electromagnet Warrior") and yours and (hand or gy or (face_up and
        monster and field))), pick(1, named("Gamma The Electromagnet Warrior") and yours and (hand or gy or (face_up and
        monster and field)))))
      do: special_summon(this)
  4:
    kind: trigger
    if: this and destroyed and (by_battle or (by_effect and by(opponent) and was(yours)))
    target: >-
      together(pick(1, named("Alpha The Electromagnet Warrior") and yours and banishment), pick(1,
      named("Beta The Electromagnet Warrior") and yours and banishment), pick(1,
      named("Gamma The Electromagnet Warrior") and yours and banishment))
    do: special_summon(target)

Bicorn Re'em:
  digest: 4f9fe1028071
  1: {kind: trigger, if: this and used_as(synchro) and gy, mandatory: true, do: 'send(top(2, opponent))'}

Big Eye:
  digest: c8417c895529
  1:
    kind: trigger
    mandatory: true
    if: this and flipped
    do: if_you_do(pick_amount(1, lesser(5, count(card and yours and deck))), arrange_top(amount))

Big Inflate Dragon:
  digest: 503392607d96
  1:
    kind: trigger
    if: this and summoned(normal)
    provided: count(card and yours and deck) >= 50
    cost: banish_face_down(top(50, you))
    do: give(this, turn, atk_becomes(10000))

Big-Tusked Mammoth:
  digest: 2562d7e68a6d
  1:
    kind: continuous
    applies: each(monster and theirs and (turns_here == 0 or underwent(summoned)), cannot(attacks))

Blackwing - Simoon the Poison Wind:
  digest: 2d9d750fb0fd
  1-4:
    kind: ignition
    from: hand
    provided: not exists(monster and yours and field)
    cost: banish(pick(1, archetype("Blackwing") and monster and yours and hand and not this))
    do: >-
      also(then(if_you_do(laid := place_face_up(pick(1, named("Black Whirlwind") and yours and deck)), give(laid, turn,
      once(phase(end), if_you_do(send(it), damage(1000, you))))), if_you_do(impose(turn, each(this_as_it_lies and hand,
      tributes_allowed_face_up(0))), either(send(this), normal_summon(this)))), impose(turn, cannot(summoned(special)
      and by(you) and was(extra) and not dark)))
    limit: name

Blade Rabbit:
  digest: 4391a1d807b6
  1:
    kind: trigger
    mandatory: true
    when: this and turned_from(in_attack) and face_up
    target: pick(1, monster and theirs and field)
    do: destroy(target)

Blast Juggler:
  digest: cd71e39a87d7
  1-2:
    kind: trigger
    if: phase(standby) and turn_of(you)
    cost: tribute(this)
    target: pick(2, face_up and monster and field and atk <= 1000 and not this)
    do: destroy(that_target)

Blast Sphere:
  digest: b1e4b7aed306
  1:
    kind: trigger
    mandatory: true
    if: reaches(before_calculation)
    provided: exists(this and attack_target and flipped_by_attack)
    do: equip(this, attacker)
  2:
    kind: trigger
    mandatory: true
    from: equipped
    if: phase(standby) and turn_of(opponent)
    provided: placed_by(this) and turns_here <= 2
    do: if_you_do(destroy(its_monster), damage(of(those(destroy), on_field(atk))))

Blizzard Princess:
  digest: 08e6bc8c3138
  2:
    kind: continuous
    applies: whenever(this and summoned(normal), impose(turn, cannot(activated and as_card and by(opponent))))

Blizzard Thunderbird:
  digest: 6665cf76816c
  1:
    kind: ignition
    cost: discard(pick(1, card and yours and hand))
    do: >-
      then(special_summon(together(pick(1, water and winged_beast and monster and yours and not
      named("Blizzard Thunderbird") and hand), pick(1, water and winged_beast and monster and yours and not
      named("Blizzard Thunderbird") and gy))), add(this))

Blizzard Warrior:
  digest: 6f859a5f72eb
  1:
    kind: trigger
    if: destroyed and by_battle and by_card(this) and was(theirs)
    mandatory: true
    do: if_you_do(looked := reveal(top(1, opponent)), either(to_top(looked), to_bottom(looked)))

Block Dragon:
  digest: 1d9d8b7bd8b1
  2:
    - {kind: restriction, applies: must_be(by_itself)}
    - kind: procedure
      from: [hand, gy]
      cost: banish(pick(3, earth and monster and yours and (hand or gy) and not this))
      do: special_summon(this)
  3: {kind: continuous, applies: 'each(rock and monster and yours, indestructible(by_effect))'}
  4:
    kind: trigger
    if: this and sent and was(field)
    do: add(up_to(3, rock and monster and yours and deck, of(picked, level) == 8))

Block Golem:
  digest: 674296009211
  1:
    kind: ignition
    provided: not exists(monster and yours and gy and not earth)
    cost: tribute(this)
    target: pick(2, level <= 4 and rock and monster and yours and gy and not named("Block Golem"))
    do: if_you_do(special_summon(target and rock), give(those(summon), turn, cannot(activated and field)))

Blowback Dragon:
  digest: 4d1157c9fc25
  1:
    kind: ignition
    target: pick(1, card and theirs and field)
    do: if_you_do(toss(3), only_if(amount >= 2, destroy(that_target)))
    limit: turn

Blue-Eyes Alternative White Dragon:
  digest: 64b80aae3f45
  2:
    - {kind: restriction, applies: must_first(by_itself)}
    - kind: procedure
      from: hand
      cost: reveal(pick(1, named("Blue-Eyes White Dragon") and yours and hand))
      do: special_summon(this)

Bonze Alone:
  digest: 5b46e6f1e030
  1:
    kind: restriction
    provided: exists(monster and yours and field)
    applies: each(this, cannot(summoned(normal, special)))

Boot-Up Admiral - Destroyer Dynamo:
  digest: ff07027dcf61
  3:
    kind: continuous
    provided: >-
      exists(archetype("Gadget") and monster and yours and field) or exists(archetype("Gadget") and monster_card and
      yours and equipped_to(monster))
    applies: each(this, indestructible((by_battle or by_effect)))

Box of Friends:
  digest: 6517d40ae870
  1:
    kind: trigger
    if: this and destroyed and sent
    do: >-
      if_you_do(special_summon(pick(2, normal and monster and yours and deck and (atk == 0 or defense == 0),
      different(name)), in_defense), give(those(summon), lasting, cannot(used_as(synchro))), at_next(phase(end) and
      turn_of(you), destroy(those(summon) and stayed_face_up)))

Broomy:
  digest: 2c61821016d4
  2:
    kind: ignition
    from: hand
    cost: reveal(together(this, pick(1, monster and yours and hand and not this)))
    do: >-
      also(if_you_do(special_summon(pick(1, paid and hand)), banish(paid and hand)), impose(turn,
      cannot(summoned(special) and by(you) and was(extra) and not synchro), cannot(attacks and yours and not synchro)))

Brotherhood of the Fire Fist - Ram:
  digest: b8865476f112
  1:
    kind: trigger
    when: this and summoned(normal)
    cost: discard(pick(1, card and yours and hand))
    target: pick(1, archetype("Fire Formation") and spell_trap and yours and field)
    do: set(pick(1, archetype("Fire Formation") and spell_trap and yours and deck and not shares(name, target)))

Brotherhood of the Fire Fist - Rhino:
  digest: 72a79f7d3883
  1:
    kind: quick
    provided: at(calculation) and exists(battling and archetype("Fire Fist") and yours)
    cost: >-
      send(together(pick(1, archetype("Fire Formation") and spell_trap and yours and field), pick(1,
      archetype("Fire Fist") and monster and yours and hand)))
    do: give(battling and yours, calculation, gains_atk(of(paid and monster, original_atk)))
    limit: battle

Buio the Dawn's Light:
  digest: e6aedb2f2d48
  1: {kind: continuous, applies: 'each(monster and yours and in_zone(1, 5), indestructible(by_effect))'}

Bujin Arasuda:
  digest: fd00d617a8ec
  2:
    kind: trigger
    if: phase(end)
    provided: happened(added and archetype("Bujin") and yours and was(deck) and not drawn and since_this)
    do: then(draw(1), discard(pick(1, card and yours and hand)))
    limit: turn

Bujin Hiruko:
  digest: effd817942bc
  1-2:
    kind: ignition
    from: pendulum
    cost: banish(this)
    target: pick(1, archetype("Bujin") and xyz and monster and yours and field)
    do: >-
      overlay(pick(1, archetype("Bujin") and xyz and yours and extra and not shares(name, target)), target and yours and
      face_up)

Bujin Hirume:
  digest: 4e1309a7de67
  3:
    kind: trigger
    if: >-
      this and destroyed and by(opponent) and (by_battle or by_effect) and sent and yours and was(yours and field and
      was_summoned(special) and summoned_by(this))
    provided: exists(card and yours and hand) and exists(card and theirs and hand)
    do: then(discard(pick(1, card and yours and hand)), for_player(opponent, discard(pick(1, card and yours and hand))))

Bujin Mikazuchi:
  digest: 806385661f8c
  2:
    kind: trigger
    if: phase(end)
    provided: happened(sent and archetype("Bujin") and monster and yours and was(hand) and since_this)
    do: add(pick(1, archetype("Bujin") and spell_trap and yours and deck))
    limit: turn

Bujingi Crane:
  digest: cbb119661a9d
  1:
    kind: quick
    from: hand
    provided: >-
      at(calculation) and exists(battling and beast_warrior and archetype("Bujin") and yours) and exists(battling and
      theirs)
    cost: send(this)
    do: give(battling and yours and field, calculation, atk_becomes(original_atk * 2))

Bujingi Hare:
  digest: 7d0ace895ee9
  1:
    kind: quick
    from: gy
    cost: banish(this)
    target: pick(1, beast_warrior and archetype("Bujin") and monster and yours and field)
    do: give(target, turn, spared_once(by_battle or by_effect))

Burning Algae:
  digest: 7fe705480dc1
  1: {kind: trigger, when: this and sent, mandatory: true, do: 'gain(1000, opponent)'}

Bururu @Ignister:
  digest: 81915965d40f
  2:
    kind: trigger
    if: this and used_as(synchro) and gy and against(cyberse)
    target: pick(1, monster and yours and gy and used_for(event_other) and not named("Bururu @Ignister"))
    do: special_summon(target)

Buster Blader, the Destruction Swordmaster:
  digest: 621d0726faad
  3:
    kind: ignition
    cost: >-
      send(pick(1, equipment and monster_card and yours, exists(face_up and monster and theirs and field and
      shares(original_type, picked))))
    do: destroy(face_up and monster and theirs and field and shares(type, paid))
    limit: turn

Buten:
  digest: fe5ca92ba926
  1:
    kind: ignition
    from: gy
    cost: banish(this)
    target: pick(1, level <= 4 and light and fairy and face_up and monster and yours and field and not tuner)
    do: give(target, lasting, is_tuner)

Butterfly Fish:
  digest: 956991d1c2c6
  4: {oath: summoned(special) and by(you) and was(extra) and not (water), each: true}
