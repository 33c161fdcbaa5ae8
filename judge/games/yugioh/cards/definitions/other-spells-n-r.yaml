Nadir Servant:
  digest: 6e6d96217203
  1:
    kind: activation
    do: >-
      also(then(send(pick(1, monster and yours and extra)), add(pick(1, (archetype("Dogmatika") or
      named("Fallen of Albaz")) and monster and yours and (deck or gy) and atk <= of(those(send), atk)))), impose(turn,
      cannot(summoned(special) and by(you) and was(extra))))

Nemeses Adrastea:
  digest: be98951342d1
  1:
    kind: activation
    target: pick(1, archetype("Nemeses") and monster and yours and (banishment or gy))
    do: >-
      if_you_do(special_summon(target), only_if(fits(them, original_level >= 11), give(them, turn, cannot(activated))))

New World - Amritara:
  digest: 3373b7fb4ea9
  2.1: {do: 'special_summon(pick(1, event_card), in_defense)'}
  2.2:
    do: >-
      if_you_do(lost := choose(pick(1, event_card and original_atk > 0)), give(pick(1, tuner and monster and field),
      lasting, gains_atk(half(of(lost, original_atk)))))
  2.3: {do: 'if_you_do(shuffle_in(pick(1, event_card)), draw(1))'}

Night Flight:
  digest: 7eaa8fc55f02
  1:
    kind: activation
    target: pick(1, face_up and monster and yours and field)
    do: if_you_do(add(target and face_up), impose(turn, cannot(activated and shares(name, them))))

Nightmare Pain:
  digest: ffc7c6418e30
  3:
    kind: continuous
    provided: exists(archetype("Yubel") and monster and yours and field)
    applies: each(monster and theirs, must_attack, cannot(attacks and not against(archetype("Yubel"))))

Nightmare Throne:
  digest: c52d39767580
  2:
    kind: trigger
    if: leaves_field and by_effect and was(archetype("Yubel") and monster and yours and field)
    do: >-
      then(add(pick(1, archetype("Yubel") and monster and yours and (deck or gy or banishment) and original_level >= 1
      and has_partner(event_card and difference(original_level, of(it, original_level)) == 1))),
      may(special_summon(those(add), ignoring_conditions)))
    limit: turn

Nobleman of Extermination:
  digest: e39b563866cc
  1:
    kind: activation
    target: pick(1, face_down and spell_trap and field)
    do: >-
      then(destroy_and_banish(that_target), only_if(fits(those(destroy), trap), banish(card and deck and shares(name,
      those(destroy)))))

Novox's Prayer:
  digest: cd62b37bb439
  1-2: {kind: activation, do: 'ritual_summon(named("Skull Guardian") and yours and hand, yours and (hand or field))'}

Numeron Calling:
  digest: 40f8174f1dff
  1:
    kind: activation
    provided: exists(named("Numeron Network") and yours and field_zone) and not exists(monster and yours and field)
    do: >-
      also(if_you_do(special_summon(up_to(4, archetype("Numeron Gate") and xyz and monster and yours and extra,
      different(name))), give(them, turn, once(phase(end), banish(it)))), impose(turn, cannot(summoned(normal, special)
      and by(you) and happened(summoned(normal, special) and by(you) and since_applied))))

Odd-Eyes Fusion:
  digest: 177a2b43950e
  1-2:
    kind: activation
    do: >-
      fusion_summon(dragon and fusion and yours and extra, yours and (hand or field or (extra and archetype("Odd-Eyes")
      and count(monster and theirs and field) >= 2 and not exists(monster and yours and field))), count(picked and
      extra) <= 2 and not including(summoning))

Offerings to the Doomed:
  digest: 3ff6d1d9d63a
  1:
    kind: activation
    target: pick(1, face_up and monster and field)
    do: also(destroy(that_target), impose(lasting, skips(draw, you)))

One Day of Peace:
  digest: 0d53fb3c39d1
  1: {kind: activation, do: 'if_you_do(draw(1, each), impose(their_next_turn, no_damage(takes_damage(each))))'}

