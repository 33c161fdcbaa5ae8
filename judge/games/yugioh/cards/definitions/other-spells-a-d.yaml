'"A" Cell Recombination Device':
  digest: e8b71300e2d1
  1:
    kind: activation
    target: pick(1, face_up and monster and field)
    do: >-
      if_you_do(send(pick(1, archetype("Alien") and monster and yours and deck and level >= 1)), add_counters(target,
      "A", of(those(send), level)))

A.I. Contact:
  digest: 3fd2c996ca5c
  1:
    kind: activation
    provided: exists(named("Ignister A.I.Land") and yours and field_zone)
    cost: reveal(pick(1, named("Ignister A.I.Land") and yours and hand))
    do: if_you_do(to_bottom(paid), draw(3))

A.I. Love Fusion:
  digest: 149ac486b161
  1-2:
    kind: activation
    do: >-
      fusion_summon(cyberse and fusion and yours and extra, (yours and (hand or field)) or (link and face_up and monster
      and theirs and field), not including(theirs) or (count(picked and theirs) == 1 and
      including(archetype("@Ignister") and yours)))

A.I.'s Ritual:
  digest: 54b3481e1bb2
  1-3:
    kind: activation
    cost: note(exists(archetype("@Ignister") and monster and yours and field))
    do: >-
      only_if(noted, ritual_summon(cyberse and ritual and yours and hand, archetype("@Ignister") and monster and yours
      and (hand or field or gy)), ritual_summon(cyberse and ritual and yours and hand, archetype("@Ignister") and
      monster and yours and (hand or field)))

A.I.dle Reborn:
  digest: 3dfeac97051c
  2:
    kind: quick
    from: gy
    when: attacks and not directly
    cost: both(banish(this), banish(pick(1, card and yours and hand)))
    target: pick(1, archetype("A.I.") and spell_trap and yours and (gy or banishment) and not named("A.I.dle Reborn"))
    do: add(target)

Abyss Actors' Dress Rehearsal:
  digest: 5e16f68b5a8a
  1-2:
    kind: activation
    provided: during(main1) and phase_start
    do: >-
      also(add(together(archetype("Abyss Actor") and card and yours and deck, archetype("Abyss Script") and spell and
      yours and deck)), impose(turn, cannot(summoned(pendulum) and by(you) and not archetype("Abyss Actor"))))

Abyss Prop - Wild Wagon:
  digest: 9b8ae5e868aa
  1:
    kind: continuous
    applies: each(archetype("Abyss Actor") and monster and yours and field, indestructible_once(by_battle))
  2:
    kind: ignition
    target: pick(1, archetype("Abyss Actor") and monster and yours and field)
    do: give(target, their_turn, cannot(targeted and by(opponent)))
    limit: turn

Abyss Script - Dramatic Story:
  digest: 1ef51f9b8891
  1:
    kind: activation
    target: pick(1, archetype("Abyss Actor") and pendulum and monster and yours and field)
    do: >-
      then(special_summon(pick(1, archetype("Abyss Actor") and monster and yours and deck and not shares(name,
      target))), either(place_as_scale(target), destroy(target)))

Abyss Script - Romantic Terror:
  digest: a6f6c44ca1d8
  1:
    kind: activation
    do: >-
      if_you_do(add(pick(1, archetype("Abyss Actor") and pendulum and monster and yours and field)),
      special_summon(pick(1, face_up and archetype("Abyss Actor") and pendulum and monster and yours and extra and not
      shares(original_name, those(add))), in_defense))

Action Magic - Full Turn:
  digest: 117be8010008
  1: {kind: activation, do: 'impose(turn, double_damage(takes_damage(each) and by_battle and exists(attack_target)))'}

Adamancipator Laputite:
  digest: 20974e19d086
  2:
    kind: ignition
    do: if_you_do(to_top(up_to(5, archetype("Adamancipator") and card and yours and deck)), arrange_top(count(them)))
    limit: turn

Adamancipator Signs:
  digest: ae1dc5846fe6
  1:
    kind: activation
    target: pick(1, rock and monster and yours and gy)
    do: >-
      then(special_summon(target, in_defense), only_if(fits(them, archetype("Adamancipator")), may(to_top(pick(1, level
      <= 4 and rock and monster and yours and deck)))))

Advanced Heraldry Art:
  digest: 95de5f582e2d
  1:
    kind: activation
    target: pick(2, archetype("Heraldic Beast") and monster and yours and gy)
    do: >-
      then(special_summon(all_targets), xyz_summon(xyz and yours and extra, count(picked) == 2 and count(picked and
      those(summon)) == 2))

Advanced Ritual Art:
  digest: 45c2754c2c25
  1-2:
    kind: activation
    do: materials_sent(ritual_summon_exactly(ritual and yours and hand, normal and yours and deck), deck)

Against the Wind:
  digest: bce3a2adeee4
  1-2:
    kind: activation
    target: pick(1, archetype("Blackwing") and monster and yours and gy and atk > 0)
    do: if_you_do(damage(of(target, atk), you), add(target))

Air Cracking Storm:
  digest: d36de34b2e14
  2-3:
    kind: trigger
    when: destroyed and by_battle and by_card(its_monster and attacker) and was(theirs)
    do: give(its_monster, battle_phase, attacks_per_turn(2))
    oath: attacks and yours and not its_monster

Allure of Darkness:
  digest: 1a561c58b295
  1:
    kind: activation
    do: then(draw(2), or_else(banish(pick(1, dark and monster and yours and hand)), send(card and yours and hand)))

Amazement Special Show:
  digest: 1cc6c45dbf25
  1:
    kind: activation
    when: activated and by(opponent) and targets(archetype("Amazement") and monster and yours and field)
    target: pick(1, answered_targets and archetype("Amazement") and monster and yours and field)
    do: then(add(target), may(special_summon(pick(1, archetype("Amazement") and monster and yours and hand))))

Amazing Time Ticket:
  digest: aed3275dd56c
  1:
    kind: activation
    cost: pay(800)
    do: >-
      only_if(turn_of(you), add(pick(1, archetype("Amazement") and yours and deck)), if_you_do(set(pick(1,
      archetype("Attraction") and trap and yours and deck)), impose(turn, each(those(place), usable_at_once))))

Amulet of Ambition:
  digest: 1e575bef02f3
  2:
    kind: continuous
    provided: at(calculation) and of(foe, level) > of(its_monster, level)
    applies: each(its_monster, gains_atk(500 * (of(foe, level) - level)))

Ancient Gear Drill:
  digest: 0874a85c82bd
  1-2:
    kind: activation
    provided: exists(archetype("Ancient Gear") and monster and yours and field)
    cost: discard(pick(1, card and yours and hand))
    do: if_you_do(set(pick(1, spell and yours and deck)), give(them, turn, cannot(activated)))

