Earthbound Servant Geo Gremlina:
  digest: f49b73625f92
  4:
    kind: trigger
    if: destroyed and by_effect and by_card(archetype("Earthbound")) and was(monster and theirs and field)
    provided: not damage_step
    target: pick(1, event_card and monster and (gy or banishment) and original_atk > 0)
    do: damage(of(target and (gy or banishment), original_atk))

Earthbound Servant Geo Gryphon:
  digest: bc767f4f4585
  3:
    kind: trigger
    if: this and destroyed and by(opponent) and (by_battle or by_effect) and was(yours)
    do: >-
      then(destroy(pick(1, card and field)), damage(300 * distinct(name, archetype("Earthbound") and monster and yours
      and (field or gy))))

Earthbound Servant Geo Kraken:
  digest: 91ee5dcbba7d
  3:
    kind: trigger
    if: summoned(special) and was(extra and theirs) and not this
    provided: not damage_step
    do: if_you_do(destroy(monster and theirs and field and underwent(summoned(special))), damage(800 * of(them, 1)))

Ecclesia and the Dark Dragon:
  digest: 2816a0ad03f6
  2:
    kind: quick
    provided: during(main)
    do: >-
      if_you_do(banish_until(this, turn), special_summon(pick(1, (named("Fallen of Albaz") or (level <= 4 and
      mentions("Fallen of Albaz"))) and monster and yours and (deck or gy))))
  3:
    kind: ignition
    from: gy
    target: >-
      together(pick(1, level == 8 and fusion and monster and yours and (gy or banishment)), pick(1, card and field))
    do: only_if(exists(this) and exists(every_target), shuffle_in(target or this))

Eclipse Twins:
  digest: 36bf5a5df666
  2: {kind: restriction, applies: 'accepts(2, rank == 4 and monster and yours, level_becomes(4))'}
  4:
    kind: trigger
    if: this and sent
    target: pick(2, rank <= 4 and xyz and monster and yours and gy and not this)
    do: >-
      only_if(count(target and gy) == 2, if_you_do(special_summon(pick(1, target and gy)), attach(target and gy,
      those(summon))))

Eclipse, Dragon Ruler of Catastrophes:
  digest: b2cc654ff933
  2:
    kind: trigger
    if: this and summoned(xyz)
    target: pick(1, level <= 4 and archetype("Dragon Ruler") and monster and yours and (gy or banishment))
    do: >-
      then(special_summon(pick(1, (level == 7 or rank == 7) and archetype("Dragon Ruler") and monster and yours and
      (deck or banishment) and mentioned_on(target))), shuffle_in(target))

Ekhajar, Descendant Dragon of the Ice Barrier:
  digest: 63089e857b6c
  4:
    kind: trigger
    if: this and sent and was(was_summoned(synchro))
    provided: turn_of(opponent)
    do: either(banish(at_random(1, card and theirs and hand)), banish(pick(1, card and theirs and (field or gy))))

Elder Entity Norden:
  digest: 3d41a1b870cf
  2:
    kind: trigger
    when: this and summoned(special)
    target: pick(1, level <= 4 and monster and yours and gy)
    do: >-
      if_you_do(special_summon(target), give(them, lasting, negated), impose(lasting, once(leaves_field and
      this_as_it_lies, banish(them and field))))

Elemental HERO Clay Guardian:
  digest: 43be4c0c1f63
  3:
    kind: trigger
    if: this and summoned(special)
    do: >-
      also(then(special_summon(pick(1, archetype("Elemental HERO") and monster and yours and deck)), only_if(exists(card
      and theirs and field), may(damage(400 * count(card and theirs and field))))), impose(turn,
      cannot(summoned(special) and by(you) and was(extra) and not archetype("HERO"))))

Elemental HERO Cosmo Neos:
  digest: 9e3388c8c5ed
  4-5:
    kind: trigger
    if: this and summoned(special) and was(extra)
    do: impose(turn, cannot(activated and by(opponent) and (as_card or field)))
    bars: by(opponent)

Elemental HERO Electrum:
  digest: 0b6f55ae4528
  3: {kind: continuous, applies: 'each(this, also_attribute(WIND, WATER, FIRE, EARTH))'}

Elemental HERO Gaia:
  digest: dfda63d4e273
  3:
    kind: trigger
    mandatory: true
    if: this and summoned(fusion)
    target: pick(1, face_up and monster and theirs and field)
    do: >-
      if_you_do(before := reckon(of(target, atk)), give(target, turn, atk_becomes(half(atk))), give(this and face_up and
      field, turn, gains_atk(half(before))))

Elemental HERO Grandmerge:
  digest: 9363d58bd35f
  3:
    kind: continuous
    applies: >-
      on_arrival(give(this, lasting, gains_atk(300 * materials_total(monster, original_level)),
      gains_def(300 * materials_total(monster, original_level))))
  4:
    kind: trigger
    when: destroyed and by_battle and was(theirs) and by_card(this)
    cost: tribute(this)
    do: >-
      if_you_do(special_summon(pick(1, archetype("Elemental HERO") and fusion and yours and extra),
      ignoring_conditions), give(those(summon), lasting, cannot(attacks and even_if_redirected and
      against(face_up and level <=
      of(those(summon), level)))))

Elemental HERO Thunder Giant - Voltic Thunder:
  digest: 892e66eb13c3
  4:
    kind: ignition
    provided: was_summoned(fusion) and materials_that_were(normal) >= 1
    cost: tribute(this)
    target: pick(1, archetype("Elemental HERO") and monster and yours and gy)
    do: special_summon(target)

Elphase:
  digest: a9af2fba6def
  3:
    kind: trigger
    if: this and leaves_field and was(face_up and was_summoned(link))
    target: pick(1, level <= 4 and cyberse and monster and yours and gy)
    do: if_you_do(special_summon(target), give(them, turn, negated, cannot(used_as(link))))

Emperor Charles the Great:
  digest: 14e5b44475d0
  1: {materials: 'pick(1, level == 9 and named("Infernoble Knight Emperor Charles") and equipped_with(card))'}
  2:
    - kind: trigger
      if: this and summoned(link)
      target: pick(1, named("Infernoble Knight Emperor Charles") and yours and gy)
      do: >-
        then(both(copy_original_name(this, lasting, target), copy_effects(this, lasting, target)), equip(target, this))
    - kind: continuous
      applies: >-
        each(this, gains_atk(500 * count(equipment and named("Infernoble Knight Emperor Charles") and placed_by(this))))