One-Kuri-Way:
  digest: db4b3fbf5baa
  1:
    kind: activation
    target: pick(1, link_rating == 1 and monster and gy)
    do: >-
      either(shuffle_in(target), only_if(fits(target, yours), special_summon(target), special_summon(target,
      to_their_field)))

Onomatopickup:
  digest: c19755770bd0
  2:
    kind: ignition
    target: >-
      pick(1, (archetype("Zubaba") or archetype("Gagaga") or archetype("Gogogo") or archetype("Dododo")) and monster and
      yours and field and level >= 1)
    do: >-
      give(face_up and monster and yours and field and level >= 1 and not shares(level, target), turn,
      level_becomes(of(target, level)))

Opening of the Spirit Gates:
  digest: 3241b39a0737
  1:
    kind: activation
    do: >-
      add(pick(1, monster and (named("Uria, Lord of Searing Flames", "Hamon, Lord of Striking Thunder",
      "Raviel, Lord of Phantasms") or mentions("Uria, Lord of Searing Flames") or
      mentions("Hamon, Lord of Striking Thunder") or mentions("Raviel, Lord of Phantasms")) and yours and deck))

Original Bamboo Sword:
  digest: 4a86e51982ea
  2:
    kind: trigger
    when: its_monster and takes_damage(opponent) and by_battle and directly
    do: destroy(monster and theirs and field)

Ostinato:
  digest: c5fef7802900
  1-2:
    kind: activation
    provided: not exists(monster and yours and field)
    do: >-
      if_you_do(fusion_summon(archetype("Melodious") and fusion and yours and extra, yours and (hand or deck),
      count(picked) == 2), give(them, turn, once(phase(end), if_you_do(destroy(it), only_if(count(used_for(it) and yours
      and gy) == 2, may(special_summon(pick(2, used_for(it) and yours and gy))))))))

Otherworld - The "A" Zone:
  digest: 0791716d43c5
  1:
    kind: continuous
    provided: at(calculation) and exists(battling and archetype("Alien") and yours)
    applies: each(battling and theirs, gains_atk(-300), gains_def(-300))

Outrigger Extension:
  digest: 1a7ef7633156
  2-3:
    kind: ignition
    target: pick(1, archetype("Infinitrack") and xyz and monster and yours and field)
    do: >-
      also(overlay(pick(1, machine and xyz and yours and extra and rank == of(target, rank) + 2), that_target),
      impose(turn, cannot(summoned(special) and by(you) and not (earth and machine))))
    limit: turn

Overexaggeration:
  digest: 9ba7ec7310fa
  1:
    kind: activation
    provided: at(damage_start) and count(battling) == 2
    modes:
      - {do: 'change_position(attacker, in_defense)'}
      - {do: add(attack_target)}
      - {do: 'only_if(count(battling and field) == 2, destroy(battling))'}

Painful Decision:
  digest: d9c9313ab68f
  1:
    kind: activation
    do: >-
      if_you_do(send(pick(1, level <= 4 and normal and monster and yours and deck, exists(monster and yours and deck and
      shares(name, picked) and not picked))), add(pick(1, monster and yours and deck and shares(name, those(send)))))

Parallel Teleport:
  digest: 9c07543e72cb
  1:
    kind: activation
    cost: tribute(pick(1, psychic and monster and yours and field and level >= 1))
    do: >-
      then(special_summon(pick(1, level <= 7 and psychic and monster and yours and (deck or extra))), lose_lp(1000 *
      difference(of(paid, original_level), of(those(summon), level))))

Paralyzing Chain:
  digest: 58045991ab49
  1: {kind: trigger, if: sent and theirs and was(deck) and by_effect, mandatory: true, do: damage(300)}

Paralyzing Potion:
  digest: ecf53cc45dcc
  1:
    - {kind: restriction, applies: equips_only(not machine)}
    - {kind: continuous, applies: 'each(its_monster, cannot(attacks))'}

Parametalfoes Fusion:
  digest: 243547493439
  1:
    kind: activation
    do: >-
      fusion_summon(archetype("Metalfoes") and fusion and yours and extra, yours and (hand or field or (extra and
      face_up)), count(picked and hand) <= 1 and count(picked and field) <= 1 and count(picked and extra) <= 1)

