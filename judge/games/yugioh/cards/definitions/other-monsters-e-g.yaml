Eagle Eye:
  digest: e9e68b8033d4
  1: {kind: continuous, applies: cannot(activated and as_card and trap and just(this and summoned(normal)))}

Earthbound Greater Linewalker:
  digest: d2482644bea0
  3:
    kind: trigger
    if: summoned(normal) and archetype("Earthbound Immortal") and not this
    provided: lp(opponent) != 3000
    do: for_player(opponent, set_lp(3000))

Earthbound Immortal Aslla piscu:
  digest: a674b9b0d51a
  5:
    kind: trigger
    mandatory: true
    if: this and leaves_field and was(face_up) and not by_card(this) and not deck
    do: if_you_do(destroy(face_up and monster and theirs and field), damage(800 * of(them, 1)))

Earthbound Immortal Ccarayhua:
  digest: 14351798d11f
  5:
    kind: trigger
    mandatory: true
    if: this and destroyed and by_effect and not by_card(this)
    do: destroy(card and field)

Earthbound Immortal Cusillu:
  digest: 7425208e5a94
  5:
    kind: continuous
    applies: >-
      each(this, may_instead(by_battle, if_you_do(tribute(pick(1, monster and yours and field and not this)),
      for_player(opponent, set_lp(half(lp(you)))))))

Earthbound Immortal Red Nova:
  digest: 02d155e71fef
  2:
    kind: quick
    from: [hand, gy]
    provided: during(main)
    cost: banish(this)
    do: >-
      then(send(pick(1, ((archetype("Earthbound Immortal") and monster) or named("Red Dragon Archfiend")) and yours and
      (hand or face_up and monster and field) and not this)), may(either(special_summon(pick(1, archetype("Earthbound")
      and monster and yours and (deck or extra))), special_summon(pick(1, named("Red Nova Dragon") and yours and extra),
      as_synchro))))

Earthbound Prisoner Line Walker:
  digest: 9f4ccee2d4f5
  2:
    kind: ignition
    from: gy
    provided: exists(level >= 6 and archetype("Earthbound") and monster and yours and field)
    cost: banish(this)
    target: >-
      pick(1, effect and face_up and monster and theirs and field and was_summoned(special) and summoned_from(extra))
    do: >-
      then(shuffle_in(target and face_up), for_player(opponent, may(special_summon(pick(1, monster and yours and extra
      and shares(name, those(add)))))))

Earthquake Giant:
  digest: 11a83575a8b2
  1:
    kind: trigger
    when: this and repositioned
    target: pick(1, monster and theirs and field)
    do: change_position(target)
    limit: turn

Eater of Millions:
  digest: 9d1546e4f76e
  3:
    kind: continuous
    applies: >-
      each(this, gains_atk(100 * count(face_down and banishment)), gains_def(100 * count(face_down and banishment)))
  4: {kind: continuous, applies: 'each(this, cannot(tributed), cannot(used_as(fusion, synchro, xyz)))'}

Eco, Mystical Spirit of the Forest:
  digest: 37cc0994e404
  1:
    kind: trigger
    from: hand
    when: takes_damage(you) and by_effect and by(opponent)
    do: >-
      also(if_you_do(special_summon(this), damage(event_amount)), impose(turn, no_damage(takes_damage(each) and
      by_effect)))

Edge Imp Frightfuloid:
  digest: a335ac562e99
  2:
    kind: ignition
    target: pick(1, archetype("Frightfur") and fusion and monster and yours and (field or gy))
    do: give(this, turn, atk_becomes(of(target, original_atk)), def_becomes(of(target, original_def)))

Edge Imp Saw:
  digest: 50df979b61fc
  1:
    kind: trigger
    when: this and summoned(normal)
    cost: send(pick(1, archetype("Fluffal") and monster and yours and hand))
    do: then(draw(2), either(to_top(pick(1, card and yours and hand)), to_bottom(pick(1, card and yours and hand))))

Edge Imp Scythe:
  digest: e9c8b0fb3dd7
  1:
    kind: quick
    from: hand
    provided: turn_of(opponent) and during(main)
    cost: reveal(this)
    do: fusion_summon(archetype("Frightfur") and fusion and yours and extra, yours and (hand or field), including(this))

Electric Snake:
  digest: ef20034ee0cd
  1: {kind: trigger, if: this and discarded and sent and by_effect and by(opponent), mandatory: true, do: draw(2)}

Electrode Beast Anion:
  digest: 72e0274b11d4
  1:
    kind: trigger
    if: this and summoned(normal)
    provided: level != 4
    do: >-
      then(give(this, lasting, level_becomes(4)), may(add(pick(1, named("Spirit Converter") and yours and (deck or
      gy)))))

Element Valkyrie:
  digest: 8ff3fa70bd29
  2:
    - {kind: continuous, provided: exists(fire and monster and field), applies: 'each(this, gains_atk(500))'}
    - {kind: continuous, provided: exists(water and monster and field), applies: 'each(this, cannot(changes_control))'}

Elemental Grace Doriado:
  digest: ec9514fd6d1c
  3:
    kind: continuous
    applies: >-
      each(this, gains_atk(500 * distinct(attribute, monster and gy)), gains_def(500 * distinct(attribute, monster and
      gy)))

Elemental HERO Blazeman:
  digest: b29ad773abc2
  2:
    kind: ignition
    do: >-
      also(if_you_do(sent_one := send(pick(1, archetype("Elemental HERO") and monster and yours and deck and not
      named("Elemental HERO Blazeman"))), also(copy_attribute(this and face_up and field, turn, sent_one), give(this and
      face_up and field, turn, atk_becomes(of(sent_one, atk)), def_becomes(of(sent_one, defense))))), impose(turn,
      cannot(summoned(special) and by(you) and not fusion)))

Elemental HERO Bubbleman:
  digest: 9b80ad9c51e6
  2-3:
    kind: trigger
    when: this and summoned
    provided: not exists(card and yours and (field or hand) and not this)
    do: only_if(not exists(card and yours and (field or hand) and not this), draw(2))

Elemental HERO Captain Gold:
  digest: 961c64ee6dd8
  1: {kind: ignition, from: hand, cost: discard_to_gy(this), do: 'add(pick(1, named("Skyscraper") and yours and deck))'}
  2:
    kind: continuous
    provided: not exists(named("Skyscraper") and face_up and field)
    applies: each(this, destroys_itself)

