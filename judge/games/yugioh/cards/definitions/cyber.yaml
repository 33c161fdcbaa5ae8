Armored Cybern:
  digest: 823bf80ffb56
  1:
    kind: ignition
    from: [field, equipped]
    limit: turn
    modes:
      - provided: monster
        target: >-
          pick(1, face_up and (named("Cyber Dragon") or (fusion and lists_material("Cyber Dragon"))) and monster and
          yours and field and not this and takes_union)
        do: equip_union(this, that_target)
      - {provided: exists(its_monster), do: unequip}
  2:
    kind: ignition
    from: equipped
    provided: as_union
    target: pick(1, face_up and monster and field)
    do: if_you_do(lose_exactly(its_monster, 1000, 0), destroy(that_target))
    limit: turn

Attachment Cybern:
  digest: 2355834977d7
  3:
    kind: trigger
    if: this and sent and was(equipped_to(face_up))
    target: pick(1, (dragon or machine) and archetype("Cyber") and monster and yours and gy and not this)
    do: special_summon(target)

Cyber Angel Dakini:
  digest: 34f7ae6d906b
  2: {kind: trigger, if: this and summoned(ritual), do: 'make(opponent, send(pick(1, monster and theirs and field)))'}

Cyber Angel Izana:
  digest: b085d7a4388e
  2:
    kind: trigger
    if: this and summoned(ritual)
    do: make(opponent, send(pick(1, spell_trap and theirs and field)))
  3:
    kind: trigger
    when: destroyed and by_battle and by_card(this) and sent and was(theirs)
    provided: exists(this and attacker) and exists(monster and theirs and field)
    do: give(this, turn, attacks_in_a_row(2), cannot(attacks and directly and attacks_made == 1))

Cyber Angel Vrash:
  digest: 999de1a88bff
  2:
    kind: trigger
    if: this and summoned(ritual)
    do: >-
      if_you_do(destroy(face_up and monster and theirs and field and was_summoned(special) and summoned_from(extra)),
      damage(1000 * count(those(destroy))), give(this, turn, attacks_per_turn(2)))

Cyber Dragon Zwei:
  digest: f1407d2fb1c3
  3:
    kind: continuous
    provided: exists(this and attacker) and exists(foe) and damage_step
    applies: each(this, gains_atk(300))

Cyber Eltanin:
  digest: c565ef5fbfd1
  2:
    - {kind: restriction, applies: 'each(this, must_be(by_itself))'}
    - kind: procedure
      from: hand
      provided: exists(light and machine and monster and yours and (gy or (field and face_up)))
      cost: banish(light and machine and monster and yours and (gy or (field and face_up)))
      do: special_summon(this)
  3:
    kind: continuous
    applies: >-
      on_arrival(give(this, lasting, atk_becomes(500 * price_paid(monster)), def_becomes(500 * price_paid(monster))))

Cyber Emergency:
  digest: e2568c938f50
  2:
    kind: trigger
    from: gy
    if: this and sent and was(not (field or hand or deck or gy or banishment or attached))
    provided: attempted(activation_negated and this and by(opponent))
    cost: discard(pick(1, card and yours and hand))
    do: add(this)

Cyber End Dragon, the Final Strike Dragon:
  digest: f7708e2c63c5
  3:
    kind: trigger
    if: this and summoned(fusion) and not made_with(not light)
    cost: pay(4000)
    do: add(pick(1, named("Limiter Removal") and yours and deck))
  6: {kind: continuous, provided: atk > original_atk, applies: 'each(this, attacks_per_turn(3))'}

Cyber Ogre 2:
  digest: 5d6bebc89f6b
  2: {kind: restriction, applies: exact_materials}
  3:
    kind: continuous
    provided: exists(this and attacker) and exists(foe) and at(calculation)
    applies: each(this, gains_atk(half(of(foe, atk))))

Cyber Phoenix:
  digest: b8559d477a47
  1:
    kind: continuous
    provided: attack_position
    applies: >-
      negates_links(activated and spell_trap and targets_one and targets(machine and monster and yours and field))

Cyber Summon Blaster:
  digest: 71a6f4f5dedd
  1: {kind: trigger, mandatory: true, if: summoned(special) and machine, do: damage(300)}

Cyber Tutu:
  digest: 9e3f8c9c765f
  1:
    kind: continuous
    provided: not exists(monster and theirs and field and not (atk > of(this, atk)))
    applies: each(this, attacks_directly)

Cyberdark Cannon:
  digest: 175e19a800d9
  1: {kind: trigger, if: this and sent and was(equipped_to(face_up)), do: draw(1)}
  2.1:
    kind: ignition
    from: hand
    cost: discard(this)
    do: add(pick(1, machine and archetype("Cyberdark") and monster and yours and deck))
  2.2:
    kind: trigger
    from: equipped
    if: reaches(calculation)
    provided: exists(its_monster and battling)
    do: send(pick(1, monster and yours and deck))

Cyberdark Chimera:
  digest: b6fc8572b7b1
  1:
    kind: ignition
    cost: discard(pick(1, spell_trap and yours and hand))
    do: >-
      also(add(pick(1, named("Power Bond") and yours and deck)), impose(turn, cannot(used_as(fusion) and by(you) and not
      ((dragon or machine) and archetype("Cyber"))), extra_material(fusion, monster and yours and gy, 99)))

Cyberdark Claw:
  digest: dad26f36deb5
  1:
    kind: trigger
    if: this and sent and was(equipped_to(face_up))
    target: pick(1, archetype("Cyberdark") and monster and yours and gy)
    do: add(target)
  2.1:
    kind: ignition
    from: hand
    cost: discard(this)
    do: add(pick(1, archetype("Cyberdark") and spell_trap and yours and deck))
  2.2:
    kind: trigger
    from: equipped
    if: reaches(calculation)
    provided: exists(its_monster and battling)
    do: send(pick(1, monster and yours and extra))

