T.A.D.P.O.L.E.:
  digest: 1df79dbc72a4
  1:
    kind: trigger
    when: this and destroyed and by_battle and sent and was(yours)
    do: add(at_least(1, named("T.A.D.P.O.L.E.") and yours and deck))

T.G. Halberd Cannon/Assault Mode:
  digest: e86fbd428e11
  3.1:
    kind: quick
    when: would_be_summoned and by(opponent) and alone
    do: if_you_do(negate_summon, banish(event_card or (monster and theirs and field and was_summoned(special))))

Tachyon Cloudragon:
  digest: ad77b0386ee0
  3:
    kind: trigger
    from: [hand, gy]
    if: summoned(special) and by(you) and dragon and xyz
    provided: not damage_step and exists(this and (hand or gy))
    target: pick(1, event_card and field)
    do: attach(this, target)

Tackle Crusader:
  digest: 9fe03886ab4b
  1.2:
    target: pick(1, face_up and spell_trap and theirs and field)
    do: if_you_do(add(target), impose(turn, cannot(activated and as_card and by(opponent) and shares(name, them))))

Tactical Espionage Expert:
  digest: e9e68b8033d4
  1: {kind: continuous, applies: cannot(activated and as_card and trap and just(this and summoned(normal)))}

Tao Tao the Chanter:
  digest: d15aab8f55ac
  2:
    kind: trigger
    if: takes_damage(you)
    provided: even_in_damage_step
    do: >-
      special_summon(pick(1, level >= 3 and illusion and monster and yours and (hand or gy or ((deck or extra) and
      event_amount >= 2000))))

Tatakawa Knight:
  digest: 81b2056c0bad
  1:
    kind: trigger
    from: hand
    if: activation_negated and as_card and yours and by(opponent)
    cost: send(this)
    do: damage(1500)

Tellarknight Cygnian:
  digest: e57ee8b0c8ae
  3:
    kind: ignition
    provided: level >= 1
    target: pick(1, light and level >= 1 and monster and yours and field and not this)
    do: give(target or this and face_up and field, lasting, gains_level(1))
  4: {kind: continuous, applies: 'each(this, double_material(archetype("tellarknight") and xyz))'}

Template Skipper:
  digest: 5cf53b687619
  1: {kind: procedure, from: hand, do: 'special_summon_to(this, pointed_by(cyberse))'}
  3:
    kind: ignition
    do: >-
      if_you_do(banish(pick(1, cyberse and monster and yours and (hand or gy))), give(this, turn, material_as(link,
      looks_like(those(banish), "name"))))

Tenmataitei:
  digest: d62178f79f5e
  1:
    kind: continuous
    applies: cannot(activated and by(opponent) and in_response_to(monster and field and normal_summoned_or_set))

Tenyi Spirit - Suruya:
  digest: 6620380b2f06
  1:
    kind: ignition
    from: hand
    provided: exists(face_up and monster and yours and field and (wyrm or not effect))
    do: special_summon(this)

Tethys, Goddess of Light:
  digest: b31d4f91d55b
  1-2:
    kind: trigger
    when: drawn and yours and fairy and monster
    provided: not damage_step
    cost: reveal(pick(1, event_card and hand))
    do: only_if(exists(this and field and face_up), draw(1))

Teva:
  digest: f65fd9a6a400
  1:
    kind: trigger
    when: this and summoned(tribute)
    mandatory: true
    do: impose(their_next_turn, cannot(attacks and declaring and by(opponent)))

The Agent of Force - Mars:
  digest: b1eaf04ea61b
  1: {kind: continuous, applies: 'each(this, unaffected(spell))'}
  2:
    kind: continuous
    provided: exists(named("The Sanctuary in the Sky") and card and yours and field) and lp(you) > lp(opponent)
    applies: each(this, gains_atk(lp(you) - lp(opponent)), gains_def(lp(you) - lp(opponent)))

The Agent of Life - Neptune:
  digest: 82a9f8e041b0
  1-2:
    kind: ignition
    from: hand
    cost: discard(this)
    do: >-
      if_you_do(special_summon(pick(1, monster and yours and (hand or gy) and ((archetype("The Agent") and not
      named("The Agent of Life - Neptune")) or (archetype("Hyperion") and exists(named("The Sanctuary in the Sky") and
      (field or gy)))))), give(those(summon), their_turn, cannot(tributed)))

The Ascended of Thunder:
  digest: 33cd2f086449
  2:
    kind: trigger
    mandatory: true
    if: this and destroyed and by(opponent) and (by_battle or by_effect) and was(yours and field and summoned_by(this))
    do: gain(5000)

The Bistro Butcher:
  digest: d97b16a2eb30
  1: {kind: trigger, when: this and takes_damage(opponent) and by_battle, mandatory: true, do: 'draw(2, opponent)'}

The Calculator:
  digest: e8d7d717cf46
  1: {kind: continuous, applies: 'each(this, atk_becomes(300 * of(face_up and monster and yours and field, level)))'}

The Dark Creator:
  digest: 5babec78109c
  2:
    - {kind: restriction, applies: must_first(by_itself)}
    - kind: procedure
      from: hand
      provided: count(dark and monster and yours and gy) >= 5 and not exists(monster and yours and field)
      do: special_summon(this)

The End of Anubis:
  digest: 99699b8df7f7
  1: {kind: continuous, applies: negates_links(gy or targets(card and gy))}

The Fabled Ganashia:
  digest: d4893f9cc2af
  1-2:
    kind: trigger
    if: this and discarded and gy
    mandatory: true
    do: if_you_do(special_summon(this), give(them, lasting, gains_atk(200)), give(them, lasting, banished_on_leaving))

The Fabled Rubyruda:
  digest: 0fe4b2fdc154
  1:
    kind: trigger
    when: this and attacked
    cost: discard(pick(1, archetype("Fabled") and monster and yours and hand))
    do: negate_attack

The Forgiving Maiden:
  digest: 08e181d0a255
  1:
    kind: ignition
    cost: tribute(this)
    target: pick(1, monster and yours and gy and underwent(destroyed and by_battle))
    do: add(target)