Elemental HERO Knospe:
  digest: 2390da677fcc
  2:
    kind: continuous
    provided: exists(archetype("Elemental HERO") and face_up and monster and yours and field and not this)
    applies: each(this, cannot(attacked), attacks_directly)

Elemental HERO Prisma:
  digest: 8676476536fb
  1:
    kind: ignition
    cost: >-
      also(reveal(pick(1, fusion and yours and extra, exists(monster and yours and deck and listed_on(picked) and not
      shares(name, this)))), send(pick(1, monster and yours and deck and listed_on(those(reveal)) and not shares(name,
      this))))
    do: copy_name(this and face_up and field, turn, those(send))
    limit: turn

Elemental Mistress Doriado:
  digest: b9ff3379a767
  2: {kind: continuous, applies: 'each(this, also_attribute(WIND, WATER, FIRE, EARTH))'}

Elephun:
  digest: d66c9622d5be
  1:
    kind: trigger
    when: this and destroyed and by_battle and sent
    target: pick(1, level <= 3 and (beast or beast_warrior or winged_beast) and monster and yours and banishment)
    do: add(target)

Emes the Infinity:
  digest: b992ea5faf1d
  1:
    kind: trigger
    if: destroyed and by_battle and by_card(this) and sent
    mandatory: true
    do: give(this, lasting, gains_atk(700))

Emperor Maju Garzett:
  digest: dff35973e5e3
  2-3:
    - {kind: restriction, applies: must_be(by_itself)}
    - {kind: procedure, from: hand, cost: 'tribute(pick(3, monster and yours and field))', do: special_summon(this)}
    - {kind: continuous, applies: 'on_arrival(give(this, lasting, atk_becomes(materials_total(card, printed_atk))))'}

Endless Decay:
  digest: 5b0e71f57424
  1: {kind: procedure, from: hand, provided: lp(you) <= 2000, do: special_summon(this)}

Endymion, the Master Magician:
  digest: 0cb17cf5c83b
  1:
    kind: procedure
    from: [hand, gy]
    cost: remove_counters(named("Magical Citadel of Endymion") and yours and field, "Spell", 6)
    do: special_summon(this)

Energy Bravery:
  digest: e993b06cc6e8
  1: {kind: continuous, applies: 'each(gemini and monster and yours and resummoned, indestructible(by_effect))'}

Epsilon The Magnet Warrior:
  digest: b35a7eb7135e
  1:
    kind: trigger
    if: this and summoned(normal, special)
    cost: >-
      send(pick(1, level <= 4 and archetype("Magnet Warrior") and monster and yours and deck and not
      named("Epsilon The Magnet Warrior")))
    do: >-
      then(copy_name(this, turn, paid), may(special_summon(pick(1, (archetype("Magnet Warrior") or
      archetype("Magna Warrior")) and monster and yours and gy and not shares(name, face_up and card and yours and
      field)))))

Eria the Water Channeler:
  digest: 12685ef96cf6
  2:
    kind: ignition
    from: hand
    cost: >-
      discard(together(this, other := pick(1, water and monster and yours and hand and not this, exists(water and
      monster and yours and deck and level >= of(picked, level)))))
    do: >-
      also(add(pick(1, water and monster and yours and deck and level >= of(other, level))), impose(turn,
      cannot(activated and by(you) and monster and not water)))

Eucalyptus Mole:
  digest: 41f1e074d752
  1:
    kind: trigger
    if: this and summoned(normal, special)
    do: >-
      then(special_summon(pick(1, level <= 4 and beast and monster and yours and deck), face_down), only_if(exists(this
      and attack_position), change_position(this, in_defense)))
  2:
    kind: trigger
    if: this and destroyed
    do: >-
      if_you_do(special_summon(pick(1, (archetype("Koala") or named("Tree Otter")) and monster and yours and deck)),
      impose(next_turn, each(beast and not effect and monster and yours, gains_atk(varying(original_def)))))

Eva:
  digest: 9742135bf607
  1:
    kind: trigger
    if: this and sent
    cost: >-
      also(banish(up_to(2, light and fairy and monster and yours and ((face_up and field) or gy) and not this,
      allowing(banish, add(pick(count(picked), level <= 2 and light and fairy and monster and yours and deck and not
      named("Eva"), different(name)))))), reckon(of(paid, 1)))
    do: >-
      add(pick(amount, level <= 2 and light and fairy and monster and yours and deck and not named("Eva"),
      different(name)))

Evil HERO Infernal Prodigy:
  digest: 2907a7138298
  2:
    kind: trigger
    from: [gy, banishment]
    if: phase(end)
    mandatory: true
    provided: happened(this and used_as(tribute) and against(archetype("HERO"))) and came(tributed)
    do: draw(1)
    limit: turn

Evil HERO Malicious Edge:
  digest: 8f980553a02f
  1:
    kind: restriction
    provided: exists(monster and theirs and field)
    applies: each(this, tributes_allowed_face_up(1))

Evolsaur Cerato:
  digest: de38f1547f5d
  2:
    kind: trigger
    if: destroyed and by_battle and by_card(this) and was(theirs)
    provided: summoned_by(archetype("Evoltile") and monster)
    do: add(pick(1, archetype("Evoltile") and monster and yours and deck))

Evolsaur Pelta:
  digest: 613ac875825c
  2:
    kind: trigger
    if: this and destroyed and by_battle and was(summoned_by(archetype("Evoltile") and monster))
    do: add(pick(1, archetype("Evoltile") and monster and yours and deck))

Evoltile Casinerio:
  digest: 28bc3e1225a8
  1-2:
    kind: trigger
    if: reaches(battle_end)
    provided: happened(destroyed and by_battle and by_card(this) and was(theirs) and since_this)
    cost: tribute(this)
    do: >-
      if_you_do(special_summon(pick(2, level <= 6 and fire and dinosaur and monster and yours and deck, same(name))),
      give(those(summon), lasting, negated), give(those(summon), turn, once(phase(end), banish(it))))

Exodia Necross:
  digest: b8c0843d6ded
  4:
    kind: trigger
    mandatory: true
    if: phase(standby) and turn_of(you)
    do: give(this, lasting, gains_atk(500))
    limit: turn
  5:
    kind: continuous
    provided: >-
      distinct(name, named("Exodia the Forbidden One", "Right Arm of the Forbidden One",
      "Left Arm of the Forbidden One", "Right Leg of the Forbidden One", "Left Leg of the Forbidden One") and yours and
      gy) < 5
    applies: each(this, destroys_itself)