Ancient Gear Fist:
  digest: 789c263ef8a7
  2:
    kind: trigger
    mandatory: true
    if: reaches(damage_end)
    provided: exists(its_monster and battling and field) and exists(foe and field) and happened(its_monster and battled)
    do: destroy(foe and field)

Ancient Gear Fortress:
  digest: 8047b1eaeedb
  1:
    kind: continuous
    applies: >-
      each(archetype("Ancient Gear") and monster and yours and field and underwent(summoned(normal, special)),
      cannot(targeted and by(opponent)), indestructible(by_effect and by(opponent)))
  2: {kind: continuous, applies: cannot(activated and by(opponent) and in_response_to(archetype("Ancient Gear")))}

Ancient Gear Fusion:
  digest: 3575d8072d19
  1-2:
    kind: activation
    do: >-
      fusion_summon(archetype("Ancient Gear") and fusion and yours and extra, yours and (hand or field or (deck and
      exists(named("Ancient Gear Golem", "Ancient Gear Golem - Ultimate Pound") and monster and yours and field))), not
      including(deck) or including(named("Ancient Gear Golem", "Ancient Gear Golem - Ultimate Pound") and field))

Ancient Secrets:
  digest: 48c6bbd1a1f2
  1:
    kind: activation
    do: >-
      only_if(exists(printed_kind("normal") and monster_card and face_up and yours and field),
      either(special_summon(pick(1, normal and monster and yours and (hand or gy or (deck and level <= 4))),
      in_defense), destroy(monster and theirs and field), destroy(spell_trap and theirs and field), draw(2),
      special_summon(pick(1, monster and gy))), special_summon(pick(1, normal and monster and yours and (hand or gy or
      (deck and level <= 4))), in_defense))

Ancient Warriors Saga - Borrowing of Arrows:
  digest: 4d8885394ba7
  1:
    kind: ignition
    target: >-
      together(other := pick(1, face_up and monster and theirs and field and atk >= 1), mine := pick(1,
      archetype("Ancient Warriors") and monster and yours and field))
    do: >-
      if_you_do(before := reckon(of(other, atk)), give(other and theirs, turn, atk_becomes(half(atk))), give(mine and
      yours, turn, gains_atk(half(before))))
  2:
    kind: trigger
    if: this and sent
    provided: distinct(attribute, archetype("Ancient Warriors") and monster and yours and field) >= 2
    do: >-
      place_face_up(pick(1, archetype("Ancient Warriors") and continuous and spell_trap and yours and (hand or deck) and
      not named("Ancient Warriors Saga - Borrowing of Arrows")))

Ancient Warriors Saga - Sun-Liu Alliance:
  digest: 2900e34bf3ae
  1:
    kind: ignition
    provided: distinct(attribute, archetype("Ancient Warriors") and monster and yours and field) >= 2
    cost: declare_among(attribute, face_up and monster and theirs and field)
    do: give(declared and face_up and monster and theirs and field, turn, cannot(activated))

Anti-Magic Arrows:
  digest: e1ddb58e1e75
  1-2:
    kind: activation
    when: reaches(battle_start)
    bars: activated
    do: impose(turn, cannot(activated and spell_trap))

Apocavities:
  digest: 3b4afce9f2af
  1:
    kind: activation
    provided: exists(card and theirs and field)
    do: add_counters(this, "C", count(card and theirs and field))
  2:
    kind: ignition
    modes:
      - cost: remove_counters(card and yours and field, "C", 1)
        target: pick(1, face_up and monster and theirs and field)
        do: give(target, lasting, gains_atk(-500))
      - cost: remove_counters(card and yours and field, "C", 2)
        target: pick(1, face_up and monster and theirs and field)
        do: give(target, lasting, atk_becomes(0))
      - cost: remove_counters(card and yours and field, "C", 3)
        target: pick(1, face_up and monster and theirs and field)
        do: give(target, lasting, negated)
      - cost: remove_counters(card and yours and field, "C", 4)
        target: pick(1, face_up and monster and theirs and field)
        do: destroy(target)

Appliancer Conversion:
  digest: 59657b849a4b
  1:
    kind: activation
    do: >-
      then(banish(archetype("Appliancer") and link and yours and main_monster_zone),
      may(special_summon(up_to(count(those(banish)), archetype("Appliancer") and link and monster and yours and
      banishment))))

Appliancer Reuse:
  digest: 630ea92a1d3d
  1:
    kind: activation
    target: pick(1, archetype("Appliancer") and monster and yours and gy)
    do: if_you_do(special_summon(target), give(them, lasting, to_bottom_on_leaving))

Aqua Jet Surface:
  digest: 7d57b17b0936
  1:
    kind: activation
    do: >-
      if_you_do(special_summon(pick(1, level <= 4 and (fish or sea_serpent or aqua) and monster and yours and (hand or
      gy))), impose(lasting, cannot(summoned(special) and by(you) and was(extra) and not xyz and exists(them and face_up
      and yours))))

Aquarium Lighting:
  digest: 191c79fcea79
  1:
    kind: trigger
    if: reaches(calculation)
    mandatory: true
    provided: exists(battling and archetype("Aquaactress") and yours) and exists(battling and theirs)
    do: give(battling and yours, calculation, atk_becomes(atk * 2), def_becomes(defense * 2))

Arcane Barrier:
  digest: 05b82e3a2328
  2:
    kind: ignition
    provided: counters("Spell") >= 1
    cost: also(send(this), send(pick(1, face_up and spellcaster and monster and yours and field)))
    do: draw(counters("Spell"))

Armed Dragon Blitz:
  digest: 6b0cadbd0e3c
  1:
    kind: activation
    target: pick(1, archetype("Armed Dragon") and monster and yours and field)
    do: >-
      either(add(pick(1, monster and yours and (deck or gy) and shares(name, target))), if_you_do(special_summon(pick(1,
      monster and yours and (deck or gy) and shares(name, target)), ignoring_conditions), give(them, lasting,
      cannot(attacks and directly))))

Armed Rebeellion:
  digest: 221238b086f3
  1:
    kind: activation
    do: >-
      also(then(special_summon(pick(1, insect and monster and atk <= 1000 and yours and (hand or deck))),
      only_if(fits(those(summon), summoned_from(deck)), send(pick(1, monster and yours and field)))), impose(turn,
      cannot(summoned(special) and by(you) and not (insect))))

Arrow of Regulus:
  digest: 502e495453df
  1:
    kind: activation
    provided: exists(named("Regulus, the Prince of Endymion") and yours and field)
    modes:
      - {do: 'destroy(pick(1, monster and theirs and field and underwent(battled)))'}
      - {when: activated and as_card and spell and (normal or quick_play), do: negate_effect}