The Golden Swordsoul:
  digest: 5ec37078cb27
  1:
    kind: trigger
    from: hand
    when: attacks
    do: >-
      then(if_you_do(special_summon(this), negate_attack), only_if(exists(fusion and monster and yours and field and
      lists_material("Fallen of Albaz")), may(destroy(event_card))))

The Lady in Wight:
  digest: d4489f848c9c
  1:
    kind: continuous
    applies: >-
      each(level <= 3 and zombie and monster and not named("The Lady in Wight"), indestructible(by_battle),
      unaffected(spell or trap))

The Legendary Fisherman:
  digest: 7b9db3c851fb
  1:
    kind: continuous
    provided: exists(named("Umi") and field)
    applies: each(this, unaffected(spell), cannot(attacked), no_obstacle)

The Phantom Knights of Decayed Cloak:
  digest: 330a38be31a4
  3:
    kind: ignition
    from: gy
    cost: banish(this)
    target: pick(1, xyz and face_up and monster and yours and field)
    do: give(target, turn, material_as(xyz, level_becomes(rank)))

The Suppression Pluto:
  digest: 035768ec9391
  1:
    kind: ignition
    cost: declare_name
    do: >-
      then(reveal(card and theirs and hand), only_if(exists(declared and theirs and hand), either(take_control(pick(1,
      monster and theirs and field)), then(destroy(pick(1, spell_trap and field and theirs)), may(set(those(destroy) and
      spell_trap and (gy or banishment)))))))
    limit: turn
    provided: exists(monster and theirs and field) or exists(spell_trap and field and theirs)

The Supremacy Sun:
  digest: fad4b3674857
  2:
    kind: trigger
    from: gy
    if: phase(standby)
    provided: turns_here == 1 and came(destroyed and was(field and face_up))
    cost: discard(pick(1, card and yours and hand))
    do: special_summon(this)

The Tripper Mercury:
  digest: 2750b06772ab
  1:
    kind: trigger
    when: this and summoned(tribute)
    do: change_position(defense_position and monster and field, in_attack)
  2: {kind: restriction, applies: 'each(this, tributes_allowed_face_up(3))'}
  3:
    kind: continuous
    provided: was_summoned(tribute) and stayed_face_up and materials_used == 3
    applies: each(monster and theirs and field, gains_atk(0 - original_atk))

The Wicked Eraser:
  digest: 6f3c447be78e
  2: {kind: restriction, applies: tributes_required(3)}
  3:
    kind: continuous
    applies: >-
      each(this, atk_becomes(1000 * count(card and theirs and field)), def_becomes(1000 * count(card and theirs and
      field)))

The Winged Dragon of Ra - Sphere Mode:
  digest: 5fa1ea244b5d
  2:
    kind: restriction
    applies:
      - tributes_required(3)
      - summoned_across
      - each(this, cannot(is_set))
      - >-
        whenever(this and summoned(normal), give(this, coming_turn, once(phase(end), only_if(exists(it and
        owned_by(opponent) and yours), for_player(opponent, take_control(it)), only_if(exists(it and owned_by(you) and
        theirs), take_control(it))))))
  4: {kind: continuous, applies: 'each(this, cannot(attacked), cannot(targeted and by(opponent)))'}

Theban Nightmare:
  digest: e46ecceb96e0
  1:
    kind: continuous
    provided: not exists(card and yours and (hand or spell_zone))
    applies: each(this, gains_atk(1500))

Thousand Needles:
  digest: 01ae837b59fb
  1:
    kind: trigger
    mandatory: true
    if: reaches(damage_end)
    provided: >-
      exists(this and attack_target and field and defense_position) and underwent(battled) and exists(attacker and field
      and atk < of(this, defense))
    do: destroy(attacker)

Thousand Umbral Horror:
  digest: aa233e4856cd
  2:
    kind: trigger
    from: gy
    if: summoned(special) and xyz
    provided: not damage_step
    do: also(special_summon(this), impose(turn, no_damage(takes_damage(you) and by_effect and by(you))))

Three Thousand Needles:
  digest: f3339c70a4ba
  1:
    kind: trigger
    mandatory: true
    if: reaches(damage_end)
    provided: exists(this and attack_target and defense_position) and exists(attacker and atk < of(this, defense))
    do: destroy(attacker)

Thron the Disciplined Angel:
  digest: 750d2e068b76
  1:
    kind: trigger
    from: hand
    if: >-
      sent and monster and originally(EARTH) and originally_type(Fairy) and was(yours and (hand or field)) and not this
    provided: not damage_step
    do: special_summon(this)

Thunder Dragonduo:
  digest: 94f60929943b
  5:
    kind: trigger
    if: phase(end)
    provided: turn_of(opponent)
    target: pick(1, card and yours and banishment)
    do: either(to_top(target), to_bottom(target))
    limit: turn

Thunder Dragonlord:
  digest: d0c5b225bf81
  2:
    - {kind: restriction, applies: must_first(by_itself)}
    - kind: procedure
      from: hand
      provided: happened(activated and thunder and monster and hand)
      cost: banish(pick(1, level <= 8 and thunder and monster and yours and (hand or (field and face_up)) and not this))
      do: special_summon(this)

Thunder Hand:
  digest: 5009be2ecd7d
  1:
    kind: trigger
    from: [hand, gy]
    if: >-
      destroyed and (by_battle or (by_effect and by(opponent))) and sent and not this and was(face_up and monster and
      yours and field and (original_atk == 1600 or original_def == 1600))
    do: >-
      if_you_do(special_summon(this), give(them, lasting, banished_on_leaving), destroy(pick(1, card and theirs and
      field)))

Thunder Nyan Nyan:
  digest: 38b7591becb5
  1:
    kind: continuous
    provided: exists(face_up and not light and monster and yours and field)
    applies: each(this, destroys_itself)

