Brilliant Fusion:
  digest: 695a3d97658c
  1:
    kind: activation
    do: >-
      if_you_do(fusion_summon(archetype("Gem-Knight") and fusion and yours and extra, yours and deck),
      tie(those(summon)), give(those(summon), lasting, atk_becomes(0), def_becomes(0)))
  2: {kind: continuous, applies: 'whenever(this and leaves_field and exists(its_monster), destroy(its_monster))'}
  3:
    kind: ignition
    cost: discard(pick(1, spell and card and yours and hand))
    do: give(its_monster, their_turn, gains_atk(original_atk), gains_def(original_def))
    limit: turn

D-Fusion:
  digest: 37ee31c1f599
  1-2:
    kind: activation
    do: >-
      if_you_do(fusion_summon(fusion and yours and extra, archetype("Destiny HERO") and yours and field),
      give(those(summon), turn, indestructible((by_battle or by_effect))))

Dark Fusion:
  digest: ca976919ae97
  1-2:
    kind: activation
    do: >-
      if_you_do(fusion_summon(fiend and fusion and yours and extra, yours and (hand or field)), give(those(summon),
      turn, cannot(targeted and by(opponent))))

Fragment Fusion:
  digest: c42008d612cd
  1-3:
    kind: activation
    do: >-
      if_you_do(fusion_by_banishing(archetype("Gem-Knight") and fusion and yours and extra, monster and yours and gy),
      give(those(summon), turn, once(phase(end), destroy(it))))

Fusion Destiny:
  digest: 967bfed0179c
  1:
    kind: activation
    do: >-
      also(if_you_do(fusion_summon(fusion and yours and extra and lists_archetype("Destiny HERO"), yours and (hand or
      deck)), give(those(summon), coming_turn, once(phase(end), destroy(it)))), impose(turn, cannot(summoned(special)
      and by(you) and not (dark and archetype("HERO")))))

Fusion Duplication:
  digest: 7021942df6a7
  1:
    kind: activation
    target: >-
      pick(1, (archetype("Fusion") or archetype("Polymerization")) and (normal or quick_play) and spell and gy and
      applicable)
    do: then(banish(target), apply_effect(those(banish)))

Fusion Fright Waltz:
  digest: 3b476acd9ba1
  1:
    kind: activation
    target: >-
      such_that(together(pick(1, archetype("Frightfur") and fusion and monster and yours and field), pick(1, face_up and
      fusion and monster and theirs and field)), exists(was_summoned(special) and monster and field and not picked))
    do: >-
      then(destroy(was_summoned(special) and monster and field and not target), also(only_if(fits(those(destroy),
      was(yours)), damage(of(target and face_up and field, atk), you)), only_if(fits(those(destroy), was(theirs)),
      damage(of(target and face_up and field, atk)))))

Fusion Guard:
  digest: 1b67d2bb1c49
  1-2:
    kind: activation
    when: activated and would_damage(each)
    do: if_you_do(negate_activation, send(at_random(1, fusion and monster and yours and extra)))

Fusion Reserve:
  digest: e8530f80756c
  1:
    kind: activation
    do: >-
      then(reveal(pick(1, fusion and yours and extra, exists(monster and yours and deck and listed_on(picked)))),
      add(pick(1, monster and listed_on(those(reveal)) and yours and deck)), may(add(pick(1, named("Polymerization") and
      yours and gy))))

Fusion Tag:
  digest: d022a7c23a84
  1:
    kind: activation
    target: pick(1, face_up and monster and yours and field)
    do: >-
      if_you_do(reveal(pick(1, fusion and yours and extra)), give(target, turn, material_as(fusion,
      looks_like(those(reveal), "name"))))

Instant Fusion:
  digest: abf92ef22697
  1-2:
    kind: activation
    cost: pay(1000)
    do: >-
      if_you_do(special_summon(pick(1, level <= 5 and fusion and yours and extra), as_fusion), give(those(summon),
      lasting, cannot(attacks)), give(those(summon), turn, once(phase(end), destroy(it))))

Lev Shaddoll Fusion:
  digest: 575cbba145cd
  2:
    kind: ignition
    cost: >-
      tribute(pick(1, fusion and monster and yours and field, exists(archetype("Shaddoll") and fusion and yours and
      extra and not shares(attribute, picked))))
    do: >-
      if_you_do(special_summon(pick(1, archetype("Shaddoll") and fusion and yours and extra and not shares(attribute,
      paid)), as_fusion), give(those(summon), lasting, atk_becomes(0)))

