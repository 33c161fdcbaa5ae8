Cameraclops:
  digest: 25ee00254c65
  1-2:
    kind: trigger
    mandatory: true
    if: reaches(damage_start)
    provided: exists(this and attacker) and exists(foe and face_up and field and defense > of(this, atk))
    do: >-
      only_if(exists(this and face_up and field) and exists(foe and face_up and field and defense > of(this, atk)),
      destroy(foe and field))

Caninetaur:
  digest: 0c91de41dbf3
  1:
    kind: quick
    provided: at(calculation) and exists(foe)
    do: >-
      if_you_do(send(pick(1, (beast or beast_warrior or winged_beast) and monster and yours and (hand or deck))),
      give(this, battle_phase, gains_atk(100 * of(those(send), level))))
    limit: turn

Cannonball Spear Shellfish:
  digest: 8a3f8b2a5485
  1: {kind: continuous, provided: exists(named("Umi") and face_up and field), applies: 'each(this, unaffected(spell))'}

Capacitor Stalker:
  digest: 1c07daa8ffd8
  1:
    kind: trigger
    when: this and summoned(normal)
    target: pick(1, cyberse and monster and yours and field and not this)
    do: >-
      only_if(exists(this and face_up and field), give(target, lasting, gains_atk(varying(800 * count(this_as_it_lies
      and face_up and field)))))

Carboneddon:
  digest: d561e4cdc67e
  2:
    kind: ignition
    from: gy
    cost: banish(this)
    do: >-
      special_summon(pick(1, level <= 7 and dragon and normal and monster and yours and (hand or deck)),
      in_face_up_defense)

Card Breaker:
  digest: 8469ce9a1edb
  2:
    - {kind: restriction, applies: must_be(by_itself)}
    - kind: procedure
      from: hand
      cost: send(pick(1, card and yours and spell_zone))
      do: special_summon(this, in_attack)

Card Trooper:
  digest: ae2a7d675544
  1:
    kind: ignition
    provided: exists(card and yours and deck)
    cost: also(depth := pick_amount(1, lesser(3, count(card and yours and deck))), send(top(depth, you)))
    do: give(this, turn, gains_atk(500 * depth))
    limit: turn

Carnot the Eternal Machine:
  digest: 2288ca10dab4
  2:
    - {kind: restriction, applies: must_first(by_itself)}
    - kind: procedure
      from: [hand, gy]
      provided: ever(activated and by(opponent) and monster and (hand or gy))
      do: special_summon(this)

Cataclysmic Scorching Sunburner:
  digest: cacce289fe7c
  1:
    kind: trigger
    from: hand
    if: >-
      destroyed and (by_battle or (by_effect and by(opponent))) and was(face_up and fire and monster and yours and
      field)
    do: >-
      then(special_summon(this), may(if_you_do(fallen := choose(pick(1, event_card and fire and yours and gy and atk >
      0)), damage(half(of(fallen, atk))))))

Catche Eve L2:
  digest: a1e5df407bf8
  1:
    kind: ignition
    from: hand
    target: pick(1, level >= 3 and monster and yours and field)
    do: if_you_do(give(that_target, lasting, gains_level(-2)), special_summon(this))

Catnipped Kitty:
  digest: 7a6d6c2f4644
  1:
    kind: continuous
    provided: exists(beast and monster and yours and field and not this)
    applies: each(this, cannot(attacked))
  2:
    kind: ignition
    target: pick(1, face_up and monster and theirs and field and defense > 0)
    do: give(target, turn, def_becomes(0))
    limit: turn

Catoblepas, Familiar of the Evil Eye:
  digest: 277e8922151d
  1:
    kind: ignition
    target: pick(1, archetype("Evil Eye") and spell_trap and yours and field)
    do: give(target, next_turn, spared_once(by_effect and by(opponent)))

Cattycorn:
  digest: 9adaab002011
  2:
    kind: trigger
    if: this and destroyed and sent and (by_battle or by_effect)
    target: pick(1, field_spell and yours and gy)
    do: add(pick(1, card and shares(name, target) and yours and deck))

Cave Dragon:
  digest: 0247d3cd9f1c
  1: {kind: restriction, provided: exists(monster and yours and field), applies: 'each(this, cannot(summoned(normal)))'}

Celestial Apparatus Tesea:
  digest: 4b5ef0e95a36
  2-3:
    kind: ignition
    cost: reveal(pick(1, card and yours and hand and mentions("Adventurer Token")))
    do: add(pick(1, spell and not normal and yours and deck and mentions("Adventurer Token")))
    oath: summoned(special) and by(you) and not (named("Adventurer Token") or mentions("Adventurer Token"))

Cerynemesia, Mystical Beast of the Forest:
  digest: 6373322443fa
  1:
    kind: trigger
    if: this and summoned(normal, special)
    cost: >-
      banish_until(pick(1, beast and monster and yours and (hand or (face_up and field)), exists(earth and beast and
      monster and yours and (deck or gy) and level <= of(picked, original_level))), turn)
    do: >-
      then(special_summon(pick(1, earth and beast and monster and yours and (deck or gy) and level <= of(paid,
      original_level))), for_player(opponent, may(special_summon(pick(1, monster and yours and hand)))))
  3:
    kind: continuous
    applies: >-
      each(monster and theirs and field, must_attack, cannot(attacks and not against(face_up and atk == highest(face_up
      and monster and yours and field, atk))))

Chain Thrasher:
  digest: f6d7a138456a
  1: {kind: continuous, applies: 'each(this, attacks_per_turn(1 + count(named("Chain Thrasher") and yours and gy)))'}

Changer Synchron:
  digest: 60ec1232062a
  1:
    kind: trigger
    if: this and used_as(synchro) and gy
    mandatory: true
    target: pick(1, monster and theirs and field)
    do: change_position(target)

Changshi the Spiridao:
  digest: 54383bdb6bab
  2:
    kind: trigger
    if: this and banished
    cost: banish(pick(1, zombie and monster and yours and gy))
    do: if_you_do(special_summon(this), give(them, lasting, to_bottom_on_leaving))

Chaos Dragon Levianeer:
  digest: b278ccdeec27
  3:
    kind: trigger
    when: this and summoned(special) and by_itself
    do: >-
      also(only_if(of(this, price_paid(dark)) == 0, special_summon(pick(1, monster and yours and gy), in_defense),
      only_if(of(this, price_paid(light)) == 0, shuffle_in(at_random(1, card and theirs and hand)), destroy(up_to(2,
      card and field)))), give(this, turn, cannot(attacks)))

Chaos Valkyria:
  digest: bf8cfc2cddd7
  4:
    kind: trigger
    if: this and banished
    do: >-
      if_you_do(send(pick(1, (light or dark) and monster and yours and deck)), impose(turn, cannot(activated and by(you)
      and shares(name, them))))

Charging Gaia the Fierce Knight:
  digest: d0604e04598f
  2:
    kind: continuous
    provided: was_summoned(normal) and not was_summoned(tribute) and stayed_face_up
    applies: each(this, original_atk_becomes(1900))

Checkker:
  digest: 1df05a0d11d4
  2:
    kind: ignition
    cost: tribute(this)
    do: >-
      if_you_do(special_summon(pick(1, machine and monster and yours and deck and atk == defense)), give(them, turn,
      once(phase(end), add(it))))

Chemicritter Oxy Ox:
  digest: 499e5ae5777e
  2.1:
    kind: ignition
    do: >-
      if_you_do(special_summon(pick(1, gemini and monster and yours and hand)), give(gemini and monster and yours and
      field, turn, level_becomes(of(those(summon), original_level))))
    limit: name