Thunder Sea Horse:
  digest: 1ab6accb70a0
  1:
    kind: ignition
    from: hand
    cost: discard(this)
    do: add(pick(2, level == 4 and light and thunder and monster and atk <= 1600 and yours and deck, same(name)))

Timeater:
  digest: 9bcc6afe88a9
  1:
    kind: trigger
    mandatory: true
    if: destroyed and by_battle and by_card(this) and was(theirs)
    do: impose(lasting, skips(main1, opponent))

Tindangle Base Gardna:
  digest: d163ca455c6d
  3:
    kind: trigger
    if: summoned(normal, special) and pointed_by(link and theirs)
    provided: not damage_step
    cost: tribute(this)
    do: special_summon(pick(1, archetype("Tindangle") and monster and yours and (hand or deck)), in_attack_or_set)

Tobari the Sky Ninja:
  digest: 8f7fbbffd998
  1:
    kind: continuous
    provided: underwent(summoned(special, flip) or flipped) or flipped_by_attack
    applies: each(this, indestructible(by_battle or by_effect))

Tongue Twister:
  digest: 8e57d81dbe8a
  1:
    kind: trigger
    mandatory: true
    when: this and sent and was(field and was_summoned(tribute))
    do: if_you_do(draw(2), banish(this))

Torapart:
  digest: 5f3668dd6e85
  2:
    kind: restriction
    from: field
    inherited: synchro
    provided: exists(this and attacker)
    applies: cannot(activated and as_card and trap and by(opponent))

Tornado Bird:
  digest: 1ae26cea85fa
  1: {kind: trigger, mandatory: true, if: this and flipped, target: 'pick(2, spell_trap and field)', do: add(target)}

Torpedo Fish:
  digest: 8a3f8b2a5485
  1: {kind: continuous, provided: exists(named("Umi") and field), applies: 'each(this, unaffected(spell))'}

Torque Tune Gear:
  digest: b4f9cfc8d91a
  1:
    kind: ignition
    from: [field, equipped]
    limit: turn
    modes:
      - provided: monster
        target: pick(1, face_up and monster and yours and field and not this and takes_union)
        do: equip_union(this, that_target)
      - {provided: exists(its_monster), do: unequip}
  2:
    kind: continuous
    from: equipped
    applies: each(its_monster, is_tuner, gains_atk(500), gains_def(500), instead(by_battle or by_effect, destroy(this)))

Totem Dragon:
  digest: 17e771050567
  1: {kind: continuous, from: [field, set], applies: 'each(this, double_tribute(dragon and monster))'}

Totem Five:
  digest: ce2c26ad2f15
  1:
    kind: trigger
    if: this and summoned(special) and among_several(5, summoned(special)) and not among_several(6, summoned(special))
    mandatory: true
    do: if_you_do(destroy(card and theirs and field), damage(500 * count(those(destroy))))

Toy Magician:
  digest: 89fd06399b62
  2:
    kind: trigger
    from: gy
    if: phase(end)
    mandatory: true
    provided: >-
      turns_here == 0 and came(destroyed and by_effect and by(opponent) and was(face_down and yours and spell_zone))
    do: special_summon(this)

Tragoedia:
  digest: dc4d8a596239
  3:
    kind: ignition
    cost: send(pick(1, monster and yours and hand))
    target: pick(1, face_up and monster and theirs and field and level == of(paid, had(level)))
    do: take_control(target and face_up)
    limit: turn

Trancefamiliar:
  digest: 9463c126280d
  1:
    kind: ignition
    target: pick(1, monster and yours and field and main_monster_zone)
    do: move_to(that_target, card)
    limit: turn

Transcicada:
  digest: 51b8e9bc63af
  1-2:
    kind: trigger
    if: this and summoned(special)
    do: >-
      if_you_do(summon_tokens(1, "Moult Token", Insect, EARTH, 3, 0, 0), impose(lasting, cannot(summoned(special) and
      by(you) and was(extra) and not insect and exists(them and field))))

Trap Reactor・Y FI:
  digest: 06e559497066
  1:
    kind: quick
    when: activated and as_card and trap and by(opponent)
    provided: perhaps_in_damage_step
    do: if_you_do(destroy(event_card), damage(800))
    limit: turn

Tree Otter:
  digest: efe4a3f2d620
  1-2:
    kind: ignition
    provided: exists(beast and monster and yours and field and not this)
    target: pick(1, face_up and monster and yours and field)
    do: only_if(exists(beast and monster and yours and field and not this), give(target, turn, gains_atk(1000)))
    limit: turn

Tri-Brigade Springans Kitt:
  digest: b9533f6d10fe
  2:
    kind: trigger
    if: this and sent
    do: >-
      special_summon(pick(1, (archetype("Springans") or archetype("Tri-Brigade") or (named("Fallen of Albaz") or
      mentions("Fallen of Albaz"))) and monster and yours and gy and not named("Tri-Brigade Springans Kitt")),
      in_defense)

Triamid Sphinx:
  digest: c1ea8fb331e0
  4:
    kind: continuous
    provided: exists(archetype("Triamid") and yours and field and not this)
    applies:
      - >-
        each(this, gains_atk(500 * distinct(name, field_spell and yours and gy)), gains_def(500 * distinct(name,
        field_spell and yours and gy)))
      - each(monster and theirs, cannot(attacks and (directly or against(yours and not named("Triamid Sphinx")))))

Trias Hierarchia:
  digest: 14e5a1d79517
  1:
    kind: quick
    from: [hand, gy]
    provided: during(main)
    cost: tribute(up_to(3, fairy and monster and yours and field))
    do: >-
      then(if_you_do(special_summon(this), give(them, lasting, banished_on_leaving)), only_if(count(paid) >= 2,
      after_that(may(destroy(pick(1, card and theirs and field))), only_if(count(paid) == 3, may(draw(2))))))

Tricorn the Cacophonous Concert:
  digest: 76f4be19ab43
  2:
    kind: trigger
    if: this and sent and was(field)
    target: >-
      pick(1, monster and yours and gy and has_partner(face_up and monster and yours and field and shares(type, it) and
      shares(attribute, it)))
    do: add(target)