Pendulum Call:
  digest: 147af57f2c35
  1:
    kind: activation
    provided: not happened(activated and by(you) and archetype("Magician") and pendulum_zone and not as_card)
    cost: discard(pick(1, card and yours and hand))
    do: >-
      also(add(pick(2, archetype("Magician") and pendulum and monster and yours and deck, different(name))),
      impose(their_next_turn, each(archetype("Magician") and card and yours and pendulum_zone,
      indestructible(by_effect))))
  3: []

Pendulum Paradox:
  digest: 58633b1549c8
  1:
    kind: activation
    do: >-
      add(pick(2, face_up and pendulum and monster and yours and extra, different(name) and highest(picked, scale) ==
      lowest(picked, scale)))

Pendulum Pendant:
  digest: 046a0c14aece
  2:
    kind: ignition
    from: gy
    cost: banish(this)
    target: pick(1, card and pendulum_zone and scale >= 1)
    do: give(target, lasting, scale_becomes(scale - 1))

Pendulum Rising:
  digest: dc78234ff9c4
  1:
    kind: activation
    cost: >-
      send(pick(1, monster and yours and field and original_level >= 1, exists(pendulum and monster and yours and deck
      and level == of(picked, original_level))))
    do: >-
      if_you_do(special_summon(pick(1, pendulum and monster and yours and deck and level == of(paid, original_level))),
      give(them, turn, once(phase(end), destroy(it))))

Pendulum Storm:
  digest: 239c624d08d6
  1:
    kind: activation
    do: then(destroy(card and pendulum_zone), may(destroy(pick(1, spell_trap and theirs and field))))

Perform Puppet:
  digest: 55a5812aff4f
  1:
    kind: ignition
    cost: >-
      banish(pick(1, archetype("Gimmick Puppet") and monster and yours and gy and level >= 1, exists(face_up and monster
      and yours and field and level != of(picked, level))))
    do: give(face_up and monster and yours and field and level >= 1, turn, level_becomes(of(paid, level)))

Pestilence:
  digest: ab4db0c7d869
  3:
    kind: trigger
    if: phase(standby)
    mandatory: true
    provided: turn_of(you)
    do: only_if(exists(its_monster and yours), damage(500, you), damage(500))

Phalanx Pike:
  digest: 18227300e5b5
  1: {kind: continuous, applies: 'each(its_monster, gains_atk(900 * count(card and gy and shares(name, its_monster))))'}

Photon Booster:
  digest: 1b854c554f0c
  1:
    kind: activation
    target: pick(1, level <= 4 and light and face_up and monster and field and not token)
    do: give(face_up and monster and field and shares(name, target), turn, atk_becomes(2000))

Photon Generator Unit:
  digest: bbf5c4bfa79b
  1-2:
    kind: activation
    cost: tribute(pick(2, named("Cyber Dragon") and monster and yours and field))
    do: special_summon(pick(1, named("Cyber Laser Dragon") and yours and (hand or deck or gy)))

Photon Hand:
  digest: c91c9b0d6102
  1-2:
    kind: activation
    provided: exists((archetype("Photon") or archetype("Galaxy")) and monster and yours and field)
    cost: pay(1000)
    target: >-
      pick(1, monster and theirs and field and (xyz or exists(named("Galaxy-Eyes Photon Dragon") and yours and field)))
    do: take_control(target)

Photon Stream of Destruction:
  digest: 87c5a748a3ff
  1-2:
    kind: activation
    provided: >-
      exists(archetype("Galaxy-Eyes") and monster and yours and field) and (turn_of(you) or
      exists(named("Galaxy-Eyes Photon Dragon") and yours and field))
    target: pick(1, card and field and not this)
    do: banish(that_target)

Photon Veil:
  digest: 9c63dc39476b
  1-2:
    kind: activation
    do: >-
      then(shuffle_in(pick(3, light and monster and yours and hand)), add(up_to(3, level <= 4 and light and monster and
      yours and deck, same(name))))

