A Bao A Qu, the Lightless Shadow:
  digest: 240bf5349a22
  2.2:
    do: if_you_do(banish_until(this, turn), special_summon(pick(1, (light or dark) and monster and yours and gy)))
  3:
    kind: trigger
    if: phase(standby)
    provided: turn_of(you)
    do: >-
      then(draw(distinct(type, monster and yours and gy)), to_bottom(pick(count(those(draw)), card and yours and hand)))

Abyss Actor - Hyper Director:
  digest: 9f32ddb955d6
  1: {materials: 'pick(1, archetype("Abyss Actor") and pendulum and monster)'}
  2:
    kind: ignition
    target: >-
      pick(1, card and yours and pendulum_zone, exists(archetype("Abyss Actor") and pendulum and monster and yours and
      (deck or (extra and face_up)) and not shares(name, picked)))
    do: >-
      also(then(special_summon(target), place_as_scale(pick(1, archetype("Abyss Actor") and pendulum and monster and
      yours and (deck or (extra and face_up)) and not shares(name, target)))), impose(turn, cannot(summoned(normal,
      special) and by(you) and not archetype("Abyss Actor"))))

Ace★Spades Speculation:
  digest: 3b5b8adfcbc9
  4:
    - kind: continuous
      provided: fits(this, attack_position)
      applies: each(this, gains_atk(highest(face_up and monster and theirs and field, original_atk)))
    - kind: continuous
      provided: fits(this, defense_position)
      applies: each(this, indestructible(by_battle or by_effect))

Adamancipator Risen - Dragite:
  digest: 0be3bfbba93b
  2:
    kind: ignition
    do: >-
      also(if_you_do(excavate(5), may(add(up_to(count(excavated and rock and monster), card and theirs and field)))),
      to_bottom(excavated))

Adamancipator Risen - Tiamite:
  digest: 4302f8d5f056
  3:
    kind: quick
    when: activated and by(opponent) and monster and field
    do: >-
      also(if_you_do(excavate(5), may(add(up_to(count(excavated and rock and monster), card and theirs and field)))),
      to_bottom(excavated))

Aegaion the Sea Castrum:
  digest: 85b19662a69a
  2:
    kind: quick
    do: >-
      if_you_do(banish(at_random(1, face_down and monster and theirs and extra)), give(this, lasting,
      atk_becomes(of(those(banish), atk))))
  3:
    kind: quick
    cost: detach(pick(1, material))
    target: >-
      pick(1, monster and theirs and banishment and ((fusion and exists(fusion and monster and theirs and field)) or
      (synchro and exists(synchro and monster and theirs and field)) or (xyz and exists(xyz and monster and theirs and
      field))))
    do: >-
      if_you_do(back := shuffle_in(target), destroy(pick(1, monster and theirs and field and ((fusion and fits(back,
      fusion)) or (synchro and fits(back, synchro)) or (xyz and fits(back, xyz))))))

Aerial Eater:
  digest: 44c572ad716b
  3:
    kind: ignition
    from: gy
    cost: >-
      banish(pick(2, level >= 6 and fiend and monster and yours and gy and not named("Aerial Eater"), same(attribute)))
    do: special_summon(this)

Akashic Magician:
  digest: b805655ed5f6
  4:
    kind: ignition
    cost: declare_name
    do: >-
      then(excavate(of(monster and co_linked_to_this, link_rating)), also(add(excavated and declared), send(excavated)))
    provided: co_linked
    limit: turn

Alchemic Magician:
  digest: c525d7ff6c5f
  3:
    kind: trigger
    if: phase(end) and turn_of(you)
    cost: also(detach(pick(1, material)), send(pick(1, card and yours and hand)))
    do: set(pick(1, spell and yours and deck))
    limit: turn

Ally of Justice Decisive Armor:
  digest: 8c1ba638cc02
  2.3:
    cost: send(card and yours and hand)
    do: >-
      then(if_you_do(reveal(card and theirs and hand), gone := send(light and monster and theirs and hand)),
      damage(of(gone, atk)))

Altergeist Hexstia:
  digest: 448df9f4e54d
  2:
    kind: continuous
    applies: each(this, gains_atk(of(archetype("Altergeist") and monster and field and pointed, original_atk)))

Ancient Fairy Life Dragon:
  digest: 4166230b8ebf
  2:
    kind: trigger
    if: this and summoned(synchro)
    do: >-
      only_if(exists(named("World of Spirits") and field), add(pick(1, yours and deck and ((light and (beast or plant or
      fairy) and monster) or named("Eternal Sunshine")))), draw(1))
  4:
    kind: continuous
    applies: >-
      each((named("Ancient Fairy Dragon") or mentions("Ancient Fairy Dragon")) and monster and yours and field,
      attacks_in_defense(defense))

Ancient Gear Ballista:
  digest: 2a6c6650ddaf
  3:
    kind: ignition
    target: >-
      together(spell_trap and yours and field, face_up and monster and theirs and field and (atk > 0 or defense > 0))
    do: if_you_do(destroy(nth_target(1)), give(nth_target(2) and theirs, turn, atk_becomes(0), def_becomes(0)))