Artifacts Unleashed:
  digest: de51e66a9a6f
  1:
    kind: activation
    target: pick(2, archetype("Artifact") and monster and yours and field)
    do: >-
      also(xyz_summon(xyz and yours and extra, count(picked) == 2 and including(nth_target(1)) and
      including(nth_target(2))), impose(turn, each(monster and yours and not archetype("Artifact"), cannot(attacks))))

Assault Overload:
  digest: e0282e521542
  1-2:
    kind: activation
    cost: tribute(pick(1, archetype("/Assault Mode") and monster and yours and field and level >= 1))
    do: damage(200 * of(paid, on_field(level)), each)

Attraffic Control:
  digest: c2ff3d301dd8
  1: {kind: continuous, provided: count(monster and theirs and field) >= 3, applies: cannot(attacks and theirs)}

Augmented Heraldry:
  digest: 37957a89fb83
  1:
    kind: continuous
    applies: each(psychic and xyz and monster and field, cannot(targeted and by_card(spell_trap)))
  2-3:
    kind: ignition
    cost: discard(pick(1, archetype("Heraldic Beast") and monster and yours and hand))
    do: add(pick(1, archetype("Heraldry") and spell_trap and not named("Augmented Heraldry") and yours and deck))
    limit: turn
    oath: summoned(normal, special) and by(you) and not ((psychic and xyz) or archetype("Heraldic Beast"))

Awakening of the Possessed:
  digest: 83aaaf7af632
  1:
    kind: continuous
    applies: each(monster and yours and field, gains_atk(300 * distinct(attribute, monster and yours and field)))

Axe of Fools:
  digest: b3bfca36d29f
  2:
    kind: trigger
    if: phase(standby) and turn_of(you)
    mandatory: true
    do: only_if(fits(its_monster, yours), damage(500, you), damage(500))
    limit: turn

Ayers Rock Sunrise:
  digest: 76797895e5ff
  1:
    kind: activation
    target: pick(1, beast and monster and yours and gy)
    do: >-
      if_you_do(special_summon(target), only_if(exists((beast or plant or winged_beast) and monster and yours and gy),
      give(face_up and monster and theirs and field, turn, gains_atk(0 - 200 * count((beast or plant or winged_beast)
      and monster and yours and gy)))))

Ballista of Rampart Smashing:
  digest: a855c445f905
  1:
    kind: continuous
    provided: >-
      at(calculation) and exists(its_monster and attacker) and exists(attack_target and (flipped_by_attack or
      attacked_face_down))
    applies: each(its_monster, gains_atk(1500))

Battery Charger:
  digest: ca2cc2b73417
  1-2:
    kind: activation
    cost: pay(500)
    target: pick(1, archetype("Batteryman") and monster and yours and gy)
    do: special_summon(target)

Battle Tuned:
  digest: 8bc769c07712
  1-2:
    kind: activation
    cost: banish(pick(1, tuner and monster and yours and gy and atk > 0))
    target: pick(1, face_up and monster and yours and field)
    do: give(target, lasting, gains_atk(of(paid, atk)))

Beast Fangs:
  digest: eeb886b083f2
  1:
    - {kind: restriction, applies: equips_only(beast)}
    - {kind: continuous, applies: 'each(its_monster, gains_atk(300), gains_def(300))'}

Beastly Mirror Ritual:
  digest: bed0179a7d47
  1-2: {kind: activation, do: 'ritual_summon(named("Fiend''s Mirror") and yours and hand, yours and (hand or field))'}

Beetrooper Descent:
  digest: f14215af8025
  1:
    kind: activation
    do: >-
      then(summon_tokens(1, "Beetrooper Token", Insect, EARTH, 3, 1000, 1000), only_if(exists(insect and monster and
      yours and field and atk >= 3000), may(destroy(pick(1, spell_trap and field and not this)))))

Berserker Crush:
  digest: 08163167c41d
  1:
    kind: activation
    cost: banish(pick(1, monster and yours and gy and not link))
    target: pick(1, named("Winged Kuriboh") and monster and yours and field)
    do: give(that_target, turn, atk_becomes(of(paid, atk)), def_becomes(of(paid, defense)))

Birth of the Prominence Flame:
  digest: c17a79250a34
  1:
    kind: activation
    target: >-
      such_that(together(pick(1, tuner and fire and monster and yours and gy and defense == 200 and level >= 1), pick(1,
      not tuner and fire and monster and yours and gy and defense == 200 and level >= 1)), exists(fire and synchro and
      yours and extra and level == of(picked, level)))
    do: >-
      if_you_do(banish(every_target), special_summon(pick(1, fire and synchro and monster and yours and extra and level
      == of(nth_target(1) or nth_target(2), level))))

Black and White Wave:
  digest: 274ed7fb5ee3
  1:
    kind: activation
    provided: exists(xyz and face_up and monster and field and has_material(synchro))
    target: pick(1, card and field and not this)
    do: if_you_do(banish(that_target), draw(1))

Black-Winged Strafe:
  digest: c0ddcbda3840
  1-2:
    kind: activation
    cost: send(pick(1, archetype("Blackwing") and monster and yours and hand))
    target: pick(1, defense_position and monster and theirs and field)
    do: send(that_target)

Blessings of the Nile:
  digest: 634e64a2c397
  1: {kind: trigger, if: discarded and yours and gy and by_effect and by(opponent), mandatory: true, do: gain(1000)}

Blink Out:
  digest: 895ac61f2398
  1:
    kind: activation
    target: pick(1, link and monster and field)
    do: >-
      then(if_you_do(reckon(of(target, materials_used)), shuffle_in(target)), may(special_summon(pick(1,
      used_for(target) and monster and yours and gy))))

Book of Eclipse:
  digest: 7cd46122cbb6
  1-2:
    kind: activation
    do: >-
      also(change_position(face_up and monster and field, face_down), impose(turn, once(phase(end), then(turned :=
      change_position(face_down and monster and theirs and field, in_face_up_defense), draw(of(turned, 1), opponent)))))

Book of Secret Arts:
  digest: e83b6545f91f
  1:
    - {kind: restriction, applies: equips_only(spellcaster)}
    - {kind: continuous, applies: 'each(its_monster, gains_atk(300), gains_def(300))'}

Boot Sector Launch:
  digest: a6dfe05eaadf
  2.2:
    provided: count(monster and theirs and field) > count(monster and yours and field)
    do: >-
      special_summon(up_to(count(monster and theirs and field) - count(monster and yours and field), archetype("Rokket")
      and monster and yours and gy, different(name)), in_defense)