Extra Veiler:
  digest: 964354ab0909
  1:
    kind: trigger
    from: hand
    when: summoned(special) and by(opponent)
    provided: not damage_step
    do: if_you_do(special_summon(this), impose(turn, other_takes(takes_damage(you) and by_effect and by(opponent))))

Fabled Marcosia:
  digest: 870ae3c2b79b
  1-2:
    kind: ignition
    from: hand
    do: >-
      if_you_do(discard(up_to(2, monster and yours and hand and not named("Fabled Marcosia"),
      including(archetype("Fabled")))), special_summon(this), give(those(summon), lasting, gains_atk(200 *
      of(those(discard), 1))))

Fabled Miztoji:
  digest: e3f7f78e7a31
  1:
    kind: ignition
    from: hand
    cost: send(this)
    target: pick(1, not tuner and archetype("Fabled") and monster and yours and field)
    do: give(target, lasting, is_tuner)

Fabled Raven:
  digest: a724dc08c5e0
  1:
    kind: ignition
    do: >-
      if_you_do(discard(at_least(1, card and yours and hand)), give(this, turn, gains_level(of(those(discard), 1)),
      gains_atk(400 * of(those(discard), 1))))
    limit: turn

Fabled Topi:
  digest: 6b77ca971196
  1:
    kind: ignition
    provided: count(card and theirs and hand) >= count(card and yours and hand) + 2
    cost: both(reveal(pick(1, archetype("Fabled") and monster and yours and hand)), tribute(this))
    target: pick(2, spell_trap and theirs and field)
    do: destroy(that_target)

Fairy Tail - Sleeper:
  digest: b5a33387ebfc
  2:
    kind: quick
    when: activated and as_card and by(opponent) and normal and (spell or trap)
    cost: tribute(pick(1, monster and yours and field and not this))
    do: rewrite(change_position(pick(1, face_up and monster and theirs and field), face_down))

Fallin' Cheatah:
  digest: 9d9079955b2e
  1: {kind: continuous, applies: 'each(this, cannot(tributed), cannot(used_as(fusion, synchro, xyz, link)))'}
  2:
    kind: trigger
    mandatory: true
    if: summoned(special) and theirs
    target: pick(1, event_card and monster and theirs and field)
    do: >-
      also(only_if(exists(target and theirs), for_player(opponent, take_control(this))), give(target, lasting,
      cannot((tributed or used_as(fusion, synchro, xyz, link)) and exists(this_as_it_lies and face_up and field))))

Familiar Knight:
  digest: b54e244bfaf1
  1:
    kind: trigger
    when: this and destroyed and by_battle and sent and gy
    mandatory: true
    do: for_player(each, may(special_summon(pick(1, level == 4 and monster and yours and hand))))

Familiar-Possessed - Aussa:
  digest: 5944e2c13e10
  2: {kind: continuous, provided: summoned_by(this), applies: 'each(this, piercing)'}

Familiar-Possessed - Eria:
  digest: 33afee26a6f6
  2: {kind: continuous, provided: summoned_by(this), applies: 'each(this, piercing)'}

Familiar-Possessed - Hiita:
  digest: 9f60ecfc0632
  2: {kind: continuous, provided: summoned_by(this), applies: 'each(this, piercing)'}

Familiar-Possessed - Lyna:
  digest: c8b24919f986
  3: {kind: continuous, provided: summoned_by(this), applies: 'each(this, piercing)'}

Familiar-Possessed - Wynn:
  digest: 3112ac0f647e
  2: {kind: continuous, provided: summoned_by(this), applies: 'each(this, piercing)'}

Fantastical Dragon Phantazmay:
  digest: bc06d0fb90ec
  1:
    kind: trigger
    from: hand
    if: summoned(special) and by(opponent) and link
    provided: not damage_step
    do: >-
      then(if_you_do(special_summon(this), draw(count(link and monster and theirs and field) + 1)),
      shuffle_in(pick(count(link and monster and theirs and field), card and yours and hand)))

Father Grizzly:
  digest: bf32b5cf1cac
  1:
    kind: trigger
    when: this and destroyed and by_battle and sent and gy
    do: >-
      special_summon(pick(1, monster and yours and deck and ((level == 4 and atk == 1400 and monster and yours) or
      (normal and count(level == 4 and atk == 1400 and monster and yours and gy) >= 2))))

Featherizer:
  digest: 3877d1939261
  1:
    kind: trigger
    when: this and destroyed and by_battle and sent
    do: if_you_do(send(pick(1, gemini and monster and yours and deck)), draw(1))

Fiend Piece Golem:
  digest: 626481e7795b
  3:
    kind: trigger
    if: this and used_as(synchro) and gy and against(named("Red Dragon Archfiend") or mentions("Red Dragon Archfiend"))
    target: pick(1, level <= 4 and fiend and monster and yours and gy)
    do: special_summon(target, in_defense)

Fiend Reflection of the Millennium:
  digest: f571a5b62730
  4:
    kind: trigger
    from: equipped
    if: activated and by(opponent)
    provided: continuous and spell and not damage_step
    do: >-
      then(special_summon(this), may(if_you_do(choose(pick(1, face_up and monster and field and atk > 0)),
      gain(half(of(them, atk))))))

Firebrand Hymnist:
  digest: c25fc592aa9a
  1: {kind: trigger, when: this and summoned(normal), do: 'send(top(count(card and theirs and field), opponent))'}

Firestorm Prominence:
  digest: a0e16e4fcc68
  1:
    kind: trigger
    when: this and destroyed and by_battle and sent and gy
    mandatory: true
    do: destroy(monster and field and (face_down or not fire))

Fishborg Archer:
  digest: 5f433d2da056
  1:
    kind: ignition
    from: gy
    provided: not exists(monster and yours and field)
    cost: discard(pick(1, water and monster and yours and hand))
    do: >-
      if_you_do(special_summon(this), impose(turn, once(reaches(battle_start), destroy(monster and yours and field and
      (face_down or not water)))))

Fishborg Blaster:
  digest: ce143fa744c0
  2: {kind: restriction, applies: 'each(this, cannot(used_as(synchro) and against(made_with(not water and not this))))'}

Fishborg Harpooner:
  digest: e0c2b8672fbe
  1:
    kind: ignition
    from: hand
    cost: reveal(together(this, pick(1, water and monster and yours and hand and not this)))
    do: >-
      only_if(could(reveal(pick(2, paid and hand))), if_you_do(special_summon(pick(1, paid and hand)), discard(paid and
      hand)))