Ancient Sacred Wyvern:
  digest: 4024e1d76dc2
  2-3: {kind: continuous, applies: 'each(this, gains_atk(lp(you) - lp(opponent)))'}

Antidote Nurse:
  digest: 1e890741304c
  2:
    kind: quick
    cost: detach(pick(1, material))
    target: pick(1, face_up and monster and field and (atk != original_atk or defense != original_def))
    do: >-
      also(give(target, lasting, atk_becomes(original_atk), def_becomes(original_def)), only_if(exists(target and
      yours), give(target, turn, indestructible(by_battle or by_effect))))

Appliancer Dryer Drake:
  digest: 8f108c2000c7
  4:
    kind: quick
    provided: turn_of(you) and during(battle) and not damage_step and co_linked and main_monster_zone
    do: >-
      if_you_do(other := choose(pick(1, face_up and archetype("Appliancer") and monster and yours and field and
      main_monster_zone and not this)), switch_zones(this, other), give(other, turn, attacks_per_turn(2)))
    limit: turn
  5: {kind: trigger, when: this and attacked and not co_linked, do: negate_attack, limit: turn}

Appliancer Kappa Scale:
  digest: ffa1269fb4f0
  4:
    kind: ignition
    cost: tribute(this)
    provided: not co_linked
    do: special_summon(pick(1, level <= 4 and archetype("Appliancer") and monster and yours and gy))

Appliancer Laundry Dragon:
  digest: c9e20e6914e2
  5:
    kind: trigger
    if: reaches(after_calculation)
    provided: not co_linked and exists(foe)
    do: if_you_do(destroy(foe), damage(of(them, original_atk)))
    limit: turn

Appliancer Propelion:
  digest: a82c7f979a25
  5:
    kind: quick
    provided: at(calculation) and not co_linked and exists(foe)
    do: give(foe, calculation, atk_becomes(0))
    limit: turn

Arcana Extra Joker:
  digest: a8b17620b5e6
  2:
    kind: quick
    when: activated and (as_card or monster) and targets((this or pointed) and field)
    cost: discard(pick(1, card and yours and hand and shares(card_type, event_card)))
    do: negate_activation
    limit: turn

Arcana Knight Joker:
  digest: fcac3ea27b6d
  2: {kind: restriction, applies: exact_materials}
  3:
    kind: quick
    when: activated and (as_card or monster) and targets(this and field)
    cost: discard(pick(1, card and yours and hand and shares(card_type, event_card)))
    do: negate_effect
    limit: turn

Armillyre, the Starleader Dragon:
  digest: 37f41de16957
  3:
    kind: ignition
    target: pick(1, face_up and monster and field and pointed and level >= 1)
    do: >-
      if_you_do(special_summon(pick(1, monster and yours and hand and original_level == of(target, original_level)),
      to_pointed_zone, in_defense), give(them, lasting, negated))

Arms of Genex Return Zero:
  digest: f83391f21b72
  2-3:
    kind: quick
    when: activated and by(opponent) and monster
    cost: banish(pick(1, monster and yours and gy and shares(attribute, event_card) and not paid_before(attribute)))
    do: if_you_do(negate_activation, destroy(event_card))
  4:
    kind: ignition
    target: up_to(6, archetype("Genex") and monster and yours and (banishment or gy), different(attribute))
    do: then(shuffle_in(target), may(destroy(up_to(count(those(add)), card and spell_zone))))
    limit: turn

Artifact Dagda:
  digest: 1f393f26b5f4
  2:
    kind: quick
    when: activated and field and not as_card and not this
    do: >-
      if_you_do(set(pick(1, archetype("Artifact") and monster and yours and (hand or deck))), give(them, their_turn,
      once(phase(end) and turn_of(opponent), destroy(it))))

Artifact Durendal:
  digest: 53d2306c9026
  2:
    kind: quick
    cost: detach(pick(1, material))
    limit: turn
    modes:
      - when: activated and ((monster and field) or (as_card and normal))
        do: rewrite(destroy(pick(1, spell_trap and theirs and field)))
      - do: >-
          then(shuffle_in(card and hand), also(draw(count(those(add) and yours)), draw(count(those(add) and theirs),
          opponent)))

Artorigus, King of the Noble Knights:
  digest: a28a3d7b8936
  3:
    kind: ignition
    cost: detach(pick(1, material))
    do: >-
      destroy(up_to(count(archetype("Noble Arms") and equip_card and spell and yours and field), spell_trap and field))
    limit: turn

ASHLAN U1000:
  digest: 8413aecec21a
  1: {materials: 'pick(2, monster, different(type) and different(attribute))'}
  2: {kind: continuous, applies: 'each(ritual and monster and field and pointed and yours, piercing)'}
  4:
    kind: ignition
    cost: reveal(pick(1, ritual and monster and yours and hand))
    do: add(pick(1, ritual and monster and not shares(type, paid) and not shares(attribute, paid) and yours and deck))

Ashura King:
  digest: 445115f61af1
  2: {kind: continuous, applies: 'each(this, attacks_per_turn(materials_held))'}

