3-Hump Lacooda:
  digest: da19e812b247
  1:
    kind: ignition
    provided: count(named("3-Hump Lacooda") and monster and yours and field) == 3
    cost: tribute(pick(2, named("3-Hump Lacooda") and monster and yours and field and face_up))
    do: draw(3)

Hade-Hane:
  digest: 8d521042ed25
  1: {kind: trigger, if: this and flipped, target: 'up_to(3, monster and field)', do: add(target)}

Hailon, the Timelord:
  digest: 46db7fb7e1ae
  5:
    kind: trigger
    mandatory: true
    if: reaches(battle_end)
    provided: happened(this_as_it_lies and battled)
    do: only_if(lp(you) < lp(opponent), damage(lp(opponent) - lp(you)))

Hallo, the Spirit of Tricks:
  digest: d49be707b965
  1:
    kind: trigger
    if: this and summoned(normal, special)
    provided: exists(fiend and monster and yours and gy)
    do: >-
      only_if(exists(this and yours and field and face_up), opponent_chooses(either(give(this, lasting, gains_atk(800 *
      count(fiend and monster and yours and gy))), damage(500 * count(fiend and monster and yours and gy)))))

Hammer Bounzer:
  digest: d4c5608f68b1
  2:
    kind: continuous
    provided: exists(this and attacker) and exists(foe) and not exists(spell_trap and yours and field)
    applies: cannot(activated and as_card and by(opponent))

Han-Shi Kyudo Spirit:
  digest: 7b3ee36ca99c
  2:
    kind: trigger
    when: this and summoned(normal)
    do: >-
      then(add(card and yours and field and (in_column_of(card and yours and pendulum_zone) or pendulum_zone)),
      may(add(pick(1, monster and yours and deck and atk == 2400 and defense == 1000 and not
      named("Han-Shi Kyudo Spirit")))))

Handigallop:
  digest: 0655fb1b3c4d
  3:
    kind: continuous
    provided: lp(you) > lp(opponent) and exists(this and attacker)
    applies: other_takes(takes_damage(opponent) and by_battle)

Hane-Hane:
  digest: 455e37967d07
  1: {kind: trigger, if: this and flipped, mandatory: true, target: 'pick(1, monster and field)', do: add(target)}

Hazy Flame Griffin:
  digest: 2b032fc55ca6
  1:
    kind: procedure
    from: hand
    provided: exists(monster and theirs and field) and not exists(monster and yours and (field or gy) and not fire)
    do: special_summon(this)

Hazy Flame Sphynx:
  digest: a18ac7cc1565
  2:
    kind: ignition
    cost: declare_kind("monster", "spell", "trap")
    do: >-
      then(send(top(1, you)), only_if(fits(those(send), declared), may(special_summon(pick(1, fire and monster and yours
      and (hand or gy))))))

Healing Wave Generator:
  digest: d17ada6b0b6f
  1:
    kind: ignition
    target: pick(1, monster and yours and field and level >= 1 and not this)
    do: gain(100 * of(target, level))
    limit: turn

Heavy Armored Knight Babeldecker:
  digest: 91b991058967
  4:
    kind: ignition
    provided: happened(activated and by(opponent))
    do: >-
      overlay(pick(1, rank == 10 and earth and machine and xyz and yours and extra), this and face_up and field and
      yours)

Hecahands Breus:
  digest: f9dbca134e82
  3:
    kind: trigger
    from: hand
    if: added and theirs and not in_phase(draw)
    provided: not damage_step
    do: special_summon(this)
  4:
    kind: ignition
    do: >-
      then(reveal(at_random(1, card and theirs and hand)), only_if(fits(those(reveal), monster),
      may(special_summon(those(reveal)))))

Hecahands Gaigas:
  digest: 7d160aa8854e
  3:
    kind: trigger
    from: hand
    if: added and theirs and not in_phase(draw)
    provided: not damage_step
    do: special_summon(this)
  4:
    kind: ignition
    provided: free_zones(you) >= 1
    do: >-
      if_you_do(excavate(3, opponent), also(may(special_summon(pick(1, excavated and monster))),
      shuffle_deck(opponent)))

Hecahands Godos:
  digest: 442344019200
  3:
    kind: trigger
    from: hand
    if: added and theirs and not in_phase(draw)
    provided: not damage_step
    do: special_summon(this)

Hecahands Mankibuel:
  digest: dcdf702c7a68
  3:
    kind: ignition
    from: hand
    cost: reveal(this)
    do: >-
      fusion_summon(archetype("Hecahands") and fusion and yours and extra, yours and (hand or field), including(this and
      hand))

Hedge Guard:
  digest: be3edfa8935e
  1:
    kind: quick
    from: hand
    provided: at(calculation) and exists(battling and yours)
    cost: send(this)
    do: >-
      also(give(battling and yours, turn, atk_becomes(half(atk))), give(battling and yours, damage_step,
      indestructible(by_battle)))

Hela, Generaider Boss of Doom:
  digest: f6f893fa8e5d
  2:
    kind: quick
    cost: >-
      tribute(pick(1, (archetype("Generaider") or zombie) and monster and yours and field,
      exists((archetype("Generaider") or zombie) and monster and yours and gy and summonable(in_defense) and not
      shares(name, picked))))
    target: pick(1, (archetype("Generaider") or zombie) and monster and yours and gy and not shares(name, paid))
    do: special_summon(target, in_defense)

Heliosphere Dragon:
  digest: 4480c9383c96
  1:
    kind: continuous
    provided: count(card and theirs and hand) <= 4 and count(monster and yours and field) == 1
    applies: cannot(attacks and by(opponent))

Helpoemer:
  digest: 0a735efa42dd
  2-3:
    kind: trigger
    mandatory: true
    from: gy
    if: reaches(battle_end)
    provided: turn_of(opponent) and came(destroyed and by_battle)
    do: only_if(exists(this and gy), discard(at_random(1, card and theirs and hand)))