Fishborg Launcher:
  digest: 8973c33e87fb
  2:
    kind: ignition
    from: gy
    provided: >-
      exists(monster and yours and gy and not named("Fishborg Launcher")) and not exists(monster and yours and gy and
      not named("Fishborg Launcher") and not water)
    do: if_you_do(special_summon(this), give(them, lasting, banished_on_leaving))

Fist Armed Dragon:
  digest: 0c48b6f117fa
  2:
    kind: ignition
    cost: discard(pick(1, card and yours and hand))
    target: pick(1, face_up and monster and field and atk <= 2400)
    do: >-
      then(destroy(target), only_if(fits(those(destroy), formerly(yours)), may(special_summon(pick(1, dragon and monster
      and yours and (hand or deck) and original_level == of(those(destroy), original_level) + 2)))))

Flare Resonator:
  digest: eba33963ac41
  1: {kind: continuous, inherited: synchro, applies: 'each(this, gains_atk(300))'}

Flint Cragger:
  digest: 68e357b3e83a
  2:
    kind: ignition
    cost: send(this)
    do: >-
      then(damage(500), only_if(exists(named("Fossil Fusion") and yours and gy), may(return_to_gy(pick(1, face_up and
      yours and banishment and (named("Fossil Fusion") or mentions("Fossil Fusion")))))))

Flip Flop Frog:
  digest: 6c529b15b4b4
  2:
    kind: trigger
    when: this and flipped
    do: >-
      add(up_to(count(archetype("Frog") and monster and yours and field and not named("Frog the Jam")), monster and
      theirs and field))

Flower Cardian Paulownia:
  digest: d5d9df4d039c
  2: {kind: trigger, when: this and attacked, do: 'then(if_you_do(negate_attack, end_battle_phase), draw(1))'}

Flower Cardian Pine:
  digest: dc49f1ad7cd1
  1:
    kind: trigger
    if: this and summoned(normal)
    mandatory: true
    do: >-
      then(if_you_do(draw(1), reveal(those(draw))), only_if(not fits(those(draw), archetype("Flower Cardian") and
      monster), send(those(draw))))

Flower Cardian Zebra Grass:
  digest: 59cce6b37a50
  2:
    kind: trigger
    if: this and summoned(normal, special)
    do: >-
      then(shuffle_in(at_least(1, archetype("Flower Cardian") and monster and yours and hand)), draw(count(those(add))))

Flowerdino:
  digest: 77c4c9b24219
  5:
    kind: trigger
    if: this and sent
    target: pick(3, spell_trap and banishment)
    do: then(to_bottom(target), draw(1))

Fluffal Octopus:
  digest: da45af5a0773
  2:
    kind: trigger
    if: this and used_as(fusion) and gy and against(archetype("Frightfur"))
    target: up_to(2, monster and yours and banishment)
    do: return_to_gy(target)

Fluffal Penguin:
  digest: 762cbbde4dc3
  3:
    kind: trigger
    if: this and used_as(fusion) and gy and against(archetype("Frightfur"))
    do: then(draw(2), discard(pick(1, card and yours and hand)))

Flying "C":
  digest: 66c5a20bc496
  2: {kind: continuous, applies: cannot(summoned(xyz) and by(you))}

Fog King:
  digest: 4c32e0dd305a
  1: {kind: restriction, applies: [tributes_allowed_face_up(0), tributes_allowed_face_up(1)]}
  2:
    kind: continuous
    applies: >-
      on_arrival(only_if(was_summoned(tribute), give(this, lasting, atk_becomes(materials_total(card, printed_atk)))))

Formud Skipper:
  digest: b7c27e0f22c9
  1:
    kind: ignition
    do: >-
      if_you_do(reveal(pick(1, link and monster and yours and extra)), give(this, turn, material_as(link,
      looks_like(those(reveal), "name type attribute"))))

Fortune Fairy Chee:
  digest: c9aba3730a71
  2: {kind: trigger, if: this and summoned(special) and was(hand), do: 'draw(1, each)'}

Fortune Lady Past:
  digest: 0ed28e3db88f
  3:
    kind: ignition
    target: pick(1, archetype("Fortune Lady") and monster and yours and field and level >= 1)
    do: >-
      if_you_do(banish(at_least(1, spellcaster and monster and yours and (hand or field or gy) and not target)),
      either(give(target, turn, gains_level(count(those(banish)))), give(target, turn, gains_level(0 -
      count(those(banish))))))

Frequency Magician:
  digest: de30d69ee90f
  1: {kind: trigger, when: this and summoned(normal), mandatory: true, do: 'add_counters_up_to(this, "Spell", 1, 1)'}
  2:
    kind: ignition
    cost: remove_counters(this, "Spell", 1)
    target: pick(1, face_up and monster and yours and field)
    do: give(target, turn, gains_atk(500))

Frontier Wiseman:
  digest: d8113ed683ca
  1:
    kind: continuous
    applies: >-
      intercepts(activated and spell and targets(face_up and warrior and monster and yours and field),
      if_you_do(negate_effect, destroy(event_card)))

Frost and Flame Dragon:
  digest: 6d757eabe1e6
  2:
    - {kind: restriction, applies: 'each(this, must_be(by_itself))'}
    - kind: procedure
      from: hand
      cost: banish(together(pick(1, fire and monster and yours and gy), pick(2, water and monster and yours and gy)))
      do: special_summon(this)

Full-Speed Warrior:
  digest: f077eb5f18dc
  1:
    kind: continuous
    provided: turn_of(you) and during(battle)
    applies: >-
      each(monster and yours and field and (mentions("Junk Warrior") or (synchro and archetype("Warrior"))),
      gains_atk(900))

Fydraulis Harmonia:
  digest: 3e9e01f7424c
  1:
    kind: quick
    from: hand
    when: activated and monster and theirs and field
    cost: also(reveal(this), shown := reveal(up_to(5, synchro and monster and yours and extra)))
    do: >-
      also(after_that(special_summon(this), only_if(count(shown) >= 3, send(pick(1, shown))), only_if(count(shown) == 5,
      destroy(pick(1, monster and theirs and field)))), impose(your_next_turn, cannot(activated and by(you) and monster
      and field and not synchro and was_summoned(special) and summoned_from(extra))))