Assault Blackwing - Kusanagi the Gathering Storm:
  digest: 7202a061a45b
  2:
    kind: continuous
    provided: was_summoned(synchro) and made_with(archetype("Blackwing"))
    applies: each(this, is_tuner)
  3:
    kind: continuous
    applies: >-
      on_arrival(only_if(was_summoned(synchro) and made_with(synchro), give(this, turn,
      gains_atk(materials_total(synchro, printed_atk)))))

Auram the World Chalice Blademaster:
  digest: b5e132d414c7
  2:
    kind: continuous
    applies: each(this, gains_atk(300 * distinct(name, archetype("World Legacy") and monster and yours and gy)))

Baba Barber:
  digest: 40063b39fe3e
  2:
    kind: trigger
    if: reaches(battle_start)
    target: pick(1, monster and field and (this or pointed))
    do: banish_until(target, turn)

Baby Tiragon:
  digest: 7d4a3d205156
  2:
    kind: ignition
    provided: during(main1)
    cost: detach(pick(1, material))
    target: pick(1, level == 1 and monster and yours and field)
    do: give(target, lasting, attacks_directly)

Backup Supervisor:
  digest: 2deb1b632132
  2:
    kind: trigger
    if: reaches(damage_end)
    provided: >-
      was_summoned(link) and made_with(named("Backup Secretary")) and exists(battling and yours and pointed and
      underwent(battled)) and fits(attack_target, card)
    do: special_summon(pick(1, cyberse and monster and yours and hand))

Battlewasp - Halberd the Charge:
  digest: da5e57bae061
  2:
    kind: quick
    provided: at(calculation) and exists(this and attacker) and exists(foe and atk >= of(this, atk))
    do: give(foe, calculation, atk_becomes(half(atk)))
    limit: battle

Battlin' Boxer Cheat Commissioner:
  digest: 9324ccd0bd96
  2: {kind: continuous, applies: 'each(monster and theirs and field, must_attack)'}
  4:
    kind: trigger
    when: >-
      attacks and ((archetype("Battlin' Boxer") and yours and not this) or against(archetype("Battlin' Boxer") and yours
      and not this))
    cost: detach(pick(2, material))
    do: then(reveal(card and theirs and hand), set(pick(1, spell and card and theirs and hand)))

Battlin' Boxer King Dempsey:
  digest: 33a0d18a5038
  2:
    kind: trigger
    if: this and summoned(special)
    do: >-
      either(add(pick(1, ((level <= 4 and fire and warrior and monster) or (archetype("Battlin' Boxing") and
      spell_trap)) and yours and deck)), send(pick(1, ((level <= 4 and fire and warrior and monster) or
      (archetype("Battlin' Boxing") and spell_trap)) and yours and deck)))

Beatrice, Lady of the Eternal:
  digest: 8a8e3d38afdc
  2-5:
    - kind: procedure
      from: extra
      cost: send(pick(1, archetype("Burning Abyss") and monster and yours and hand))
      do: overlay(this, pick(1, face_up and archetype("Dante") and monster and yours and field))
    - kind: quick
      provided: not underwent(summoned(xyz) and by_procedure and materials_that_were(field) == 1)
      cost: detach(pick(1, material))
      do: send(pick(1, card and yours and deck))
      limit: turn
  6:
    kind: trigger
    if: this and destroyed and (by_battle or by_effect) and sent and by(opponent) and was(yours)
    do: special_summon(pick(1, archetype("Burning Abyss") and monster and yours and extra), ignoring_conditions)

Beelzeus of the Diabolic Dragons:
  digest: a16f44aacc5d
  4:
    kind: ignition
    target: pick(1, face_up and monster and theirs and field and atk > 0)
    do: >-
      also(impose(turn, halve_damage(takes_damage(opponent) and by_battle and exists(this_as_it_lies and battling))),
      if_you_do(give(target and atk > 0, lasting, atk_becomes(0)), gain(of(target, original_atk))))
    limit: turn

Benghalancer the Resurgent:
  digest: fb764aa3b273
  2:
    kind: quick
    provided: during(main)
    target: pick(1, face_up and effect and monster and theirs and field and atk > 0)
    do: if_you_do(damage(of(target, atk), you), add(target))
  3:
    kind: ignition
    from: gy
    cost: banish(at_least(2, link and monster and yours and gy and not this, of(picked, link_rating) == 4))
    do: if_you_do(special_summon(this), give(them, lasting, banished_on_leaving))

Black Luster Soldier - Soldier of Chaos:
  digest: a0da9d3b29a9
  3.2: {do: 'give(this, your_next_turn, once(phase(standby) and turn_of(you), give(it, turn, attacks_per_turn(2))))'}

Black-Winged Assault Dragon:
  digest: dc6e505af771
  2:
    - {kind: restriction, applies: must_be(by_itself or summoned(synchro))}
    - kind: procedure
      from: extra
      cost: >-
        banish(together(pick(1, face_up and tuner and synchro and monster and yours and (field or gy)), pick(1, face_up
        and named("Black-Winged Dragon") and yours and (field or gy))))
      do: special_summon(this)
  3:
    kind: continuous
    applies: >-
      whenever(resolved and monster and by(opponent), if_you_do(add_counters(this, "Black Feather", 1), damage(700)))