Bownty:
  digest: 27323a88df69
  1:
    kind: activation
    if: destroyed and by_battle and theirs and by_card(yours and attacker)
    target: pick(1, card and yours and gy)
    do: if_you_do(add(target), impose(turn, cannot(activated and by(you) and shares(name, them))))

Breath of the Tistina:
  digest: 194cea46925c
  3:
    kind: ignition
    target: >-
      pick(1, face_up and monster and field and (yours or exists(light and archetype("Tistina") and monster and yours
      and field)))
    do: >-
      then(change_position(target, face_down), add(pick(1, archetype("Tistina") and yours and deck and not
      named("Breath of the Tistina"))))

Bubble Barrier:
  digest: 433fccd017f8
  1:
    kind: continuous
    applies: >-
      each((archetype("Performapal") or archetype("Performage")) and monster and yours and field,
      indestructible_once((by_battle or by_effect)))

Bubble Shuffle:
  digest: 3f5b5d89cfcd
  1:
    kind: activation
    target: >-
      together(hero := pick(1, attack_position and named("Elemental HERO Bubbleman") and monster and yours and field),
      pick(1, attack_position and monster and theirs and field))
    do: >-
      then(change_position(all_targets, in_defense), tribute(hero), special_summon(pick(1, archetype("Elemental HERO")
      and monster and yours and hand)))

Bug Signal:
  digest: ecbaf196d9ae
  1-2:
    kind: activation
    target: pick(1, insect and xyz and monster and yours and field)
    do: >-
      overlay(pick(1, insect and xyz and yours and extra and difference(rank, of(target, rank)) == 2), target and yours
      and face_up)

Bujin Regalia - The Mirror:
  digest: 297f8d970028
  1:
    kind: activation
    provided: >-
      during(main1) and phase_start and count(monster and theirs and field) > count(monster and yours and field) and
      exists(beast_warrior and archetype("Bujin") and monster and yours and field)
    do: impose(their_next_turn, cannot(activated and (spell or trap)))

Bujincandescence:
  digest: fcc95e9c242e
  1:
    kind: continuous
    provided: not during(battle)
    applies: >-
      each(beast_warrior and archetype("Bujin") and monster and yours and field, indestructible(by_effect and
      by(opponent)))

Bujinunity:
  digest: f7e8a9777d04
  1:
    kind: activation
    provided: not exists(card and yours and field and not this) and exists(card and yours and hand and not this)
    do: >-
      then(if_you_do(shuffle_in(beast_warrior and archetype("Bujin") and monster and yours and gy), send(card and yours
      and hand)), may(add(up_to(3, beast_warrior and archetype("Bujin") and monster and yours and deck,
      different(name)))))

Burden of the Mighty:
  digest: 6aa9f9701189
  1: {kind: continuous, applies: 'each(face_up and monster and theirs, gains_atk(-100 * level))'}

Burning Spear:
  digest: a02f8597acb1
  1:
    - {kind: restriction, applies: equips_only(fire)}
    - {kind: continuous, applies: 'each(its_monster, gains_atk(400), gains_def(-200))'}

Butterfly Dagger - Elma:
  digest: ebc992d008dc
  2: {kind: trigger, when: this and destroyed and sent and was(equipped_to(monster)), do: add(this)}

Call of the Forgotten:
  digest: c93b13489ac4
  1:
    kind: activation
    do: >-
      may(if_you_do(set(up_to(3, named("Call of the Haunted") and yours and (deck or gy))), impose(their_turn,
      cannot(summoned(special) and by(you) and not zombie and not was(gy)))))

Canyon:
  digest: c60335fac839
  1:
    kind: continuous
    provided: exists(attack_target and rock and defense_position)
    applies: double_damage(takes_damage(turn_player) and by_battle)

Card Destruction:
  digest: 8e49fdf3226f
  1:
    kind: activation
    do: then(discard(card and hand), for_player(each, draw(count(those(discard) and was(yours)))))
    provided: >-
      count(card and yours and deck) >= count(card and yours and hand and not this) and count(card and theirs and deck)
      >= count(card and theirs and hand)

Card of Demise:
  digest: e8feaaed4f30
  1-2:
    kind: activation
    provided: count(card and yours and hand and not this) < 3
    do: >-
      also(draw(3 - count(card and yours and hand)), impose(turn, no_damage(takes_damage(opponent)), once(phase(end),
      send(card and yours and hand))))
  3: {limit: name-activation}
  4: {oath: summoned(special) and by(you)}

Card of the Soul:
  digest: 92eec361d528
  1:
    kind: activation
    do: >-
      also(shuffle_deck, may(add(pick(1, monster and atk >= 0 and defense >= 0 and atk + defense == lp(you) and yours
      and deck))))

Card Shuffle:
  digest: 0fed602449a5
  1-3: {kind: ignition, cost: pay(300), do: 'either(shuffle_deck(you), shuffle_deck(opponent))', limit: turn}

Cards from the Sky:
  digest: 516d0fc3cbd3
  1-2:
    kind: activation
    do: if_you_do(banish(pick(1, light and fairy and monster and yours and hand)), draw(2))
    oath: (summoned(special) or reaches(battle_start)) and by(you)

Cattle Call:
  digest: 27169882d49c
  1:
    kind: activation
    cost: >-
      send(pick(1, face_up and monster and yours and field and (originally_type(Beast) or
      originally_type("Beast-Warrior") or originally_type("Winged Beast")), exists(monster and yours and extra and
      shares(original_type, picked))))
    do: >-
      if_you_do(special_summon(pick(1, monster and yours and extra and shares(original_type, paid))), give(them,
      lasting, cannot(attacks), negated), give(them, turn, once(phase(end), destroy(it))))

Cauldron of the Old Man:
  digest: c59f12ade1fc
  1: {kind: activation, do: 'add_counters(this, "Unnamed", 1)'}
  2:
    kind: trigger
    if: phase(standby) and turn_of(you)
    mandatory: true
    do: add_counters(this, "Unnamed", 1)
    limit: turn
  3.1: {provided: 'of(this, counters("Unnamed")) >= 1', do: 'gain(500 * of(this, counters("Unnamed")))'}
  3.2: {provided: 'of(this, counters("Unnamed")) >= 1', do: 'damage(300 * of(this, counters("Unnamed")))'}

Celestial Transformation:
  digest: d502f5ddfbe7
  1-2:
    kind: activation
    do: >-
      if_you_do(special_summon(pick(1, fairy and monster and yours and hand)), also(give(them, turn, once(phase(end),
      destroy(it))), give(those(summon), lasting, atk_becomes(half(atk)))))