Gabrion, the Timelord:
  digest: f0bccb7134d0
  5:
    kind: trigger
    mandatory: true
    if: reaches(battle_end)
    provided: happened(this_as_it_lies and battled)
    do: then(shuffle_in(card and theirs and field), draw(count(those(add) and theirs and deck), opponent))

Gagaga Girl:
  digest: 4f21a3bbb12d
  2:
    kind: trigger
    inherited: xyz and not made_with(not archetype("Gagaga"))
    when: this and summoned(xyz)
    target: pick(1, face_up and monster and theirs and field and was_summoned(special) and atk > 0)
    do: give(target, lasting, atk_becomes(0))

Gagaga Sister:
  digest: d7118b1df4da
  2:
    kind: ignition
    provided: level >= 1
    target: pick(1, archetype("Gagaga") and level >= 1 and monster and yours and field and not this)
    do: >-
      only_if(exists(this and face_up and field) and exists(target and face_up and monster and field),
      if_you_do(reckon(of(target, level) + of(this, level)), give(target or this, turn, level_becomes(amount))))

Gaia the Fierce Knight Origin:
  digest: 47d699a4ad48
  4:
    kind: quick
    from: gy
    provided: during(battle)
    cost: banish(this)
    target: pick(1, face_up and monster and field and atk != original_atk)
    do: give(target, lasting, atk_becomes(original_atk))

Galactic Spiral Dragon:
  digest: 156bcf2aa0fb
  2: {kind: ignition, do: 'give(face_up and monster and yours and field and level != 8, turn, level_becomes(8))'}

Galaxy-Eyes Photon Change Dragon:
  digest: 8e306cdfe470
  1-2:
    kind: procedure
    from: hand
    cost: tribute(pick(2, face_up and monster and field and atk >= 2000, including(yours)))
    do: special_summon(this)
    limit: name

Galaxy-Eyes Photon Dragon:
  digest: af610ed51729
  2-3:
    kind: quick
    provided: during(battle) and not damage_step and exists(foe and theirs)
    target: pick(1, foe and theirs)
    do: >-
      only_if(exists(this and field) and exists(target and field), if_you_do(stock := reckon(of(target, materials_held) *
      count(target and face_up)), gone := banish(this or target), impose(turn,
      once(reaches(battle_end), if_you_do(back := bring_back(gone),
      only_if(stock >= 1 and exists(back and this and field), give(back and this, lasting, gains_atk(500 * stock))))))))

Galaxy-Eyes Tachyon Primal:
  digest: 54dd8986aa6b
  3:
    kind: quick
    from: hand
    provided: exists(dragon and xyz and face_up and monster and field)
    do: either(special_summon(this), special_summon(this, to_their_field))
  4:
    kind: trigger
    if: this and summoned(normal, special)
    mandatory: true
    do: >-
      only_if(owned_by(you), add(pick(1, archetype("Tachyon") and spell_trap and yours and deck)), for_player(opponent,
      add(pick(1, archetype("Tachyon") and spell_trap and yours and deck))))

Gandora the Dragon of Destruction:
  digest: b2da0e3af2e0
  2-3:
    kind: ignition
    cost: pay(half(lp(you)))
    do: >-
      if_you_do(destroy_and_banish(card and field and not this), give(this and face_up and field, lasting, gains_atk(300
      * of(those(destroy), 1))))

Garbage Collector:
  digest: 405d8542476a
  1:
    kind: ignition
    target: >-
      pick(1, cyberse and monster and yours and field and level >= 1 and not this and not token and not (fusion or
      synchro or xyz or link))
    do: >-
      if_you_do(add(target), special_summon(pick(1, cyberse and monster and yours and deck and shares(level, target) and
      not shares(name, target))))

Garlandolf, King of Destruction:
  digest: b01f9d8e79e0
  2-3:
    kind: trigger
    when: this and summoned(ritual)
    mandatory: true
    do: >-
      if_you_do(destroy(face_up and monster and field and not this and defense <= of(this and field and face_up, atk)),
      give(this, lasting, gains_atk(100 * count(those(destroy)))))

Garoth, Lightsworn Warrior:
  digest: d8760d7ff3b4
  1:
    kind: trigger
    if: >-
      sent and yours and was(deck) and by_effect and by_card(archetype("Lightsworn") and monster and yours and field and
      not named("Garoth, Lightsworn Warrior"))
    mandatory: true
    do: then(send(top(2, you)), draw(count(those(send) and archetype("Lightsworn") and monster)))

Gate Guardian:
  digest: 46a50e91c65b
  2:
    - {kind: restriction, applies: must_first(by_itself)}
    - kind: procedure
      from: hand
      cost: >-
        tribute(together(named("Sanga of the Thunder") and monster and yours and field, named("Kazejin") and monster and
        yours and field, named("Suijin") and monster and yours and field))
      do: special_summon(this)

Gatling Ogre:
  digest: aee5b83fd72e
  1-2:
    kind: ignition
    cost: send(at_least(1, face_down and card and yours and spell_zone))
    do: >-
      also(damage(800 * count(paid)), impose(turn, no_damage(takes_damage(opponent) and by_effect and by_card(monster
      and not fiend))))
    limit: name-thrice

Gearfried the Iron Knight:
  digest: a3e02a6bd20c
  1: {kind: trigger, if: is_equipped and against(this), mandatory: true, do: destroy(event_card)}

Gearfried the Red-Eyes Iron Knight:
  digest: 0e3338aac1e2
  1:
    kind: trigger
    if: is_equipped and against(this)
    do: then(destroy(event_card), may(destroy(pick(1, spell_trap and theirs and field))))
    limit: turn
  2:
    kind: ignition
    cost: send(pick(1, equipment and yours))
    target: pick(1, level <= 7 and archetype("Red-Eyes") and monster and yours and gy)
    do: special_summon(target)
    limit: turn

Geargiattacker:
  digest: 876ca71cae31
  2:
    kind: trigger
    when: this and flipped
    provided: exists(archetype("Geargia") and monster and yours and field and not this)
    do: destroy(up_to(count(archetype("Geargia") and monster and yours and field and not this), spell_trap and field))

Geargiauger:
  digest: c34bf8cb96ad
  1:
    kind: trigger
    when: this and summoned(normal)
    do: >-
      also(add(pick(1, level == 4 and earth and machine and monster and yours and deck and not named("Geargiauger"))),
      impose(turn, cannot(attacks and declaring and by(you)), cannot(summoned(special) and by(you) and not machine)))