Chobham Armor Dragon:
  digest: 74c4c8f49263
  1:
    kind: trigger
    from: hand
    when: attacks and theirs and directly
    do: >-
      if_you_do(special_summon(this, in_attack), also(give(them, turn, indestructible(by_battle)), impose(turn,
      halve_damage(takes_damage(you) and by_battle and (those(summon) or against(those(summon)))))))

Chopman the Desperate Outlaw:
  digest: 20f1c6acdaac
  1:
    kind: trigger
    when: this and summoned(flip)
    target: pick(1, equip_card and spell and yours and gy and appropriate(this))
    do: equip(target, this)

Chow Chow Chan:
  digest: 23d5f2a4040c
  1:
    kind: quick
    from: hand
    when: activated and as_card and normal and trap and by(opponent)
    provided: just(attacks and yours and against(monster))
    cost: discard(this)
    do: if_you_do(negate_activation, destroy(event_card))

Chronicle Magician:
  digest: b027df194a35
  1:
    kind: trigger
    from: hand
    if: summoned(normal, special) and yours and face_up and (original_atk == 2500 or original_def == 2500)
    provided: not damage_step
    do: special_summon(this, in_defense)

Chronicle Sorceress:
  digest: c4a3d6a3a8a3
  1:
    kind: ignition
    modes:
      - provided: exists(light and monster and yours and gy)
        do: >-
          send(pick(1, (named("Blue-Eyes White Dragon") or mentions("Blue-Eyes White Dragon")) and yours and deck and
          not named("Chronicle Sorceress")))
      - provided: exists(dark and monster and yours and gy)
        do: >-
          send(pick(1, (named("Dark Magician") or mentions("Dark Magician")) and yours and deck and not
          named("Chronicle Sorceress")))

Chronograph Sorcerer:
  digest: f6620c2d1df0
  4-5:
    kind: ignition
    cost: >-
      banish(together(this, pick(1, archetype("Pendulum Dragon") and monster and yours and (hand or field or gy) and not
      this), pick(1, archetype("Xyz Dragon") and monster and yours and (hand or field or gy) and not this), pick(1,
      archetype("Synchro Dragon") and monster and yours and (hand or field or gy) and not this), pick(1,
      archetype("Fusion Dragon") and monster and yours and (hand or field or gy) and not this)))
    do: special_summon(pick(1, named("Supreme King Z-ARC") and yours and extra), as_fusion)

Chrysalis Chicky:
  digest: 5f8d48cbb9ba
  1:
    kind: ignition
    provided: exists(named("Neo Space") and field)
    cost: tribute(this)
    do: >-
      while_still(exists(named("Neo Space") and field), special_summon(pick(1, named("Neo-Spacian Air Hummingbird") and
      yours and (hand or deck))))

Chrysalis Dolphin:
  digest: 1926c6ded275
  1:
    kind: ignition
    provided: exists(named("Neo Space") and field)
    cost: tribute(this)
    do: >-
      while_still(exists(named("Neo Space") and field), special_summon(pick(1, named("Neo-Spacian Aqua Dolphin") and
      yours and (hand or deck))))

Chrysalis Larva:
  digest: a1960e1e174c
  1:
    kind: ignition
    provided: exists(named("Neo Space") and field)
    cost: tribute(this)
    do: >-
      while_still(exists(named("Neo Space") and field), special_summon(pick(1, named("Neo-Spacian Flare Scarab") and
      yours and (hand or deck))))

Chrysalis Mole:
  digest: b2f9b3368f1e
  1:
    kind: ignition
    provided: exists(named("Neo Space") and field)
    cost: tribute(this)
    do: >-
      while_still(exists(named("Neo Space") and field), special_summon(pick(1, named("Neo-Spacian Grand Mole") and yours
      and (hand or deck))))

Chrysalis Pantail:
  digest: 0bee9cb27553
  1:
    kind: ignition
    provided: exists(named("Neo Space") and field)
    cost: tribute(this)
    do: >-
      while_still(exists(named("Neo Space") and field), special_summon(pick(1, named("Neo-Spacian Dark Panther") and
      yours and (hand or deck))))

Chrysalis Pinny:
  digest: aa711faf927d
  1:
    kind: ignition
    provided: exists(named("Neo Space") and field)
    cost: tribute(this)
    do: >-
      while_still(exists(named("Neo Space") and field), special_summon(pick(1, named("Neo-Spacian Glow Moss") and yours
      and (hand or deck))))

Clear Kuriboh:
  digest: 0bb3f3abf7ec
  1:
    kind: quick
    from: hand
    when: activated and monster and by(opponent) and would_damage(each)
    cost: discard(this)
    do: negate_activation
  2:
    kind: trigger
    from: gy
    when: attacks and directly and theirs
    cost: banish(this)
    do: >-
      if_you_do(draw(1), only_if(fits(those(draw), monster), may(then(special_summon(those(draw)),
      redirect_attack(those(summon))))))

Cliant:
  digest: 9a520162154e
  1:
    kind: continuous
    provided: turn_of(you) and normal_summoned_or_set
    applies: each(cyberse and monster and yours, gains_atk(500), gains_def(500))

Cloudian - Acid Cloud:
  digest: d3af056640c7
  2: {kind: continuous, provided: 'fits(this, defense_position)', applies: 'each(this, destroys_itself)'}

Cloudian - Altus:
  digest: b1029f44d813
  2: {kind: continuous, provided: 'fits(this, defense_position)', applies: 'each(this, destroys_itself)'}

Cloudian - Cirrostratus:
  digest: 66dcbd8bc36c
  2: {kind: continuous, provided: 'fits(this, defense_position)', applies: 'each(this, destroys_itself)'}

Cloudian - Eye of the Typhoon:
  digest: 364290758bce
  2: {kind: continuous, provided: 'fits(this, defense_position)', applies: 'each(this, destroys_itself)'}

Cloudian - Sheep Cloud:
  digest: bfad6fd235fd
  1-2:
    kind: trigger
    if: this and destroyed and by_battle and sent and gy
    mandatory: true
    do: >-
      if_you_do(summon_tokens(2, "Cloudian Token", Fairy, WATER, 1, 0, 0, in_defense), give(them, lasting,
      cannot(used_as(tribute) and not against(archetype("Cloudian")))))

Cloudian - Storm Dragon:
  digest: c321240448b5
  4: {kind: continuous, provided: 'fits(this, defense_position)', applies: 'each(this, destroys_itself)'}

Cloudian - Turbulence:
  digest: b9d5526d1a3f
  2: {kind: continuous, provided: 'fits(this, defense_position)', applies: 'each(this, destroys_itself)'}
  4:
    kind: ignition
    cost: remove_counters(this, "Fog", 1)
    do: special_summon(pick(1, named("Cloudian - Smoke Ball") and ((yours and deck) or gy)))

Cobraman Sakuzy:
  digest: bc792afa2903
  1: {kind: ignition, do: 'change_position(this, face_down)', limit: turn}
  2: {kind: trigger, when: this and flipped, mandatory: true, do: reveal(face_down and spell_trap and field and theirs)}

Cockroach Knight:
  digest: 9ac902c48d9d
  1: {kind: trigger, if: this and sent, mandatory: true, do: to_top(this)}