Chain Summon:
  digest: 95fea5616601
  1:
    kind: activation
    provided: count(xyz and face_up and monster and yours and field) >= 2
    target: >-
      pick(1, xyz and face_up and monster and yours and field and rank == lowest(xyz and face_up and monster and yours
      and field, rank))
    do: >-
      only_if(exists(target and face_up and monster and field), if_you_do(special_summon(pick(1, xyz and yours and extra
      and rank < of(target, rank))), also(give(them, lasting, cannot(attacks and directly)), give(them, turn,
      once(phase(end), shuffle_in(it))))))

Chaos Greed:
  digest: a9db084fa39f
  1-2:
    kind: activation
    provided: count(card and yours and banishment) >= 4 and not exists(card and yours and gy)
    do: draw(2)

Chaos Seed:
  digest: d4463a0b53c2
  1:
    kind: activation
    provided: exists(light and monster and yours and field) and exists(dark and monster and yours and field)
    target: pick(1, (light or dark) and warrior and monster and yours and banishment)
    do: add(target)

Chaotic Elements:
  digest: 7a9c182b5185
  1:
    kind: activation
    do: >-
      then(add(pick(1, level >= 5 and (light or dark) and (pyro or aqua) and monster and yours and (deck or gy))),
      only_if(count((pyro or aqua) and monster and yours and gy) >= 3, may(destroy(pick(1, card and field)))))
  2:
    kind: ignition
    from: gy
    provided: exists((light or dark) and (pyro or aqua) and monster and theirs and field)
    cost: banish(this)
    target: pick(1, monster and theirs and field)
    do: take_control(target, turn)

Child's Play:
  digest: 751446dfe334
  2:
    kind: continuous
    provided: lp(you) >= 10000
    applies: each(monster and yours and field, indestructible(by_battle))

Chthonian Alliance:
  digest: affa5f1ec1ee
  1:
    kind: continuous
    applies: >-
      each(its_monster, gains_atk(800 * count(face_up and monster and field and shares(name, its_monster) and not
      its_monster)))

Clear New World:
  digest: 6362c4adf9dd
  1:
    kind: activation
    target: pick(1, face_up and monster and yours and field and level >= 2)
    do: >-
      if_you_do(destroy(target), special_summon(pick(1, monster and yours and deck and not shares(original_type, target)
      and not shares(original_attribute, target) and level < of(target, original_level)), in_defense),
      give(those(summon), lasting, negated))

Clock Tower Prison:
  digest: 3cd2126245aa
  2: {kind: continuous, provided: counters("Clock") >= 4, applies: no_damage(takes_damage(you) and by_battle)}
  3:
    kind: trigger
    if: this and destroyed and sent and was(counters("Clock") >= 4)
    mandatory: true
    do: special_summon(pick(1, named("Destiny HERO - Dreadmaster") and yours and (hand or deck)))

Cloudian Aerosol:
  digest: 655277b7c4b2
  1:
    kind: activation
    cost: discard(pick(1, archetype("Cloudian") and monster and yours and hand))
    target: pick(1, face_up and monster and field and level >= 1)
    do: add_counters(target, "Fog", of(target, level))

Cocoon Party:
  digest: ea9f7e583845
  1:
    kind: activation
    provided: exists(archetype("Neo-Spacian") and monster and yours and gy)
    do: >-
      special_summon(pick(distinct(name, archetype("Neo-Spacian") and monster and yours and gy), archetype("Chrysalis")
      and monster and yours and deck))

Code A Ancient Ruins:
  digest: b9e51ad56f7a
  2:
    kind: ignition
    cost: remove_counters(card and field, "A", 2)
    target: pick(1, archetype("Alien") and monster and yours and gy)
    do: special_summon(target)
    limit: turn

Column Switch:
  digest: 2a6df982c2b4
  1:
    kind: activation
    target: pick(1, monster and yours and field and main_monster_zone)
    do: move_to(target and yours, card)

Concours de Cuisine (Culinary Confrontation):
  digest: 885271782012
  1:
    kind: activation
    do: >-
      also(either(both(special_summon(pick(1, archetype("Nouvelles") and pendulum and monster and yours and (hand or
      deck or extra))), special_summon(pick(1, archetype("Patissciel") and pendulum and monster and yours and (hand or
      deck or extra)), to_their_field)), both(special_summon(pick(1, archetype("Patissciel") and pendulum and monster
      and yours and (hand or deck or extra))), special_summon(pick(1, archetype("Nouvelles") and pendulum and monster
      and yours and (hand or deck or extra)), to_their_field))), impose(turn, cannot(used_as(fusion, synchro, xyz, link)
      and by(you) and not (archetype("Nouvelles") or archetype("Patissciel")))))

Condolence Puppet:
  digest: f2eb3f0cb7b0
  1:
    kind: activation
    do: >-
      send(up_to(1 + count(monster and theirs and field and was_summoned(special) and summoned_from(extra)),
      archetype("Gimmick Puppet") and monster and yours and deck, different(name)))
  2:
    kind: ignition
    from: gy
    cost: banish(this)
    target: pick(1, face_up and machine and xyz and monster and yours and field)
    do: give(target, lasting, indestructible(by_effect and by(opponent)))

Confiscation:
  digest: 6a51ae57d188
  1-2:
    kind: activation
    provided: exists(card and theirs and hand)
    cost: pay(1000)
    do: if_you_do(reveal(card and theirs and hand), discard(pick(1, card and theirs and hand)))

Constellar Belt:
  digest: 9491c5775852
  1: {kind: continuous, applies: cannot(activation_negated and light and monster)}

Constellar Tellarknights:
  digest: 806b4d126465
  2:
    kind: ignition
    target: pick(1, (archetype("tellarknight") or archetype("Constellar")) and xyz and monster and yours and field)
    do: >-
      overlay(pick(1, (archetype("tellarknight") or archetype("Constellar")) and xyz and yours and extra and rank !=
      of(target, rank)), target and yours and face_up)

Contact with Gusto:
  digest: 679aa0264a42
  1:
    kind: activation
    target: >-
      together(pair := pick(2, archetype("Gusto") and monster and yours and gy), other := pick(1, card and theirs and
      field))
    do: only_if(count(pair and gy) == 2, then(shuffle_in(pair), destroy(other)))

Contract with Exodia:
  digest: ec44155171d5
  1:
    kind: activation
    provided: >-
      distinct(name, named("Exodia the Forbidden One", "Right Arm of the Forbidden One",
      "Left Arm of the Forbidden One", "Right Leg of the Forbidden One", "Left Leg of the Forbidden One") and yours and
      gy) == 5
    do: special_summon(pick(1, named("Exodia Necross") and yours and hand))