Enigmaster Packbit:
  digest: 6baed8caaa2e
  2:
    kind: trigger
    from: anywhere
    if: this and (summoned(synchro) or sent)
    target: pick(1, monster and ((yours and gy) or (face_up and theirs and field)))
    do: if_you_do(discard(pick(1, card and yours and hand)), place_as_continuous(target, trap, owner))

Evil HERO Inferno Wing:
  digest: 248b110ca071
  4:
    kind: trigger
    if: destroyed and by_battle and by_card(this) and sent
    mandatory: true
    do: damage(of(event_card, original_atk + original_def - lesser(original_atk, original_def)))

Evil HERO Malicious Bane:
  digest: d0d2f0d2848a
  4:
    kind: ignition
    do: >-
      also(if_you_do(destroy(face_up and monster and theirs and field and atk <= of(this, atk)), give(this, lasting,
      gains_atk(200 * count(those(destroy))))), impose(turn, cannot(attacks and yours and not archetype("HERO"))))

Evil HERO Neos Lord:
  digest: d42a541bb8c9
  1:
    materials: >-
      together(named("Elemental HERO Neos") or (fusion and mentions("Elemental HERO Neos")), effect and monster and
      field)

Evilswarm Exciton Knight:
  digest: d565cfa6e582
  2:
    kind: quick
    provided: >-
      ((turn_of(you) and during(main)) or (turn_of(opponent) and during(battle))) and count(card and theirs and (hand or
      field)) > count(card and yours and (hand or field))
    cost: detach(pick(1, material))
    do: also(destroy(card and field and not this), impose(turn, no_damage(takes_damage(opponent))))
    limit: chain

Evilswarm Ophion:
  digest: a9f53f9eadcd
  2: {kind: continuous, provided: materials_held >= 1, applies: cannot(summoned(special) and level >= 5)}

Evolzar Lars:
  digest: 7ed10c5c1fa0
  3:
    kind: quick
    when: activated and by(opponent)
    cost: detach(up_to(2, material, count(picked) == 2 or not exists(material and not (reptile or dinosaur))))
    target: pick(1, face_up and card and theirs and field)
    do: give(target, turn, negated)

Exosister Asophiel:
  digest: c09c05e3c7a7
  2:
    kind: continuous
    applies: each(this, indestructible(by_effect and by_card(monster and field and summoned_from(gy)) and on_chain))
  4:
    kind: trigger
    if: this and summoned(xyz) and made_with(archetype("Exosister"))
    mandatory: true
    do: impose(turn, cannot(activated and gy))

Exploder Dragonwing:
  digest: 7ca76b33f00a
  2-3:
    kind: trigger
    if: reaches(damage_start)
    provided: exists(foe and atk <= of(this and field and face_up, atk))
    do: if_you_do(destroy(foe and atk <= of(this and field and face_up, atk)), damage(of(them, on_field(atk))))

Exstellarknight Constellar Ptolemy Ω7:
  digest: 2de44ca17c9e
  2:
    kind: procedure
    from: extra
    provided: during(main2)
    do: >-
      overlay(this, pick(1, (archetype("tellarknight") or archetype("Constellar")) and xyz and face_up and monster and
      yours and field))
    limit: name

Faisan, Hunting Scout of the Deep Forest:
  digest: d4f082a1ce54
  2: {kind: continuous, provided: during(main), applies: 'each(this, unaffected(by(opponent) and on_chain))'}

Fata Dragna:
  digest: eaf84b685c14
  1:
    materials: pick(2, monster, same(type) and same(attribute) and different(level) and not including(not (level >= 1)))
  3:
    kind: trigger
    if: this and used_as(fusion) and gy
    do: >-
      also(if_you_do(special_summon(pick(1, fusion and yours and extra), in_defense), give(those(summon), lasting,
      negated), give(those(summon), turn, once(phase(end), shuffle_in(it)))), impose(turn, cannot(summoned(special) and
      by(you) and was(extra) and not (fusion))))

Favorite HERO Shining Flare Wingman:
  digest: 7862b3269fa7
  1: {materials: 'together(fusion and monster, face_up and monster and field)'}

Fighting Flame Dragon:
  digest: 17b2abecadb7
  4:
    kind: continuous
    from: equipped
    applies: >-
      each(its_monster and (named("Flame Swordsman") or mentions("Flame Swordsman")), gains_atk(700),
      attacks_per_turn(2))

Filia Regis:
  digest: ba2293c80b80
  2:
    kind: quick
    provided: during(main)
    target: pick(1, card and theirs and (field or gy))
    do: >-
      then(banish(target), only_if(fits(those(banish), was(field)), add(pick(1, dragon and monster and yours and
      field))))
  3:
    kind: trigger
    from: gy
    if: reaches(battle_start)
    provided: turn_of(opponent)
    do: if_you_do(return_to_hand_or_extra(pick(1, dragon and monster and yours and field)), special_summon(this))

Firewall Dragon Singularity:
  digest: 6bf370819ee3
  2:
    kind: quick
    target: >-
      up_to(lesser(1, count(ritual and monster and yours and (gy or (face_up and field)))) + lesser(1, count(fusion and
      monster and yours and (gy or (face_up and field)))) + lesser(1, count(synchro and monster and yours and (gy or
      (face_up and field)))) + lesser(1, count(xyz and monster and yours and (gy or (face_up and field)))), card and
      theirs and (field or gy))
    do: also(add(target), give(this, lasting, gains_atk(500 * count(those(add) and (hand or extra)))))

First of the Dragons:
  digest: b9ed9845d502
  4:
    kind: continuous
    applies: each(this, indestructible(by_battle and not by_card(normal)), unaffected(monster and not this))

Flametongue the Burning Blade:
  digest: 7b085dac9777
  3:
    kind: ignition
    target: pick(1, fire and monster and yours and banishment)
    do: if_you_do(add(target), impose(turn, cannot(activated and by(you) and shares(name, them))))

Flash Charge Dragon:
  digest: bdf3ffb10504
  2: {kind: continuous, applies: closes_zones(pointed)}
  3:
    kind: trigger
    if: summoned(normal, special) and pointed
    provided: not damage_step
    do: if_you_do(destroy(pick(1, monster and field and pointed)), damage(500))
    limit: turn

Flower Cardian Boardefly:
  digest: a9bfa0dd1c2e
  3:
    kind: ignition
    cost: banish(pick(1, archetype("Flower Cardian") and monster and yours and gy))
    do: >-
      impose(their_next_turn, cannot(activated and by(opponent) and gy), cannot(summoned(special) and by(opponent) and
      was(gy)))
    limit: turn