Code Generator:
  digest: 23bb1135ee32
  2:
    kind: trigger
    if: this and used_as(link) and gy and was(hand or field) and against(archetype("Code Talker"))
    do: >-
      only_if(fits(event_card, was(field)), either(send(pick(1, cyberse and atk <= 1200 and monster and yours and
      deck)), add(pick(1, cyberse and atk <= 1200 and monster and yours and deck))), send(pick(1, cyberse and atk <=
      1200 and monster and yours and deck)))

Code of Soul:
  digest: ea6a4403a636
  2:
    kind: ignition
    do: >-
      impose(turn, each(archetype("Salamangreat") and link and monster and yours,
      whole_material(archetype("Salamangreat") and link and shares(name, it))))

Codebreaker Zero Day:
  digest: f470fc6d591f
  1:
    kind: continuous
    applies: each(link and monster and points_to(this) and not archetype("Codebreaker"), gains_atk(-1000))

Commander Covington:
  digest: 895f28afb996
  1:
    kind: ignition
    cost: >-
      send(together(named("Machina Soldier") and face_up and monster and field and yours, named("Machina Sniper") and
      face_up and monster and field and yours, named("Machina Defender") and face_up and monster and field and yours))
    do: special_summon(pick(1, named("Machina Force") and yours and (hand or deck)))

Conduction Warrior Linear Magnum Plus Minus:
  digest: 2f2bc066ed22
  4:
    kind: ignition
    target: pick(1, earth and monster and field and not this and atk > 0)
    do: give(this, turn, gains_atk(half(of(target, atk))))

Confronting the "C":
  digest: d81bf32034ca
  1-2:
    kind: trigger
    from: hand
    when: summoned(special) and by(opponent) and was(extra)
    provided: not damage_step
    do: >-
      if_you_do(special_summon(this), give(those(summon), lasting, unaffected(on_chain and by_card(monster) and
      targets(this))))

Consecrated Light:
  digest: 408f53d82f5e
  1: {kind: continuous, applies: ['cannot(summoned(normal, special) and dark)', cannot(attacks and declaring and dark)]}
  2:
    kind: continuous
    applies:
      - each(this, indestructible(by_battle and by_card(dark)))
      - no_damage(takes_damage(you) and by_battle and exists(foe and dark))

Constellar Castor:
  digest: 2f6d564a2984
  3:
    kind: quick
    lent: archetype("Constellar") and xyz
    when: activated and spell and by(opponent)
    do: if_you_do(detach(pick(2, material_of(monster and yours and field))), negate_effect, destroy(event_card))
    limit: turn

Construction Train Signal Red:
  digest: a1f56d97c1e0
  1-2:
    kind: trigger
    from: hand
    when: attacks and theirs
    do: >-
      if_you_do(special_summon(this), redirect_attack(those(summon)),
      give(those(summon), damage_step, indestructible(by_battle)), calculate_damage)

Contact "C":
  digest: d28a205db8f1
  2: {kind: continuous, applies: 'cannot(summoned(fusion, synchro, xyz, link) and by(you) and not made_with(this))'}

Convex Knight:
  digest: a7d682ae7f25
  1:
    kind: ignition
    from: hand
    provided: exists(machine and face_up and monster and field)
    do: >-
      then(special_summon(this, in_defense), may(if_you_do(model := choose(pick(1, machine and face_up and monster and
      field and (level != of(those(summon), level) or rank != of(those(summon), level)))), give(those(summon), lasting,
      level_becomes(of(model, level) + of(model, rank))))))

Cooling Embers:
  digest: a6d66e394b28
  2:
    kind: trigger
    if: gains_life(each)
    provided: not damage_step
    do: either(gain(1000), gain(1000, opponent))
    limit: turn

Copycat:
  digest: a5b7e52c5ad2
  1:
    kind: trigger
    if: this and summoned
    mandatory: true
    target: pick(1, face_up and monster and theirs and field)
    do: give(this, lasting, atk_becomes(of(target, original_atk)), def_becomes(of(target, original_def)))

Cosmic Compass:
  digest: e4c0aa99fbee
  1:
    kind: trigger
    when: this and summoned(normal)
    provided: exists(monster and theirs and field) and free_zones(you) >= 1
    do: >-
      if_you_do(pick_amount(1, lesser(count(monster and theirs and field), free_zones(you))), summon_tokens(amount,
      "Compass Token", Machine, EARTH, 1, 0, 0))

Cosmo Queen the Queen of Prayers:
  digest: 5838d3132207
  2:
    kind: ignition
    modes:
      - target: >-
          pick(1, face_up and yours and field_zone, exists(field_spell and yours and deck and not shares(name, picked)))
        do: >-
          if_you_do(destroy(target), add(pick(1, field_spell and yours and deck and not shares(name, those(destroy)))))
      - target: pick(1, face_up and theirs and field_zone)
        do: if_you_do(give(target, turn, negated), add(pick(1, field_spell and yours and deck)))

Counselor Lily:
  digest: d4b602abf209
  1:
    kind: trigger
    if: this and used_as(synchro) and gy
    cost: pay(500)
    do: give(event_other, turn, gains_atk(1000))

Cracking Dragon:
  digest: 95e445495501
  1: {kind: continuous, applies: 'each(this, indestructible(by_battle and by_card(level <= of(this, level))))'}
  2:
    kind: trigger
    when: summoned(normal, special) and by(opponent) and alone and face_up and level >= 1 and atk > 0 and not this
    do: >-
      only_if(exists(event_card and face_up and field), if_you_do(lost := reckon(of(event_card, lesser(atk, 200 *
      level))), give(event_card, turn, gains_atk(-200 * level)), damage(lost)))

Crass Clown:
  digest: 70df49ea437b
  1:
    kind: trigger
    mandatory: true
    if: this and ((repositioned and attack_position) or summoned(flip))
    target: pick(1, monster and theirs and field)
    do: add(that_target)

Creeping Doom Manta:
  digest: e9e68b8033d4
  1: {kind: continuous, applies: cannot(activated and as_card and trap and just(this and summoned(normal)))}

Crimson Ninja:
  digest: 213525369bb6
  1-2:
    kind: trigger
    mandatory: true
    if: this and flipped
    target: pick(1, field and (trap or (face_down and spell_zone)))
    do: >-
      only_if(exists(target and face_down), if_you_do(reveal(target), only_if(exists(target and seen(trap)),
      destroy(target))), destroy(target))

Crimson Nova the Dark Cubic Lord:
  digest: 13b5ba6fdc1a
  3:
    kind: continuous
    applies: each(this, unaffected(on_chain and by_card(monster and original_atk <= 3000 and not this)))

Cross Keeper:
  digest: b64db0071316
  1:
    kind: ignition
    from: [hand, field]
    cost: send(this)
    do: >-
      if_you_do(special_summon(pick(1, (archetype("Elemental HERO") or archetype("Neo-Spacian")) and monster and yours
      and (hand or gy))), only_if(fits(them, was(gy)), give(them, lasting, negated)))

Crossroad Sonic Chick:
  digest: 55208237eef2
  1:
    kind: trigger
    from: [gy, hand]
    if: sent and tuner and monster and yours and not this
    provided: even_in_damage_step and exists(this and yours and (gy or hand))
    do: >-
      also(then(if_you_do(special_summon(this), give(them, lasting, banished_on_leaving)),
      only_if(exists((named("Junk Warrior") or (monster and mentions("Junk Warrior"))) and face_up and field and not
      this), may(change_position(attack_position and monster and theirs and field and atk >= 1900, in_defense)))),
      impose(turn, cannot(summoned(special) and by(you) and was(extra) and not synchro)))