Triple Star Trion:
  digest: cb4ce15882dc
  1:
    kind: trigger
    from: gy
    if: phase(end)
    provided: underwent(used_as(tribute) and against(face_up))
    do: special_summon(this)

Triple-Headed Behemoth:
  digest: 1778cc744806
  1:
    kind: trigger
    from: hand
    if: destroyed and by_effect and was(face_up and yours and field)
    provided: even_in_damage_step
    do: special_summon(this)
    limit: name
  2-3:
    kind: trigger
    if: this and summoned(normal, special)
    do: >-
      impose(turn, once(phase(end), if_you_do(special_summon(pick(1, wind and monster and yours and gy)), give(them,
      lasting, atk_becomes(1000), def_becomes(1000)))))
    limit: duel

Tuningware:
  digest: ed53f86d40c2
  1: {kind: continuous, applies: 'each(this, material_as(synchro, level_becomes(2)))'}

Twilight Ninja Kagen:
  digest: 3dd1586edcca
  3:
    kind: trigger
    from: pendulum
    when: attacks and archetype("Ninja") and yours
    do: give(event_card and field, damage_step, gains_atk(1000))
    limit: turn

Twin-Barrel Dragon:
  digest: 421b21c0a335
  1:
    kind: trigger
    if: this and summoned
    mandatory: true
    target: pick(1, card and theirs and field)
    do: if_you_do(toss(2), only_if(amount == 2, destroy(target)))

Twin-Shield Defender:
  digest: 3d2daa67517c
  1:
    kind: trigger
    when: this and destroyed and by_battle and sent and yours and was(yours)
    target: pick(1, face_up and monster and theirs and field)
    do: give(target, turn, atk_becomes(half(atk)))

Two Thousand Needles:
  digest: 619d10964a20
  1:
    kind: trigger
    mandatory: true
    if: reaches(damage_end)
    provided: >-
      exists(this and attack_target and field and defense_position) and underwent(battled) and exists(attacker and field
      and atk < of(this, defense))
    do: destroy(attacker)

UFOLight:
  digest: 096990b0632a
  1: {kind: continuous, provided: not during(battle), applies: 'each(this, cannot(targeted and by(opponent)))'}
  3:
    kind: trigger
    if: phase(end)
    do: >-
      then(draw(1), if_you_do(banish(at_least(1, card and yours and hand)), give(this, lasting, gains_atk(500 *
      count(those(banish))))))

Umbral Horror Unform:
  digest: d3852bb6d331
  1:
    kind: trigger
    when: this and destroyed and by_battle and sent
    provided: turn_of(you)
    do: special_summon(pick(2, archetype("Umbral Horror") and monster and yours and deck))

Umbral Horror Will o' the Wisp:
  digest: 0433d0ca4a5a
  2:
    kind: trigger
    mandatory: true
    when: this and destroyed and by_battle and sent and was(attack_position)
    do: destroy(event_agent and field)

Umbral Soul:
  digest: 564ba66b413d
  1:
    kind: trigger
    when: this and destroyed and by_battle and sent and gy
    mandatory: true
    do: destroy(monster and field and (face_down or not dark))

Umbramirage the Elemental Lord:
  digest: a508df28d027
  3:
    kind: trigger
    mandatory: true
    if: this and summoned(special)
    do: add(pick(1, monster and yours and deck and atk <= 1500))
  5:
    kind: restriction
    from: field
    applies: >-
      whenever(this and leaves_field and was(face_up), impose(your_coming_turn, cannot(reaches(battle_start) and
      by(you))))

Undaunted Bumpkin Beast:
  digest: b8ae5e32d5d3
  1:
    kind: quick
    from: [hand, gy]
    provided: during(main) and times(summoned(special) and by(opponent)) >= 3
    do: special_summon(this)

Upstart Golden Ninja:
  digest: f9c777a63395
  1:
    kind: ignition
    cost: send(pick(1, trap and yours and hand))
    do: special_summon(pick(1, level <= 4 and archetype("Ninja") and monster and yours and deck), in_either_defense)
    limit: turn

Utopic Onomatopoeia:
  digest: 844dcc25bd54
  2:
    kind: ignition
    do: >-
      also(special_summon(together(up_to(1, archetype("Zubaba") and monster and yours and hand and not
      named("Utopic Onomatopoeia")), up_to(1, archetype("Gagaga") and monster and yours and hand and not
      named("Utopic Onomatopoeia")), up_to(1, archetype("Gogogo") and monster and yours and hand and not
      named("Utopic Onomatopoeia")), up_to(1, archetype("Dododo") and monster and yours and hand and not
      named("Utopic Onomatopoeia"))), in_defense), impose(turn, cannot(summoned(special) and by(you) and was(extra) and
      not xyz)))

V Salamander:
  digest: 98f1caeecfaa
  3:
    kind: ignition
    from: equipped
    cost: detach(pick(1, material_of(its_monster)))
    do: >-
      if_you_do(give(its_monster, lasting, negated), destroy(monster and theirs and field), damage(1000 *
      count(those(destroy))))
    limit: turn

V Umbral Horror:
  digest: 29b21cccb03f
  2:
    kind: ignition
    from: gy
    cost: banish(this)
    target: pick(1, archetype("Masquerade") and xyz and monster and yours and field)
    do: >-
      overlay(pick(1, archetype("Number") and xyz and yours and extra and rank == of(target, rank) + 1), target and
      yours and face_up)

Valerifawn, Mystical Beast of the Forest:
  digest: 9774784126a4
  1:
    kind: ignition
    cost: discard(pick(1, card and yours and hand))
    target: >-
      pick(1, level <= 2 and beast and monster and yours and gy and not
      named("Valerifawn, Mystical Beast of the Forest"))
    do: special_summon(target, in_attack_or_set)

Valkyrie Brunhilde:
  digest: c996a5729eb3
  3:
    kind: trigger
    when: attacks and theirs
    do: >-
      if_you_do(lose_exactly(this, 0, 1000), impose(turn, each(archetype("Valkyrie") and monster and yours and field,
      indestructible(by_battle))))