Flying Mary, the Wandering Ghost Ship:
  digest: 965c85e5cb61
  3:
    kind: ignition
    from: equipped
    provided: continuous and spell
    target: pick(1, level >= 5 and zombie and monster and yours and field)
    do: destroy(pick(1, monster and theirs and field and atk <= of(target, atk)))

Fossil Warrior Skull King:
  digest: b1589f03d42e
  5:
    kind: quick
    provided: turn_of(opponent)
    target: pick(1, monster and theirs and gy)
    do: if_you_do(discard(pick(1, card and yours and hand)), special_summon(target))

Full Armored Black Ray Lancer:
  digest: 143f83cc39e0
  2:
    kind: procedure
    from: extra
    do: >-
      overlay(this, pick(1, face_up and rank == 3 and water and xyz and monster and yours and field and materials_held
      == 0))

Full Armored Dark Knight Lancer:
  digest: 183659293cf1
  4: {kind: continuous, applies: 'each(this, gains_atk(300 * (materials_held + equips(card))))'}
  6:
    kind: trigger
    if: is_equipped and against(monster and yours and field)
    provided: not damage_step
    do: attach(pick(1, monster and theirs and field), this)
    limit: turn

Full Armored Utopic Ray Lancer:
  digest: f5a40c98632a
  2-3:
    kind: procedure
    from: extra
    cost: discard(pick(1, spell_trap and yours and hand))
    do: overlay(this, pick(1, face_up and rank <= 4 and xyz and monster and yours and field))
    limit: name
  6:
    kind: trigger
    when: destroyed and by_battle and by_card(this) and was(theirs)
    provided: exists(this and attacker)
    cost: detach(pick(1, material))
    do: give(this, battle_phase, attacks_in_a_row(2))

G Golem Stubborn Menhir:
  digest: 0a184c9cf674
  2:
    kind: trigger
    if: this and summoned(special) and was(gy)
    target: pick(1, earth and monster and yours and gy and not special_summon_only)
    do: >-
      either(if_you_do(special_summon(target), give(them, lasting, negated), give(them, lasting, banished_on_leaving)),
      add(target))

Gagaga Cowboy:
  digest: bdc435130369
  2:
    kind: ignition
    cost: detach(pick(1, material))
    do: >-
      only_if(defense_position, damage(800), impose(turn, each(this_as_it_lies and attacker and damage_step and
      exists(attack_target), gains_atk(1000)), each(attack_target and damage_step and exists(this_as_it_lies and
      attacker), gains_atk(-500))))
    limit: turn

Gagaga Samurai:
  digest: 9bc078f87d7b
  3:
    kind: trigger
    when: attacked and yours and not this
    provided: attack_position
    do: if_you_do(change_position(this, in_face_up_defense), redirect_attack(this), calculate_damage)

Gaia Prominence, the Fierce Force:
  digest: 4b4843070665
  1: {materials: 'together(named("Gaia Blaze, the Force of the Sun"), face_up and monster and yours and field)'}

Gaia Stream, the Graceful Force:
  digest: d4ee2bc3ec18
  3: {kind: restriction, from: field, provided: underwent(summoned(xyz)), applies: 'each(this, cannot(used_as(xyz)))'}
  5: {kind: continuous, applies: 'each(this, gains_atk(200 * of(material, level + rank)))'}

Galaxy Photon Dragon:
  digest: 35c91f902f45
  5:
    kind: trigger
    if: summoned(special) and light and yours and not this
    provided: not damage_step
    target: pick(1, event_card and face_up and field and level >= 1)
    do: either(give(target, turn, level_becomes(4)), give(target, turn, level_becomes(8)))

Galaxy-Eyes Cipher Dragon:
  digest: a7e704e4b246
  2:
    kind: ignition
    cost: detach(pick(1, material))
    target: pick(1, face_up and monster and theirs and field)
    do: >-
      also(if_you_do(take_control(target, turn), give(them and face_up, turn, negated, atk_becomes(3000),
      name_becomes("Galaxy-Eyes Cipher Dragon"))), impose(turn, cannot(attacks and directly and yours and not
      this_as_it_lies)))
    limit: turn

Galaxy-Eyes Cipher X Dragon:
  digest: 721aeb733048
  4:
    kind: trigger
    if: phase(standby) and turn_of(you)
    do: >-
      then(shuffle_in(pick(1, rank <= 9 and dragon and xyz and monster and yours and gy)), may(overlay(those(add), this
      and face_up and field and yours)))
    limit: turn

Galaxy-Eyes Full Armor Photon Dragon:
  digest: 60e680a8ad22
  2-3:
    kind: procedure
    from: extra
    do: >-
      overlay(this, pick(1, archetype("Galaxy-Eyes") and xyz and face_up and monster and yours and field and not
      named("Galaxy-Eyes Full Armor Photon Dragon")))

Gaming Gamer GG:
  digest: c2b65f9070e1
  3:
    kind: ignition
    provided: exists(monster and theirs and (field or gy))
    cost: detach(pick(1, material))
    do: >-
      then(send(pick(1, machine and monster and yours and (deck or extra))), may(if_you_do(model := choose(pick(1,
      machine and xyz and monster and yours and gy)), copy_name(this, turn, model))))

Garura, Wings of Resonant Life:
  digest: db02cb8c79c9
  1: {materials: 'pick(2, monster, same(type) and same(attribute) and different(name))'}
  2: {kind: continuous, applies: double_damage(takes_damage(opponent) and by_battle and (this or against(this)))}

Gatling Dragon:
  digest: c895d32f6496
  2:
    kind: ignition
    do: if_you_do(toss(3), only_if(amount >= 1, destroy(as_many(amount, monster and field))))
    limit: turn

Geonator Transverser:
  digest: cd8007286a47
  2: {kind: continuous, provided: linked, applies: 'each(this or pointed, indestructible(by_effect and by(opponent)))'}
  3:
    kind: ignition
    provided: count(monster and pointed) == 2
    do: swap_control(monster and pointed and yours, monster and pointed and theirs)

Ghoti of the Deep Beyond:
  digest: f321a3899175
  4:
    kind: trigger
    from: banishment
    if: phase(standby)
    provided: turns_here == 1 and came(banished and was(monster and field))
    do: special_summon(this)