Herald of Ultimateness:
  digest: ebf6e0316ec9
  3:
    kind: quick
    when: (would_be_summoned(special) or activated and (as_card or monster)) and by(opponent)
    cost: send(pick(1, fairy and monster and yours and hand))
    do: if_you_do(negate_either, destroy(event_card))

Heraldic Beast Basilisk:
  digest: 9fb286e7e22d
  1: {kind: trigger, mandatory: true, if: this and battled, provided: exists(foe), do: destroy(foe)}

Heraldic Beast Twin-Headed Eagle:
  digest: f4a886136f65
  1:
    kind: ignition
    from: gy
    cost: banish(this)
    target: >-
      together(first := pick(1, xyz and monster and yours and field and materials_held == 0), second := pick(2,
      archetype("Heraldic Beast") and monster and yours and gy and not this))
    do: attach(second, first)

Hero Kid:
  digest: d5ca25d847c2
  1:
    kind: trigger
    when: this and summoned(special)
    do: special_summon(up_to(2, named("Hero Kid") and yours and deck))

Hieracosphinx:
  digest: 92dc45cf7e20
  1: {kind: continuous, applies: cannot(attacks and theirs and against(face_down))}

Hieratic Dragon of Asar:
  digest: 9fe1a2e2333f
  2:
    kind: continuous
    applies: >-
      each(this, may_instead(card, tribute(pick(1, face_up and archetype("Hieratic") and monster and yours and field and
      not this))))

Hieratic Dragon of Tefnuit:
  digest: 3ca027cada9d
  1-2:
    - kind: restriction
      applies: whenever(this and summoned(special) and by_itself and by_procedure, give(this, turn, cannot(attacks)))
    - kind: procedure
      from: hand
      provided: exists(monster and theirs and field) and not exists(monster and yours and field)
      do: special_summon(this)

Homunculus the Alchemic Being:
  digest: 250412fb825b
  1: {kind: ignition, cost: declare_attribute, do: 'give(this, lasting, becomes_declared)', limit: turn}

Hop Ear Squadron:
  digest: 78d6d2fc0ec6
  1:
    kind: quick
    from: hand
    provided: turn_of(opponent) and during(main)
    target: pick(1, face_up and monster and yours and field)
    do: >-
      if_you_do(special_summon(this), synchro_summon_using(synchro and yours and extra, this or (target and yours and
      face_up), including(this) and including(target)))

Horus the Black Flame Deity:
  digest: bcb4d7016143
  2:
    kind: trigger
    from: hand
    if: >-
      leaves_field and by_effect and by(opponent) and was(face_up and yours and ((archetype("Horus") and monster and not
      named("Horus the Black Flame Deity")) or named("King's Sarcophagus")))
    provided: not damage_step
    do: then(special_summon(this), may(send(monster and field and not this)))

Horus the Black Flame Dragon LV8:
  digest: 244db720b3c5
  3-4:
    kind: quick
    when: activated and as_card and spell
    do: only_if(exists(this and face_up and field and yours), if_you_do(negate_activation, destroy(event_card)))

Horus' Servant:
  digest: dd2c78e3ec4c
  1:
    kind: continuous
    applies: >-
      each(archetype("Horus the Black Flame Dragon") and face_up and monster and field, cannot(targeted and
      by(opponent)))

Hrimnir the Divine Follower:
  digest: 0830eb3f0750
  1:
    kind: ignition
    cost: tribute(pick(3, fairy and monster and yours and (hand or field)))
    do: >-
      if_you_do(set(pick(1, continuous and spell and yours and deck)), give(them, their_turn, once(phase(end) and
      turn_of(opponent), send(it))))

Humongous Hive Hegemon - Zexstagger:
  digest: ce1840b38c8b
  4:
    kind: trigger
    if: phase(end)
    mandatory: true
    do: >-
      for_player(each, may(if_you_do(special_summon(pick(1, insect and monster and yours and (hand or gy))), give(them,
      lasting, negated))))

Hunter of Black Feathers:
  digest: 811413c1f390
  1:
    kind: ignition
    provided: >-
      count(face_up and monster and theirs and field) >= 2 and distinct(type, face_up and monster and theirs and field)
      == 1
    cost: send(pick(1, card and yours and hand))
    target: pick(1, face_up and monster and theirs and field)
    do: destroy(target and face_up)

Hunter Owl:
  digest: 2a7af908bdd8
  2:
    kind: continuous
    provided: exists(wind and monster and yours and field and not this)
    applies: each(this, cannot(attacked))

Hysteric Fairy:
  digest: c878261559c8
  1: {kind: ignition, cost: 'tribute(pick(2, monster and yours and field))', do: gain(1000)}

Icejade Kosmochlor:
  digest: a0b39f3d1cf8
  3:
    kind: continuous
    provided: exists(named("Icejade Cenote Enion Cradle") and field)
    applies: each(monster and theirs and turns_here > 0 and not underwent(summoned), cannot(activated))

Ido the Supreme Magical Force:
  digest: 3c4981efdc39
  1: {kind: continuous, applies: cannot(by(you) and (summoned or (is_set and monster and not by_effect)))}
  3:
    kind: trigger
    mandatory: true
    from: gy
    if: phase(standby)
    provided: turns_here == 1 and came(destroyed and by_effect)
    do: if_you_do(special_summon(this), destroy(monster and yours and field and not this))
    limit: turn

Ilios the Black Sun Dragon:
  digest: 8279718b389f
  1:
    kind: ignition
    from: hand
    cost: reveal(pick(3, dragon and monster and yours and extra and atk >= 3000, different(name)))
    do: special_summon(this)

Illegal Knight:
  digest: 0858f81a610c
  1:
    kind: quick
    from: hand
    provided: >-
      during(main) and (not exists(monster and yours and field) or exists(named("Adventurer Token") and yours and
      field))
    do: special_summon(this)