Mementotlan Fusion:
  digest: 34d96c8f127c
  1-2:
    kind: activation
    provided: during(main)
    do: >-
      materials_shuffled(fusion_summon(fusion and yours and extra, yours and (hand or field or (gy and
      archetype("Memento") and happened(destroyed and by_effect and monster and was(yours)))),
      including(archetype("Memento"))), gy)

Parallel World Fusion:
  digest: 1717c33f22ff
  1-2:
    kind: activation
    do: >-
      fusion_by_shuffling(archetype("Elemental HERO") and fusion and yours and extra, yours and banishment and face_up)
    oath: summoned(special) and by(you) and not by_card(this)

Predaprime Fusion:
  digest: 325b243dcdf1
  1:
    kind: activation
    provided: exists(archetype("Predaplant") and monster and field)
    do: >-
      fusion_summon(dark and fusion and yours and extra, field and (yours or face_up), count(picked and dark and yours)
      >= 2)

Purple Poison Magician:
  digest: edf8311faff0
  1:
    kind: trigger
    from: pendulum
    if: reaches(before_calculation)
    provided: exists(battling and dark and spellcaster and yours)
    do: then(give(battling and yours, damage_step, gains_atk(1200)), destroy(this))
    limit: turn

Pyroxene Fusion:
  digest: 9c8f484856df
  1-2:
    kind: activation
    do: fusion_summon(archetype("Gem-Knight") and fusion and yours and extra, yours and (hand or field))

Ready Fusion:
  digest: 35df119df08a
  1-2:
    kind: activation
    cost: pay(1000)
    do: >-
      if_you_do(special_summon(pick(1, level <= 6 and not effect and fusion and yours and extra), as_fusion),
      give(those(summon), lasting, cannot(attacks)), give(those(summon), turn, once(phase(end), destroy(it))))

Scatter Fusion:
  digest: 9c82b1a543e8
  3:
    kind: continuous
    applies: >-
      whenever(this and leaves_field, destroy(monster and field and fusion and archetype("Gem-Knight") and
      summoned_by(this)))

Starving Venom Fusion Dragon:
  digest: 532b1132f040
  1: {materials: 'pick(2, dark and monster and field and not token)'}
  2:
    kind: trigger
    if: this and summoned(fusion)
    do: >-
      if_you_do(choose(pick(1, face_up and was_summoned(special) and monster and theirs and field)), give(this, turn,
      gains_atk(of(them, atk))))
  3:
    kind: ignition
    target: pick(1, face_up and level >= 5 and monster and theirs and field)
    do: only_if(exists(target), also(copy_original_name(this, turn, target), copy_effects(this, turn, target)))
    limit: turn

Starving Venom Fusion Dragon, Four Heavenly Dragons:
  digest: 0e89fa2f244f
  1: {materials: 'pick(2, dark and monster and field)'}
  3:
    kind: trigger
    if: this and summoned(special)
    target: pick(1, face_up and monster and field and not this)
    do: give(target, lasting, atk_becomes(0), negated, attribute_becomes(DARK))

Surprise Fusion:
  digest: 2aff8b3cbb0e
  1:
    kind: activation
    cost: declare_type_and_attribute
    target: pick(1, face_up and monster and yours and field)
    do: >-
      then(give(target, lasting, becomes_declared(type), becomes_declared(attribute)), may(fusion_summon(fusion and
      yours and extra, monster and yours and field, including(target))))
  2:
    kind: ignition
    from: gy
    cost: banish(this)
    do: >-
      if_you_do(tribute(pick(1, face_up and fusion and monster and yours and field)), summon_tokens(2, "Surprise Token",
      Spellcaster, DARK, of(those(tribute), on_field(level)), 0, 0))

Trickstar Diffusion:
  digest: 70d87761488c
  2:
    kind: quick
    from: gy
    cost: banish(this)
    target: pick(1, archetype("Trickstar") and monster and yours and field)
    do: impose(turn, cannot(attacks and theirs and exists(target and face_up and yours) and against(not target)))

Ultimate Fusion:
  digest: f43e2601efde
  1:
    kind: activation
    provided: during(main)
    do: >-
      then(fusion_by_shuffling(fusion and yours and extra and (lists_material("Blue-Eyes White Dragon") or
      lists_material("Blue-Eyes Ultimate Dragon")), yours and (hand or field or gy),
      fits(picked, named("Blue-Eyes White Dragon", "Blue-Eyes Ultimate Dragon"))),
      may(destroy(up_to(of(those(summon), materials_that_were(named("Blue-Eyes White Dragon",
      "Blue-Eyes Ultimate Dragon") and field)), face_up and card and theirs and field))))