Giant Soldier of Steel:
  digest: 3939a4228431
  3:
    kind: quick
    cost: detach(pick(1, material))
    do: >-
      if_you_do(give(this, turn, gains_def(1000)), impose(turn, no_damage(takes_damage(you) and by_effect and
      by(opponent))))
    limit: turn

Gigantic "Champion" Sargas:
  digest: 3965429636ab
  5:
    kind: trigger
    if: detached
    provided: not damage_step
    target: pick(1, card and field)
    do: either(destroy(target), add(target))

Giganticastle:
  digest: 608b341f723a
  2:
    kind: continuous
    applies: >-
      on_arrival(give(this, lasting, gains_atk(200 * materials_that_were(not tuner)),
      gains_def(200 * materials_that_were(not tuner))))

Gorgon of Zilofthonia:
  digest: e3a88d52173d
  2: {kind: continuous, applies: closes_zones(pointed)}
  3:
    kind: continuous
    applies: ['each(monster and pointed, cannot(attacks))', negates_links(activated and monster and pointed)]
  4: {kind: continuous, applies: 'each(this, gains_atk(of(face_up and monster and pointed, original_atk)))'}
  5:
    kind: continuous
    provided: not points_to(monster)
    applies: each(this, indestructible(by_battle or (by_effect and by_card(monster))))

Gouki Sheik Ogre:
  digest: 9cc544357f18
  2:
    kind: trigger
    if: added and archetype("Gouki") and monster and yours and was(deck) and not drawn
    provided: not damage_step
    do: >-
      if_you_do(special_summon(at_least(1, archetype("Gouki") and monster and yours and hand, different(level))),
      impose(lasting, cannot(summoned(special) and by(you) and not archetype("Gouki") and exists(those(summon) and
      face_up and monster and yours and field))))

Gouki The Blade Ogre:
  digest: 86ffd146a9f4
  2: {kind: continuous, applies: 'each(this, gains_atk(300 * count(monster and pointed)))'}

Gouki The Giant Ogre:
  digest: 1d691c506806
  2:
    kind: continuous
    applies: >-
      each(this, indestructible(by_battle), unaffected(on_chain and by(opponent) and by_card(monster and atk <= of(this,
      atk))))
  3:
    kind: quick
    when: activated and by(opponent) and targets(this or (monster and pointed))
    do: if_you_do(lose_exactly(this, 500, 0), negate_activation)

Gouki The Solid Ogre:
  digest: ab03cd44bad0
  3:
    kind: quick
    target: >-
      pick(1, archetype("Gouki") and monster and yours and field and main_monster_zone and not
      named("Gouki The Solid Ogre"))
    do: move_to(target and yours, pointed)
    limit: turn

Goyo Chaser:
  digest: 4b2aabf394c7
  2:
    kind: continuous
    applies: each(this, gains_atk(300 * count(earth and warrior and synchro and monster and field and not this)))

Goyo Defender:
  digest: 89a338bf4a0a
  2:
    kind: ignition
    provided: >-
      exists(monster and yours and field) and not exists(monster and yours and field and not (earth and warrior and
      synchro))
    do: special_summon(pick(1, named("Goyo Defender") and yours and extra))
    limit: turn
  3:
    kind: trigger
    when: this and attacked
    provided: exists(earth and warrior and synchro and monster and yours and field and not this)
    do: >-
      give(this, damage_step, gains_atk(1000 * count(earth and warrior and synchro and monster and yours and field and
      not this)))

Goyo Predator:
  digest: 4cd91873db25
  2:
    kind: trigger
    when: destroyed and by_battle and by_card(this) and sent and was(theirs)
    do: >-
      if_you_do(special_summon(event_card and gy), impose(lasting, halve_damage(takes_damage(each) and by_battle and
      by_card(them))))

Gravity Controller:
  digest: c92510b358d1
  1: {materials: 'pick(1, monster and not link and extra_monster_zone)'}
  4:
    kind: trigger
    if: reaches(damage_start)
    provided: exists(foe and extra_monster_zone)
    do: only_if(exists(this and field) and exists(foe and field), shuffle_in(this or foe))

Gravity Warrior:
  digest: 31d9794f6cb8
  3:
    kind: quick
    provided: turn_of(opponent) and during(battle)
    target: pick(1, defense_position and monster and theirs and field)
    do: also(change_position(target, in_attack), give(target, turn, must_attack))
    limit: turn

Groza, Tyrant of Thunder:
  digest: 3ba08a76f72e
  4:
    kind: trigger
    if: sent and fiend and monster and yours and was(hand)
    provided: not damage_step
    do: >-
      either(give(this, turn, indestructible(by_battle)), give(this, turn, indestructible(by_effect and by(opponent))),
      give(this, turn, cannot(targeted and by(opponent))))

Guardragon Agarpain:
  digest: ac779bd82cdd
  3: {kind: ignition, do: 'special_summon_to(pick(1, dragon and monster and yours and extra), pointers >= 2)'}

Guardragon Elpy:
  digest: 3bf8e1765a6a
  3: {kind: ignition, do: 'special_summon_to(pick(1, dragon and monster and yours and (hand or deck)), pointers >= 2)'}

Guardragon Pisty:
  digest: 01ee815d8e02
  3:
    kind: ignition
    target: pick(1, dragon and monster and yours and (gy or banishment))
    do: special_summon_to(target, pointers >= 2)

Gung-Ho! Springans!:
  digest: 0a34427df95e
  3:
    kind: ignition
    cost: detach(pick(2, material))
    do: >-
      either(add(pick(1, (archetype("Springans") or archetype("Therion") or (named("Fallen of Albaz") or
      mentions("Fallen of Albaz"))) and monster and yours and deck)), special_summon(pick(1, (archetype("Springans") or
      archetype("Therion") or (named("Fallen of Albaz") or mentions("Fallen of Albaz"))) and monster and yours and
      deck)))

Haggard Lizardose:
  digest: ea653bc7a126
  2:
    kind: ignition
    cost: banish(pick(1, monster and yours and atk <= 2000 and ((field and face_up) or gy)))
    target: pick(1, face_up and monster and field)
    do: >-
      then(give(target, turn, atk_becomes(of(paid, original_atk))), only_if(fits(paid, originally_type(Reptile)),
      draw(1)))

Hazy Flame Basiltrice:
  digest: 866ad8d1e35a
  1: {materials: 'at_least(2, level == 6 and fire and monster, count(picked) <= 5)'}