Blackfeather Darkrage Dragon:
  digest: 42186b289c81
  2:
    kind: trigger
    when: takes_damage(you)
    do: >-
      then(if_you_do(pick_amount(1, lesser(5, count(card and yours and deck))), send(top(amount, you))),
      only_if(fits(those(send), monster), give(this, lasting, gains_atk(400))))
    limit: turn

Blaze, Supreme Ruler of all Dragons:
  digest: cfde75959bf5
  2:
    kind: ignition
    cost: detach(pick(1, material))
    do: destroy(together(pick(1, card and yours and (hand or field)), pick(1, card and theirs and field)))
    limit: turn
  3:
    kind: ignition
    from: gy
    cost: banish(pick(2, (fire or dragon) and monster and yours and (hand or gy) and not this))
    do: if_you_do(special_summon(this), give(them, lasting, to_bottom_on_leaving))

Blue-Eyes Spirit Dragon:
  digest: d3b9101ed260
  2: {kind: continuous, applies: summons_singly}

Blue-Eyes Twin Burst Dragon:
  digest: e2b6a8135f23
  5:
    kind: trigger
    when: reaches(damage_end)
    provided: exists(this and attacker) and exists(foe and field) and happened(this and battled)
    do: banish(foe and field)

Brave-Eyes Pendulum Dragon:
  digest: a403a1553a80
  2:
    kind: trigger
    when: this and summoned(fusion)
    do: >-
      also(give(face_up and monster and theirs and field, lasting, atk_becomes(0)), impose(turn, cannot(attacks and
      yours and not this_as_it_lies)))
  3: {kind: continuous, applies: negates_links(activated and monster and atk == 0)}
  4:
    kind: trigger
    when: reaches(damage_end)
    provided: exists(this and attacker) and exists(foe and field)
    do: banish(foe and field)

Brotherhood of the Fire Fist - Cardinal:
  digest: 15b3feee6774
  2:
    kind: ignition
    cost: detach(pick(2, material))
    target: >-
      together(pick(2, (archetype("Fire Fist") or archetype("Fire Formation")) and yours and (gy or field)), pick(2,
      face_up and card and theirs and (gy or field)))
    do: shuffle_in(that_target)

Brotherhood of the Fire Fist - Lion Emperor:
  digest: b152317e5d40
  2:
    kind: ignition
    cost: detach(pick(1, material))
    target: pick(1, fire and monster and yours and gy)
    do: >-
      if_you_do(add(that_target), impose(turn, cannot(summoned(normal, special) and by(you) and was(shares(name,
      them)))))
    limit: turn

Bujinki Amaterasu:
  digest: 2ce5af71ad28
  3:
    kind: quick
    cost: detach(pick(1, material))
    limit: turn
    modes:
      - provided: turn_of(you)
        target: pick(1, level <= 4 and monster and yours and banishment)
        do: special_summon(target)
      - provided: turn_of(opponent)
        target: pick(1, level <= 4 and monster and yours and banishment)
        do: add(target)

Buster Blader, the Dragon Destroyer Swordsman:
  digest: e62502aac699
  4:
    kind: continuous
    applies: >-
      each(this, gains_atk(1000 * count(dragon and monster and theirs and (field or gy))), gains_def(1000 * count(dragon
      and monster and theirs and (field or gy))))
  5:
    kind: continuous
    applies:
      - each(dragon and monster and theirs, forced_into(in_defense))
      - cannot(activated and by(opponent) and dragon and monster)

Buster Dragon:
  digest: 43b1191ed3a9
  2: {kind: continuous, applies: 'each(monster and theirs, type_becomes(Dragon))'}

Chaofeng, Phantom of the Yang Zing:
  digest: 5378b020af83
  2:
    kind: continuous
    provided: was_summoned(synchro) and materials_used >= 1
    applies: >-
      cannot(activated and by(opponent) and monster and shares(original_attribute, used_material and
      archetype("Yang Zing")))
  4:
    kind: trigger
    when: destroyed and (by_battle or by_effect) and was(monster and theirs and field)
    do: >-
      special_summon(pick(1, wyrm and monster and yours and deck and shares(original_attribute, event_card)),
      in_defense)
    limit: turn

Charmer Quartet in Bloom:
  digest: ab6ad4a63a0d
  3:
    kind: quick
    provided: during(main)
    target: >-
      pick(2, monster and yours and gy, (same(attribute) and different(type)) or (same(type) and different(attribute)))
    do: >-
      also(special_summon(every_target), give(this or those(summon), next_turn, cannot(used_as(fusion, synchro, xyz,
      link))))
    limit: face-up

Chimeratech Megafleet Dragon:
  digest: 69f9f494bc5b
  1: {materials: 'together(archetype("Cyber Dragon") and monster, at_least(1, monster and extra_monster_zone))'}
  3:
    - {kind: restriction, applies: must_first(by_itself)}
    - kind: procedure
      from: extra
      cost: >-
        send(together(pick(1, archetype("Cyber Dragon") and monster and field), at_least(1, monster and
        extra_monster_zone and (yours or face_up))))
      do: special_summon(this)