Immortal Phoenix Gearfried:
  digest: bef811f7fc4b
  1:
    kind: ignition
    from: hand
    cost: banish(pick(1, equip_card and spell and yours and ((face_up and field) or gy)))
    do: special_summon(this)
  2:
    - kind: trigger
      if: reaches(damage_start)
      provided: exists(this and attacker) and not exists(equipment and monster_card and placed_by(this))
      do: equip(pick(1, face_up and monster and field and not this), this)
    - {kind: continuous, applies: 'each(this, gains_atk(500 * count(equipment and monster_card and placed_by(this))))'}

Impcantation Bookstone:
  digest: f05348f49961
  1:
    kind: ignition
    from: hand
    cost: reveal(pick(1, ritual and spell and yours and hand))
    do: >-
      special_summon(together(this, archetype("Impcantation") and monster and yours and deck and not
      named("Impcantation Bookstone")))

Impcantation Candoll:
  digest: 279cab85b4de
  1:
    kind: ignition
    from: hand
    cost: reveal(pick(1, ritual and spell and yours and hand))
    do: >-
      special_summon(together(this, archetype("Impcantation") and monster and yours and deck and not
      named("Impcantation Candoll")))

Impcantation Penciplume:
  digest: 59f548a53076
  1:
    kind: ignition
    from: hand
    cost: reveal(pick(1, ritual and monster and yours and hand))
    do: >-
      special_summon(together(this, archetype("Impcantation") and monster and yours and deck and not
      named("Impcantation Penciplume")))

Impcantation Talismandra:
  digest: 54059d1519ef
  1:
    kind: ignition
    from: hand
    cost: reveal(pick(1, ritual and monster and yours and hand))
    do: >-
      special_summon(together(this, archetype("Impcantation") and monster and yours and deck and not
      named("Impcantation Talismandra")))

Imsety, Glory of Horus:
  digest: d8bc5f2d98d7
  4:
    kind: ignition
    from: hand
    cost: send(together(this, pick(1, card and yours and hand and not this)))
    do: then(add(pick(1, named("King's Sarcophagus") and yours and deck)), may(draw(1)))

Indomitable Fighter Lei Lei:
  digest: b8c2dfd6a078
  1-2:
    kind: continuous
    applies: >-
      whenever(reaches(battle_end) and turn_of(you) and underwent(battled), also(change_position(this, in_defense),
      give(this, your_next_turn, cannot(repositioned and not by_effect))))

Infernal Dragon:
  digest: e634ca38ec9c
  1:
    {kind: trigger, if: phase(end), mandatory: true, provided: turn_of(you) and underwent(battled), do: destroy(this),
     limit: turn}

Infernal Flame Emperor:
  digest: f06e505cdb85
  2:
    kind: trigger
    when: this and summoned(tribute)
    cost: banish(up_to(5, fire and monster and yours and gy, count(picked) <= count(spell_trap and field)))
    do: destroy(pick(of(paid, 1), spell_trap and field))

Infernalqueen Salmon:
  digest: 083fead2bd10
  2:
    kind: trigger
    if: this and destroyed and (by_battle or (by_effect and by(opponent) and was(yours)))
    do: if_you_do(pick_amount(1, free_zones(you)), summon_tokens(amount, "Vilepawn Salmon Token", Fish, WATER, 1, 0, 0))

Inferno Hammer:
  digest: f0e17c6da77b
  1:
    kind: trigger
    when: destroyed and by_battle and by_card(this) and sent and was(theirs)
    target: pick(1, face_up and monster and theirs and field)
    do: change_position(target, face_down)

Infinitrack Anchor Drill:
  digest: a9277e06d94e
  2:
    kind: ignition
    target: pick(1, machine and level >= 1 and monster and yours and field and not this)
    do: >-
      only_if(exists(this and face_up and field) and exists(target and face_up and monster and field),
      if_you_do(reckon(of(target, original_level) + of(this, original_level)), give(target or this, turn,
      level_becomes(amount))))

Infinitrack Harvester:
  digest: 826fb627e9b7
  2:
    kind: ignition
    target: pick(1, machine and level >= 1 and monster and yours and field and not this)
    do: >-
      only_if(exists(this and face_up and field) and exists(target and face_up and monster and field),
      if_you_do(reckon(of(target, original_level) + of(this, original_level)), give(target or this, turn,
      level_becomes(amount))))

Infinitrack Road Roller:
  digest: e6396ce19338
  3:
    kind: continuous
    lent: xyz and originally_type(Machine)
    applies: each(face_up and monster and theirs and field, forced_into(in_defense), gains_def(-1000))

Insect Princess:
  digest: df90bc6edc00
  1: {kind: continuous, applies: 'each(insect and monster and theirs and field, forced_into(in_attack))'}

Insect Soldiers of the Sky:
  digest: c1a6704a8169
  1:
    kind: continuous
    provided: damage_step and exists(this and attacker) and exists(attack_target and wind)
    applies: each(this, gains_atk(1000))

Inspector Boarder:
  digest: 6c6a43091410
  1:
    kind: restriction
    applies: cannot(this and summoned(normal, special) and exists(monster and yours and field and not this))
  2-3:
    kind: continuous
    applies:
      - >-
        cannot(activated and monster and by(you) and attempts(activated and monster and by(you) and since_this) >=
        lesser(1, count(ritual and face_up and monster and field)) + lesser(1, count(fusion and face_up and monster and
        field)) + lesser(1, count(synchro and face_up and monster and field)) + lesser(1, count(xyz and face_up and
        monster and field)) + lesser(1, count(pendulum and face_up and monster and field)) + lesser(1, count(link and
        face_up and monster and field)))
      - >-
        cannot(activated and monster and by(opponent) and attempts(activated and monster and by(opponent) and
        since_this) >= lesser(1, count(ritual and face_up and monster and field)) + lesser(1, count(fusion and face_up
        and monster and field)) + lesser(1, count(synchro and face_up and monster and field)) + lesser(1, count(xyz and
        face_up and monster and field)) + lesser(1, count(pendulum and face_up and monster and field)) + lesser(1,
        count(link and face_up and monster and field)))