Heavy Armored Train Ironwolf:
  digest: 5ff406d141cf
  2:
    kind: ignition
    provided: during(main1)
    cost: detach(pick(1, material))
    target: pick(1, machine and monster and yours and field)
    do: also(give(target, turn, attacks_directly), impose(turn, cannot(attacks and not target)))
    limit: turn

Heavymetalfoes Amalgam:
  digest: b0baec2eb015
  2:
    kind: trigger
    if: this and sent and by_effect and was(monster and field)
    modes:
      - target: pick(1, archetype("Metalfoes") and monster and yours and field)
        do: if_you_do(equip(this, target), impose(lasting, each(monster and equipped_with(them), gains_atk(1000))))
      - target: pick(1, archetype("Metalfoes") and card and yours and field)
        do: if_you_do(destroy(target), special_summon(this))

Hecahands Dandalos:
  digest: b9c97ccea5ae
  5:
    kind: continuous
    applies: >-
      each(((archetype("Hecahands") and fusion) or owned_by(opponent)) and monster and yours and field,
      attacks_directly)

Hecahands Jauzah:
  digest: 701854665701
  2:
    - {kind: restriction, applies: must_first(by_itself or summoned(fusion))}
    - kind: procedure
      from: extra
      cost: >-
        tribute(together(face_up and monster and yours and field and owned_by(opponent), illusion and monster and yours
        and field))
      do: special_summon(this)

Hecahands Xeno:
  digest: 6a8fc89d6d14
  4:
    kind: quick
    provided: during(main) and free_zones(you) >= 1
    do: then(reveal(at_random(2, face_down and card and theirs and extra)), may(special_summon(pick(1, those(reveal)))))
  5:
    kind: trigger
    if: this and destroyed and by_effect and by(opponent) and was(yours and field and was_summoned(fusion))
    do: take_control(up_to(free_zones(you), monster and theirs and field))

Herald of Mirage Lights:
  digest: 62225ee8caf2
  1: {materials: 'pick(2, monster and not token, same(type) and same(attribute))'}

Herald of the Arc Light:
  digest: d322e1d0fb8b
  2: {kind: continuous, applies: banish_instead(sent and monster and was((hand or deck)))}

Heretical Phobos Covos:
  digest: c0022cec40da
  2-3:
    kind: ignition
    target: pick(1, effect and monster and theirs and field)
    do: >-
      then(give(target, lasting, negated), only_if(exists(target and underwent(battled)), may(take_control(target,
      turn))))
    quick_if: has_material(illusion and monster)

Hi-Speedroid Clear Wing Rider:
  digest: 2bc0562deeae
  2:
    kind: ignition
    provided: exists(wind and monster and yours and gy)
    do: >-
      then(if_you_do(roll, shuffle_in(up_to(amount, wind and monster and yours and gy))),
      may(if_you_do(destroy(up_to(count(those(add)), card and theirs and field)), give(this, turn, gains_atk(500 *
      count(those(destroy)))))))
    limit: turn

Hieratic Sky Dragon Overlord of Heliopolis:
  digest: ce4afdc2d0de
  2:
    kind: quick
    when: activated and by(opponent) and targets(yours)
    cost: detach(pick(1, material))
    do: if_you_do(negate_activation, destroy(event_card))
    limit: turn

Hot Red Dragon Archfiend Bane:
  digest: 7852aa929f55
  3:
    kind: trigger
    when: this and takes_damage(opponent) and by_battle
    do: >-
      special_summon(such_that(together(tuner and monster and yours and deck, tuner and monster and yours and gy),
      same(level)), in_defense)

Hundred Eyes Dragon:
  digest: b770ebc4e1c4
  2:
    kind: ignition
    cost: banish(pick(1, level <= 6 and dark and effect and monster and yours and gy))
    do: also(copy_name(this, turn, paid), copy_effects(this, turn, paid))
    limit: turn

Hyper Psychic Riser:
  digest: bf673dd24e35
  3:
    kind: trigger
    if: this and destroyed and sent and by(opponent) and was(yours)
    target: >-
      such_that(together(tuner and monster and yours and gy, not tuner and monster and yours and gy), same(type) and
      same(attribute))
    do: add(target)

Ib the World Chalice Priestess:
  digest: eafb73c2a50f
  1: {materials: 'pick(2, monster, different(type) and different(attribute))'}

Ignition Beast Volcannon:
  digest: 5a22dc3e01f1
  2:
    kind: trigger
    when: this and summoned(fusion)
    target: pick(1, monster and theirs and field)
    do: >-
      then(also(other := destroy(that_target), destroy(this)), only_if(count(those(destroy)) == 2, damage(of(other and
      gy, atk))))

Ignoble Knight of High Laundsallyn:
  digest: 514ab79f4c3f
  3:
    kind: trigger
    if: reaches(battle_end)
    provided: happened(destroyed and by_battle and by_card(this) and sent and since_this)
    do: add(pick(1, (archetype("Noble Knight") or archetype("Noble Arms")) and yours and deck))

Imperial Princess Quinquery:
  digest: ded5aff03340
  2:
    kind: ignition
    cost: detach(pick(1, material))
    target: pick(1, level == 5 and monster and gy)
    do: either(special_summon(target), special_summon(target, to_their_field))

Infernal Flame Banshee:
  digest: ae2821667d15
  3:
    kind: trigger
    if: this and banished
    provided: exists(pyro and monster and yours and field)
    do: >-
      if_you_do(special_summon(this), give(them, turn, gains_atk(100 * count(monster and face_up and yours and
      banishment))))

Infernal Flame Vixen:
  digest: 77feffcf756b
  2: {kind: ignition, cost: 'detach(pick(1, material))', do: 'give(this, their_turn, gains_atk(500))', limit: turn}
  3:
    kind: trigger
    mandatory: true
    when: this and destroyed and was(face_up and field) and on_field(atk) >= 2500
    target: pick(3, monster and gy)
    do: banish(that_target)

Infinitrack Goliath:
  digest: 25deef0c33cd
  4: {kind: continuous, lent: xyz and originally_type(Machine), applies: 'each(this, indestructible(by_effect))'}

Invoked Dee Anima:
  digest: 4a7cd461b222
  3:
    kind: quick
    when: activated and by(opponent) and gy
    cost: banish(this)
    do: if_you_do(special_summon(pick(1, archetype("Aleister") and monster and yours and deck)), negate_effect)