Piri Reis Map:
  digest: 3ca64041a524
  1-2:
    kind: activation
    provided: during(main1) and phase_start
    do: >-
      if_you_do(found := add(pick(1, atk == 0 and monster and yours and deck)), also(lose_lp(lp(you) - half(lp(you))),
      impose(next_turn, cannot(activated and by(you) and shares(name, found) and not happened(summoned(normal) and
      by(you) and shares(name, found)) and not happened_last_turn(summoned(normal) and by(you) and shares(name, found)
      and since_applied)))))

Play the Diabell:
  digest: 4cbb9fac5e63
  1:
    kind: activation
    if: sent and by_cost and (spell or trap)
    do: send(pick(1, (illusion or spellcaster) and monster and yours and (hand or deck or extra)))
  2:
    kind: ignition
    from: gy
    cost: also(banish(this), banish(pick(2, spell_trap and yours and gy and not this)))
    do: special_summon(pick(1, archetype("Diabell") and monster and yours and (hand or gy)))

Possessed Destiny:
  digest: 23c0f9160dd4
  1:
    kind: activation
    target: pick(1, face_up and monster and field)
    do: >-
      then(special_summon(pick(1, (archetype("Charmer") or archetype("Familiar-Possessed")) and monster and yours and
      (hand or deck or gy) and shares(attribute, target)), in_attack_or_set), may(change_position(that_target,
      face_down)))

Pot of Dichotomy:
  digest: c503128cf223
  1:
    kind: activation
    provided: during(main1) and phase_start
    target: pick(3, monster and yours and gy, different(type))
    do: then(shuffle_in(all_targets), draw(2))

Pot of Extravagance:
  digest: b7b9c97aa8da
  1-2:
    kind: activation
    provided: during(main1) and phase_start
    cost: >-
      either(banish_face_down(at_random(3, face_down and card and yours and extra)), banish_face_down(at_random(6,
      face_down and card and yours and extra)))
    do: also(draw(per(of(paid, 1), 3)), impose(turn, cannot(drawn and yours and by_effect)))

Pot of Riches:
  digest: 2d50fc836a3a
  1:
    kind: activation
    do: then(shuffle_in(pick(3, pendulum and monster and yours and (gy or (extra and face_up)))), draw(2))
    oath: summoned(special) and by(you) and not summoned(pendulum)
  3: []

Pot of Sloth:
  digest: 1bfc0137c3f3
  1-2:
    kind: activation
    do: >-
      also(then(draw(count(card and theirs and field)), only_if(of(those(draw), 1) >= 2, to_bottom(pick(of(those(draw),
      1) - 1, card and yours and hand)))), impose(turn, cannot(activated and as_card and by(you) and
      named("Pot of Sloth"))))
    provided: exists(card and theirs and field)

Power Pickaxe:
  digest: 0ad7eb8f49ce
  1:
    kind: ignition
    target: pick(1, monster and theirs and gy and level <= of(its_monster, level))
    do: if_you_do(banish(target), give(its_monster, turn, gains_atk(500)))
    limit: turn

Prank-Kids Place:
  digest: 14e187ef7ca2
  2:
    kind: trigger
    if: summoned(fusion) and by(you) and archetype("Prank-Kids")
    provided: not damage_step
    do: give(face_up and monster and yours and field, lasting, gains_atk(500))
    limit: turn
  3:
    kind: trigger
    if: summoned(link) and by(you) and archetype("Prank-Kids")
    provided: not damage_step
    do: give(face_up and monster and theirs and field, lasting, gains_atk(-500))
    limit: turn

Pre-Preparation of Rites:
  digest: e62f0e7c2d01
  1:
    kind: activation
    do: >-
      both(add(pick(1, ritual and spell and yours and deck)), add(pick(1, ritual and monster and yours and (deck or gy)
      and mentioned_on(those(add)))))

Precious Cards from Beyond:
  digest: b18a70c94f40
  1: {kind: trigger, when: summoned(tribute) and by(you) and materials_used >= 2, mandatory: true, do: draw(2)}

Pride of the Weak:
  digest: 4f60f0791192
  1:
    kind: trigger
    mandatory: true
    when: sent and destroyed and by_battle and was(theirs) and by_card(level <= 2 and yours)
    provided: not exists(card and yours and hand)
    do: only_if(not exists(card and yours and hand), draw(2))