Crystal Beast Rainbow Dragon:
  digest: 3b65f52d0ed0
  1: {kind: continuous, applies: 'each(this, placed_on_leaving)'}
  4:
    kind: ignition
    from: equipped
    provided: exists(this and spell_zone and continuous and spell)
    cost: banish(this)
    do: >-
      if_you_do(special_summon(pick(1, level <= 4 and archetype("Crystal Beast") and monster and yours and deck)),
      give(them, lasting, negated), add(pick(1, archetype("Ultimate Crystal") and monster and yours and deck)))

Crystal Seer:
  digest: 2faacfa96427
  1:
    kind: trigger
    if: this and flipped
    mandatory: true
    do: then(excavate(2), add(pick(1, excavated)), to_bottom(excavated))

Crystal Skull:
  digest: b59908152163
  2:
    kind: trigger
    if: phase(end)
    provided: not happened(takes_damage(you) and by_effect)
    do: >-
      either(add(pick(1, rock and atk == 0 and monster and yours and deck)), special_summon(pick(1, rock and atk == 0
      and monster and yours and deck)))

Cupid Dunk:
  digest: 0090a5308632
  1: {kind: continuous, applies: 'each(this, indestructible(by_battle and not by_card(level > of(this, level))))'}

Cupid Fore:
  digest: 9b8294e94fe9
  1:
    kind: ignition
    from: hand
    provided: >-
      exists(monster and yours and field) and not exists(monster and yours and field and not (face_up and defense ==
      600))
    do: special_summon(this)
  2:
    kind: quick
    cost: discard(pick(1, card and yours and hand))
    target: >-
      such_that(together(mine := pick(1, light and fairy and monster and yours and field and level >= 1), other :=
      pick(1, face_up and monster and field and level >= 1)), different(level))
    do: only_if(exists(other and face_up and field), give(mine, turn, level_becomes(of(other, level))))

Cupid Serve:
  digest: e0f82478ab23
  1:
    kind: continuous
    applies: each(this, unaffected(on_chain and monster and not this and not (level <= of(this, level))))
  2: {kind: ignition, cost: 'banish(up_to(3, card and yours and gy))', do: 'give(this, turn, gains_level(of(paid, 1)))'}

Cure Mermaid:
  digest: 6c5e540607f7
  1:
    kind: trigger
    mandatory: true
    if: phase(standby) and turn_of(you)
    do: while_still(exists(this and face_up and field), gain(800))
    limit: turn

Curse Necrofear:
  digest: f66eddf7ff2f
  3:
    kind: ignition
    from: hand
    target: pick(3, fiend and monster and yours and banishment)
    do: if_you_do(special_summon(this), shuffle_in(target))

Curse of Dragon, the Cursed Dragon:
  digest: e3b16b5a593a
  2:
    kind: trigger
    if: this and sent
    target: pick(1, named("Gaia the Dragon Champion") and monster and yours and field)
    do: give(face_up and monster and theirs and field and atk <= of(target, atk), turn, negated)

Cursed Bride Doll:
  digest: 701612a6e872
  2:
    kind: trigger
    mandatory: true
    if: reaches(battle_start)
    do: >-
      only_if(count(card and yours and deck) > count(card and theirs and deck), give(this, turn, gains_atk(300 *
      (count(card and yours and deck) - count(card and theirs and deck)))))

Cursed Fig:
  digest: 14a3d89779ff
  1:
    kind: trigger
    when: this and destroyed and by_battle and sent
    mandatory: true
    target: pick(2, face_down and spell_trap and field)
    do: give(target and face_down, lasting, cannot(activated and exists(this and gy)))

Cyclamen the Rikka Fairy:
  digest: 76c1a6a70bbf
  2:
    kind: trigger
    from: gy
    if: phase(end)
    provided: underwent(tributed)
    do: if_you_do(special_summon(this), give(them, lasting, banished_on_leaving))

D.D. Esper Star Sparrow:
  digest: 1062a362497a
  2:
    kind: continuous
    applies: each(monster and yours and field and not this, cannot(targeted and by(opponent)), cannot(attacked))

D.D. Seeker:
  digest: 3b5be0615326
  1: {kind: quick, target: 'pick(1, face_up and monster and yours and field)', do: 'banish_until(target, next_turn)'}

Damage Eater:
  digest: 53f2a77a6089
  1:
    kind: quick
    from: gy
    when: activated and by(opponent) and would_damage(each)
    provided: turn_of(opponent)
    cost: banish(this)
    do: while_answered(heals_instead(takes_damage(each) and by_effect))

Dance Princess of the Ice Barrier:
  digest: ecc64f0ed42f
  1:
    kind: ignition
    provided: exists(archetype("Ice Barrier") and monster and yours and field and not this)
    cost: >-
      reveal(up_to(count(face_down and spell_trap and theirs and field), archetype("Ice Barrier") and monster and yours
      and hand))
    target: pick(count(paid), face_down and spell_trap and theirs and field)
    do: add(that_target)
    limit: turn

Dance Princess of the Nekroz:
  digest: 068cff4eb11a
  1:
    kind: continuous
    applies: cannot(activated and by(opponent) and in_response_to_card(archetype("Nekroz") and ritual and spell))

Dancing Fairy:
  digest: b7667e0d3b77
  1: {kind: trigger, mandatory: true, if: phase(standby) and turn_of(you), provided: defense_position, do: gain(1000)}

Danger! Ogopogo!:
  digest: 4da6b7251caf
  1-2:
    kind: ignition
    from: hand
    cost: reveal(this)
    do: >-
      then(discard(at_random(1, card and yours and hand)), only_if(not fits(those(discard), named("Danger! Ogopogo!")),
      if_you_do(special_summon(pick(1, named("Danger! Ogopogo!") and yours and hand)), draw(1))))

Danger! Thunderbird!:
  digest: 11f94f88de5a
  1-2:
    kind: ignition
    from: hand
    cost: reveal(this)
    do: >-
      then(discard(at_random(1, card and yours and hand)), only_if(not fits(those(discard),
      named("Danger! Thunderbird!")), if_you_do(special_summon(pick(1, named("Danger! Thunderbird!") and yours and
      hand)), draw(1))))

Dark Alligator:
  digest: 013a4f9d874b
  2:
    kind: trigger
    when: this and summoned(tribute)
    provided: materials_that_were(reptile) >= 1 and free_zones(you) >= 1
    do: >-
      if_you_do(pick_amount(1, lesser(materials_that_were(reptile), free_zones(you))), summon_tokens(amount,
      "Alligator Token", Reptile, DARK, 1, 2000, 0))

Dark Artist:
  digest: 870636c6fe54
  1:
    kind: continuous
    provided: at(calculation) and exists(this and attack_target) and exists(foe and light)
    applies: each(this, def_becomes(half(defense)))

Dark Beckoning Beast:
  digest: 1805fc94b210
  1:
    kind: trigger
    when: this and summoned(normal)
    do: >-
      add(pick(1, (named("Uria, Lord of Searing Flames", "Hamon, Lord of Striking Thunder", "Raviel, Lord of Phantasms")
      or mentions("Uria, Lord of Searing Flames") or mentions("Hamon, Lord of Striking Thunder") or
      mentions("Raviel, Lord of Phantasms")) and yours and deck and not named("Dark Beckoning Beast")))