Interceptomato:
  digest: a94027ca764c
  1:
    kind: quick
    from: gy
    provided: turn_of(opponent)
    cost: banish(this)
    do: impose(turn, no_damage(takes_damage(you) and by_effect))

Interrupt Resistor:
  digest: 8089a1f40c6c
  2:
    kind: quick
    provided: at(calculation) and exists(attack_target and yours and defense_position and not this)
    do: >-
      also(give(attack_target, calculation, def_becomes(of(this, defense))), give(attack_target, damage_step,
      indestructible(by_battle)))
    limit: turn

Invader of the Throne:
  digest: b71bdcf91285
  1-2:
    kind: trigger
    if: this and flipped
    mandatory: true
    provided: not during(battle)
    target: pick(1, monster and theirs and field)
    do: swap_control(this, target)

Invasion of Flames:
  digest: e9e68b8033d4
  1: {kind: continuous, applies: cannot(activated and as_card and trap and just(this and summoned(normal)))}

Inzektor Centipede:
  digest: b0fac6577b00
  2:
    kind: trigger
    if: sent and yours and was(equipment)
    provided: not damage_step
    do: add(pick(1, archetype("Inzektor") and card and yours and deck))

Inzektor Dragonfly:
  digest: d6102d22f130
  2:
    kind: trigger
    if: sent and yours and was(equipment)
    provided: not damage_step
    do: >-
      special_summon(pick(1, archetype("Inzektor") and monster and yours and deck and not named("Inzektor Dragonfly")))

Iron Chain Repairman:
  digest: 82624b68a17c
  2-3:
    kind: ignition
    target: >-
      pick(1, level <= 4 and archetype("Iron Chain") and monster and yours and gy and not named("Iron Chain Repairman"))
    do: special_summon(target)
    oath: this_as_it_lies and attacks
    limit: turn

Iron Hans:
  digest: 7570a18548a0
  1:
    kind: trigger
    if: this and summoned
    do: >-
      also(special_summon(pick(1, named("Iron Knight") and yours and deck)), only_if(not
      exists(named("Golden Castle of Stromberg") and field_zone), impose(turn, cannot(summoned(special) and by(you) and
      was(extra)))))

Iron Knight:
  digest: 4b49735db248
  2:
    kind: trigger
    if: this and was(field) and ((destroyed and by_battle) or (sent and by_effect))
    do: >-
      add(pick(1, yours and deck and (named("Iron Hans") or (warrior and monster and
      exists(named("Golden Castle of Stromberg") and field_zone)))))

Jain, Lightsworn Paladin:
  digest: 8503d1857dd0
  1:
    kind: continuous
    provided: damage_step and exists(this and attacker) and exists(attack_target)
    applies: each(this, gains_atk(300))

Jawsman:
  digest: 6ce43157446f
  2:
    kind: restriction
    applies: each(this, cannot((summoned(tribute) or is_set) and materials_that_were(not water) >= 1))

Jester Lord:
  digest: 5e9c8cfde228
  1:
    kind: continuous
    provided: count(monster and field) == 1
    applies: each(this, gains_atk(1000 * count(card and spell_zone)))

Jinzo - Energy Shocker:
  digest: 3fb04d0d8447
  2:
    kind: trigger
    if: this and summoned(normal, special)
    provided: exists(spell_trap and field and theirs and (face_down or trap))
    do: >-
      then(also(reveal(face_down and spell_trap and field and theirs), destroy(spell_trap and field and theirs and
      seen(trap))), give(this, lasting, gains_atk(300 * count(those(destroy)))))

Jinzo - Lord:
  digest: 1fed0ea4fd5a
  2:
    - {kind: restriction, applies: must_be(by_itself)}
    - kind: procedure
      from: hand
      cost: send(pick(1, named("Jinzo") and face_up and yours and field))
      do: special_summon(this)
  3: {kind: continuous, applies: cannot(activated and trap and field)}

Jinzo - Returner:
  digest: b3dfdc3fa0ae
  2:
    kind: trigger
    when: this and sent
    target: pick(1, named("Jinzo") and yours and gy)
    do: if_you_do(special_summon(target), give(them, lasting, once(phase(end) and turn_of(you), destroy(it))))

Jioh the Gravity Ninja:
  digest: 4a92fc531dd2
  1:
    kind: trigger
    if: this and (summoned(normal, special) or flipped)
    target: up_to(2, face_up and monster and field)
    do: >-
      if_you_do(change_position(target, face_down), only_if(exists(them and theirs), give(them and theirs, lasting,
      cannot(repositioned and not by_effect), cannot(summoned(flip)))))

Jirai Gumo:
  digest: b065af58bda9
  1-2:
    kind: trigger
    mandatory: true
    when: this and attacks
    do: if_you_do(call_toss, only_if(amount == 0, set_lp(half(lp(you)))))

Junk Mail:
  digest: 51c95780d859
  2:
    kind: ignition
    from: gy
    provided: >-
      not happened(this and sent) and exists((archetype("Warrior") or archetype("Synchron") or archetype("Stardust"))
      and synchro and monster and yours and field)
    do: if_you_do(special_summon(this), give(them, lasting, banished_on_leaving))

Junk Warrior/Assault Mode:
  digest: 39ca26b7c808
  3:
    kind: continuous
    applies:
      - each(this, gains_atk(1000 * count(archetype("/Assault Mode") and monster and yours and field)))
      - double_damage(this and takes_damage(opponent) and by_battle and against(monster))

Junkuriboh:
  digest: c447e3ad57ae
  1:
    kind: quick
    from: [hand, field]
    when: activated and by(opponent) and would_damage(you)
    cost: send(this)
    do: if_you_do(negate_activation, destroy(event_card))

Jurrac Stauriko:
  digest: 45d7164779cf
  1-2:
    kind: trigger
    if: this and destroyed and by_battle
    mandatory: true
    do: >-
      if_you_do(summon_tokens(2, "Jurrac Token", Dinosaur, FIRE, 1, 0, 0, in_defense), give(them, lasting,
      cannot(used_as(tribute) and not against(archetype("Jurrac")))))