Primal Cry:
  digest: 0363ad8c80ac
  3:
    kind: trigger
    from: gy
    if: phase(end) and turn_of(you)
    cost: banish(this)
    target: pick(1, ritual and monster and yours and gy and underwent(sent and was(field)))
    do: special_summon(target)

Primal Seed:
  digest: 78a1bf8755c9
  1:
    kind: activation
    provided: >-
      exists((named("Black Luster Soldier - Envoy of the Beginning") or
      named("Chaos Emperor Dragon - Envoy of the End")) and field)
    target: pick(2, card and yours and banishment)
    do: add(all_targets)

Promotion:
  digest: 2253cb9305ae
  1:
    kind: activation
    target: pick(1, level <= 3 and earth and warrior and monster and yours and field)
    do: >-
      then(if_you_do(send(target), special_summon(pick(1, level >= 4 and earth and warrior and monster and yours and
      deck))), only_if(exists(archetype("Puppet") and monster and yours and field and originally(EARTH) and
      originally_type(Warrior)), give(them, lasting, gains_atk(100 * count(card and theirs and gy)), gains_def(100 *
      count(card and theirs and gy)))))

Psi-Station:
  digest: f4cf8fedffb0
  1-2:
    kind: trigger
    when: summoned(normal) and psychic
    cost: pay(500)
    do: give(event_card and field, lasting, gains_level(1), gains_atk(300))

Psychic Feel Zone:
  digest: 27583d0aa0f1
  1:
    kind: activation
    target: >-
      such_that(together(pick(1, tuner and psychic and monster and yours and banishment and level >= 1), pick(1, not
      tuner and psychic and monster and yours and banishment and level >= 1)), exists(psychic and synchro and yours and
      extra and level == of(picked, level)))
    do: >-
      if_you_do(return_to_gy(all_targets), special_summon(pick(1, psychic and synchro and monster and yours and extra
      and level == of(nth_target(1) or nth_target(2), level)), in_defense))

Pyramid Energy:
  digest: dab74cf8a53b
  1:
    kind: activation
    modes:
      - {do: 'give(face_up and monster and yours and field, turn, gains_atk(200))'}
      - {do: 'give(face_up and monster and yours and field, turn, gains_def(500))'}

Quick Charger:
  digest: c780181ee000
  1:
    kind: activation
    target: pick(2, level <= 4 and archetype("Batteryman") and monster and yours and gy)
    do: add(target)

Quill Pen of Gulldos:
  digest: 76339dfbdc30
  1:
    kind: activation
    target: together(winds := pick(2, wind and monster and yours and gy), other := pick(1, card and field))
    do: only_if(count(winds and gy) == 2, if_you_do(shuffle_in(winds), add(other)))

R - Righteous Justice:
  digest: 05127366419f
  1:
    kind: activation
    provided: exists(archetype("Elemental HERO") and yours and field)
    do: destroy(pick(count(archetype("Elemental HERO") and yours and field), spell_trap and field))

Radiant Typhoon Vision:
  digest: 9887a0d6d903
  2.1:
    do: >-
      then(draw(2), only_if(exists((archetype("Radiant Typhoon") or quick_play) and card and yours and hand),
      discard(pick(1, (archetype("Radiant Typhoon") or quick_play) and card and yours and hand)), discard(card and yours
      and hand)))

Ragged Records of Rites:
  digest: de202d04225c
  1:
    kind: activation
    do: >-
      if_you_do(reveal(pick(1, ritual and spell and yours and (hand or deck), exists(monster and yours and deck and
      mentions_any(picked)))), add(pick(1, monster and yours and deck and mentions_any(those(reveal)))))

Raimei:
  digest: 7149e055a6b0
  1: {kind: activation, do: damage(300)}

Rain of Mercy:
  digest: 50c4c5cb3f95
  1: {kind: activation, do: 'gain(1000, each)'}

Rainbow Bridge of the Heart:
  digest: fdeac1025f44
  5:
    kind: trigger
    if: is_placed and archetype("Crystal Beast") and yours
    provided: even_in_damage_step
    target: pick(1, card and theirs and field)
    do: only_if(exists(target and field), add(target or this))