Valkyrie Chariot:
  digest: 167582375bb0
  1:
    kind: ignition
    from: [field, equipped]
    limit: turn
    modes:
      - provided: monster
        target: pick(1, face_up and fairy and monster and yours and field and not this and takes_union)
        do: equip_union(this, that_target)
      - {provided: exists(its_monster), do: unequip}
  3-4: {kind: trigger, from: equipped, when: attacks and its_monster, do: 'give(its_monster, lasting, gains_atk(500))'}

Valkyrion the Magna Warrior:
  digest: 7de626a89dfc
  2:
    - {kind: restriction, applies: must_first(by_itself)}
    - kind: procedure
      from: hand
      cost: >-
        tribute(together(pick(1, named("Alpha The Magnet Warrior") and monster and yours and (hand or field)), pick(1,
        named("Beta The Magnet Warrior") and monster and yours and (hand or field)), pick(1,
        named("Gamma The Magnet Warrior") and monster and yours and (hand or field))))
      do: special_summon(this)
  3:
    kind: ignition
    cost: tribute(this)
    target: >-
      together(pick(1, named("Alpha The Magnet Warrior") and yours and gy), pick(1, named("Beta The Magnet Warrior") and
      yours and gy), pick(1, named("Gamma The Magnet Warrior") and yours and gy))
    do: special_summon(target)

Vampiric Koala:
  digest: 5df8dbbe3159
  1:
    kind: trigger
    mandatory: true
    if: this and takes_damage(opponent) and by_battle and not directly
    do: gain(event_amount)

Vanguard of the Underground Emperor:
  digest: 8fb3ed56677b
  1:
    kind: trigger
    from: gy
    if: sent and monster and was(hand) and not this
    provided: not damage_step
    do: if_you_do(special_summon(this), give(them, lasting, to_bottom_on_leaving))

Vector Pendulum, the Dracoverlord:
  digest: 99ef616b812e
  1: {kind: continuous, from: pendulum, applies: 'each(card and theirs and pendulum_zone, negated)'}

Veda Kalanta:
  digest: 8401581b2c60
  2:
    kind: trigger
    if: destroyed and by_effect and was(monster and yours) and not this
    provided: not damage_step
    target: pick(1, monster and theirs and field)
    do: if_you_do(destroy(target), give(this, turn, gains_atk(of(those(destroy), printed_atk))))

Vennominon the King of Poisonous Snakes:
  digest: 42561269a4fb
  1:
    kind: restriction
    applies: each(this, cannot(summoned(special) and by_effect and by_card(effect and monster and not this)))
  2: {kind: continuous, applies: 'each(this, unaffected(named("Venom Swamp")))'}

Vennu, Bright Bird of Divinity:
  digest: 8332f5243fc0
  2:
    kind: ignition
    cost: reveal(pick(1, monster and yours and hand and level >= 1))
    target: pick(1, face_up and monster and field and level >= 1 and not shares(level, paid))
    do: give(target, turn, level_becomes(of(paid, level)))
    limit: turn
  3:
    kind: trigger
    if: tributed and was(monster and yours and (hand or field)) and not this
    provided: not damage_step
    target: pick(1, monster and yours and gy)
    do: add(target)
    limit: turn

Venom Boa:
  digest: 42c11081e04b
  1-2:
    kind: ignition
    target: pick(1, face_up and monster and theirs and field)
    do: add_counters(target, "Venom", 2)
    limit: turn
    oath: this and attacks

Venom Serpent:
  digest: f4c887705ffc
  1:
    kind: ignition
    target: pick(1, face_up and monster and theirs and field)
    do: add_counters(target, "Venom", 1)
    limit: turn

Venom Snake:
  digest: f027b925a9f5
  1-2:
    kind: ignition
    target: pick(1, face_up and monster and theirs and field)
    do: add_counters(target, "Venom", 1)
    limit: turn
    oath: this and attacks

Vernusylph of the Flowering Fields:
  digest: 38eb88c9da08
  2:
    kind: ignition
    from: hand
    provided: exists(earth and monster and yours and gy and not named("Vernusylph of the Flowering Fields"))
    cost: >-
      discard(together(this, pick(1, card and yours and hand and (monster or archetype("Vernusylph")) and not this)))
    do: >-
      also(then(add(pick(1, earth and monster and yours and gy and not named("Vernusylph of the Flowering Fields"))),
      may(special_summon(pick(1, earth and monster and yours and gy)))), impose(turn, cannot(activated and by(you) and
      monster and not earth)))

Vernusylph of the Thawing Mountains:
  digest: cdd296d7fb02
  1:
    kind: ignition
    from: hand
    cost: >-
      discard(together(this, pick(1, card and yours and hand and (monster or archetype("Vernusylph")) and not this)))
    do: >-
      also(then(draw(1), may(special_summon(pick(1, earth and monster and yours and gy)))), impose(turn,
      cannot(activated and by(you) and monster and not earth)))

Verre, the Maid of Endymion:
  digest: f0b024df37b5
  4: {kind: ignition, from: hand, provided: happened(activated and spell), do: special_summon(this)}

Vic Viper Type-L:
  digest: b0ceacc477a1
  2:
    kind: trigger
    if: this and destroyed
    target: pick(1, light and machine and monster and yours and gy)
    do: >-
      if_you_do(special_summon(target), only_if(fits(those(summon), original_atk <= 1200), give(those(summon), lasting,
      gains_atk(1200))))

Victorica, Angel of Bravery:
  digest: 9972921a2427
  1:
    kind: trigger
    if: this and summoned(special)
    do: >-
      if_you_do(special_summon(pick(1, level >= 5 and light and monster and yours and hand)), also(lose_lp(of(them,
      original_atk)), give(them, turn, atk_becomes(atk * 2))))

Vision HERO Multiply Guy:
  digest: 6285d8fa903f
  3:
    kind: trigger
    if: this and summoned(special) and was(spell_zone)
    do: give(pick(1, face_up and monster and field), lasting, gains_atk(800))