Jurrac Titano:
  digest: f27366c890ca
  2: {kind: continuous, applies: 'each(this, cannot(targeted and by_card(trap or monster)))'}

Jutte Fighter:
  digest: 11b170fcceb2
  1:
    kind: ignition
    target: pick(1, attack_position and face_up and monster and theirs and field)
    do: change_position(that_target, in_face_up_defense)
    limit: turn

K9-04 Noroi:
  digest: ae65db3da232
  3:
    kind: trigger
    if: this and summoned(normal)
    do: >-
      if_you_do(special_summon(pick(1, not machine and archetype("K9") and monster and yours and deck)), impose(lasting,
      cannot(summoned(special) and by(you) and was(extra) and not archetype("K9") and exists(them and face_up and
      yours))))

KA-2 Des Scissors:
  digest: 0f70aa32d071
  1:
    kind: trigger
    if: destroyed and by_battle and by_card(this) and sent
    mandatory: true
    do: damage(500 * of(event_card, level))

Kabuki Dragon:
  digest: 6c232883cff7
  1:
    kind: trigger
    if: reaches(before_calculation)
    provided: exists(attacker and yours) and exists(attack_target and theirs)
    do: change_position(attack_target and theirs)
    limit: turn
  2:
    kind: trigger
    if: reaches(before_calculation)
    provided: exists(attacker and theirs) and exists(attack_target and yours)
    do: change_position(attack_target and yours)
    limit: turn

Kagero the Cannon Ninja:
  digest: 24fdc3ebab7c
  2:
    kind: quick
    from: gy
    when: >-
      activated and by(opponent) and targets_one and targets(yours and field and ((face_up and archetype("Ninja")) or
      (face_down and monster)))
    do: if_you_do(special_summon(this, face_down), add(answered_targets))

Kai-Den Kendo Spirit:
  digest: 9c485dfb15f3
  2:
    kind: trigger
    when: this and summoned(normal)
    provided: exists(card and theirs and field and in_column_of(card and yours and pendulum_zone))
    do: >-
      if_you_do(choose(pick(1, card and yours and pendulum_zone, exists(card and theirs and field and
      in_column_of(picked)))), send(card and theirs and field and in_column_of(them)))

Kaiki the Unity Star:
  digest: 21538f4107d1
  2:
    kind: quick
    from: gy
    provided: >-
      turn_of(opponent) and exists(level >= 5 and warrior and monster and yours and field and atk != original_atk)
    do: special_summon(this)

Kaiser Glider:
  digest: 47e818e26ddc
  1: {kind: continuous, provided: 'exists(foe and shares(atk, this))', applies: 'each(this, indestructible(by_battle))'}

Kaitoptera:
  digest: 6a4a661ff832
  1:
    kind: continuous
    provided: count(face_up and monster and theirs and field and not wind) >= 2
    applies: each(this, cannot(attacked and against(not wind)))

Karakuri Gama mdl 4624 "Shirokunishi":
  digest: 3a17d7bf0102
  1: {kind: continuous, applies: 'each(this, must_attack)'}

Karakuri Ninja mdl 919 "Kuick":
  digest: 5139228b7236
  1: {kind: continuous, applies: 'each(this, must_attack)'}
  2: {kind: trigger, mandatory: true, when: this and face_up and attacked, do: change_position(this)}
  3:
    kind: trigger
    mandatory: true
    when: sent and destroyed and by_battle and was(theirs) and by_card(this)
    target: pick(1, level <= 4 and archetype("Karakuri") and monster and yours and gy)
    do: special_summon(target, in_defense)

Karakuri Spider:
  digest: 4833974749d2
  1:
    kind: trigger
    if: reaches(after_calculation)
    mandatory: true
    provided: exists(this and attacker) and exists(attack_target and dark)
    do: destroy(attack_target)

Kazejin:
  digest: 7ae656837d6f
  1:
    kind: quick
    provided: at(calculation) and exists(this and attack_target)
    target: pick(1, attacker and atk > 0)
    do: give(target, calculation, atk_becomes(0))
    limit: face-up

Kelbek the Ancient Vanguard:
  digest: c8d52e19a7ff
  1:
    kind: trigger
    from: hand
    if: sent and theirs and was((hand or deck))
    provided: not damage_step
    target: pick(1, was_summoned(special) and monster and theirs and field)
    do: then(special_summon(this), add(target))
  2:
    kind: trigger
    if: this and sent and was((hand or deck))
    provided: count(card and yours and deck) >= 5 and count(card and theirs and deck) >= 5
    do: >-
      then(send(top(lesser(5, count(card and yours and deck)), you) or top(lesser(5, count(card and theirs and deck)),
      opponent)), only_if(exists(named("Exchange of the Spirit") and yours and gy), may(set(pick(1, trap and yours and
      gy)))))

Keldo the Sacred Protector:
  digest: e36115847727
  2:
    kind: quick
    from: [field, gy]
    cost: banish(this)
    target: up_to(3 + 2 * lesser(1, count(named("Exchange of the Spirit") and yours and (field or gy))), card and gy)
    do: shuffle_in(target)

Ken the Warrior Dragon:
  digest: 1707266dd09f
  4:
    kind: trigger
    if: this and summoned(special) and by_effect and by_card(named("Gen the Diamond Tiger"))
    mandatory: true
    do: for_player(opponent, then(draw(2), discard(pick(1, card and yours and hand))))

Key Man the Key Warrior:
  digest: 1c79556ccc17
  1: {kind: ignition, do: 'give(this, turn, level_becomes(3))', limit: turn}

King Beast Barbaros:
  digest: 91e6178da11b
  2.1:
    kind: ignition
    from: hand
    cost: >-
      tribute(at_least(1, monster and yours and field and level >= 1, of(picked, level) >= 8 and of(picked, level) -
      lowest(picked, level) < 8))
    do: special_summon(this)