Chimeratech Overdragon:
  digest: 7f00035c709e
  3: {kind: trigger, mandatory: true, if: this and summoned(fusion), do: send(card and yours and field and not this)}
  4:
    kind: continuous
    applies: >-
      on_arrival(give(this, lasting, original_atk_becomes(800 * materials_used), original_def_becomes(800 *
      materials_used)))
  5: {kind: continuous, applies: 'each(this, attacks_on_monsters(materials_used))'}

Chimeratech Rampage Dragon:
  digest: 60c9a6c8426e
  3:
    kind: trigger
    when: this and summoned(fusion)
    target: up_to(materials_used, spell_trap and field)
    do: destroy(target)
  4:
    kind: ignition
    provided: during(main1)
    do: >-
      if_you_do(send(up_to(2, light and machine and monster and yours and deck)), give(this, turn, attacks_per_turn(1 +
      count(those(send)))))
    limit: turn

Chronomaly Vimana:
  digest: f2d7a42f50ab
  2:
    kind: quick
    target: >-
      together(first := pick(1, face_up and monster and field), other := pick(1, (xyz or archetype("Chronomaly")) and
      monster and yours and gy and atk >= 1))
    do: then(give(first and exists(other), turn, gains_atk(half(of(other, atk)))), attach(other, this))
    limit: turn

Clara & Rushka, the Ventriloduo:
  digest: 45ac9dc2daa7
  2: {kind: restriction, provided: not during(main2), applies: 'each(this, cannot(summoned(link)))'}

Clear Wing Fast Dragon:
  digest: 118d888803ab
  1:
    kind: ignition
    from: pendulum
    cost: >-
      send(such_that(together(pick(1, face_up and archetype("Speedroid") and tuner and monster and yours and field),
      pick(1, face_up and not tuner and level >= 1 and monster and yours and field)), of(picked, level) == 7))
    do: special_summon(this)

Clear Wing Synchro Dragon:
  digest: eda5f89660fb
  2-4:
    - kind: quick
      when: activated and monster and field and level >= 5 and not this
      do: >-
        if_you_do(negate_activation, destroy(event_card), give(this, turn, gains_atk(of(those(destroy), original_atk))))
      limit: turn
    - kind: quick
      when: activated and monster and targets(level >= 5 and monster and field) and targets_one
      do: >-
        if_you_do(negate_activation, destroy(event_card), give(this, turn, gains_atk(of(those(destroy), original_atk))))
      limit: turn

Coach King Giantrainer:
  digest: 61aa67e3191b
  2:
    kind: ignition
    cost: detach(pick(1, material))
    do: then(if_you_do(draw(1), reveal(those(draw))), only_if(fits(those(draw), monster), damage(800)))
  4: {limit: name-thrice}

Codebreaker Virus Swordsman:
  digest: 8496b1d5dbb4
  2:
    kind: trigger
    when: this and summoned(special)
    provided: co_linked
    do: >-
      either(special_summon(pick(1, named("Codebreaker Zero Day") and yours and (hand or deck or gy)), to_linked_zone),
      special_summon(pick(1, named("Codebreaker Zero Day") and yours and (hand or deck or gy)), to_linked_zone,
      to_their_field))
  3:
    kind: trigger
    from: gy
    if: phase(end)
    provided: turns_here == 0 and came(destroyed and by(opponent) and was(yours))
    do: if_you_do(special_summon(this), give(them, lasting, banished_on_leaving))

Constellar Praesepe:
  digest: 789f3b48593c
  2:
    kind: quick
    provided: >-
      damage_step and (at(damage_start) or at(before_calculation)) and exists(battling and archetype("Constellar") and
      yours)
    cost: detach(pick(1, material))
    do: give(battling and yours and field, turn, gains_atk(1000))
    limit: turn

Constellar Ptolemy M7:
  digest: 9fb3bc98e201
  2-3:
    kind: procedure
    from: extra
    do: >-
      overlay(this, pick(1, archetype("Constellar") and xyz and monster and yours and field and not
      named("Constellar Ptolemy M7")))
  4:
    kind: ignition
    provided: not (underwent(summoned(xyz)) and made_with(xyz))
    cost: detach(pick(1, material))
    target: pick(1, monster and (field or gy))
    do: add(target)
    limit: turn

Cosmic Blazar Dragon:
  digest: 3dd395e25d43
  3:
    kind: quick
    cost: banish_until(this, turn)
    modes:
      - {when: activated and by(opponent), do: 'if_you_do(negate_activation, destroy(event_card))'}
      - {when: would_be_summoned and by(opponent), do: 'if_you_do(negate_summon, destroy(event_card))'}
      - {when: attacks and theirs, do: 'then(negate_attack, end_battle_phase)'}