Dark Bug:
  digest: 3b98ef3eabb4
  1-2:
    kind: trigger
    when: this and summoned(normal)
    mandatory: true
    target: pick(1, level == 3 and tuner and monster and yours and gy)
    do: if_you_do(special_summon(target), give(them, lasting, negated))

Dark Elf:
  digest: 72b8a334286c
  1: {kind: continuous, applies: 'toll(attacks and this, 1000)'}

Dark Eye Nightmare:
  digest: 12741d508940
  2:
    kind: ignition
    cost: >-
      also(banish(up_to(3, trap and yours and gy, count(picked) <= 2 or count(card and yours and deck) >= 2)),
      banished_count := reckon(of(paid, 1)))
    do: >-
      only_if(banished_count == 3, then(draw(2), discard(pick(1, card and yours and hand))), then(draw(1),
      only_if(banished_count == 1, to_top(pick(1, card and yours and hand)))))

Dark Master - Zorc:
  digest: ae3c11062d5c
  2:
    kind: ignition
    do: >-
      then(die := roll, only_if(die <= 2, destroy(monster and theirs and field), only_if(die == 6, destroy(monster and
      yours and field), destroy(pick(1, monster and theirs and field)))))
    limit: turn

Dark Scorpion - Chick the Yellow:
  digest: 5e5514125deb
  1.2: {do: 'if_you_do(reveal(top(1, opponent)), either(to_top(those(reveal)), to_bottom(those(reveal))))'}

Dark Scorpion - Gorg the Strong:
  digest: c409e9f3c56d
  1:
    kind: trigger
    when: this and takes_damage(opponent) and by_battle
    modes:
      - {target: 'pick(1, monster and theirs and field)', do: to_top(that_target)}
      - {do: 'send(top(1, opponent))'}

Dark Scorpion - Meanae the Thorn:
  digest: a04abe46f137
  1:
    kind: trigger
    when: this and takes_damage(opponent) and by_battle
    modes:
      - {do: 'add(pick(1, archetype("Dark Scorpion") and yours and deck))'}
      - {target: 'pick(1, archetype("Dark Scorpion") and yours and gy)', do: add(that_target)}

Dark Scorpion Burglars:
  digest: aac44b5bc286
  1:
    kind: trigger
    when: this and takes_damage(opponent) and by_battle
    mandatory: true
    do: for_player(opponent, send(pick(1, spell and yours and deck)))

Dark Spider:
  digest: 37c57a79eb8d
  1:
    kind: ignition
    target: pick(1, insect and monster and yours and field and level >= 1)
    do: give(target, turn, gains_level(2))
    limit: turn

Dark Tinker:
  digest: 1c73be59fafc
  1-2:
    kind: trigger
    mandatory: true
    when: this and sent and was(yours and field)
    do: then(reveal(top(1, you)), may(to_bottom(those(reveal))))

Darkblaze Dragon:
  digest: 738bf6a52785
  1:
    kind: trigger
    mandatory: true
    if: this and summoned(special) and was(gy)
    do: give(this, lasting, atk_becomes(original_atk * 2), def_becomes(original_def * 2))

Darkest Diabolos, Lord of the Lair:
  digest: 47f75c07dcc4
  1: {kind: continuous, applies: 'each(this, cannot((tributed or targeted) and by(opponent)))'}
  2.2:
    kind: ignition
    cost: tribute(pick(1, dark and monster and yours and field))
    do: make(opponent, either(to_top(pick(1, card and theirs and hand)), to_bottom(pick(1, card and theirs and hand))))

Darklon:
  digest: 259b1ce97ccd
  1:
    kind: trigger
    when: this and summoned(normal)
    do: >-
      also(give(face_up and monster and yours and field and level >= 1, turn, gains_level(1)), give(face_up and monster
      and yours and field, turn, attribute_becomes(DARK)))

Darklord Marie:
  digest: 936d74907102
  1-2:
    kind: trigger
    from: gy
    if: phase(standby) and turn_of(you)
    mandatory: true
    do: only_if(exists(this and gy), gain(200))
    limit: turn

Darksea Float:
  digest: c53ba0a528bc
  1:
    kind: trigger
    mandatory: true
    when: this and destroyed and by_effect and sent and was(field)
    do: draw(1, owner)

Darksea Rescue:
  digest: f891125b99ab
  1: {kind: trigger, if: this and used_as(synchro) and gy, mandatory: true, do: draw(1)}

Dawn Angel Kambi:
  digest: b26691ca8a5d
  2:
    kind: ignition
    cost: >-
      tribute(at_least(1, fairy and monster and yours and field and level >= 1, including(this) and exists(fairy and
      monster and yours and deck and level == of(picked, level))))
    do: special_summon(pick(1, fairy and monster and yours and deck and level == of(paid, on_field(level))))

Deep Diver:
  digest: 3289baa329be
  1:
    kind: trigger
    mandatory: true
    from: gy
    if: reaches(battle_end)
    provided: turns_here == 0 and came(destroyed and by_battle)
    do: to_top(pick(1, monster and yours and deck))

Deep Sea Artisan:
  digest: c1c18914349d
  1:
    kind: trigger
    from: hand
    if: this and added and was(deck or gy) and by_effect and by_card(water and monster)
    cost: reveal(this)
    do: reveal(card and theirs and hand)

Deep Sea Minstrel:
  digest: 35142f2b9c16
  1:
    kind: ignition
    from: hand
    cost: discard(together(this, pick(1, water and monster and yours and hand and not this)))
    do: >-
      if_you_do(reveal(card and theirs and hand), banish(pick(1, card and theirs and hand)), give(them, turn,
      once(phase(end), add(it))))
  2:
    kind: trigger
    if: this and summoned(special)
    cost: send(top(3, you))
    target: pick(1, level <= 4 and water and monster and yours and gy and not named("Deep Sea Minstrel"))
    do: either(to_top(target), to_bottom(target))

Deep-Eyes White Dragon, the Blue Abyss:
  digest: 6585df9de6e5
  3:
    kind: trigger
    from: [hand, gy]
    if: sent and yours and ((archetype("Blue-Eyes") and ritual and monster) or named("Blue-Eyes White Dragon"))
    provided: not damage_step and exists(this and (hand or gy))
    target: pick(1, event_card and gy)
    do: >-
      if_you_do(special_summon(this), also(give(them, lasting, banished_on_leaving), give(those(summon), lasting,
      atk_becomes(of(target, atk)))))

Deepsea Warrior:
  digest: 074718d8dc53
  1: {kind: continuous, provided: exists(named("Umi") and field), applies: 'each(this, unaffected(spell))'}

Defcon Bird:
  digest: 2fb5f11a96d4
  3-4:
    kind: trigger
    when: attacked and cyberse and yours
    do: >-
      then(give(attack_target, damage_step, atk_becomes(2 * original_atk), def_becomes(2 * original_atk)),
      may(change_position(attack_target and attack_position, in_defense)))
    limit: turn

Defender of the Ice Barrier:
  digest: d8899825eb60
  1:
    kind: continuous
    provided: exists(archetype("Ice Barrier") and monster and yours and field and not this)
    applies: each(monster and theirs and atk >= of(this, defense), cannot(attacks and declaring))

Delta Flyer:
  digest: 0f025fed776e
  1:
    kind: ignition
    target: pick(1, face_up and monster and yours and field and level >= 1 and not this)
    do: give(target, lasting, gains_level(1))
    limit: turn