Cyberdark End Dragon:
  digest: 00cc01e34585
  5: {kind: continuous, applies: 'each(this, attacks_per_turn(equips(card)))'}

Cyberdark Impact!:
  digest: 68af239b8eb9
  1:
    kind: activation
    do: >-
      fusion_by_shuffling(named("Cyberdark Dragon") and yours and extra, yours and (hand or field or gy),
      including(named("Cyberdark Horn")) and including(named("Cyberdark Edge")) and including(named("Cyberdark Keel")))

Cyberdark Inferno:
  digest: 9756fc7ad3c5
  1:
    kind: continuous
    applies: >-
      each(archetype("Cyberdark") and effect and monster and yours and field and equipped_with(card),
      indestructible(by_effect and by(opponent)), cannot(targeted and by(opponent)))

Cyberdark Invasion:
  digest: d7315ea5237b
  1:
    kind: quick
    limit: turn
    modes:
      - target: pick(1, archetype("Cyberdark") and effect and monster and yours and field)
        do: >-
          if_you_do(equip(pick(1, (dragon or machine) and monster and gy), target), impose(lasting, each(monster and
          equipped_with(them), gains_atk(1000))))
      - cost: send(pick(1, card and yours and field and equipped_to(machine)))
        do: destroy(pick(1, card and theirs and field))

Cyberload Fusion:
  digest: 102366b46d30
  1:
    kind: activation
    do: >-
      if_you_do(fusion_by_shuffling(fusion and yours and extra and lists_archetype("Cyber Dragon"), yours and (field or
      (banishment and face_up))), impose(turn, each(yours and not those(summon), cannot(attacks))))

Cybersal Cyclone:
  digest: d2380f006c90
  1:
    kind: activation
    target: pick(1, link and monster and theirs and field)
    do: >-
      then(if_you_do(banish(pick(1, monster and yours and gy and link_rating == of(target, link_rating))),
      destroy(target)), only_if(fits(those(banish), originally_type(Cyberse)), may(destroy(pick(1, face_up and card and
      theirs and spell_zone)))))

Cyberse Beacon:
  digest: 4dca7bc3e20c
  1:
    kind: activation
    provided: happened(takes_damage(you) and (by_battle or (by_effect and by(opponent))))
    do: add(pick(1, level <= 4 and cyberse and monster and yours and deck))

Cyberse Clock Dragon:
  digest: f8a9ff365f03
  2:
    kind: trigger
    when: this and summoned(fusion)
    do: >-
      if_you_do(send(top(materials_total(link, link_rating), you)), also(impose(next_turn, each(yours and not this, cannot(attacks))), give(this, next_turn, gains_atk(1000 * count(those(send))))))

Cyberse Code Magician:
  digest: 77161e9f6331
  2:
    kind: continuous
    from: hand
    applies: extra_material(link and cyberse, this, 1, including(link and monster and yours and field))
  3:
    kind: trigger
    if: this and sent and was((hand or field))
    do: >-
      also(only_if(was(was_summoned(ritual)), rather(special_summon(pick(1, cyberse and monster and yours and deck)),
      send(pick(1, cyberse and monster and yours and deck))), send(pick(1, cyberse and monster and yours and deck))),
      impose(turn, cannot(summoned(special) and by(you) and not (cyberse))))

Cyberse Contract Witch:
  digest: cec44090dfeb
  3:
    kind: ignition
    target: pick(1, face_up and (ritual or fusion or synchro or xyz) and monster and pointed)
    do: >-
      special_summon(pick(1, monster and yours and gy and shares(type, target) and ((ritual and not fits(target,
      ritual)) or (fusion and not fits(target, fusion)) or (synchro and not fits(target, synchro)) or (xyz and not
      fits(target, xyz)))))

Cyberse Desavewurm:
  digest: dbab6b184261
  2:
    kind: ignition
    do: >-
      then(special_summon(pick(1, cyberse and monster and yours and hand)), only_if(of(those(summon), level) >= 1 and
      of(those(summon), level) != level, may(give(this, lasting, level_becomes(of(those(summon), level))))))

Cyberse Magician:
  digest: 0b513bd915f0
  2-3: {kind: continuous, applies: halve_damage(takes_damage(you))}
  5: {kind: continuous, provided: exists(foe and link) and at(calculation), applies: 'each(this, gains_atk(1000))'}

Cyberse Sage:
  digest: 6d7ca1ebabb5
  2:
    kind: ignition
    do: fusion_by_banishing(fusion and yours and extra, yours and (field or gy), including(cyberse))

Cyberse White Hat:
  digest: ed62e6938eb8
  1:
    kind: procedure
    from: hand
    provided: count(face_up and monster and yours and field) > distinct(type, monster and yours and field)
    do: special_summon(this)

Cyberse Wizard:
  digest: c1082445a27e
  1:
    kind: ignition
    target: pick(1, attack_position and monster and theirs and field)
    do: >-
      if_you_do(change_position(target, in_defense), impose(turn, each(yours, cannot(attacks and not against(target))),
      each(cyberse and monster and yours and field, piercing)))
    limit: turn

Etoile Cyber:
  digest: 5b713f2b2ab4
  1:
    kind: continuous
    provided: exists(this and attacker) and not fits(attack_target, card) and damage_step
    applies: each(this, gains_atk(500))

Psychic Megacyber:
  digest: 5a163a38484d
  3:
    kind: trigger
    when: this and attacks and against(face_up and effect and theirs)
    provided: exists(named("Jinzo") and card and yours and field)
    cost: tribute(this)
    do: for_player(opponent, place_as_continuous(event_other, trap))