Cosmic Tree Irmistil:
  digest: 5dbc784a2b31
  3:
    kind: continuous
    applies: whenever(summoned(special) and by(opponent) and face_up and during(main), gain(of(event_card, atk)))
  4:
    kind: quick
    cost: if_you_do(pick_amount(1000, lesser(3000, lp(you)), 1000), pay(amount))
    do: give(this, lasting, gains_atk(amount))
    limit: turn

Crimson Blade Dragon:
  digest: b4313a96a59d
  3:
    kind: trigger
    if: this and summoned(synchro)
    do: >-
      either(add(pick(1, level >= 8 and special_summon_only and monster and yours and (deck or gy))),
      if_you_do(special_summon(pick(1, level >= 8 and special_summon_only and monster and yours and (deck or gy))),
      give(those(summon), lasting, negated)))

Crimson Blader:
  digest: 8fe97c60c828
  2:
    kind: trigger
    if: destroyed and by_battle and by_card(this) and sent and was(theirs)
    mandatory: true
    do: for_player(opponent, impose(your_coming_turn, cannot(summoned(normal, special) and by(you) and level >= 5)))

Crimson Dragon Quetzalcoatl:
  digest: d44dee7fc3b4
  4:
    kind: trigger
    if: this and summoned(synchro)
    do: >-
      also(special_summon(as_many(free_zones(you), dragon and synchro and monster and yours and gy)), impose(turn,
      cannot(summoned(special) and by(you))))

Crimson Nova Trinity the Dark Cubic Lord:
  digest: 2ec202485649
  1: {materials: 'pick(3, named("Crimson Nova the Dark Cubic Lord"))'}

Cross-Sheep:
  digest: 37a8743e6fbc
  2:
    kind: trigger
    if: summoned(special) and pointed
    provided: >-
      not damage_step and (points_to(face_up and (ritual or synchro)) or (points_to(face_up and fusion) and exists(level
      <= 4 and monster and yours and gy and summonable)) or (points_to(face_up and xyz) and exists(face_up and monster
      and theirs and field)))
    do: >-
      after_that(only_if(points_to(face_up and ritual), then(draw(2), discard(pick(2, card and yours and hand)))),
      only_if(points_to(face_up and fusion) and exists(level <= 4 and monster and yours and gy and summonable) and
      free_zones(you) >= 1, special_summon(pick(1, level <= 4 and monster and yours and gy))), only_if(points_to(face_up
      and synchro), give(face_up and monster and yours and field, lasting, gains_atk(700))), only_if(points_to(face_up
      and xyz) and exists(face_up and monster and theirs and field), give(face_up and monster and theirs and field,
      lasting, gains_atk(-700))))

Curse of Dragon, the Magical Knight Dragon:
  digest: e4c3a0845864
  2: {kind: continuous, applies: 'extra_material(level == 7 and dragon and fusion, monster and yours and gy, 99)'}

CXyz Battleship Cherry Blossom:
  digest: ed12505eb126
  2:
    kind: trigger
    mandatory: true
    if: phase(end) and turn_of(opponent)
    provided: count(theirs and hand) > count(yours and hand)
    do: for_player(opponent, discard(pick(1, card and yours and hand)))
    limit: turn

CXyz N.As.Ch. Knight:
  digest: 07f205cabd45
  4:
    kind: ignition
    cost: detach(pick(1, material))
    do: >-
      if_you_do(overlay(pick(1, archetype("Number") and xyz and monster and yours and extra and name_number >= 101 and
      name_number <= 107), this and yours and face_up), give(them, their_next_turn, once(phase(end) and
      turn_of(opponent), destroy(it))))

Daigusto Laplampilica:
  digest: cc17ce7be98a
  3:
    kind: trigger
    if: this and summoned(synchro)
    do: >-
      also(then(if_you_do(special_summon(together(pick(1, archetype("Gusto") and monster and yours and hand), pick(1,
      archetype("Gusto") and monster and yours and deck))), give(those(summon), lasting, negated)),
      synchro_summon(archetype("Gusto") and synchro and yours and extra, count(picked) == 2 and count(picked and
      those(summon)) == 2)), impose(turn, cannot(summoned(special) and by(you) and not wind)))

Dante, Traveler of the Burning Abyss:
  digest: bb4f83cd759b
  2:
    kind: ignition
    cost: >-
      also(detach(pick(1, material)), depth := pick_amount(1, lesser(3, count(card and yours and deck))),
      send(top(depth, you)))
    do: give(this, turn, gains_atk(500 * depth))
    limit: turn

Dark Armed, the Dragon of Annihilation:
  digest: 0b9b1138918d
  2:
    kind: procedure
    from: extra
    provided: count(dark and monster and yours and gy) == 5
    do: overlay(this, pick(1, counting_as(level >= 5) and dark and dragon and monster and yours and field))
    limit: name

Dark Blade the Dragon Knight:
  digest: ebbfd5d90f22
  2:
    kind: trigger
    if: this and takes_damage(opponent) and by_battle
    target: up_to(3, monster and theirs and gy)
    do: banish(target)