Demiurge Ema:
  digest: bfa23691bc53
  2:
    kind: ignition
    target: together(pick(1, spell_trap and yours and field), pick(1, spell_trap and theirs and field))
    do: >-
      then(destroy(target), if_you_do(both(summon_tokens(1, "Homunculus Token", Fairy, LIGHT, 2, 800, 800, in_defense),
      summon_tokens(1, "Homunculus Token", Fairy, LIGHT, 2, 800, 800, in_defense, to_their_field)), give(this, lasting,
      gains_atk(1600))))

Denko Sekka:
  digest: 34425e1f13e5
  2:
    kind: continuous
    provided: not exists(face_down and yours and (spell_zone or field_zone))
    applies: [cannot(is_set and (spell_zone or field_zone)), cannot(activated and as_card and before_activation(field))]

Derk, Longing for the Blue Skies:
  digest: d83d868c0abe
  1:
    kind: trigger
    from: gy
    if: summoned(special) and was(deck or extra) and by(opponent) and by_effect and by_card(monster)
    provided: not damage_step and exists(this and gy)
    do: special_summon(this)

Des Frog:
  digest: 39ce6d15a1ce
  1:
    kind: trigger
    when: this and summoned(tribute)
    do: >-
      special_summon(up_to(count(named("T.A.D.P.O.L.E.") and yours and gy), named("Des Frog") and yours and (hand or
      deck)))

Des Volstgalph:
  digest: 2e152bd1b127
  1:
    kind: trigger
    mandatory: true
    if: destroyed and by_battle and by_card(this) and was(theirs) and sent
    do: damage(500)
  2:
    kind: continuous
    applies: whenever(resolved and as_card and spell and (normal or quick_play), give(this, turn, gains_atk(200)))

Desert Twister:
  digest: 671208df987d
  2:
    - {kind: restriction, applies: must_be(by_itself)}
    - kind: procedure
      from: hand
      cost: banish(together(pick(2, wind and monster and yours and gy), pick(1, earth and monster and yours and gy)))
      do: special_summon(this)

Desertapir:
  digest: 78b5a918b03d
  1-2:
    kind: trigger
    if: this and flipped
    mandatory: true
    target: pick(1, face_up and monster and field and not named("Desertapir"))
    do: change_position(target, face_down)

Deskbot 001:
  digest: c773ef828cdb
  2:
    kind: trigger
    from: gy
    if: summoned(special) and machine and among_several(2, summoned(special) and machine)
    provided: exists(this and gy) and not damage_step
    do: special_summon(this)

Deskbot 002:
  digest: cc392970d0ca
  2:
    kind: continuous
    applies: each(machine and monster and yours and field and not this, gains_atk(500), gains_def(500))

Deskbot 004:
  digest: 12270d639e5e
  1:
    kind: quick
    provided: at(calculation) and exists(foe)
    do: >-
      also(if_you_do(send(pick(1, archetype("Deskbot") and monster and yours and deck and not named("Deskbot 004"))),
      give(this, calculation, gains_atk(500 * of(those(send), level)), gains_def(500 * of(those(send), level)))),
      impose(turn, no_damage(takes_damage(opponent) and by_battle)))
    limit: battle

Destiny HERO - Dasher:
  digest: 29336e3fcf5a
  3-4:
    kind: trigger
    from: gy
    when: drawn and yours and monster and in_phase(draw)
    cost: reveal(pick(1, event_card and monster and hand))
    do: only_if(exists(this and gy), special_summon(paid))
    limit: face-up

Destiny HERO - Disk Commander:
  digest: 5432d13ed4bb
  1: {kind: restriction, applies: 'each(this, cannot(summoned(special) and was(gy) and happened(this and sent)))'}

Destiny HERO - Drawhand:
  digest: 62d02fe3455f
  1:
    kind: trigger
    if: this and summoned(special) and by_effect and by_card(archetype("HERO") and monster)
    do: draw(1, each)

Destiny HERO - Dread Servant:
  digest: 7da349be779a
  1:
    kind: trigger
    mandatory: true
    if: this and summoned(normal)
    do: add_counters(named("Clock Tower Prison") and field, "Clock", 1)

Destiny HERO - Fear Monger:
  digest: bbf92e60146b
  1:
    kind: trigger
    mandatory: true
    from: gy
    if: phase(standby) and turn_of(you)
    provided: first_standby_since(you, destroyed and by_battle)
    target: pick(1, archetype("Destiny HERO") and monster and yours and gy and not named("Destiny HERO - Fear Monger"))
    do: special_summon(target)

Destruction Cyclone:
  digest: 77f85a299068
  1:
    kind: trigger
    when: this and destroyed and by_battle and sent and gy
    mandatory: true
    do: destroy(monster and field and (face_down or not wind))

Destructotron:
  digest: 58e8f6341ff7
  2-3:
    kind: trigger
    if: phase(end)
    mandatory: true
    provided: not exists(psychic and monster and yours and field and not this)
    do: only_if(not exists(psychic and monster and yours and field and not this), destroy(this))
    limit: turn

Destrudo the Lost Dragon's Frisson:
  digest: bc52cdbf8267
  1:
    kind: ignition
    from: [hand, gy]
    cost: pay(half(lp(you)))
    target: pick(1, face_up and level <= 6 and monster and yours and field)
    do: >-
      if_you_do(special_summon(this), also(give(those(summon), lasting, gains_level(0 - of(target, level))),
      give(those(summon), lasting, to_bottom_on_leaving)))

Diabellze the Original Sinkeeper:
  digest: aa8a65bf213c
  3: {kind: continuous, applies: cannot(activated and as_card and by(opponent) and before_activation(hand))}
  4:
    kind: trigger
    if: is_set and spell_trap
    provided: not damage_step
    target: together(card and yours and field, card and theirs and field)
    do: destroy(target)

Diabound Kernel:
  digest: 25ece315b9e9
  2:
    kind: quick
    provided: atk > 0
    target: pick(1, face_up and monster and theirs and field)
    do: >-
      only_if(exists(this and face_up and field), then(give(target, turn, gains_atk(0 - of(this, atk))),
      if_you_do(banish(this), give(them, coming_turn, once(phase(standby), bring_back(it))))))

Diabrocken the Ominous Specter:
  digest: 4eca0b9ac098
  3:
    kind: trigger
    if: this and used_as(link) and gy
    do: set(pick(1, (quick_play or (normal and trap)) and yours and gy and underwent(sent)))

Digital Bug Registrider:
  digest: 5664c0e59c95
  2:
    kind: trigger
    from: hand
    when: summoned(normal) and by(you) and level == 3 and insect
    do: >-
      then(special_summon(this), only_if(exists(event_card and face_up and monster and field),
      may(either(give(those(summon) or event_card, lasting, level_becomes(5)), give(those(summon) or event_card,
      lasting, level_becomes(7))))))

Dimension Conjurer:
  digest: 5a8b843608b6
  2:
    kind: trigger
    if: this and sent and was(monster and field)
    do: >-
      then(draw(count(spellcaster and monster and yours and field)), if_you_do(to_top(pick(count(those(draw)), card and
      yours and hand)), only_if(count(them) >= 2, arrange_top(count(them)))))

Dimensional Allotrope Varis:
  digest: b5fb9f466ad2
  1:
    kind: continuous
    applies: each(this, indestructible(by_battle and by_card(shares(type, this) or shares(attribute, this))))
  2:
    kind: ignition
    cost: declare_type_and_attribute
    do: give(this, their_turn, becomes_declared(type), becomes_declared(attribute))