Convert Contact:
  digest: 351416b72225
  1:
    kind: activation
    provided: not exists(monster and yours and field)
    do: >-
      then(send(together(pick(1, archetype("Neo-Spacian") and monster and yours and hand), pick(1,
      archetype("Neo-Spacian") and monster and yours and deck))), draw(2))

Core Compression:
  digest: 24b3a1843f75
  1-2:
    kind: activation
    cost: >-
      also(reveal(pick(1, named("Iron Core of Koa'ki Meiru") and yours and hand)), discard(pick(1,
      archetype("Koa'ki Meiru") and monster and yours and hand)))
    do: draw(2)

Core Overclock:
  digest: f445a3a6cf84
  2:
    kind: ignition
    cost: discard(pick(1, named("Iron Core of Koa'ki Meiru") and yours and hand))
    do: give(archetype("Koa'ki Meiru") and face_up and monster and field and yours, turn, gains_atk(1000))
    limit: turn

Corridor of Agony:
  digest: babd38dff490
  1:
    kind: continuous
    applies: >-
      each(face_up and monster and was_summoned(special) and summoned_from(deck), cannot(activated), negated,
      cannot(attacks))

Corruption Cell "A":
  digest: 9fb615adf354
  1: {kind: activation, target: 'pick(1, face_up and monster and theirs and field)', do: 'add_counters(target, "A", 1)'}

Creature Seizure:
  digest: a3adf6dce447
  1-2:
    kind: activation
    do: >-
      swap_control(pick(1, face_up and normal and monster and yours and field), picked_by(pick(1, monster and theirs and
      field), opponent))

Crimson Call:
  digest: 0eea75f76eef
  1:
    kind: activation
    do: >-
      add(pick(1, level <= 4 and fiend and monster and yours and (gy or (deck and exists((named("Red Dragon Archfiend")
      or (synchro and mentions("Red Dragon Archfiend"))) and yours and field)))))
  2:
    kind: trigger
    from: gy
    if: reaches(damage_end)
    provided: exists(attacker and yours and field and (archetype("/Assault Mode") or named("Red Dragon Archfiend")))
    cost: banish(this)
    do: give(attacker, battle_phase, attacks_in_a_row(2))

Cross Breed:
  digest: a579e22f0c6c
  1:
    kind: activation
    cost: >-
      banish(pick(2, monster and yours and (hand or (face_up and field)), same(original_type) and
      same(original_attribute) and different(name) and exists(monster and yours and deck and shares(original_type,
      picked) and shares(original_attribute, picked) and not shares(name, picked))))
    do: >-
      add(pick(1, monster and yours and deck and shares(original_type, paid) and shares(original_attribute, paid) and
      not shares(name, paid)))

Crystolic Potential:
  digest: b2898a4299b5
  2:
    kind: trigger
    if: phase(end)
    provided: happened(summoned(synchro) and by(you) and archetype("Crystron"))
    do: draw(times(summoned(synchro) and by(you) and archetype("Crystron")))
    limit: turn

Cycle of the World:
  digest: fa0523c8864e
  1-2:
    kind: activation
    do: >-
      ritual_summon((named("Ruin, Queen of Oblivion") or named("Demise, King of Armageddon")) and ritual and monster and
      yours and hand, yours and field)

Cyclone Boomerang:
  digest: 9712a1da542d
  3:
    kind: trigger
    mandatory: true
    when: this and sent and follows_monster(destroyed and by_effect and sent)
    do: then(destroy(spell_trap and field), damage(100 * of(them, 1)))

Cynet Fusion:
  digest: 550a8e67716c
  1-2:
    kind: activation
    do: >-
      fusion_summon(cyberse and fusion and yours and extra, yours and (hand or field or (gy and cyberse and link and not
      exists(monster and yours and field and extra_monster_zone))), count(picked and gy) <= 1)

Cynet Ritual:
  digest: 6e78167631cc
  1-2:
    kind: activation
    do: ritual_summon(cyberse and ritual and monster and yours and hand, yours and (hand or field))
  3-4:
    kind: ignition
    from: gy
    provided: not exists(monster and yours and field) and turns_here > 0
    cost: both(banish(this), banish(pick(1, ritual and monster and yours and gy)))
    do: summon_tokens(2, "Cynet Token", Cyberse, LIGHT, 4, 0, 0)

D - Force:
  digest: bd084ca950f6
  2:
    kind: continuous
    provided: exists(named("Destiny HERO - Plasma") and yours and field)
    applies:
      - cannot(drawn and by(you) and during(draw))
      - each(card and yours, cannot(targeted and by(opponent)))
      - >-
        each(named("Destiny HERO - Plasma") and monster and yours, gains_atk(100 * count(monster and gy)),
        indestructible(by_effect and by(opponent)), attacks_per_turn(2))

D - Spirit:
  digest: 6d586a9cbc8b
  1-2:
    kind: activation
    provided: not exists(archetype("Destiny HERO") and monster and yours and field)
    do: >-
      only_if(not exists(archetype("Destiny HERO") and monster and yours and field), special_summon(pick(1, level <= 4
      and archetype("Destiny HERO") and monster and yours and hand)))

Dark Burning Magic:
  digest: 7c24d6c36a2a
  1:
    kind: activation
    provided: >-
      exists(originally_named("Dark Magician") and monster and yours and field) and
      exists(originally_named("Dark Magician Girl") and monster and yours and field)
    do: destroy(card and theirs and field)

Dark Contract with the Swamp King:
  digest: 40df9883ce45
  1-3:
    kind: ignition
    do: >-
      fusion_summon(fiend and fusion and yours and extra, yours and (hand or field or gy), not including(gy) or
      fits(summoning, archetype("D/D")))
    limit: name

Dark Magic Expanded:
  digest: e3bfbede9743
  1:
    kind: activation
    provided: count((named("Dark Magician") or named("Dark Magician Girl")) and (field or gy)) >= 1
    do: >-
      after_that(give(pick(1, dark and spellcaster and monster and field), turn, gains_atk(1000)),
      only_if(count((named("Dark Magician") or named("Dark Magician Girl")) and (field or gy)) >= 2, impose(turn,
      cannot(activated and by(opponent) and in_response_to((spell or trap) and yours)), each(spell_trap and yours,
      indestructible(by_effect and by(opponent))))), only_if(count((named("Dark Magician") or
      named("Dark Magician Girl")) and (field or gy)) >= 3, give(dark and spellcaster and monster and yours and field,
      turn, unaffected(by(opponent)))))

Dark Magic Inheritance:
  digest: e7b768b1ea1f
  1:
    kind: activation
    cost: banish(pick(2, spell and yours and gy))
    do: >-
      add(pick(1, spell_trap and not named("Dark Magic Inheritance") and (mentions("Dark Magician") or
      mentions("Dark Magician Girl")) and yours and deck))