Dark Ceruvim Irisfil:
  digest: 079219c9dac6
  2:
    kind: procedure
    from: extra
    do: overlay(this, pick(1, face_up and xyz and monster and yours and field and not underwent(activated)))
    limit: name
  3:
    kind: trigger
    if: this and summoned(xyz)
    do: impose(turn, each(xyz and monster and yours and during(battle), gains_atk(varying(rank * 100))))

Dark Diviner:
  digest: a7326b29a017
  3-4:
    kind: trigger
    when: this and attacks and against(atk > of(this, atk))
    mandatory: true
    do: give(event_other and exists(this and face_up), battle_phase, atk_becomes(of(this, atk)))

Dark Highlander:
  digest: ba1096c4e686
  3:
    kind: ignition
    target: pick(1, monster and theirs and field and equipped_with(card))
    do: if_you_do(destroy(equipped_to(target)), damage(400 * count(those(destroy))))
    limit: turn

Dark Infant @Ignister:
  digest: 570be1aa1c48
  3:
    kind: quick
    when: activated and cyberse and monster and original_atk == 2300
    do: then(move_to(this, pointed), may(if_you_do(declare_attribute, give(this, turn, becomes_declared))))

Dark Magician Girl the Dragon Knight:
  digest: 5a2c539993f1
  2:
    - {kind: restriction, applies: must_be(summoned(fusion) or by_card(named("The Eye of Timaeus")))}
    - {kind: restriction, applies: exact_materials}

Dark Rebellion Xyz Dragon:
  digest: 62035afdaf95
  2:
    kind: ignition
    cost: detach(pick(2, material))
    target: pick(1, face_up and monster and theirs and field and atk >= 1)
    do: >-
      if_you_do(before := reckon(of(target, atk)), give(target, lasting, atk_becomes(half(atk))), give(this, lasting,
      gains_atk(half(before))))

Dark Rebellion Xyz Dragon, Four Heavenly Dragons:
  digest: a80d514640b1
  3:
    kind: trigger
    if: this and summoned(special)
    target: at_least(2, card and field, count(picked and yours) == count(picked and theirs))
    do: destroy(target)
  4:
    kind: quick
    when: activated and by(opponent)
    cost: detach(pick(1, material))
    do: overlay(pick(1, rank == 4 and dark and xyz and yours and extra), this and face_up and field and yours)

Darkness Metal, the Dragon of Dark Steel:
  digest: 1fba21a699e7
  1: {materials: 'at_least(2, effect and monster, same(type) and same(attribute))'}
  2:
    kind: ignition
    target: pick(1, monster and yours and (banishment or gy))
    do: >-
      also(if_you_do(special_summon(target, in_defense, to_pointed_zone), give(them, lasting, negated,
      to_bottom_on_leaving)), impose(turn, cannot(summoned(special) and by(you) and link)))

Decode Talker Extended:
  digest: a8bb1d97ad83
  3: {kind: continuous, applies: 'each(this, gains_atk(500 * count(monster and pointed)))'}

Decode Talker Heatsoul:
  digest: eca2be01ad19
  2: {kind: continuous, applies: 'each(this, gains_atk(500 * count(monster and pointed)))'}

Decode Talker Integration:
  digest: 788684d61dff
  2:
    kind: continuous
    provided: extra_monster_zone
    applies: >-
      each(this, gains_atk(500 * count(link and monster and (field or gy) and not this)), cannot(targeted and
      by(opponent)))

Deep Sea Prima Donna:
  digest: 4b007158ddf4
  2:
    kind: continuous
    inherited: synchro
    applies: each(this, cannot(targeted and by(opponent) and by_card(monster)))
  3.1:
    kind: ignition
    target: pick(1, card and theirs and banishment)
    do: >-
      if_you_do(either(add(pick(1, level <= 4 and water and monster and yours and deck)), special_summon(pick(1, level
      <= 4 and water and monster and yours and deck))), add(target))

Destiny End Dragoon:
  digest: 49b3e02eca15
  3:
    kind: ignition
    target: pick(1, monster and theirs and field)
    do: if_you_do(note(exists(target and face_up)), destroy(target), only_if(noted, damage(of(them, on_field(atk)))))
    limit: turn

Destiny HERO - Dominance:
  digest: 35d2d42b080f
  2:
    kind: ignition
    provided: count(card and yours and deck) >= 5 or count(card and theirs and deck) >= 5
    do: either(arrange_top(5), arrange_top(5, opponent))

Destratification Dino Stratiae:
  digest: 88bd28d52016
  2:
    kind: trigger
    if: this and summoned(link)
    provided: materials_total(dinosaur, original_atk) > 0
    do: give(this, lasting, gains_atk(half(materials_total(dinosaur, original_atk))))

Diabolantis the Menacing Mantis:
  digest: 8311d7c10b90
  2:
    kind: trigger
    if: this and summoned(synchro)
    do: send(up_to(materials_that_were(not tuner), (insect or plant) and monster and yours and deck))

Digvorzhak, King of Heavy Industry:
  digest: b8762abc4864
  2:
    kind: ignition
    cost: detach(pick(1, material))
    do: >-
      then(send(top(3, opponent)), only_if(exists(those(send) and monster and gy), destroy(up_to(count(those(send) and
      monster and gy), card and theirs and field))))
    limit: turn