Volcanic Shell:
  digest: 10ef9d56a13f
  1-2:
    kind: ignition
    from: gy
    cost: pay(500)
    do: only_if(exists(this and gy), add(pick(1, named("Volcanic Shell") and yours and deck)))
    limit: turn

Volcanic Slicer:
  digest: f04c932b8d42
  1-2: {kind: ignition, do: damage(500), limit: turn, oath: this and attacks}

Vouiburial, the Dragon Undertaker:
  digest: 23a09705bc80
  2:
    - kind: trigger
      from: hand
      if: sent and was(monster and theirs and field)
      provided: during(main)
      do: special_summon(this)
      limit: name
    - kind: trigger
      if: sent and was(monster and theirs and field)
      provided: during(main)
      do: >-
        then(give(pick(1, effect and monster and theirs and field and atk >= 1), lasting, gains_atk(-1500)),
        only_if(fits(them, atk == 0), may(destroy(them))))
      limit: name

Vylon Hept:
  digest: bff90feee9df
  1-2:
    kind: ignition
    target: pick(1, archetype("Vylon") and monster_card and equip_card and yours and spell_zone)
    do: if_you_do(special_summon(target, in_face_up_defense), give(them, lasting, banished_on_leaving))
    limit: turn

Vylon Ohm:
  digest: e87388963478
  1:
    kind: trigger
    mandatory: true
    if: this and summoned(normal)
    target: pick(1, equip_card and spell and yours and gy)
    do: if_you_do(banish(target), at_next(phase(standby) and turn_of(you), add(those(banish) and banishment)))

WAKE CUP! Earl:
  digest: e54f1c9bfbd6
  1:
    kind: trigger
    if: this and flipped
    provided: exists(flip and monster and yours and field)
    do: send(up_to(count(flip and monster and yours and field), face_up and card and theirs and field))
  2:
    kind: ignition
    from: hand
    do: >-
      if_you_do(discard(pick(1, flip and monster and yours and hand and not this)), special_summon(this,
      in_attack_or_set))

Warm Worm:
  digest: c9e22a0768dd
  1: {kind: trigger, if: this and destroyed, mandatory: true, do: 'send(top(3, opponent))'}

Wattfox:
  digest: 2729c6f15d92
  1:
    kind: trigger
    mandatory: true
    if: this and destroyed and by(opponent) and (by_battle or by_effect)
    do: impose(turn, cannot((summoned(special) or activated) and by(opponent)))

Watthopper:
  digest: 0b11c9835791
  1:
    kind: continuous
    applies: >-
      each(archetype("Watt") and face_up and monster and yours and field and not this, cannot(attacked), cannot(targeted
      and by(opponent)))

Wattkinetic Puppeteer:
  digest: cf76c7e2cbb2
  1:
    kind: quick
    from: [hand, field]
    cost: send(this)
    target: pick(1, monster and theirs and field)
    do: move_to(that_target, card)

Wattkiwi:
  digest: 0d3c1368cb30
  1:
    kind: continuous
    applies: each(archetype("Watt") and monster and yours and field and attacker, indestructible(by_battle))

Wattmole:
  digest: baf60b73f45f
  1: {kind: continuous, applies: 'each(this, attacks_per_turn(2))'}
  2:
    kind: trigger
    if: reaches(damage_start)
    provided: exists(this and attacker) and exists(foe and face_down)
    do: destroy(foe)

Wattsychic Fighter:
  digest: f95998e37989
  1:
    kind: trigger
    when: this and summoned(normal, special)
    target: pick(1, card and theirs and gy)
    do: either(to_top(target), to_bottom(target))

Weathering Soldier:
  digest: 86259bdef58b
  1:
    kind: trigger
    if: this and ((destroyed and by_battle) or (sent and by_effect))
    do: >-
      add(pick(1, card and yours and deck and (named("Fossil Fusion") or mentions("Fossil Fusion")) and not
      named("Weathering Soldier")))

White Magical Hat:
  digest: d7cdb2376fd7
  1:
    kind: trigger
    when: this and takes_damage(opponent) and by_battle
    mandatory: true
    do: for_player(opponent, discard(at_random(1, card and yours and hand)))

White Moray:
  digest: ef0e26f5a6ef
  1:
    - {kind: continuous, applies: 'on_arrival(only_if(was_summoned(normal), give(this, turn, attacks_directly)))'}
    - kind: continuous  # for a Summon that the file only states
      provided: underwent(summoned(normal) and not (by_procedure or by_effect))
      applies: each(this, attacks_directly)

White Night Dragon:
  digest: 4dfc8cecebb2
  1:
    kind: quick
    mandatory: true
    when: activated and as_card and targets(this)
    do: if_you_do(negate_activation, destroy(event_card))
  2:
    kind: trigger
    when: attacked and yours and face_up and not this
    cost: send(pick(1, spell_trap and yours and field))
    do: redirect_attack(this)

White Potan:
  digest: 1921487af731
  2:
    kind: trigger
    mandatory: true
    when: destroyed and by_battle and sent and was(face_up and tuner and monster and yours and field) and not this
    do: damage(500)

White Relic of Dogmatika:
  digest: 269805f59799
  2:
    kind: trigger
    if: this and summoned(ritual)
    target: pick(2, face_up and monster and field, including(atk > 0))
    do: >-
      only_if(count(target and face_up and field) == 2, if_you_do(gainer := choose(pick(1, target)), give(gainer,
      lasting, gains_atk(of(target and not gainer, atk)))))
  4:
    kind: trigger
    if: summoned(special) and was(extra and theirs)
    provided: not damage_step
    do: if_you_do(reveal(card and theirs and extra), send(pick(1, monster and theirs and extra)))

Wightlord:
  digest: d611234adaba
  3:
    kind: ignition
    from: [hand, field]
    provided: count((named("Skull Servant") or named("King of the Skull Servants")) and yours and gy) >= 1
    cost: send(this)
    do: >-
      if_you_do(pick_amount(1, lesser(count((named("Skull Servant") or named("King of the Skull Servants")) and yours
      and gy), count(card and yours and deck))), send(top(amount, you)))

