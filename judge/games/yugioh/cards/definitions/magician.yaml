Acrobatic Magician:
  digest: 30f24d7fa488
  3:
    kind: trigger
    from: hand
    if: activation_negated and spell_trap and as_card
    provided: not damage_step
    do: special_summon(this)

Astrograph Sorcerer, the Starfrost Magician:
  digest: 5e89083941ce
  1:
    kind: ignition
    from: pendulum
    do: >-
      if_you_do(destroy(this), place_as_scale(pick(1, scale == 1 and pendulum and monster and yours and (hand or deck)
      and not named("Astrograph Sorcerer, the Starfrost Magician"))), give(those(place), turn, cannot(activated)))
  3:
    kind: trigger
    from: hand
    if: destroyed and (by_battle or by_effect) and was(face_up and monster_card and yours and field)
    do: then(special_summon(this), may(special_summon(pick(1, event_card and yours and (gy or (extra and face_up))))))

Dark Magician of Destruction:
  digest: 658f70628bbf
  2:
    - {kind: restriction, applies: must_be(by_itself or summoned(fusion))}
    - kind: procedure
      from: extra
      provided: happened(activated and spell)
      cost: banish(pick(1, face_up and level >= 6 and dark and spellcaster and monster and yours and field))
      do: special_summon(this)
  3:
    kind: restriction
    applies: >-
      each(this, cannot(summoned(special) and by(you) and (by_itself or summoned(fusion)) and happened(summoned(special)
      and by(you) and shares(original_name, this) and (by_itself or summoned(fusion)))))

Dharma-Eye Magician:
  digest: ac1497c4bb86
  1:
    kind: ignition
    from: pendulum
    cost: reveal(pick(1, pendulum and monster and yours and hand))
    target: pick(1, archetype("Magician") and yours and pendulum_zone and scale != of(paid, scale))
    do: give(that_target, turn, scale_becomes(of(paid, scale)))
    limit: turn
  2:
    kind: continuous
    provided: was_summoned(pendulum) and turns_here == 0
    applies: >-
      each(archetype("Magician") and pendulum and monster and yours and field, indestructible(by_effect and
      by(opponent)))

Double Iris Magician:
  digest: 85fdd18dae1a
  1-2:
    kind: ignition
    from: pendulum
    target: pick(1, dark and spellcaster and monster and yours and field)
    do: >-
      then(give(target, turn, double_damage(takes_damage(opponent) and by_battle and against(monster))),
      destroy(this))
    limit: turn

Eda the Sun Magician:
  digest: 2f46304560d3
  2:
    kind: quick
    provided: turn_of(opponent) and during(main)
    do: >-
      own_face_down(either(change_position(pick(1, face_down and spellcaster and monster and yours and field),
      in_attack), change_position(pick(1, face_down and spellcaster and monster and yours and field),
      in_face_up_defense)))

Fleeting Flower of the Magician:
  digest: c5091df29be7
  1:
    kind: activation
    target: pick(1, spell_trap and field and (yours or face_up))
    do: >-
      then(destroy(target), only_if(fits(those(destroy), was(yours)), may(either(place_as_continuous(pick(1, monster and
      yours and gy), spell), add(pick(1, (equip_card or continuous) and spell and yours and gy))))))

Harmonizing Magician:
  digest: 7e1ea1fad558
  3:
    kind: restriction
    applies: >-
      each(this, cannot(used_as(fusion, synchro, xyz) and against(made_with(not this and not (archetype("Magician") and
      pendulum)))))

Magician's Left Hand:
  digest: 713b48422b85
  1:
    kind: continuous
    provided: exists(face_up and spellcaster and monster and yours and field)
    applies: intercepts(activated and trap and by(opponent), if_you_do(negate_effect, destroy(event_card)))
    limit: turn

Night Wing Sorceress:
  digest: 1b312c1c7fa6
  1: {kind: continuous, applies: 'each(yours and spell_zone and seen(named("Assault Mode Activate")), usable_at_once)'}

Performapal Five-Rainbow Magician:
  digest: bafa740e7adc
  3:
    - kind: continuous
      from: pendulum
      provided: not exists(face_down and yours and spell_zone)
      applies: each(monster and yours and field, cannot(attacks), cannot(activated))
    - kind: continuous
      from: pendulum
      provided: not exists(face_down and theirs and spell_zone)
      applies: each(monster and theirs and field, cannot(attacks), cannot(activated))
    - kind: continuous
      from: pendulum
      provided: count(face_down and yours and spell_zone) >= 4
      applies: each(monster and yours and field, atk_becomes(original_atk * 2))
    - kind: continuous
      from: pendulum
      provided: count(face_down and theirs and spell_zone) >= 4
      applies: each(monster and theirs and field, atk_becomes(original_atk * 2))
  4: {kind: trigger, from: gy, if: is_set and spell_trap and yours, provided: not damage_step, do: place_as_scale(this)}

Wisdom-Eye Magician:
  digest: b64c87e64568
  2:
    kind: ignition
    from: hand
    cost: discard(this)
    target: pick(1, card and yours and pendulum_zone and scale != original_scale)
    do: give(target, turn, scale_becomes(original_scale))

Xiangke Magician:
  digest: ef9e1939328f
  1:
    kind: ignition
    from: pendulum
    target: pick(1, xyz and monster and yours and field)
    do: give(target, turn, material_as(xyz, level_becomes(rank)))
    limit: turn