Dark Magic Twin Burst:
  digest: fb93019555be
  1:
    kind: activation
    target: pick(1, named("Dark Magician") and monster and yours and field)
    do: give(target, turn, gains_atk(of(named("Dark Magician Girl") and monster and (field or gy), atk)))

Dark-Piercing Light:
  digest: e2b0bbd9ba22
  1: {kind: activation, do: 'change_position(face_down and monster and theirs and field, in_defense)'}

Darkworld Shackles:
  digest: 0cd087ad2cff
  2:
    kind: trigger
    if: phase(standby)
    mandatory: true
    provided: turn_of(you)
    do: only_if(exists(its_monster and yours), damage(500, you), damage(500))
    limit: turn

Decisive Battle of Golgonda:
  digest: aa5cb9cafeed
  2:
    kind: continuous
    applies: >-
      each(card and yours and field, may_instead((by_battle or by_effect), send(pick(1, fusion and yours and extra and
      lists_material("Fallen of Albaz")))))
    limit: turn

Defense Zone:
  digest: 1683f8d96f77
  1:
    kind: continuous
    applies:
      - >-
        each(card and yours and spell_zone and in_column_of(monster and yours and main_monster_zone),
        indestructible(by_effect and by(opponent)), cannot(targeted and by(opponent)))
      - >-
        each(card and theirs and spell_zone and in_column_of(monster and theirs and main_monster_zone),
        indestructible(by_effect and by(you)), cannot(targeted and by(you)))

Delinquent Duo:
  digest: c882161f2be3
  1:
    kind: activation
    cost: pay(1000)
    do: >-
      then(for_player(opponent, discard(at_random(1, card and yours and hand))), only_if(exists(card and theirs and
      hand), for_player(opponent, discard(pick(1, card and yours and hand)))))

Demotion:
  digest: 1d6fa4021da7
  1: {kind: continuous, applies: 'each(its_monster, gains_level(-2))'}

Des Croaking:
  digest: f3d4d96015ca
  1-2:
    kind: activation
    provided: count(named("Des Frog") and face_up and monster and yours and field) >= 3
    do: destroy(card and theirs and field)

Deskbot Base:
  digest: 3cdf49d61c44
  3:
    kind: ignition
    cost: >-
      banish(pick(9, archetype("Deskbot") and yours and (field or gy) and not named("Deskbot Base"), different(name)))
    do: shuffle_in(card and theirs and (hand or field or gy))

Destruction Swordsman Fusion:
  digest: 55d931d9b69c
  1:
    kind: activation
    do: >-
      fusion_summon(fusion and yours and extra and lists_material("Buster Blader"), (yours and hand) or (field and
      (yours or face_up)), fits(picked, named("Buster Blader")))

Detonate:
  digest: d7be08273ed3
  1:
    kind: activation
    provided: exists(card and theirs and field)
    do: >-
      then(destroy((named("Kuriboh") or named("Kuriboh Token")) and yours and field), destroy(up_to(of(those(destroy),
      1), card and theirs and field)))

Diamond Core of Koa'ki Meiru:
  digest: d17f987b344a
  2:
    kind: ignition
    from: gy
    cost: banish(this)
    do: impose(turn, each(archetype("Koa'ki Meiru") and monster and yours, indestructible(by_battle or by_effect)))

Diamond-Dust Cyclone:
  digest: cc084846de4d
  1:
    kind: activation
    target: pick(1, monster and field and counters("Fog") >= 4)
    do: if_you_do(destroy(target), draw(per(of(those(destroy), had(counters("Fog"))), 4)))

Dice Dungeon:
  digest: 3c54ba576ed7
  2:
    kind: trigger
    if: reaches(battle_start)
    do: >-
      for_player(each, if_you_do(die := roll, only_if(die == 1, give(face_up and monster and yours and field, turn,
      gains_atk(-1000)), only_if(die == 2, give(face_up and monster and yours and field, turn, gains_atk(1000)),
      only_if(die == 3, give(face_up and monster and yours and field, turn, gains_atk(-500)), only_if(die == 4,
      give(face_up and monster and yours and field, turn, gains_atk(500)), only_if(die == 5, give(face_up and monster
      and yours and field, turn, atk_becomes(half(atk))), give(face_up and monster and yours and field, turn,
      atk_becomes(2 * atk)))))))))

Dimension Distortion:
  digest: 2a39d251e87d
  1-2:
    kind: activation
    provided: not exists(card and yours and gy)
    target: pick(1, monster and yours and banishment)
    do: special_summon(target)

Dogmatikamatrix:
  digest: 1dd152379cb4
  2:
    kind: ignition
    provided: exists(archetype("Dogmatika") and ritual and monster and yours and field)
    do: >-
      either(send(pick(1, monster and yours and extra)), if_you_do(reveal(card and theirs and extra), send(pick(1,
      monster and theirs and extra))))
    limit: turn

Double Attack:
  digest: 28c1aa559121
  1-3:
    kind: activation
    cost: >-
      discard_to_gy(pick(1, monster and yours and hand and level >= 2, exists(face_up and monster and yours and field
      and level < of(picked, level))))
    target: pick(1, face_up and monster and yours and field and level < of(paid, level))
    do: give(target, turn, attacks_per_turn(2))

Double Interlock:
  digest: aad63e71632c
  1.2: {do: 'ritual_summon(ritual and monster and yours and hand, yours and gy, including(archetype("Rokket")))'}

Double or Nothing!:
  digest: ba85ce31617f
  1:
    kind: activation
    when: attack_negated
    target: event_card
    do: >-
      give(target, battle_phase, attacks_per_turn(attacks_made + 1), once(reaches(damage_start) and exists(target and
      attacker), give(it, damage_step, atk_becomes(2 * atk))))

Double Summon:
  digest: c8eaa7d57498
  1:
    kind: activation
    provided: not happened(resolved and by(you) and shares(name, this))
    do: impose(turn, normal_summons(2))

Double Wild:
  digest: 6ee2a7387506
  1-2:
    kind: activation
    target: >-
      pick(1, face_up and level <= 5 and monster and yours and field, exists(level == 10 and monster and yours and deck
      and shares(original_type, picked)))
    do: >-
      also(then(add(pick(1, level == 10 and monster and yours and deck and shares(original_type, target))),
      may(if_you_do(discard(pick(1, card and yours and hand)), special_summon(pick(1, monster and yours and hand and
      shares(original_type, target)), in_defense)))), impose(turn, cannot(summoned(special) and by(you) and not
      shares(original_type, target))))