King of the Beasts:
  digest: 0af5eb57c371
  2: {kind: restriction, applies: only_one_in_play(named("King of the Beasts"))}

King of the Skull Servants:
  digest: 8e1dc9c904b6
  1:
    kind: continuous
    applies: >-
      each(this, original_atk_becomes(1000 * count((named("King of the Skull Servants") or named("Skull Servant")) and
      yours and gy)))

King Tiger Wanghu:
  digest: 38ce2a2f9f15
  1-2:
    kind: trigger
    if: summoned(normal, special) and face_up and atk <= 1400 and not this
    mandatory: true
    do: only_if(exists(this and face_up and field), destroy(event_card and face_up and field and atk <= 1400))

Kinka-byo:
  digest: c03c64ec9632
  2:
    - kind: trigger
      when: this and (summoned(normal) or flipped)
      target: pick(1, level == 1 and monster and yours and gy)
      do: if_you_do(special_summon(that_target), tie(them))
    - {kind: continuous, applies: 'whenever(this and leaves_field and exists(its_monster), banish(its_monster))'}

Kittytail, Mystical Beast of the Forest:
  digest: 76dcd89d29f1
  1:
    kind: trigger
    if: this and summoned(normal, special)
    target: pick(1, (beast or beast_warrior or winged_beast or insect or plant) and monster and yours and gy)
    do: send(pick(1, monster and yours and deck and shares(original_type, target)))

Kiwi Magician Girl:
  digest: defe90665475
  1:
    kind: quick
    from: hand
    cost: discard(this)
    do: >-
      give(archetype("Magician Girl") and monster and yours and field, turn, gains_atk(300 * distinct(name,
      archetype("Magician Girl") and monster and (field or gy))), gains_def(300 * distinct(name,
      archetype("Magician Girl") and monster and (field or gy))))

Knight of Armor Dragon:
  digest: 527bb2b15121
  2: {kind: trigger, if: reaches(damage_start), provided: exists(foe and summoned_from(extra)), do: shuffle_in(foe)}

Knight of the Red Lotus:
  digest: 0487df2f383c
  2:
    kind: ignition
    target: pick(1, level <= 4 and normal and monster and yours and gy)
    do: special_summon(target)
    limit: turn

Knightmare Corruptor Iblee:
  digest: a02ba2e637f6
  1:
    kind: trigger
    when: this and summoned(normal)
    target: pick(1, link and monster and yours and gy)
    do: if_you_do(special_summon_to(target, points_to(this)), give(those(summon), lasting, atk_becomes(0), negated))

Koa'ki Meiru Bergzak:
  digest: e83cae050279
  2:
    kind: trigger
    if: destroyed and by_battle and by_card(this) and exists(this and attacker)
    do: give(this, turn, attacks_in_a_row(2))

Koa'ki Meiru Doom:
  digest: 610115a5b8d9
  2: {kind: continuous, provided: during(main), applies: negates_links(activated and monster and (light or dark))}

Koa'ki Meiru Ice:
  digest: 35f1eb3df224
  2:
    kind: ignition
    cost: send(pick(1, card and yours and hand))
    target: pick(1, monster and field and was_summoned(special))
    do: destroy(target)

Koa'ki Meiru Maximus:
  digest: 2010aa97fc6e
  4: {kind: ignition, target: 'pick(1, card and theirs and field)', do: destroy(target), limit: turn}

Koa'ki Meiru Prototype:
  digest: b62a5bfa4627
  1:
    kind: continuous
    provided: during(end)
    applies: >-
      each(face_up and archetype("Koa'ki Meiru") and monster and field and not this, may_instead(card, destroy(this)))

Koa'ki Meiru Supplier:
  digest: 3140dd555e5a
  2:
    kind: trigger
    if: this and summoned(special)
    do: >-
      add(pick(1, (named("Iron Core of Koa'ki Meiru") or mentions("Iron Core of Koa'ki Meiru")) and yours and deck and
      not named("Koa'ki Meiru Supplier")))

Koa'ki Meiru Valafar:
  digest: 78c99091d198
  2: {kind: restriction, applies: 'each(this, summoned_face_up_by_tributing(1, archetype("Koa''ki Meiru")))'}

Konohanasakuya:
  digest: 08a7483b8d1d
  5:
    kind: trigger
    from: gy
    if: phase(end)
    cost: banish(this)
    target: pick(1, spirit and monster and yours and field)
    do: give(target and face_up, turn, cannot(activated))
    limit: turn

Krawler Glial:
  digest: fb8911658561
  1:
    kind: trigger
    if: this and flipped
    do: >-
      special_summon(pick(1, archetype("Krawler") and monster and yours and (hand or gy) and not
      named("Krawler Glial")), in_attack_or_set)

Kumongous, the Sticky String Kaiju:
  digest: 242207f0ae3d
  4:
    kind: trigger
    when: summoned(normal, special) and monster and face_up and by(opponent)
    provided: not damage_step
    cost: remove_counters(card and field, "Kaiju", 2)
    do: give(event_card and face_up and monster and field, next_turn, cannot(attacks), negated)

Kuribee:
  digest: 45522833939b
  2:
    kind: trigger
    from: [field, gy, banishment]
    when: >-
      (this and destroyed and by_battle and was(monster and yours and field)) or (destroyed and by_battle and
      was(archetype("Kuriboh") and monster and yours and field) and exists(this and face_up and field))
    do: add(pick(1, spell_trap and yours and deck and mentions("Kuriboh")))
  4:
    kind: trigger
    when: attacks and theirs
    provided: exists(face_up and archetype("Kuriboh") and monster and yours and field and not this)
    do: >-
      if_you_do(give(face_up and monster and yours and field and not this and atk > 0, turn, atk_becomes(0)),
      negate_attack)
    limit: turn