Gearspring Spirit:
  digest: d60bdebda27f
  2:
    - {kind: restriction, applies: must_first(by_itself)}
    - kind: procedure
      from: hand
      provided: exists(monster and yours and gy) and not exists(monster and yours and gy and not machine)
      do: special_summon(this)

Geira Guile the Cubic King:
  digest: ae73139e5507
  2-3:
    - {kind: continuous, applies: 'on_arrival(only_if(summoned_by(this), give(this, lasting, gains_atk(800))))'}
    - {kind: restriction, applies: must_first(by_itself)}
    - kind: procedure
      from: hand
      cost: send(pick(1, face_up and archetype("Cubic") and monster and yours and field))
      do: special_summon(this)
  5:
    kind: trigger
    if: reaches(damage_end)
    provided: exists(this and battling) and happened(this and battled)
    target: up_to(2, named("Vijam the Cubic Seed") and yours and gy)
    do: >-
      then(if_you_do(send(this), special_summon(target)), may(add(pick(1, named("Vulcan Dragni the Cubic King") and
      yours and deck))))

Gendo the Ascetic Monk:
  digest: 8131da7b7ab6
  2: {kind: continuous, provided: defense_position, applies: 'each(this, cannot(targeted), indestructible(by_effect))'}

General Wayne of the Ice Barrier:
  digest: 510ab27fc652
  1: {kind: continuous, applies: banish_instead(sent and theirs and was(field) and (spell or trap))}

Genesis Dragon:
  digest: 024b208baf85
  1:
    kind: ignition
    cost: send(pick(1, dragon and monster and yours and hand))
    target: pick(1, dragon and monster and yours and gy)
    do: add(target)
    limit: turn

Genetic Woman:
  digest: fafb9896add7
  1-2:
    kind: ignition
    cost: pay(1000)
    target: pick(1, psychic and monster and yours and banishment)
    do: add(target)
    limit: turn

Genia of the Ring:
  digest: ad98ec8c7e3c
  1-2:
    kind: ignition
    from: hand
    target: pick(1, face_up and monster and field)
    do: >-
      also(special_summon(this), give(target, lasting, type_becomes(Spellcaster)), give(target, turn,
      spared_once(by_effect)), impose(turn, cannot(summoned(special) and by(you) and was(extra) and not spellcaster)))
  3:
    kind: trigger
    if: this and (tributed or banished) and by_cost and by_card(spellcaster and monster)
    do: add(this)

Geomancer of the Ice Barrier:
  digest: b5db8dc0b76d
  1:
    kind: ignition
    cost: also(discard(pick(1, card and yours and hand)), declare_attribute)
    do: give(this, lasting, cannot(attacked and against(declared)))
    limit: face-up

Getsu Fuhma:
  digest: 30b6290503c4
  1:
    kind: trigger
    mandatory: true
    if: reaches(damage_end)
    provided: exists(this and battling) and happened(this and battled) and fits(foe, (fiend or zombie) and monster)
    do: destroy(foe and monster)

Ghost Beef:
  digest: 14697d5790da
  1-2:
    kind: ignition
    from: pendulum
    provided: scale < 10
    do: if_you_do(roll, give(this, turn, scale_becomes(lesser(10, scale + amount))))
    limit: turn

Ghost Bird of Bewitchment:
  digest: e6d77cd21899
  1:
    - kind: continuous
      provided: fits(this, main_monster_zone and in_zone(1))
      applies: each(this, gains_atk(1000), gains_def(1000))
    - kind: continuous
      provided: fits(this, main_monster_zone and in_zone(5))
      applies: each(this, attacks_on_monsters(2))
    - kind: continuous
      provided: fits(this, main_monster_zone and in_zone(3))
      applies: each(this, cannot(targeted and by(opponent)), indestructible(by_effect and by(opponent)))
    - kind: continuous
      provided: fits(this, main_monster_zone and in_zone(2, 4))
      applies: cannot(activated and monster and field and in_column)

Ghost Knight of Jackal:
  digest: 8f7bbc3a1a6d
  1:
    kind: trigger
    when: destroyed and by_battle and by_card(this) and sent and was(theirs)
    target: pick(1, event_card and theirs and gy)
    do: special_summon(that_target, in_defense)

Ghost Mourner & Moonlit Chill:
  digest: 824f649cd36f
  1:
    kind: trigger
    from: hand
    if: summoned(special) and by(opponent) and face_up
    provided: not damage_step
    cost: discard(this)
    target: pick(1, event_card and face_up and field and (printed_atk > 0 or (effect and not is_negated)))
    do: >-
      also(only_if(exists(target and effect and not is_negated), give(target, turn, negated)), impose(turn,
      once(leaves_field and target and was(face_up), only_if(fits(event_card, was(yours)), damage(of(event_card,
      printed_atk), you), damage(of(event_card, printed_atk))))))

Ghost Reaper & Winter Cherries:
  digest: 9617da62f566
  1:
    kind: quick
    from: hand
    provided: >-
      count(monster and theirs and field) > count(monster and yours and field) and could(banish(pick(1, card and theirs
      and extra)))
    cost: discard(this)
    do: >-
      then(model := reveal(pick(1, card and yours and extra)), also(reveal(card and theirs and extra),
      only_if(exists(card and theirs and extra and shares(name, model)), banish(card and theirs and extra and
      shares(name, model)))))

Ghost Sister & Spooky Dogwood:
  digest: 630d980c07de
  1-2:
    kind: quick
    from: hand
    provided: not during(end)
    cost: discard(this)
    do: >-
      impose(turn, whenever(summoned(special) and by(opponent) and effect and monster and (during(main) or
      during(battle)), gain(of(event_card, atk))), once(phase(end), only_if(not happened(gains_life(you) and
      by_card(this)), set_lp(half(lp(you))))))
    limit: name

Giant Kozaky:
  digest: 43ecfc43af3a
  2:
    kind: trigger
    mandatory: true
    if: this and destroyed and was(face_up and field)
    cost: note(was(yours))
    do: only_if(noted, damage(original_atk, you), damage(original_atk))

Giant Orc:
  digest: b930a0fd4cd6
  1-2:
    kind: continuous
    applies: >-
      whenever(reaches(battle_end) and turn_of(you) and underwent(battled), also(change_position(this, in_defense),
      give(this, your_next_turn, cannot(repositioned and not by_effect))))

Gigantic Cephalotus:
  digest: b8a35464dfa8
  1:
    kind: trigger
    if: sent and was(plant and monster and field) and not this
    mandatory: true
    do: give(this, lasting, gains_atk(200))