Downbeat:
  digest: 468e240fe4b6
  1:
    kind: activation
    cost: >-
      tribute(pick(1, face_up and monster and yours and field and original_level >= 2, exists(monster and yours and deck
      and shares(original_type, picked) and shares(original_attribute, picked) and level == of(picked, original_level) -
      1)))
    do: >-
      special_summon(pick(1, monster and yours and deck and shares(original_type, paid) and shares(original_attribute,
      paid) and level == of(paid, original_level) - 1))

Draco Awakening:
  digest: bf0b7d3655de
  1:
    kind: activation
    do: >-
      may(add(pick(1, (archetype("True Draco") or archetype("True King") or ((archetype("Dracoslayer") or
      archetype("Dracoverlord")) and pendulum)) and monster and yours and deck)))

Draco Face-Off:
  digest: 6510fcdccae8
  1:
    kind: activation
    provided: free_zones(you) >= 1 or count(card and yours and pendulum_zone) < 2
    do: >-
      if_you_do(reveal(together(pick(1, archetype("Dracoslayer") and pendulum and monster and yours and deck and
      (summonable or count(card and yours and pendulum_zone) < 2)), pick(1, archetype("Dracoverlord") and pendulum and
      monster and yours and deck and (summonable or count(card and yours and pendulum_zone) < 2)))),
      lucky := choose(at_random(1, those(reveal))), either(place_as_scale(lucky), special_summon(lucky)),
      to_extra_face_up(those(reveal) and deck))

Draconnection:
  digest: 9aaedeeb59c3
  1:
    kind: activation
    do: >-
      then(if_you_do(reveal(pick(1, dragon and monster and yours and hand, exists(dragon and monster and yours and deck
      and shares(level, picked)))), add(pick(1, dragon and monster and yours and deck and shares(level,
      those(reveal))))), shuffle_in(those(reveal)))

Dragged Down into the Grave:
  digest: 7601c48f64af
  1:
    kind: activation
    provided: exists(card and yours and hand and not this) and exists(card and theirs and hand)
    do: >-
      then(if_you_do(reveal(card and theirs and hand), other := choose(pick(1, card and theirs and hand)), mine :=
      choose(picked_by(pick(1, card and yours and hand), opponent))), discard(mine or other), draw(1, each))

Dragon Laser:
  digest: fea9b6fa8fc0
  1:
    kind: activation
    cost: send(pick(1, named("Trigon") and spell_zone and equipped_to(named("Delta Tri") and yours)))
    do: destroy(monster and theirs and field)

Dragon Shrine:
  digest: 3a490195c0b9
  1:
    kind: activation
    do: >-
      then(send(pick(1, dragon and monster and yours and deck)), only_if(exists(those(send) and dragon and normal and
      gy), may(send(pick(1, dragon and monster and yours and deck)))))

Dragon Treasure:
  digest: 3b11431fbc15
  1:
    - {kind: restriction, applies: equips_only(dragon)}
    - {kind: continuous, applies: 'each(its_monster, gains_atk(300), gains_def(300))'}

Dragon's Fighting Spirit:
  digest: e50a9adff5dc
  1:
    kind: activation
    provided: exists(monster and theirs and field and underwent(summoned(special)))
    target: pick(1, face_up and dragon and monster and yours and field and underwent(summoned(special)))
    do: give(target, turn, attacks_per_turn(1 + count(monster and theirs and field and underwent(summoned(special)))))

Dragon's Light and Darkness:
  digest: e3f82eeef7a6
  1:
    kind: activation
    limit: name-bullet
    modes:
      - do: >-
          both(shuffle_in(pick(1, level == 8 and dragon and monster and yours and hand)), add(pick(1, level == 8 and
          dragon and monster and yours and deck and not shares(attribute, those(add)))))
      - target: pick(1, dragon and monster and yours and field and level >= 1)
        do: give(target, lasting, gains_atk(level * 200))
      - {when: activated and targets(dragon and monster and yours and field), do: negate_effect}

Dragonic Diagram:
  digest: 7d898cdc260e
  2:
    kind: continuous
    applies: >-
      each((archetype("True Draco") or archetype("True King")) and monster and field and was_summoned(tribute),
      indestructible_once(by_battle))

Dragoroar:
  digest: 43b0a27d5bad
  1:
    kind: activation
    cost: >-
      banish(together(pick(1, earth and monster and yours and gy), pick(1, water and monster and yours and gy), pick(1,
      fire and monster and yours and gy), pick(1, wind and monster and yours and gy)))
    do: shuffle_in(pick(1, card and field and not this))

Dragunity Glow:
  digest: d48a6c593e61
  2:
    kind: ignition
    from: gy
    cost: banish(this)
    target: pick(1, monster_card and yours and spell_zone and equipped_to(archetype("Dragunity")))
    do: special_summon(target, in_defense)

Dragunity Whirlwind:
  digest: 19ff871e1110
  1-2:
    kind: activation
    provided: exists(monster and theirs and field) and not exists(monster and yours and field)
    do: >-
      also(then(if_you_do(special_summon(together(pick(1, archetype("Dragunity") and tuner and monster and yours and
      deck), pick(1, archetype("Dragunity") and winged_beast and monster and yours and deck))), give(those(summon),
      lasting, negated)), only_if(exists(monster and theirs and field and summoned_from(extra)),
      may(synchro_summon(dragon and synchro and yours and extra, not including(not (archetype("Dragunity") and yours and
      field)))))), impose(turn, cannot(summoned(special) and by(you) and was(extra) and not dragon)))

Drastic Draw:
  digest: 7051bf0c2e6a
  1-2:
    kind: activation
    provided: count(monster and yours and field) >= 2
    cost: banish(monster and yours and field)
    do: draw(3)
    oath: summoned(normal, special) and by(you) and not cyberse

Dream Tower of Princess Nemleria:
  digest: bf79ed80c910
  4:
    kind: continuous
    provided: exists(named("Dreaming Nemleria") and face_up and yours and extra)
    applies: >-
      each(archetype("Nemleria") and monster and yours and field, may_instead(by_battle or (by_effect and by(opponent)),
      banish_face_down(pick(1, face_down and card and yours and extra))))

Duality:
  digest: 8b472b88c927
  1:
    kind: activation
    cost: tribute(pick(1, (light or dark) and monster and yours and field and level >= 1))
    do: >-
      special_summon(pick(1, (light or dark) and monster and yours and (hand or extra) and shares(original_type, paid)
      and level == of(paid, original_level) and not shares(original_attribute, paid)))

Dunnell, the Noble Arms of Light:
  digest: 105daa11fd4e
  3:
    kind: continuous
    applies: >-
      each(its_monster, gains_atk(500 * distinct(name, monster and yours and field and mentions("Adventurer Token"))))