Kuribeh:
  digest: b1785e8a8791
  3:
    kind: ignition
    cost: >-
      tribute(together(this, pick(1, named("Kuribah") and yours and (hand or field) and not this), pick(1,
      named("Kuribee") and yours and (hand or field) and not this), pick(1, named("Kuriboo") and yours and (hand or
      field) and not this), pick(1, named("Kuriboh") and yours and (hand or field) and not this)))
    do: >-
      then(add(pick(1, named("Kuribandit") and yours and (deck or gy))), may(normal_summon(pick(1, fiend and monster and
      yours and hand))))

Kuriboh - Multiply!:
  digest: 09cd629f9eef
  3:
    kind: quick
    limit: turn
    modes:
      - when: activated and by(opponent) and monster and field
        provided: not damage_step
        do: >-
          then(either(add(pick(1, (named("Dark Magician") or (atk == 300 and defense == 200)) and monster and yours and
          (deck or gy))), special_summon(pick(1, (named("Dark Magician") or (atk == 300 and defense == 200)) and monster
          and yours and (deck or gy)))), may(give(event_card and face_up and monster and theirs and field, lasting,
          atk_becomes(0))))
      - provided: at(calculation) and exists(attacker and theirs)
        do: >-
          then(either(add(pick(1, (named("Dark Magician") or (atk == 300 and defense == 200)) and monster and yours and
          (deck or gy))), special_summon(pick(1, (named("Dark Magician") or (atk == 300 and defense == 200)) and monster
          and yours and (deck or gy)))), may(give(attacker, lasting, atk_becomes(0))))

Kuribohrn:
  digest: 1d24d02232ee
  1:
    kind: trigger
    from: hand
    if: reaches(battle_end)
    cost: discard(this)
    target: pick(1, monster and yours and gy and underwent(destroyed and by_battle))
    do: special_summon(target)

Kuribon:
  digest: 179f93c7f90c
  1:
    kind: quick
    provided: at(calculation) and exists(this and attack_target)
    do: >-
      also(impose(damage_step, no_damage(takes_damage(you) and by_battle)), gain(of(attacker, atk), opponent),
      add(this))

Kuribon the Fairy Spirit:
  digest: 9a5dfe459d22
  1:
    kind: ignition
    from: hand
    provided: >-
      exists((named("Ancient Fairy Dragon") and yours and field) or (light and (beast or plant or fairy) and monster and
      yours and field))
    do: if_you_do(special_summon(this), give(them, lasting, is_tuner))
  2:
    kind: continuous
    applies: >-
      each((named("Ancient Fairy Dragon") or (monster and mentions("Ancient Fairy Dragon"))) and yours and field and not
      this, may_instead(by_effect, add(this)))

Kurikara Divincarnate:
  digest: 875f7315d54b
  2:
    - {kind: restriction, applies: must_be(by_itself)}
    - kind: procedure
      from: hand
      cost: tribute(face_up and monster and field and underwent(activated and monster and theirs and field))
      do: special_summon(this)
  3:
    kind: continuous
    applies: on_arrival(give(this, lasting, gains_atk(1500 * price_paid(monster))))

Kuro-Obi Karate Spirit:
  digest: ee0c6724ebbb
  2:
    kind: trigger
    when: this and summoned(normal)
    do: send(spell_trap and theirs and field and in_column_of(card and yours and pendulum_zone))

Lady Ninja Yae:
  digest: 12961ecf1e03
  1:
    kind: ignition
    cost: discard_to_gy(pick(1, wind and monster and yours and hand))
    do: add(spell_trap and theirs and field)

Latency:
  digest: 6f2be234b0b8
  2:
    kind: trigger
    if: this and used_as(link) and gy and was(field and was_summoned(special) and summoned_by(this))
    do: draw(1)

Laval Blaster:
  digest: c9c245d66cda
  1:
    kind: trigger
    when: this and summoned(normal)
    provided: exists(archetype("Laval") and monster and yours and gy and not named("Laval Blaster"))
    cost: also(pick_amount(1, lesser(5, count(card and yours and deck))), send(top(amount, you)))
    do: give(this, lasting, gains_atk(200 * count(paid and archetype("Laval") and monster)))

Layard the Liberator:
  digest: fcadb4304c58
  1:
    kind: continuous
    applies: whenever(resolved and as_card and counter_trap, add(pick(2, fairy and monster and yours and banishment)))

Lector Pendulum, the Dracoverlord:
  digest: 570e42cc27a3
  1: {kind: continuous, from: pendulum, applies: 'each(face_up and pendulum and monster and theirs, negated)'}

Legendary Jujitsu Master:
  digest: 853d4ab19b92
  1:
    kind: trigger
    mandatory: true
    if: reaches(damage_end)
    provided: exists(this and battling) and happened(this and battled and defense_position) and fits(foe, monster)
    do: to_top(foe and monster)

Legendary Maju Garzett:
  digest: 45f60d1528e6
  2-3:
    - {kind: restriction, applies: must_be(by_itself)}
    - {kind: procedure, from: hand, cost: tribute(monster and yours and field), do: special_summon(this)}
    - {kind: continuous, applies: 'on_arrival(give(this, lasting, atk_becomes(materials_total(card, printed_atk))))'}

Libromancer Agent:
  digest: 460cf8821394
  1:
    kind: ignition
    from: hand
    cost: reveal(pick(1, ritual and monster and yours and hand))
    do: special_summon(this)
  2:
    kind: ignition
    target: pick(1, archetype("Libromancer") and card and yours and gy and not named("Libromancer Agent"))
    do: then(add(target), only_if(fits(those(add), spell or trap), to_bottom(pick(1, card and yours and hand))))

Libromancer Fire:
  digest: 841db9b093fb
  1:
    kind: ignition
    from: hand
    cost: reveal(pick(1, ritual and monster and yours and hand))
    do: special_summon(this)

Libromancer Geek Boy:
  digest: 2a37752b1c41
  1:
    kind: ignition
    from: hand
    cost: reveal(pick(1, ritual and monster and yours and hand))
    do: special_summon(this)