Gigarays Gandora the Dragon of Destruction:
  digest: 15104ecf46d5
  4:
    kind: ignition
    provided: distinct(name, archetype("Gandora") and monster and yours and gy) >= 1
    cost: pay(half(lp(you)))
    do: >-
      only_if(distinct(name, archetype("Gandora") and monster and yours and gy) >= 3, banish(card and (field or gy) and
      not this), only_if(distinct(name, archetype("Gandora") and monster and yours and gy) == 2, banish(card and field
      and not this), only_if(distinct(name, archetype("Gandora") and monster and yours and gy) == 1, destroy(card and
      field and not this))))
    limit: turn

Gilford the Lightning:
  digest: 1d6c97f08300
  1: {kind: restriction, applies: 'each(this, tributes_allowed_face_up(3))'}
  2:
    kind: trigger
    mandatory: true
    if: this and summoned(tribute)
    provided: materials_used == 3
    do: destroy(monster and theirs and field)

Giltia the D. Knight - Soul Spear:
  digest: 60a8483a4609
  3:
    kind: ignition
    cost: discard(pick(1, card and yours and hand))
    do: >-
      add(pick(1, monster and yours and deck and ((level == 7 and dark and dragon) or (level == 6 and dark and machine)
      or (level == 5 and water and warrior))))

Girsu, the Orcust Mekk-Knight:
  digest: 8faa11267560
  2:
    kind: ignition
    provided: not exists(monster and yours and field and not this)
    do: >-
      both(summon_tokens(1, "World Legacy Token", Machine, DARK, 1, 0, 0, in_defense), summon_tokens(1,
      "World Legacy Token", Machine, DARK, 1, 0, 0, in_defense, to_their_field))

Gizmek Arakami, the Hailbringer Hog:
  digest: 4a816f3f4abf
  2:
    kind: ignition
    from: gy
    cost: banish(this)
    target: pick(1, machine and atk == defense and monster and yours and field)
    do: >-
      if_you_do(send(pick(1, machine and atk == defense and monster and yours and deck and level < of(target, level))),
      give(target, lasting, gains_atk(100 * of(those(send), level)), gains_def(100 * of(those(send), level))))

Gizmek Makami, the Ferocious Fanged Fortress:
  digest: b19c9b680749
  1:
    kind: restriction
    provided: count(card and yours and banishment) >= 6
    applies: each(this, tributes_allowed_face_up(0))

Gizmek Taniguku, the Immobile Intellect:
  digest: 43e31be984ef
  1:
    kind: trigger
    if: this and summoned(normal, special)
    provided: count(card and yours and deck) >= 2
    do: >-
      if_you_do(choose(pick(1, machine and atk == defense and monster and yours and deck)), shuffle_deck, to_top(them))
  2:
    kind: ignition
    from: gy
    cost: banish(this)
    target: pick(1, machine and atk == defense and monster and yours and gy and not this)
    do: special_summon(target, in_defense)

Gizmek Uka, the Festive Fox of Fecundity:
  digest: 7d91f743955f
  1: {kind: trigger, if: 'summoned(normal, special) and by(opponent)', mandatory: true, do: damage(300)}
  2.2:
    kind: trigger
    if: this and summoned(normal, special)
    target: pick(1, face_up and monster and theirs and field)
    do: special_summon(pick(1, monster and yours and (hand or deck) and atk == defense and shares(attribute, target)))

Gluttonous Reptolphin Greethys:
  digest: 681df16d29a0
  1:
    kind: ignition
    target: >-
      pick(1, (fish or sea_serpent or aqua) and monster and yours and gy and level <= count(card and theirs and hand))
    do: if_you_do(special_summon(target), give(them, turn, cannot(activated)))
  3:
    kind: trigger
    if: this and used_as(synchro) and gy
    do: >-
      give(event_other and field, lasting, gains_atk(200 * count(card and theirs and hand)), gains_def(200 * count(card
      and theirs and hand)))

Gnomaterial:
  digest: 1925a1a331e2
  1:
    kind: trigger
    from: hand
    if: summoned(special) and by(opponent)
    provided: not exists(card and yours and field)
    cost: discard(this)
    target: pick(1, face_up and monster and theirs and field)
    do: give(target, turn, cannot(tributed), cannot(used_as(fusion, synchro, xyz, link)))

Goe Goe the Gallant Ninja:
  digest: dec634f6bf1e
  1-2:
    kind: trigger
    mandatory: true
    when: this and takes_damage(opponent) and by_battle
    provided: count(card and theirs and hand) >= 5
    do: >-
      only_if(count(card and theirs and hand) >= 5, for_player(opponent, discard(at_random(2, card and yours and
      hand))))

Gogogo Aristera & Dexia:
  digest: 56335718d864
  2:
    kind: trigger
    inherited: was_summoned(xyz) and not made_with(not archetype("Gogogo"))
    when: this and summoned(xyz)
    target: pick(1, attack_position and monster and theirs and field)
    do: if_you_do(change_position(target, in_defense), give(them, lasting, def_becomes(0)))

Gokipole:
  digest: 2079a8217cf1
  1:
    kind: trigger
    if: this and sent
    do: >-
      then(add(pick(1, level == 4 and insect and monster and yours and deck)), only_if(fits(those(add), normal),
      may(then(special_summon(those(add)), may(destroy(pick(1, monster and field and atk >= of(those(summon),
      atk))))))))

Golden Ladybug:
  digest: 742c248db634
  1:
    kind: trigger
    from: hand
    if: phase(standby) and turn_of(you)
    provided: not flagged("revealed")
    cost: also(reveal(this), give(this, turn, flag("revealed")))
    do: gain(500)

Golem that Guards the Millennium Treasures:
  digest: 12f8b584f5d6
  1: {kind: continuous, applies: cannot(activation_negated and yours and named("Millennium Ankh"))}

Gorgonic Umbral Horror:
  digest: 9d325190071e
  4: {kind: continuous, applies: 'each(this, double_material(archetype("Number") and xyz))'}

Gouki Iron Claw:
  digest: 458402b1a6e9
  1:
    kind: quick
    from: hand
    provided: >-
      (at(damage_start) or at(before_calculation)) and exists(battling and archetype("Gouki") and yours) and
      exists(battling and theirs)
    cost: send(this)
    do: >-
      if_you_do(give(battling and yours and field, turn, gains_atk(500)), give(them, turn, unaffected(by_effect and
      by(opponent))))