Dillingerous Dragon:
  digest: 1330b490fdd1
  2:
    kind: trigger
    if: phase(end)
    provided: turn_of(opponent)
    target: pick(1, attack_position and monster and theirs and field and not underwent(attacks))
    do: if_you_do(destroy(target), damage(of(them, original_atk)))
    limit: turn

Diplexer Chimera:
  digest: 8ce97865f812
  2:
    kind: ignition
    provided: during(main1)
    cost: tribute(pick(1, cyberse and monster and yours and field))
    do: impose(turn, cannot(activated and (spell or trap) and during(battle)))
    limit: turn

Dispatchparazzi:
  digest: 4486e5605c55
  2: {kind: trigger, when: attacked and yours and not this, do: 'if_you_do(redirect_attack(this), calculate_damage)'}

Divine Dragon Knight Felgrand:
  digest: 75d70c036100
  2:
    kind: quick
    cost: detach(pick(1, material))
    target: pick(1, face_up and monster and field)
    do: give(target, turn, negated, unaffected(not target))
    limit: turn

Divine Golden Shadow Dragon Dragluxion:
  digest: 1d9007dc3709
  3:
    kind: ignition
    cost: detach(pick(2, material))
    do: >-
      then(overlay(pick(1, rank == 8 and dragon and xyz and yours and extra and atk == 3000), this and yours and face_up
      and field), may(attach(pick(1, archetype("Galaxy") and monster and yours and extra), those(summon))))

Dogurad, the Stonetrooper:
  digest: a7f14020cb89
  3:
    kind: quick
    provided: turn_of(opponent) and during(main)
    target: pick(1, face_up and monster and field and not this and atk > 0 and atk <= of(this, atk))
    do: only_if(exists(target and face_up), if_you_do(lose_exactly(this, of(target, atk), 0), destroy(target)))

Doublebyte Dragon:
  digest: a4c9dd4e097c
  2:
    kind: continuous
    applies: >-
      on_arrival(only_if(was_summoned(link), give(this, lasting, gains_atk(300 * materials_total(link, link_rating)))))
  3:
    kind: continuous
    applies: each(this, unaffected(monster and not link), indestructible(by_battle and not by_card(link)))

Downerd Magician:
  digest: 3df9a00f5d2e
  2-3:
    kind: procedure
    from: extra
    provided: during(main2)
    do: overlay(this, pick(1, face_up and rank <= 3 and xyz and monster and yours and field))

DPH Gendamoore:
  digest: ee8640e71c58
  3:
    kind: trigger
    from: gy
    when: takes_damage(opponent) and by_battle and cyberse and yours and not directly
    cost: banish(this)
    do: damage(event_amount)

Draco Berserker of the Tenyi:
  digest: 23dad411b1c0
  3:
    kind: trigger
    if: destroyed and by_battle and by_card(this) and sent and was(effect)
    mandatory: true
    provided: exists(this and attacker)
    do: >-
      also(give(this, lasting, gains_atk(of(event_card, printed_atk))), give(this, battle_phase,
      attacks_on_monsters(2)))

Dragonlark Pairen:
  digest: d6c4195ea73a
  2:
    kind: continuous
    provided: >-
      exists(face_up and monster and field and not named("Dragonlark Pairen") and was_summoned(special) and
      summoned_from(gy))
    applies: each(this, indestructible(by_battle or by_effect))

Dragunity Knight - Barcha:
  digest: f8416f3a7d17
  3: {kind: continuous, applies: 'each(this, gains_atk(300 * equips(archetype("Dragunity"))))'}

Dragunity Knight - Gae Bulg:
  digest: 7358a2220caf
  2:
    kind: quick
    provided: damage_step and exists(this and battling)
    cost: banish(pick(1, winged_beast and monster and yours and gy and original_atk > 0))
    do: give(this, turn, gains_atk(of(paid, original_atk)))
    limit: battle

Dragunity Knight - Gormfaobhar:
  digest: 61e59e51e00f
  3:
    kind: quick
    cost: send(pick(1, equipment and yours))
    target: up_to(2, card and theirs and gy)
    do: banish(target)

Dragunity Knight - Romulus:
  digest: 991027f2a47f
  3:
    kind: trigger
    if: summoned(special) and dragon and was(extra) and pointed
    provided: not damage_step
    do: >-
      if_you_do(special_summon(pick(1, (dragon or winged_beast) and monster and yours and hand), in_defense), give(them,
      turn, negated, cannot(used_as(link))))

Dragunity Knight - Trident:
  digest: b10754e53bcb
  2:
    kind: ignition
    cost: >-
      also(send(up_to(3, card and yours and field, count(picked) <= count(card and theirs and extra))), reckon(of(paid,
      1)))
    do: if_you_do(reveal(card and theirs and extra), send(pick(amount, card and theirs and extra)))
    limit: turn

Drill Driver Vespenato:
  digest: 886e11c9e508
  4: {kind: restriction, from: field, provided: underwent(summoned(xyz)), applies: 'each(this, cannot(used_as(xyz)))'}