Dinovatus Docus:
  digest: b4bc574c7315
  3:
    kind: ignition
    cost: >-
      tribute(pick(1, level <= 4 and monster and yours and field, exists(dinosaur and monster and yours and deck and
      difference(level, of(picked, level)) == 2)))
    do: >-
      if_you_do(special_summon(pick(1, dinosaur and monster and yours and deck and difference(level, of(paid,
      on_field(level))) == 2)), give(them, turn, once(phase(end), destroy(it))))

Dinowrestler Capaptera:
  digest: 5e95bc43b23e
  3:
    kind: trigger
    if: this and used_as(link) and gy and against(archetype("Dinowrestler"))
    do: give(event_other, turn, gains_atk(1000))

Dinowrestler Capoeiraptor:
  digest: a726351f0a4a
  2:
    kind: continuous
    applies: >-
      whenever(reaches(damage_end) and exists(this and attack_target) and underwent(battled), change_position(this,
      in_defense))

Dinowrestler Coelasilat:
  digest: 18f2c3c2dabb
  1-3:
    kind: procedure
    from: hand
    provided: not exists(monster and yours and field)
    do: >-
      if_you_do(special_summon(this), give(them, lasting, cannot(used_as(link) and not
      against(archetype("Dinowrestler")))))
    limit: duel

Dinowrestler Martial Ampelo:
  digest: 62194fa5ad8f
  1:
    kind: quick
    from: [hand, field]
    provided: >-
      at(calculation) and exists(battling and archetype("Dinowrestler") and yours and not this) and of(battling and
      theirs, atk) >= of(battling and yours, atk)
    cost: send(this)
    do: >-
      also(give(battling and yours, damage_step, indestructible(by_battle)), impose(damage_step,
      halve_damage(takes_damage(you) and by_battle)))

Dinowrestler Martial Ankylo:
  digest: 8111913a4aae
  1:
    kind: quick
    from: [hand, field]
    provided: >-
      at(calculation) and exists(battling and archetype("Dinowrestler") and yours and not this) and exists(battling and
      theirs)
    cost: send(this)
    do: >-
      also(give(battling and yours, damage_step, indestructible(by_battle)), give(battling and theirs, damage_step,
      once(reaches(damage_end), give(it, lasting, atk_becomes(half(atk))))))

Disablaster the Negation Fortress:
  digest: c204eae7612d
  1: {kind: continuous, from: pendulum, applies: negates_links(activated and in_column)}
  2: {kind: procedure, from: hand, do: 'special_summon_to(this, column_mates == 0)'}
  4: {kind: continuous, applies: negates_links(activated and in_column)}

Divine Dragon Aquabizarre:
  digest: 26da46233101
  1:
    kind: ignition
    cost: tribute(pick(1, face_up and water and monster and yours and field and not this))
    target: pick(1, ((continuous and spell) or field_spell) and yours and gy)
    do: to_top(target)
    limit: turn

Divine Dragon Lord Felgrand:
  digest: 62e94e92d953
  1:
    kind: trigger
    if: this and summoned(special) and was(gy)
    target: pick(1, monster and theirs and (field or gy))
    do: >-
      if_you_do(banish(target), give(this, lasting, gains_atk(100 * of(those(banish), original_level + rank)),
      gains_def(100 * of(those(banish), original_level + rank))))

Divine Dragon Titanomakhia:
  digest: 7068889c0e7e
  3:
    kind: ignition
    cost: >-
      banish(pick(3, named("Divine Dragon Titanomakhia") and yours and (gy or (field and face_up)), including(this)))
    do: destroy(card and theirs and field)

Dododo Bot:
  digest: 74b392d2c044
  1: {kind: restriction, applies: 'each(this, cannot(summoned(normal)))'}

Dododo Witch:
  digest: 265a3e20e88f
  1:
    kind: trigger
    when: this and summoned(normal, special)
    do: >-
      either(special_summon(pick(1, archetype("Dododo") and monster and yours and hand and not named("Dododo Witch")),
      in_attack), special_summon(pick(1, archetype("Dododo") and monster and yours and hand and not
      named("Dododo Witch")), face_down))

Dodododo Warrior:
  digest: d23246334761
  1:
    kind: ignition
    from: hand
    cost: send(pick(1, archetype("Dododo") and monster and yours and deck))
    do: >-
      also(if_you_do(special_summon(this), give(them, lasting, level_becomes(4), atk_becomes(1800))), impose(turn,
      cannot(summoned(special) and by(you) and was(extra) and not xyz)))

Doggy Diver:
  digest: 46310c90e523
  1-2:
    kind: procedure
    from: hand
    provided: >-
      exists(monster and theirs and field) and exists(face_up and monster and yours and field) and not exists(face_up
      and monster and yours and field and not level == 4)
    do: special_summon(this)
    limit: name

Dogmatika Lawbringer:
  digest: ebe2f719a940
  2:
    kind: trigger
    if: this and summoned(special) and was(hand)
    do: for_player(each, send(pick(1, monster and yours and extra)))

Dogmatika Maximus:
  digest: 5e80529d3899
  2:
    kind: ignition
    do: >-
      also(send(pick(2, monster and yours and extra, different(name))), make(opponent, send(pick(2, monster and theirs
      and extra))), impose(turn, cannot(summoned(special) and by(you) and was(extra))))

Dogmatika Nexus:
  digest: 9dd3b60d7cfe
  3:
    kind: ignition
    from: hand
    target: pick(4, (fusion or synchro or xyz or link) and monster and gy)
    do: if_you_do(special_summon(this), banish(target))
  4:
    kind: trigger
    if: reaches(damage_start)
    mandatory: true
    provided: exists(foe and was_summoned(special))
    do: >-
      then(destroy(attack_position and monster and theirs and field), damage(800 * of(those(destroy) and (fusion or
      synchro or xyz or link), 1)))

Dogmatika Theo, the Iron Punch:
  digest: 09ef42b56510
  4:
    kind: ignition
    target: pick(1, face_up and monster and field and was_summoned(special) and summoned_from(extra))
    do: if_you_do(give(this, turn, gains_atk(600)), give(target, turn, gains_atk(-600)))

Dogu:
  digest: b34f8c745954
  1:
    kind: trigger
    from: gy
    if: phase(end)
    provided: underwent(sent and by_effect and by(opponent) and was(yours))
    do: >-
      add(pick(1, monster and yours and deck and level >= 1 and not shares(level, monster and yours and ((face_up and
      field) or gy))))

Doki Doki:
  digest: 0b179c33fe5c
  1:
    kind: ignition
    cost: discard(pick(1, rock and monster and yours and hand))
    do: >-
      either(special_summon(pick(1, rock and monster and yours and deck and shares(original_attribute, paid) and level
      == of(paid, original_level)), in_attack), special_summon(pick(1, rock and monster and yours and deck and
      shares(original_attribute, paid) and level == of(paid, original_level)), face_down))

Don Turtle:
  digest: c4e11e30f1a6
  1:
    kind: trigger
    when: this and summoned(normal, flip)
    do: special_summon(up_to(2, named("Don Turtle") and yours and hand))

Doodle Beast - Tyranno:
  digest: 41e345cec1db
  4:
    kind: trigger
    if: this and summoned(normal)
    do: >-
      then(destroy(pick(1, monster and field)), only_if(made_with(archetype("Doodle Beast")), give(this, lasting,
      gains_atk(half(of(those(destroy), on_field(atk)))))))

Doom Donuts:
  digest: 45b54654e1e3
  1:
    kind: trigger
    if: this and flipped
    mandatory: true
    do: destroy(face_up and monster and field and (original_atk == 0 or original_def == 0))

