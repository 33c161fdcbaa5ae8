Genex Ally Axel:
  digest: b0d61a255033
  2:
    kind: ignition
    cost: discard(pick(1, card and yours and hand))
    target: pick(1, level <= 4 and machine and monster and yours and gy)
    do: >-
      if_you_do(special_summon(that_target), also(give(them, turn, atk_becomes(2 * atk)), give(them, lasting,
      cannot(attacks and directly), once(phase(end) and turn_of(you), banish(it)))))
    limit: turn

Genex Ally Bellflame:
  digest: f9641aa7f3b2
  4:
    kind: trigger
    if: this and destroyed and by_battle and sent
    mandatory: true
    do: damage(300 * had(counters("Genex")))

Genex Ally Birdman:
  digest: 2e7bdd4d8cbf
  1:
    kind: ignition
    from: hand
    cost: add(pick(1, face_up and monster and yours and field))
    do: >-
      if_you_do(special_summon(this), also(give(them, lasting, banished_on_leaving), only_if(fits(paid, was(wind)),
      give(those(summon), lasting, gains_atk(500)))))

Genex Ally Changer:
  digest: 2c0081d2168b
  1-2:
    kind: ignition
    cost: declare_attribute
    target: pick(1, face_up and monster and field)
    do: give(target, turn, becomes_declared)
    limit: turn

Genex Ally Crusher:
  digest: 0d10ff6b43bd
  1:
    kind: trigger
    when: summoned(normal) and yours and shares(attribute, this) and not this
    target: pick(1, card and theirs and field)
    do: destroy(target)
    limit: turn

Genex Ally Duradark:
  digest: 3b684cc388b3
  1-2:
    kind: ignition
    target: pick(1, attack_position and monster and theirs and field and shares(attribute, this))
    do: only_if(exists(this and face_up and field), destroy(that_target))
    oath: this and attacks
    limit: turn

Genex Ally Remote:
  digest: 1a5266a57de5
  1-2:
    kind: ignition
    target: pick(1, tuner and face_up and monster and field)
    do: give(target, turn, name_becomes("Genex Controller"))
    limit: turn

Genex Ally Triarm:
  digest: 36e3c16e490f
  2-3:
    kind: ignition
    cost: discard(pick(1, card and yours and hand))
    limit: turn
    modes:
      - {provided: made_with(wind and not tuner), do: 'send(at_random(1, card and theirs and hand))'}
      - {provided: made_with(water and not tuner), target: 'pick(1, spell_trap and field)', do: destroy(target)}
      - provided: made_with(dark and not tuner)
        target: pick(1, light and face_up and monster and field)
        do: if_you_do(destroy(that_target), draw(1))

Genex Ally Volcannon:
  digest: d8c6116ed71f
  1:
    kind: ignition
    cost: send(pick(1, face_up and fire and archetype("Genex") and monster and yours and field))
    target: pick(1, face_up and monster and theirs and field and level >= 1)
    do: if_you_do(destroy(target and face_up), damage(400 * of(them, on_field(level))))
    limit: turn

Genex Doctor:
  digest: 50b5ab9e63a8
  1:
    kind: ignition
    cost: tribute(pick(1, face_up and named("Genex Controller") and monster and yours and field))
    target: pick(1, card and field)
    do: destroy(target)

Genex Recycled:
  digest: 7dd332f5523d
  1-2:
    kind: ignition
    target: pick(1, archetype("Genex") and monster and yours and gy)
    do: copy_name(this and exists(target), turn, target)
    limit: turn

Genex Spare:
  digest: 633adfa76550
  1:
    kind: ignition
    provided: exists(archetype("Genex") and monster and yours and field and not this)
    do: give(this, turn, name_becomes("Genex Controller"))
    limit: turn

R-Genex Turing:
  digest: 9a4c5de4a248
  3:
    kind: continuous
    applies: >-
      each(this, material_as(archetype("Genex") and synchro, level_becomes(1)), material_as(archetype("Genex") and
      synchro, level_becomes(3)))

R-Genex Ultimum:
  digest: 2635d1196c26
  1:
    kind: trigger
    when: this and destroyed and sent and was(field and face_up)
    target: pick(2, archetype("Genex") and monster and yours and gy)
    do: shuffle_in(target)

Repair Genex Controller:
  digest: 54f2c771a8e6
  4:
    kind: trigger
    if: added and archetype("Genex") and monster and yours and not drawn
    provided: not damage_step
    do: >-
      also(normal_summon(pick(1, archetype("Genex") and monster and yours and hand)), impose(turn,
      cannot(summoned(special) and by(you) and was(extra) and not (summoned(synchro) and made_with(archetype("Genex")
      and tuner)))))
    limit: chain

Vindikite R-Genex:
  digest: 9b512f9bdc12
  2: {kind: continuous, applies: 'each(this, cannot(attacked))'}

Windmill Genex:
  digest: 1d897d783ab9
  2: {kind: continuous, applies: 'each(this, gains_atk(300 * count(face_down and spell_trap and field)))'}
  3:
    kind: ignition
    cost: send(pick(1, card and yours and hand))
    target: pick(1, face_down and spell_trap and field)
    do: destroy(that_target)