Raptor's Ultimate Mace:
  digest: 7ddc20f52edc
  3:
    kind: trigger
    when: its_monster and attacked and against(atk > of(its_monster, atk))
    do: >-
      if_you_do(add(pick(1, archetype("Rank-Up-Magic") and spell and yours and deck)), impose(damage_step,
      no_damage(takes_damage(you) and by_battle)))

Rare Value:
  digest: 18857caf4387
  1:
    kind: activation
    provided: count(archetype("Crystal Beast") and card and yours and spell_zone) >= 2
    do: >-
      if_you_do(send(picked_by(pick(1, archetype("Crystal Beast") and card and yours and spell_zone), opponent)),
      draw(2))

Realm Elegy:
  digest: 983d8e69b8c6
  2:
    kind: trigger
    from: gy
    if: destroyed and (by_battle or by_effect) and was(face_up and tuner and monster and yours and field)
    provided: exists(named("Visas Starfrost") and field)
    cost: banish(this)
    target: pick(1, event_card and (gy or banishment))
    do: add(target)

Realm Eulogy:
  digest: 09015ecd3c90
  1:
    kind: activation
    target: >-
      together(mine := pick(1, monster and yours and field), other := pick(1, effect and monster and theirs and field
      and not is_negated))
    do: >-
      then(if_you_do(destroy(mine and yours), give(other and theirs, turn, negated)),
      only_if(exists(named("Visas Starfrost") and field), may(destroy(other))))

Realm Resonance:
  digest: 4c362461f7d5
  1.2:
    do: >-
      if_you_do(shuffle_in(together(pick(1, named("Visas Starfrost") and monster and yours and (gy or (face_up and
      (field or banishment)))), pick(4, monster and yours and (gy or (face_up and (field or banishment))) and atk ==
      1500 and defense == 2100))), special_summon(pick(1, archetype("Visas") and synchro and monster and yours and
      extra), as_synchro))

Reasoning:
  digest: a02b8a990319
  1-3:
    kind: activation
    provided: free_to_summon(not special_summon_only)
    do: >-
      only_if(free_to_summon(not special_summon_only),
      then(make(opponent, called := pick_amount(1, 12)), excavate_until(monster and not special_summon_only),
      only_if(exists(excavated and monster and not special_summon_only and level == called), send(excavated),
      also(special_summon(excavated and monster and not special_summon_only), only_if(exists(excavated and deck),
      send(excavated and deck))))))

Rebellion:
  digest: 3373fb9e2078
  1:
    kind: activation
    provided: during(battle)
    target: pick(1, monster and theirs and field)
    do: also(take_control(target, battle_phase), impose(turn, cannot(attacks and yours and not target)))

Red-Eyes Transmigration:
  digest: 253136648387
  1-2:
    kind: activation
    do: >-
      ritual_summon(named("Lord of the Red") and yours and hand, yours and (hand or field or (gy and
      archetype("Red-Eyes"))))

Regenesis Cycle:
  digest: a7c975ca45df
  1:
    kind: activation
    provided: exists(face_up and monster and yours and field and (original_atk == 2500 or original_def == 2500))
    target: up_to(1 + lesser(1, count(named("Regenesis Lord") and yours and field)), card and theirs and field)
    do: banish(target)

Rekindling:
  digest: 7edccf66512c
  1:
    kind: activation
    do: >-
      if_you_do(special_summon(as_many(free_zones(you), fire and monster and yours and gy and defense == 200)),
      give(them, turn, once(phase(end), banish(it))))

Release Brainwashing:
  digest: 2ade7b20d6a7
  1:
    kind: activation
    if: tributed and was(monster and (hand or field))
    provided: not damage_step
    target: pick(1, face_up and monster and theirs and field)
    do: >-
      only_if(fits(target, owned_by(you)), if_you_do(take_control(target), give(target, turn, once(phase(end),
      add(it)))), give(target, turn, negated))

Reload:
  digest: 42d22a1f907a
  1-2: {kind: activation, do: 'then(shuffle_in(card and yours and hand), draw(count(those(add))))'}

Reptilianne Poison:
  digest: 3e0a6d15a26a
  1-2:
    kind: activation
    provided: exists(archetype("Reptilianne") and monster and yours and field)
    target: pick(1, defense_position and monster and theirs and field)
    do: if_you_do(change_position(that_target, in_attack), give(them, lasting, atk_becomes(0)))