Libromancer Magigirl:
  digest: 12a39ed466ac
  1:
    kind: ignition
    from: hand
    cost: reveal(pick(1, ritual and monster and yours and hand))
    do: special_summon(this)

Lifeforce Harmonizer:
  digest: 22446e86dc66
  1:
    kind: quick
    from: hand
    when: activated and by(opponent) and would_damage(each)
    cost: discard(this)
    do: if_you_do(negate_activation, destroy(event_card))

Light Water Dragon:
  digest: c1322ab1ae7e
  2:
    kind: ignition
    cost: banish(this)
    do: >-
      also(if_you_do(special_summon(pick(3, level <= 5 and dinosaur and (water or wind) and monster and yours and deck),
      in_defense), give(them, lasting, negated)), impose(turn, cannot(summoned(special) and by(you) and was(extra) and
      not (dinosaur or sea_serpent))))

Lightray Diabolos:
  digest: a2c64a8f1b96
  3:
    kind: ignition
    cost: banish(pick(1, light and monster and yours and gy))
    target: pick(1, face_down and card and theirs and field)
    do: then(reveal(that_target), either(to_top(that_target), to_bottom(that_target)))
    limit: turn

Lightray Gearfried:
  digest: 599a5d10f616
  3-4:
    kind: quick
    when: activated and as_card
    provided: not exists(face_up and monster and yours and field and not warrior)
    cost: banish(pick(1, warrior and monster and yours and gy))
    do: >-
      only_if(not exists(face_up and monster and yours and field and not warrior), if_you_do(negate_activation,
      destroy(event_card)))
    limit: turn

Lightray Madoor:
  digest: 4832f7d74fc0
  1:
    kind: procedure
    from: hand
    provided: count(light and monster and yours and banishment) >= 3
    do: special_summon(this)

Lightray Sorcerer:
  digest: 2e677d029a67
  2:
    - {kind: restriction, applies: must_be(by_itself)}
    - kind: procedure
      from: hand
      provided: count(light and monster and yours and banishment) >= 3
      do: special_summon(this)

Lindbloom:
  digest: 217310910cf1
  1:
    kind: trigger
    if: reaches(calculation)
    mandatory: true
    provided: count(battling) == 2
    do: give(battling and defense >= 0, damage_step, atk_becomes(defense))

Linkslayer @Ignister:
  digest: 59fd4993c9e5
  2:
    kind: trigger
    if: this and used_as(link) and gy
    cost: discard(pick(1, card and yours and hand))
    target: up_to(1 + count(this and gy and was(field)), spell_trap and field)
    do: destroy(target)

Live☆Twin Lil-la:
  digest: 9f5bc1a4e1e5
  1: {kind: continuous, applies: 'toll(attacks and theirs, 500)'}

Lock Cat:
  digest: bbc935fa7d18
  1-2:
    kind: trigger
    when: this and summoned(normal)
    target: pick(1, level == 1 and beast and monster and yours and gy)
    do: if_you_do(special_summon(target, in_defense), give(them, lasting, negated))

Lord Gaia the Fierce Knight:
  digest: 45bb1c1074bd
  2:
    kind: trigger
    if: summoned(special) and theirs and face_up and atk > of(this, atk)
    provided: not damage_step
    do: give(this, turn, gains_atk(700))
    limit: turn

Lord of the Heavenly Prison:
  digest: bf7a98dc9b7e
  1:
    kind: ignition
    from: hand
    provided: not flagged("revealed")
    do: if_you_do(reveal(this), give(this, their_turn, flag("revealed")))
  2:
    kind: continuous
    from: hand
    provided: flagged("revealed")
    applies: each(face_down and card and field, indestructible(by_effect))
  3:
    kind: trigger
    from: hand
    if: activated and as_card and before_activation(field)
    provided: not damage_step
    cost: note(flagged("revealed"))
    do: >-
      then(special_summon(this), only_if(noted, may(if_you_do(set(pick(1, spell_trap and yours and deck)), give(them,
      coming_turn, once(phase(end), banish(it)))))))

Lord of the Missing Barrows:
  digest: 84bfaa2b82de
  1:
    kind: procedure
    from: hand
    cost: >-
      banish(together(pick(1, monster and yours and gy), pick(1, spell and yours and gy), pick(1, trap and yours and
      gy)))
    do: special_summon(this)

Lord of the Red:
  digest: c24661b5077a
  2:
    kind: quick
    when: activated and not named("Lord of the Red")
    target: pick(1, monster and field)
    do: destroy(target)
    limit: turn
  3:
    kind: quick
    when: activated and not named("Lord of the Red")
    target: pick(1, spell_trap and field)
    do: destroy(target)
    limit: turn

Loris, Lady of Lament:
  digest: 5c30b78e3ec0
  1:
    kind: ignition
    target: at_least(3, normal and trap and yours and (gy or banishment), count(picked) == 3 or count(picked) == 6)
    do: then(to_bottom(target), only_if(count(those(add)) >= 3, only_if(count(those(add)) == 6, draw(2), draw(1))))

Luster Pendulum, the Dracoslayer:
  digest: 7e59298a4a42
  1:
    kind: ignition
    from: pendulum
    provided: >-
      exists(card and yours and pendulum_zone and not this) and exists(card and yours and deck and shares(name, card and
      yours and pendulum_zone and not this))
    do: >-
      if_you_do(destroy(card and yours and pendulum_zone and not this), add(pick(1, card and yours and deck and
      shares(name, those(destroy)))))
    limit: turn
  2:
    kind: restriction
    applies: each(this, cannot(used_as(fusion, synchro, xyz) and against(not archetype("Dracoslayer"))))

Lyla, Lightsworn Sorceress:
  digest: 4a0e604515a6
  1:
    kind: ignition
    provided: attack_position
    target: pick(1, spell_trap and theirs and field)
    do: >-
      also(if_you_do(change_position(this and attack_position and yours, in_defense), destroy(that_target)), give(this,
      your_next_turn, cannot(repositioned and not by_effect)))