Wind-Up Magician:
  digest: 4f097a033385
  1-2:
    kind: trigger
    if: resolved and archetype("Wind-Up") and monster and not named("Wind-Up Magician")
    do: special_summon(pick(1, level <= 4 and archetype("Wind-Up") and monster and yours and deck), in_defense)
    limit: face-up

Wind-Up Rabbit:
  digest: 48a025248ca9
  1:
    kind: quick
    target: pick(1, archetype("Wind-Up") and monster and yours and field)
    do: if_you_do(banish(target), at_next(phase(standby) and turn_of(you), bring_back(them)))

Windrose the Elemental Lord:
  digest: 0fb6dcf297fa
  3: {kind: trigger, mandatory: true, if: this and summoned(special), do: destroy(spell_trap and theirs and field)}
  5:
    kind: restriction
    from: field
    applies: >-
      whenever(this and leaves_field and was(face_up), impose(your_coming_turn, cannot(reaches(battle_start) and
      by(you))))

Winged Kuriboh LV6:
  digest: da15de7f4556
  5:
    kind: quick
    when: (attacks and theirs) or (activated and by(opponent) and monster and field)
    cost: tribute(this)
    do: if_you_do(destroy(event_card and field), damage(of(those(destroy), original_atk)))

Winged Kuriboh Sabatiel LV10:
  digest: 4d8c2a78477c
  2:
    kind: quick
    from: hand
    provided: turn_of(opponent) and lp(you) <= 1000
    do: then(special_summon(this), may(damage(highest(face_up and monster and theirs and field, atk))))

Winged Minion:
  digest: 56a98d24264d
  1:
    kind: ignition
    cost: tribute(this)
    target: pick(1, fiend and monster and field)
    do: give(target, lasting, gains_atk(700), gains_def(700))

Winged Sage Falcos:
  digest: 2cfad79f75df
  1:
    kind: trigger
    when: destroyed and by_battle and by_card(this) and sent and theirs and was(face_up and attack_position and theirs)
    do: to_top(event_card and gy)

Wingtortoise:
  digest: d23bca7db730
  1-2:
    kind: trigger
    from: [hand, gy]
    when: >-
      banished and (fish or sea_serpent or aqua) and was((fish or sea_serpent or aqua) and monster and yours and field)
    do: special_summon(this)

Witch Doctor of Sparta:
  digest: 5a7832a067b9
  1: {kind: continuous, applies: 'whenever(summoned(special) and was(deck) and not this, damage(500))'}

Witch of the Black Forest:
  digest: a4e578936c02
  1:
    kind: trigger
    if: this and sent and was(field)
    mandatory: true
    do: >-
      if_you_do(add(pick(1, monster and yours and deck and defense <= 1500)), impose(turn, cannot(activated and by(you)
      and shares(name, them))))

Witness of the Ancient:
  digest: 044b8a00141f
  2:
    kind: trigger
    if: this and summoned(special)
    provided: free_zones(you) >= 1
    do: >-
      also(if_you_do(place_as_continuous(up_to(lesser(3, 5 - count(card and yours and spell_zone)), synchro and monster
      and yours and (extra or gy), different(name)), spell), summon_tokens(1, "Arc Token", Machine, LIGHT,
      count(those(place)), 0, 0)), impose(turn, cannot(summoned(special) and by(you) and was(extra) and not synchro)))

Woodland Sprite:
  digest: 7b6f730d649a
  1-2: {kind: ignition, cost: 'send(pick(1, equipment and yours))', do: damage(500)}

World Legacy Guardragon Mardark:
  digest: c86f2c1e875d
  2.1:
    kind: ignition
    from: hand
    cost: banish(pick(2, normal and monster and yours and (hand or gy)))
    do: special_summon(this)
  2.2:
    kind: trigger
    if: this and destroyed and (by_battle or by_effect) and was(field)
    do: >-
      add(pick(1, level == 9 and monster and yours and gy and not shares(original_type, this) and not
      shares(original_attribute, this)))

Wrecker Panda:
  digest: 9bcaa8c5fcec
  1:
    kind: trigger
    if: phase(standby)
    cost: pay(500)
    do: >-
      if_you_do(send(top(1, you)), only_if(exists(those(send) and monster and gy and level >= 1), give(this, lasting,
      gains_atk(200 * of(those(send), level)), gains_def(200 * of(those(send), level)))))
    limit: turn
  2:
    kind: trigger
    if: this and destroyed and (by_battle or by_effect) and by(opponent) and sent and yours and was(yours)
    do: add(pick(1, monster and yours and gy and level == lowest(monster and yours and gy and level >= 1, level)))

X-Saber Axel:
  digest: 9d536c241b43
  1:
    kind: trigger
    mandatory: true
    when: destroyed and by_battle and sent and archetype("Saber") and monster and not this
    do: draw(1)

X-Saber Bruno:
  digest: 849a63a81781
  1:
    kind: quick
    provided: turn_of(opponent) and (during(main) or during(battle))
    do: synchro_summon(synchro and yours and extra, including(this) and not including(not earth))
    limit: turn

Xyz Remora:
  digest: 1b2182dcfdf0
  1:
    kind: procedure
    from: hand
    cost: detach(pick(2, material_of(monster and yours and field)))
    do: special_summon(this)
  2-3:
    kind: trigger
    when: this and summoned(special) and by_itself
    target: pick(2, level == 4 and fish and monster and yours and gy)
    do: >-
      if_you_do(special_summon(that_target, in_defense), give(them, lasting, negated, cannot(attacks),
      cannot(repositioned and not by_effect), cannot(used_as(xyz) and against(not water))))

Yado Karu:
  digest: cca64faaaf53
  1:
    kind: trigger
    when: this and turned_from(in_attack) and face_up
    do: to_bottom(at_least(1, card and yours and hand))