Reptilianne Ramifications:
  digest: 52475d6fcddb
  1:
    kind: activation
    cost: send(pick(1, card and yours and hand and not this))
    modes:
      - do: >-
          after_that(add(pick(1, archetype("Reptilianne") and monster and yours and deck)), add(pick(1,
          archetype("Reptilianne") and spell_trap and yours and deck and not named("Reptilianne Ramifications"))))
      - do: >-
          after_that(add(pick(1, archetype("Reptilianne") and monster and yours and deck)), give(pick(1, face_up and
          monster and theirs and field and atk >= 1), lasting, atk_becomes(0)))
      - do: >-
          after_that(add(pick(1, archetype("Reptilianne") and spell_trap and yours and deck and not
          named("Reptilianne Ramifications"))), give(pick(1, face_up and monster and theirs and field and atk >= 1),
          lasting, atk_becomes(0)))

Reverse of Neos:
  digest: d921beef7f82
  1-3:
    kind: activation
    when: destroyed and was(face_up and archetype("Neos") and fusion and monster and yours and field)
    provided: perhaps_in_damage_step
    do: >-
      if_you_do(special_summon(pick(1, named("Elemental HERO Neos") and yours and deck), in_attack), give(those(summon),
      turn, gains_atk(1000)), give(those(summon), turn, once(phase(end) and this_turn_only, destroy(it))))

Ride of the Valkyries:
  digest: f60a343c1282
  1-3:
    kind: activation
    do: >-
      also(if_you_do(special_summon(at_least(1, archetype("Valkyrie") and monster and yours and hand, different(name))),
      only_if(count(those(summon)) >= 3, impose(next_turn, no_damage(takes_damage(you) and by_battle)))), impose(turn,
      once(phase(end), shuffle_in(monster and yours and field))))

Rikka Flurries:
  digest: 051e5cff1a8f
  1:
    kind: trigger
    if: tributed and was(archetype("Rikka") and monster and yours and field)
    provided: not damage_step
    do: make(opponent, tribute(pick(1, monster and theirs and field)))

Ring of Defense:
  digest: 627c172b7c12
  1:
    kind: activation
    when: activated and trap and would_damage(each)
    do: while_answered(no_damage(takes_damage(each) and by_effect))

Ritual Cage:
  digest: 91ef7ceaf775
  1:
    kind: continuous
    provided: exists(battling and ritual and yours)
    applies: no_damage(takes_damage(you) and by_battle)

Ritual of Grace:
  digest: d1fa4f4a292e
  1-2:
    kind: activation
    do: ritual_summon(named("Divine Grace - Northwemko") and yours and hand, yours and (hand or field))
  3:
    kind: ignition
    from: gy
    cost: banish(this)
    target: pick(1, ritual and monster and yours and field)
    do: give(target, turn, cannot(targeted))

Rocket Pilder:
  digest: 2700f66b4dd1
  1: {kind: continuous, applies: 'each(its_monster and attacker, indestructible(by_battle))'}

Royal Straight:
  digest: 65de3ee43b43
  1:
    kind: activation
    do: >-
      then(send(together(pick(1, named("Queen's Knight") and yours and (hand or (face_up and monster and field))),
      pick(1, named("King's Knight") and yours and (hand or (face_up and monster and field))), pick(1,
      named("Jack's Knight") and yours and (hand or (face_up and monster and field))))), special_summon(pick(1, monster
      and yours and (hand or deck or extra or gy) and mentions("Queen's Knight") and mentions("King's Knight") and
      mentions("Jack's Knight"))))

Ruins of the Divine Dragon Lords:
  digest: a227d04514db
  1:
    kind: trigger
    if: summoned(special) and not was(gy)
    mandatory: true
    provided: exists((level == 7 or level == 8) and dragon and monster and yours and field)
    do: give(event_card and face_up, turn, negated)

Ruthless Denial:
  digest: fa58d06cf5f0
  1:
    kind: activation
    target: pick(1, monster and yours and field)
    do: if_you_do(send(target), send(at_random(1, card and theirs and hand)))