Inzektor Exa-Beetle:
  digest: 31646d479b72
  2: {kind: trigger, when: this and summoned(xyz), target: 'pick(1, monster and gy)', do: 'equip(target, this)'}
  3:
    kind: continuous
    provided: exists(equipment and monster_card and placed_by(this))
    applies: >-
      each(this, gains_atk(half(of(equipment and monster_card and placed_by(this), printed_atk))),
      gains_def(half(of(equipment and monster_card and placed_by(this), printed_def))))

Inzektor Exa-Stag:
  digest: e56ffc28317b
  2:
    kind: ignition
    cost: detach(pick(1, material))
    target: pick(1, monster and theirs and (field or gy))
    do: equip(target, this)
    limit: turn
  3:
    kind: continuous
    provided: exists(equipment and monster_card and placed_by(this))
    applies: >-
      each(this, gains_atk(half(of(equipment and monster_card and placed_by(this), printed_atk))),
      gains_def(half(of(equipment and monster_card and placed_by(this), printed_def))))

Iron Chain Dragon:
  digest: e6890cc85efd
  2:
    kind: ignition
    cost: banish(archetype("Iron Chain") and monster and yours and gy)
    do: give(this, turn, gains_atk(200 * count(paid)))

Isolde, Two Tales of the Noble Knights:
  digest: fd2929cf941f
  2:
    kind: trigger
    if: this and summoned(link)
    do: >-
      if_you_do(add(pick(1, warrior and monster and yours and deck)), impose(turn, cannot((summoned(normal, special) or
      is_set) and by(you) and was(shares(name, them))), cannot(activated and by(you) and monster and shares(name,
      them))))

Jade Dragon Mech:
  digest: 7b402d3e70b7
  2:
    kind: trigger
    if: this and summoned(special)
    do: >-
      only_if(exists(face_up and monster and yours and field and level != original_level), rather(special_summon(pick(1,
      machine and tuner and monster and yours and deck)), send(pick(1, machine and tuner and monster and yours and
      deck))), send(pick(1, machine and tuner and monster and yours and deck)))

Joyous Melffys:
  digest: c4588ed8ae61
  3:
    kind: quick
    provided: turn_of(opponent)
    target: pick(1, beast and xyz and monster and yours and field)
    do: >-
      then(if_you_do(stock := reckon(of(target, materials_held)), shuffle_in(target)), only_if(stock >= 1,
      may(special_summon(up_to(stock, level <= 2 and beast and monster and yours and gy)))))

Junk Archer:
  digest: 701e94ad1d24
  2-3: {kind: ignition, target: 'pick(1, monster and theirs and field)', do: 'banish_until(target, turn)', limit: turn}

Junk Destroyer:
  digest: 0589476bb899
  2:
    kind: trigger
    when: this and summoned(synchro)
    target: up_to(materials_that_were(not tuner), card and field)
    do: destroy(that_target)

Junk Gardna:
  digest: 43d051cd8cd8
  2-3: {kind: quick, target: 'pick(1, monster and theirs and field)', do: change_position(target), limit: turn}
  4:
    kind: trigger
    if: this and sent and was(field)
    target: pick(1, monster and field)
    do: change_position(target)

Junk Speeder:
  digest: 85596c2e5845
  2-3:
    kind: trigger
    if: this and summoned(synchro)
    do: >-
      special_summon(such_that(as_many(lesser(free_zones(you), distinct(level, archetype("Synchron") and tuner and
      monster and yours and deck)), archetype("Synchron") and tuner and monster and yours and deck), different(level)),
      in_defense)
    oath: summoned(special) and by(you) and was(extra) and not synchro
  4:
    kind: trigger
    when: attacks and (this or against(this)) and not directly
    provided: turns_here == 0 and was_summoned(synchro)
    do: give(this, turn, atk_becomes(2 * original_atk))

Kachi Kochi Dragon:
  digest: 5a792c81e4a3
  2:
    kind: trigger
    when: destroyed and by_battle and by_card(this) and sent and was(theirs)
    cost: detach(pick(1, material))
    do: give(this, battle_phase, attacks_in_a_row(2))
    limit: turn

Karakuri Steel Shogun mdl 00X "Bureido":
  digest: 4451e77e2f80
  3:
    kind: trigger
    mandatory: true
    when: repositioned and not turned_from(face_down) and face_up and archetype("Karakuri") and yours
    do: draw(1)
    limit: turn

Karakuri Super Shogun mdl 00N "Bureibu":
  digest: 622a979bade4
  3: {kind: continuous, applies: 'each(monster and yours and defense_position, indestructible(by_battle))'}

Khaos Starsource Dragon:
  digest: accdf24d0c46
  2:
    kind: trigger
    if: this and summoned(fusion)
    target: up_to(materials_that_were((light or dark) and yours), card and theirs and field)
    do: destroy(target)

Knightmare Cerberus:
  digest: d5c4b9a51daf
  2:
    kind: trigger
    if: this and summoned(link)
    cost: also(discard(pick(1, card and yours and hand)), note(co_linked))
    target: pick(1, was_summoned(special) and monster and theirs and main_monster_zone)
    do: then(destroy(target), only_if(noted, may(draw(1))))

Knightmare Gryphon:
  digest: 550fabfd9674
  2:
    kind: trigger
    if: this and summoned(link)
    cost: also(discard(pick(1, card and yours and hand)), note(co_linked))
    target: pick(1, spell_trap and yours and gy)
    do: then(if_you_do(set(target), give(those(place), turn, cannot(activated))), only_if(noted, may(draw(1))))
  4: {kind: continuous, applies: cannot(activated and monster and field and was_summoned(special) and not linked)}

Knightmare Mermaid:
  digest: 3910249127fc
  2:
    kind: trigger
    if: this and summoned(link)
    cost: also(discard(pick(1, card and yours and hand)), note(co_linked))
    do: >-
      then(special_summon(pick(1, archetype("Knightmare") and monster and yours and deck)), only_if(noted,
      may(draw(1))))
  4: {kind: continuous, applies: 'each(monster and field and not co_linked, gains_atk(-1000), gains_def(-1000))'}

Laevateinn the Burning Blade:
  digest: 2f0218f5fb75
  2:
    kind: quick
    provided: during(main)
    cost: tribute(pick(1, fire and monster and yours and field and not this and level >= 1))
    target: >-
      pick(1, fire and monster and yours and gy and shares(original_type, paid) and original_level < of(paid,
      original_level))
    do: special_summon(target, in_defense)

Laval Stennon:
  digest: 455d3171e157
  3:
    kind: quick
    when: activated and targets(this)
    cost: banish(pick(1, archetype("Laval") and monster and yours and gy))
    do: if_you_do(negate_activation, destroy(event_card))