Yakusa, Lord of the Eight Thunders:
  digest: 6aa4157ed4c2
  2:
    kind: ignition
    target: pick(1, (level == 8 or rank == 8) and (ritual or fusion or synchro or xyz) and monster and yours and gy)
    do: >-
      then(shuffle_in(target), only_if(fits(those(add), ritual or fusion), draw(1), give(this, lasting,
      gains_atk(1000))))

Yamata Dragon:
  digest: ed674c960ef2
  2: {kind: trigger, mandatory: true, if: phase(end), provided: underwent(summoned(normal) or flipped), do: add(this)}
  3:
    kind: trigger
    mandatory: true
    when: this and takes_damage(opponent) and by_battle
    do: draw(5 - count(card and yours and hand))

Yamato-no-Kami:
  digest: 5153af477123
  3: {kind: trigger, mandatory: true, if: phase(end), provided: underwent(summoned(special)), do: add(this)}
  4:
    kind: trigger
    if: destroyed and by_battle and was(theirs) and by_card(this)
    target: pick(1, spell_trap and theirs and field)
    do: destroy(target)

Yellow Ninja:
  digest: 1cdb7048ab75
  1:
    kind: trigger
    if: this and (summoned(normal) or flipped)
    do: >-
      also(special_summon(pick(1, level <= 4 and archetype("Ninja") and monster and yours and hand), in_attack_or_set),
      impose(turn, cannot(summoned(special) and by(you) and was(extra) and not archetype("Ninja"))))

Yoko-Zuna Sumo Spirit:
  digest: d4c971805d6e
  2:
    kind: trigger
    when: this and summoned(normal)
    do: send(monster and theirs and field and in_column_of(card and yours and pendulum_zone))

Yomagna the Fire Phantom:
  digest: d4e2873bbcb9
  2:
    - {kind: restriction, applies: must_first(by_itself)}
    - kind: procedure
      from: hand
      cost: shuffle_in(pick(3, card and yours and gy, same(card_type)))
      do: special_summon(this)

Zalamander Catalyzer:
  digest: 3f90640f0d15
  1:
    kind: ignition
    from: hand
    cost: reveal(together(this, pick(1, fiend and monster and yours and hand and not this)))
    do: >-
      only_if(could(reveal(pick(2, paid and hand))), if_you_do(special_summon(pick(1, paid and hand)), discard(paid and
      hand)))
  2:
    kind: trigger
    from: gy
    when: destroyed and by_battle and (was(fiend and yours) or by_card(fiend and yours))
    provided: exists(this and gy)
    do: add(this)

Zefraniu, Secret of the Yang Zing:
  digest: 806dc09b785a
  3:
    kind: trigger
    from: anywhere
    when: this and (summoned(pendulum) or (destroyed and (by_battle or by_effect) and was(monster and yours and field)))
    do: add(pick(1, (archetype("Yang Zing") or archetype("Zefra")) and spell_trap and yours and deck))

Zefrasaber, Swordmaster of the Nekroz:
  digest: 6cc5fbf463a8
  3:
    kind: ignition
    from: [hand, field]
    cost: tribute(this)
    do: >-
      ritual_summon_exactly(archetype("Nekroz") and ritual and yours and hand, monster and yours and (hand or field) and
      not this)

Zefraxa, Flame Beast of the Nekroz:
  digest: 3db909985e1a
  3:
    kind: trigger
    from: [hand, gy]
    if: >-
      destroyed and (by_battle or by_effect) and was((archetype("Nekroz") or archetype("Zefra")) and yours and ((monster
      and field) or pendulum_zone) and not named("Zefraxa, Flame Beast of the Nekroz"))
    provided: exists(this and (hand or gy))
    do: special_summon(this)

Zefraxi, Treasure of the Yang Zing:
  digest: 25de0d40519b
  3:
    kind: trigger
    if: this and (summoned(pendulum) or (summoned(special) and was(deck)))
    target: >-
      pick(1, (archetype("Yang Zing") or archetype("Zefra")) and monster and yours and field and not tuner and not
      named("Zefraxi, Treasure of the Yang Zing"))
    do: also(give(target, turn, is_tuner), give(this and face_up and field, lasting, to_bottom_on_leaving))

Zenet Prophet - Nefertari:
  digest: 9d8ebc711dc4
  1:
    kind: trigger
    if: this and summoned(normal, special)
    cost: send(this)
    do: >-
      then(reveal(up_to(lesser(2, count(archetype("Zenet") and spell and yours and deck)), printed_kind("normal") and
      monster_card and yours and (hand or deck or gy or (face_up and field)))), set(pick(count(those(reveal)),
      archetype("Zenet") and spell and yours and deck)))

Zero Gardna:
  digest: b15bdda08cd5
  1-3:
    kind: quick
    cost: tribute(this)
    do: >-
      impose(turn, each(monster and yours and field, indestructible(by_battle)), no_damage(takes_damage(you) and
      by_battle))

Zolga:
  digest: ea411243d48e
  1: {kind: trigger, mandatory: true, if: this and used_as(tribute), do: gain(2000)}

Zombie Mammoth:
  digest: 76113485c497
  1:
    kind: continuous
    provided: not exists(zombie and monster and yours and gy)
    applies: each(this, destroys_itself)
  2:
    kind: trigger
    mandatory: true
    when: this and destroyed and was(face_up and field)
    cost: note(was(yours))
    do: only_if(noted, damage(original_atk, you), damage(original_atk))

Zubababa Knight:
  digest: 5d3ca26b03b2
  1.1:
    do: >-
      then(add(pick(1, archetype("Zubaba") and monster and yours and deck and not named("Zubababa Knight"))), give(this,
      lasting, level_becomes(of(those(add), level))))

Zuijin of the Ice Barrier:
  digest: 72e364eb341e
  2:
    kind: ignition
    from: gy
    provided: turns_here > 0
    target: pick(1, level >= 3 and water and monster and yours and field)
    do: >-
      if_you_do(give(target and level >= 3, lasting, gains_level(-2)), special_summon(this), give(them, lasting,
      banished_on_leaving))