Doom Kraken:
  digest: a425994a0904
  1:
    kind: quick
    from: hand
    provided: exists(named("Umi") and field)
    target: together(water and monster and yours and field and not named("Doom Kraken"), monster and theirs and field)
    do: if_you_do(special_summon(this), add(nth_target(1) and yours), destroy(nth_target(2) and theirs))

Doombearer Psychopompos:
  digest: 83dabeb3352a
  1-2:
    kind: trigger
    mandatory: true
    if: this and summoned(special)
    do: >-
      only_if(count(monster and theirs and gy) > count(spell_trap and theirs and gy), if_you_do(banish(this),
      make(opponent, banish(pick(1, monster and theirs and gy)))), only_if(count(monster and theirs and gy) <
      count(spell_trap and theirs and gy), if_you_do(send(this), make(opponent, send(pick(1, monster and theirs and
      field))))))
  3: {kind: trigger, from: banishment, if: phase(end), provided: face_up and turns_here == 1, do: special_summon(this)}

Doomsday Horror:
  digest: ed6fc2c4c802
  1:
    kind: continuous
    applies: >-
      each(this, atk_becomes(300 * count(dark and monster and banishment)), def_becomes(300 * count(dark and monster and
      banishment)))

Double-Headed Dino King Rex:
  digest: df41e360e711
  3:
    kind: trigger
    if: this and summoned(normal, special)
    target: pick(1, face_up and monster and field and atk < of(dinosaur and monster and yours and field, atk))
    do: destroy(target)

Dragard:
  digest: 18b78819d059
  2:
    kind: ignition
    cost: tribute(pick(1, dragon and monster and yours and field))
    target: pick(1, face_up and monster and yours and field and level >= 1 and level != 8)
    do: if_you_do(give(target, turn, level_becomes(8)), give(target, turn, gains_atk(800)))
    limit: turn

Dragodies, the Empowered Warrior:
  digest: 3aa522e53685
  2:
    kind: trigger
    if: >-
      this and destroyed and was(monster and yours and field and owned_by(you)) and ((by_battle and by_card(attacker))
      or (by_effect and by(opponent)))
    do: >-
      impose(turn, once(phase(end), add(pick(1, (warrior or spellcaster) and monster and atk <= 2000 and not
      named("Dragodies, the Empowered Warrior") and yours and deck))))

Dragon Manipulator:
  digest: 8a2427bf4547
  1:
    kind: trigger
    mandatory: true
    if: this and flipped
    target: pick(1, face_up and dragon and monster and theirs and field)
    do: take_control(that_target, turn)

Dragon Queen of Tragic Endings:
  digest: 9ad7170b3d82
  4:
    kind: trigger
    from: gy
    if: phase(standby) and turn_of(you)
    provided: was(field)
    cost: send(pick(1, face_up and continuous and spell and card and yours and field))
    do: special_summon(this)

Dragon Seeker:
  digest: 626a42f82531
  1:
    kind: trigger
    when: this and summoned(normal, flip)
    mandatory: true
    target: pick(1, dragon and face_up and monster and field)
    do: destroy(that_target)

Dragunity Angusticlavii:
  digest: 30820f263639
  1:
    kind: continuous
    provided: exists(equipment and monster_card and dragon and archetype("Dragunity"))
    applies: each(this, piercing)

Dragunity Arma Gram:
  digest: e7551d94910a
  1:
    kind: ignition
    from: [hand, gy]
    cost: banish(pick(2, (dragon or winged_beast) and monster and yours and gy and not this))
    do: special_summon(this)

Dragunity Arma Mystletainn:
  digest: 7b9b95b9adf7
  2:
    kind: trigger
    when: this and summoned(normal, special) and was(hand)
    target: pick(1, dragon and archetype("Dragunity") and monster and yours and gy)
    do: equip(target, this)

Dragunity Corsesca:
  digest: bc7509532607
  1:
    kind: trigger
    from: equipped
    when: destroyed and by_battle and by_card(its_monster) and was(theirs)
    do: >-
      add(pick(1, level <= 4 and monster and yours and deck and shares(type, its_monster) and shares(attribute,
      its_monster)))

Dragunity Couse:
  digest: ce3ac0cb4d75
  2: {kind: continuous, applies: 'each(this, material_as(synchro, level_becomes(4)))'}
  3: {kind: ignition, from: equipped, provided: exists(its_monster), do: special_summon(this)}

Dragunity Falchion:
  digest: be9b3f263116
  2:
    kind: ignition
    from: equipped
    provided: exists(its_monster and archetype("Dragunity"))
    cost: send(this)
    target: pick(1, face_up and card and theirs and field)
    do: banish(target)

Dragunity Senatus:
  digest: dc4656b71b6a
  3:
    kind: continuous
    applies: >-
      may_instead((by_battle or by_effect) and was(archetype("Dragunity") and yours and field), destroy(pick(1,
      equipment and archetype("Dragunity"))))

Dramaturge of Despia:
  digest: 2589560b0c27
  2:
    kind: trigger
    if: this and used_as(fusion) and was(hand or field) and (gy or banishment)
    do: special_summon(this)

Dream Clown:
  digest: a271ae386284
  1:
    kind: trigger
    mandatory: true
    if: this and turned_from(in_attack) and face_up
    target: pick(1, monster and theirs and field)
    do: destroy(that_target)

Dreaming Nemleria:
  digest: db6344192c7b
  6:
    kind: trigger
    if: this and summoned(special)
    provided: count(card and face_down and yours and banishment) >= 3
    do: >-
      then(banish_face_down(up_to(per(count(card and face_down and yours and banishment), 3), card and theirs and (field
      or gy))), shuffle_in(pick(count(those(banish)), card and face_down and yours and banishment)))

Driangle, Dragon of the Dark Deep:
  digest: 26cc277eec6e
  2:
    kind: trigger
    if: this and summoned(special)
    cost: send(top(1, you))
    do: then(give(this, lasting, gains_atk(500)), only_if(fits(paid, monster), damage(1000), may(send(top(1, you)))))

Drill Armed Dragon:
  digest: bf1c9c0f72ef
  1:
    kind: ignition
    from: hand
    cost: also(send(this), send(pick(1, wind and monster and yours and hand and not this)))
    do: impose(turn, each(wind and dragon and monster and yours and field, gains_atk(300)))
  2:
    kind: ignition
    cost: >-
      banish(at_least(1, dragon and (level >= 7 or wind) and monster and yours and gy, exists(dragon and monster and
      yours and deck and not named("Drill Armed Dragon") and level == count(picked))))
    do: add(pick(1, dragon and monster and yours and deck and not named("Drill Armed Dragon") and level == of(paid, 1)))

Drill Synchron:
  digest: b101418cf66e
  2:
    kind: trigger
    when: takes_damage(opponent) and by_battle and warrior and yours and attacker and against(defense_position)
    do: draw(1)
    limit: turn

Drillago:
  digest: 15cfa6c8d608
  1:
    kind: continuous
    provided: >-
      exists(monster and theirs and field) and not exists(card and theirs and field and not (face_up and monster and atk
      >= 1600))
    applies: each(this, attacks_directly)

Duza the Meteor Cubic Vessel:
  digest: 3c374e54d813
  2:
    kind: quick
    provided: happened(sent and monster and yours and since_this)
    do: give(this, turn, gains_atk(200 * distinct(name, monster and yours and gy)))
    limit: turn