Lavalval Chain:
  digest: 8f319cf528f3
  2:
    kind: ignition
    cost: detach(pick(1, material))
    limit: turn
    modes:
      - {do: 'send(pick(1, card and yours and deck))'}
      - {do: 'to_top(pick(1, monster and yours and deck))'}

Lavalval Ignis:
  digest: a2a0a4ecdbe2
  2:
    kind: quick
    provided: damage_step and exists(this and battling) and (at(damage_start) or at(before_calculation))
    cost: detach(pick(1, material))
    do: give(this, turn, gains_atk(500))
    limit: battle

Lavalval Salamander:
  digest: d11fed77e238
  5:
    kind: ignition
    cost: banish(pick(1, fire and monster and yours and gy))
    do: >-
      change_position(up_to(count(archetype("Laval") and monster and yours and field), face_up and monster and theirs
      and field), face_down)
    limit: turn

Leo, the Keeper of the Sacred Tree:
  digest: 3efef00c98ac
  2:
    kind: continuous
    provided: not (turn_of(you) and during(main2))
    applies: each(this, cannot(targeted and by(opponent)))

Levia-Dragoon - Daedalus:
  digest: ef63f150401d
  5-6:
    kind: quick
    provided: during(main)
    cost: send(pick(1, face_up and named("Umi") and yours and field))
    do: if_you_do(discard(card and theirs and hand), draw(count(those(discard)), opponent))
    bars: activated

LeVirtue Dragon:
  digest: b02b811834ed
  3.2:
    target: pick(2, xyz and monster and field, including(materials_held >= 1))
    do: >-
      if_you_do(moving := choose(pick(1, material_of(nth_target(1) or nth_target(2)))), attach(moving, target and not
      has_material(moving)))

Lib the World Key Blademaster:
  digest: d26671c9ab3c
  2:
    kind: restriction
    provided: not exists(archetype("World Legacy") and yours and gy)
    applies: each(this, cannot(summoned(link)))
  3.1:
    kind: ignition
    do: >-
      if_you_do(set(pick(1, archetype("World Legacy") and spell_trap and yours and deck)), give(them, turn,
      cannot(activated and not exists(archetype("World Legacy") and monster and yours and gy))))

Lightning Tricorn:
  digest: bd09ff306a9f
  2:
    kind: trigger
    when: this and destroyed and by(opponent)
    target: pick(1, (named("Thunder Unicorn") or named("Voltic Bicorn")) and yours and gy)
    do: special_summon(target)

Lightstorm Dragon:
  digest: decea8958edb
  2:
    kind: trigger
    if: this and summoned(special)
    target: up_to(1 + count(normal and monster and yours and gy), spell_trap and field)
    do: destroy(target)
  3:
    kind: trigger
    if: this and destroyed and (by_battle or by_effect)
    target: pick(1, spell_trap and yours and gy)
    do: >-
      if_you_do(set(target), give(them, lasting, cannot(activated and as_card and not exists(normal and monster and
      yours and field))))

Linguriboh:
  digest: 937d6115b1b4
  2:
    kind: quick
    when: activated and as_card and trap and by(opponent)
    cost: tribute(this)
    do: if_you_do(negate_effect, banish(event_card))

Loki, Lord of the Aesir:
  digest: 17487bbe56ea
  3:
    kind: trigger
    from: gy
    if: phase(end)
    provided: turns_here == 0 and came(destroyed and by(opponent) and was(face_up and yours and field))
    cost: banish(pick(1, archetype("Nordic Alfar") and tuner and yours and gy))
    do: special_summon(this)
    limit: turn

Luce the Dusk's Dark:
  digest: e6edf5e1cfe7
  1: {materials: 'pick(3, (fiend or fairy) and monster and yours and gy)'}
  2: {kind: continuous, applies: 'each(monster and yours and field and in_zone(1, 5), indestructible(by_effect))'}

Lycoris Lilyreaper:
  digest: a22f6b429a3d
  2:
    kind: trigger
    if: sent and theirs and was(monster and field)
    provided: exists(event_card and gy and atk > 0) and even_in_damage_step
    do: if_you_do(choose(pick(1, event_card and gy and monster)), gain(of(them, atk)))
  3:
    kind: trigger
    from: gy
    if: takes_damage(opponent) and by_effect
    provided: not damage_step
    cost: banish(this)
    do: send(pick(1, face_up and monster and field and atk <= difference(lp(you), lp(opponent))))

Madolche Puddingcess Chocolat-a-la-Mode:
  digest: 2c35a98cd73a
  5:
    kind: trigger
    when: moved and deck and archetype("Madolche") and was(yours and gy)
    provided: not damage_step and has_material(named("Madolche Puddingcess"))
    cost: detach(pick(1, material))
    do: special_summon(pick(1, archetype("Madolche") and monster and yours and deck), in_attack_or_set)

Magikey Deity - Ashtartu:
  digest: 876296f97219
  3:
    kind: quick
    provided: turn_of(opponent) and during(main)
    target: >-
      pick(1, monster and theirs and field and shares(attribute, (normal or archetype("Magikey")) and monster and yours
      and (field or gy)))
    do: if_you_do(detach(pick(1, material)), banish(target))
    limit: turn

Magikey Spirit - Vepartu:
  digest: fedb9b5dc6db
  3:
    kind: trigger
    if: reaches(damage_start)
    provided: >-
      has_material(normal and monster) and exists(foe and face_up and theirs and shares(attribute, (normal or
      archetype("Magikey")) and monster and yours and gy))
    cost: detach(pick(1, material))
    do: make(opponent, send(foe))

Magnum the Reliever:
  digest: 1689421c2737
  1: {materials: 'together(monster and field and was_summoned(special) and summoned_from(extra), monster and hand)'}
  3:
    kind: quick
    when: activated and not this
    cost: banish(pick(1, (archetype("Polymerization") or archetype("Fusion")) and spell and yours and gy))
    target: pick(1, card and field)
    do: destroy(target)

Majespecter Orthrus - Nue:
  digest: 3fc7f24da2da
  2:
    kind: trigger
    if: this and summoned(link)
    do: >-
      also(then(add(up_to(2, face_up and archetype("Majespecter") and pendulum and monster and yours and extra)),
      may(to_extra_face_up(up_to(2, archetype("Majespecter") and pendulum and monster and yours and deck,
      different(name))))), impose(turn, cannot(summoned(special) and by(you) and was(extra) and not
      (archetype("Majespecter") or archetype("Dracoslayer")))))