Grandsoil the Elemental Lord:
  digest: cda0c41edb05
  3: {kind: trigger, when: this and summoned(special), target: 'pick(1, monster and gy)', do: special_summon(target)}
  5:
    kind: restriction
    from: field
    applies: >-
      whenever(this and leaves_field and was(face_up), impose(your_coming_turn, cannot(reaches(battle_start) and
      by(you))))

Grave Ohja:
  digest: 337123fc7a79
  1:
    kind: continuous
    provided: exists(face_down and monster and yours and field)
    applies: each(this, cannot(attacked))

Gravekeeper's Heretic:
  digest: 0bd3758cd0c2
  1:
    kind: continuous
    provided: exists(named("Necrovalley") and field)
    applies: each(this, unaffected(card and not this))

Gravekeeper's Shaman:
  digest: e0f8a0eea892
  2: {kind: continuous, applies: negates_links(activated and monster and gy and not archetype("Gravekeeper's"))}

Gravekeeper's Vassal:
  digest: 4bf0c061dbcd
  1: {kind: continuous, applies: as_effect_damage(this and takes_damage(opponent) and by_battle)}

Gray Layer:
  digest: 612cc2604aee
  1:
    kind: ignition
    cost: >-
      also(tribute(this), reveal(pick(1, machine and monster and yours and hand, exists(machine and monster and yours
      and deck and not shares(attribute, picked)))))
    do: >-
      then(add(pick(1, machine and monster and yours and deck and not shares(attribute, those(reveal)))),
      only_if(fits(those(add), atk <= 1200), may(special_summon(pick(1, machine and monster and yours and hand)))))

Gray Wing:
  digest: 829abc431141
  1-2:
    kind: ignition
    provided: during(main1)
    cost: discard(pick(1, card and yours and hand))
    do: give(this, turn, attacks_per_turn(2))

Great Maju Garzett:
  digest: ee8a3a2393c6
  1:
    kind: continuous
    applies: >-
      on_arrival(only_if(was_summoned(tribute), give(this, lasting, atk_becomes(2 * materials_total(card,
      printed_atk)))))

Great Mammoth of the Netherworld:
  digest: 92aa5109d19d
  1:
    kind: trigger
    if: this and summoned(special)
    provided: >-
      exists(named("Call of the Haunted") and card and yours and field) or exists(zombie and monster and yours and field
      and not named("Great Mammoth of the Netherworld"))
    target: pick(1, card and field)
    do: destroy(target)

Great Phantom Thief:
  digest: ea01e56e1312
  1:
    kind: trigger
    if: this and takes_damage(opponent) and by_battle
    mandatory: true
    cost: declare_name
    do: if_you_do(reveal(card and theirs and hand), discard(theirs and hand and declared))

Great Shogun Shien:
  digest: 034aa22b27fe
  2:
    kind: continuous
    applies: >-
      cannot(activated and as_card and by(opponent) and happened(activated and as_card and by(opponent) and
      since_applied))

Greed Jar:
  digest: e4aadb9effe1
  1:
    kind: trigger
    if: this and flipped
    mandatory: true
    do: >-
      after_that(if_you_do(pick_amount(1, lesser(count(card and theirs and field), count(card and yours and deck))),
      excavate(amount), also(add(pick(1, excavated)), send(excavated))), send(up_to(count(monster and theirs and field
      and was_summoned(special) and summoned_from(extra)), monster and yours and extra)))

Green Ninja:
  digest: bcdfdb4d957f
  1:
    kind: trigger
    from: hand
    if: summoned(special) and yours and face_up
    provided: not damage_step
    target: pick(1, event_card and face_up and monster and field)
    do: if_you_do(special_summon(this), change_position(target, face_down))

Guard Mantis:
  digest: 4dc70d44cbc0
  1:
    kind: ignition
    from: hand
    cost: pay(1000)
    do: >-
      if_you_do(special_summon(this, in_defense), impose(lasting, cannot(summoned(special) and by(you) and not insect
      and exists(them and face_up))))

Guardian of Felgrand:
  digest: f1c8b40cf83f
  1:
    kind: trigger
    if: this and summoned(normal, special)
    do: equip(pick(1, (level == 7 or level == 8) and dragon and monster and yours and (hand or gy)), this)
  2:
    kind: continuous
    applies: >-
      each(this, gains_atk(half(of(equipment and monster_card and placed_by(this), printed_atk))),
      gains_def(half(of(equipment and monster_card and placed_by(this), printed_def))))

Guitar Gurnards Duonigis:
  digest: 424604502fd2
  1:
    kind: trigger
    if: this and summoned(special)
    provided: >-
      exists(water and monster and yours and field) and count(card and theirs and deck) >= count(water and monster and
      yours and field)
    do: banish(top(count(water and monster and yours and field), opponent))

Guivre:
  digest: 728e8936584f
  3:
    kind: quick
    provided: during(battle) or during(main2)
    do: tribute_summon(pick(1, dragon and monster and yours and hand))

Gundari:
  digest: 243aeb650e2a
  2: {kind: trigger, mandatory: true, if: phase(end), provided: underwent(summoned(normal) or flipped), do: add(this)}
  3:
    kind: trigger
    mandatory: true
    if: reaches(damage_start)
    provided: exists(this and battling) and exists(foe and face_up and synchro)
    do: add(this or foe)

Gunkan Suship Ikura:
  digest: d77e80fa04d0
  3:
    kind: ignition
    do: >-
      also(if_you_do(excavate(3), may(either(add(pick(1, excavated and named("Gunkan Suship Shari"))),
      special_summon(pick(1, excavated and named("Gunkan Suship Shari")))))), shuffle_deck)

Gussari @Ignister:
  digest: c0da82e486ba
  3:
    kind: trigger
    from: gy
    when: attacks and not directly and exists(battling and link and yours)
    cost: banish(this)
    do: give(battling and face_up, lasting, atk_becomes(3000))

Gusto Thunbolt:
  digest: 0978c2c2b2a9
  1:
    kind: trigger
    from: gy
    if: reaches(battle_end)
    provided: turns_here == 0 and underwent(destroyed and by_battle)
    cost: banish(pick(1, archetype("Gusto") and monster and yours and gy))
    do: special_summon(pick(1, wind and psychic and monster and yours and deck and defense <= 1500))

Gyaku-Gire Panda:
  digest: 4df7e5f436a8
  2: {kind: continuous, applies: 'each(this, piercing)'}