Martial Metal Marcher:
  digest: 7e7d12f6ccd4
  4: {kind: continuous, inherited: synchro, applies: 'each(this, is_tuner)'}

Masked HERO Anki:
  digest: 9beb6b4174b9
  2:
    kind: continuous
    applies: >-
      each(this, attacks_directly, halve_damage(takes_damage(opponent) and by_battle and directly and exists(monster and
      theirs and field)))

Masked HERO Koga:
  digest: cea65e368f29
  3:
    kind: quick
    cost: banish(pick(1, archetype("HERO") and monster and yours and gy and atk > 0))
    target: pick(1, face_up and monster and field)
    do: give(target, turn, gains_atk(0 - of(paid, atk)))
    limit: turn

Masquerade the Blazing Dragon:
  digest: b50d4f04b9d3
  2: {kind: continuous, provided: was_summoned(fusion), applies: 'toll(activated and by(opponent), 600)'}

Mecha Phantom Beast Auroradon:
  digest: 430c698b23ff
  3:
    kind: ignition
    limit: turn
    modes:
      - {cost: 'tribute(pick(1, monster and yours and field))', do: 'destroy(pick(1, card and field))'}
      - cost: tribute(pick(2, monster and yours and field))
        do: special_summon(pick(1, archetype("Mecha Phantom Beast") and monster and yours and deck))
      - {cost: 'tribute(pick(3, monster and yours and field))', do: 'add(pick(1, trap and yours and gy))'}

Mecha Phantom Beast Jaculuslan:
  digest: 2e3238648af7
  2:
    kind: trigger
    when: this and summoned(synchro)
    cost: >-
      tribute(up_to(count(card and theirs and hand), named("Mecha Phantom Beast Token") and monster and yours and
      field))
    do: discard(at_random(count(paid), card and theirs and hand))

Mekk-Knight Crusadia Avramax:
  digest: c0f3ca0f2317
  2:
    kind: continuous
    provided: was_summoned(link)
    applies: ['each(this, cannot(targeted and by(opponent)))', cannot(attacks and theirs and against(not this))]

Melffy Godmommy:
  digest: eeeb9a0d165d
  4:
    kind: continuous
    applies: each(this, gains_atk(of(material and archetype("Melffy") and monster, atk + defense)))

Melffy of the Forest:
  digest: b1c446086aab
  3:
    kind: trigger
    if: added and yours and was(face_up and archetype("Melffy") and monster and yours and field) and not this
    provided: not damage_step
    target: pick(1, face_up and monster and theirs and field)
    do: give(target, lasting, cannot(attacks), negated)

Mereologic Aggregator:
  digest: 3151b863f760
  3:
    kind: ignition
    target: up_to(materials_held, monster and yours and gy)
    do: if_you_do(detach(pick(count(target and gy), material)), attach(target and gy, this))

Metalfoes Mithrilium:
  digest: 551830188741
  2:
    kind: ignition
    target: together(first := pick(2, archetype("Metalfoes") and yours and gy), second := pick(1, card and field))
    do: if_you_do(shuffle_in(first), add(second))

Metalfoes Orichalc:
  digest: 7714f3afebef
  2:
    kind: continuous
    applies: >-
      each(archetype("Metalfoes") and monster and yours and field, piercing, inflicts_double(takes_damage(opponent) and
      by_battle and attacker and against(defense_position)))

Miasma Necromancer:
  digest: 34c904ace4ae
  2:
    kind: trigger
    if: this and summoned(link)
    do: >-
      if_you_do(add(pick(1, level >= 5 and dark and spellcaster and monster and yours and gy)), impose(turn,
      cannot(activated and by(you) and shares(name, them))))

Michael, the Arch-Lightsworn:
  digest: b51e24417475
  3:
    kind: trigger
    when: this and destroyed
    target: at_least(1, archetype("Lightsworn") and monster and yours and gy and not this)
    do: if_you_do(shuffle_in(target), gain(300 * count(those(add))))

Millennium-Eyes Restrict:
  digest: 48f608b12955
  3:
    kind: continuous
    applies: >-
      each(this, gains_atk(of(equipment and monster_card and placed_by(this), printed_atk)), gains_def(of(equipment and
      monster_card and placed_by(this), printed_def)))
  4:
    kind: continuous
    applies:
      - >-
        each(monster and field and shares(original_name, equipment and monster_card and placed_by(this)),
        cannot(attacks), negated)
      - negates_links(activated and monster and shares(original_name, equipment and monster_card and placed_by(this)))

Mind Castlin:
  digest: 1aa7fe190081
  2: {kind: ignition, target: 'pick(1, face_up and monster and theirs and field)', do: 'swap_control(this, target)'}

Mixousia the Confounder:
  digest: 6a61aa0a78ca
  3:
    kind: quick
    provided: turn_of(opponent) and during(main)
    do: fusion_by_banishing(fusion and yours and extra, yours and (field or gy), including(this and field))

Moon of the Closed Heaven:
  digest: 23fe1cd546ac
  2:
    kind: ignition
    target: pick(1, face_up and monster and theirs and field and pointed)
    do: >-
      if_you_do(give(target, turn, flag("may be Link Material")), impose(turn, extra_material(link and link_rating == 5,
      target and theirs and flagged("may be Link Material"), 1, including(this_as_it_lies and yours))))

Muckraker From the Underworld:
  digest: 50a8da2c19cd
  4:
    kind: ignition
    target: pick(1, fiend and monster and yours and gy and not named("Muckraker From the Underworld"))
    do: >-
      also(if_you_do(discard(pick(1, card and yours and hand)), special_summon(target)), impose(turn,
      cannot(summoned(special) and by(you) and not fiend)))

Mudragon of the Swamp:
  digest: 4152660348a8
  1: {materials: 'pick(2, monster, same(attribute) and different(type))'}
  2:
    kind: continuous
    applies: >-
      each(this or (face_up and monster and field and shares(attribute, this)), cannot(targeted and by(opponent)))

Mysterion the Dragon Crown:
  digest: 5035bb4a6bef
  4:
    kind: trigger
    if: summoned(special) and by_effect and by_card(monster) and (by_itself or shares(original_type, event_agent))
    provided: not damage_step
    target: pick(1, event_card and face_up and field)
    do: >-
      only_if(exists(target and field), banish(target or (face_up and monster and field and shares(original_type,
      target))))
