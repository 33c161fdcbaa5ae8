Traptrix Arachnocampa:
  digest: a89516a26528
  2: {kind: continuous, applies: 'each(face_down and card and yours and spell_zone, indestructible_once(by_effect))'}

Traptrix Atypus:
  digest: e5816b996521
  4:
    kind: ignition
    target: up_to(count((insect or plant) and monster and yours and field), face_up and card and theirs and field)
    do: >-
      then(give(target, turn, negated), may(if_you_do(banish(pick(1, normal and trap and yours and gy)), destroy(pick(1,
      target and face_up)))))
    limit: turn

Traptrix Dionaea:
  digest: c9a4ccc907a9
  3:
    kind: trigger
    when: this and summoned(special)
    target: pick(1, archetype("Hole") and normal and trap and yours and gy)
    do: >-
      if_you_do(set(that_target), give(them, lasting, once(phase(end) and turn_of(you) and of(them, turns_here) >= 1,
      banish(it))))

Traptrix Genlisea:
  digest: 04ad6d56a847
  2:
    kind: ignition
    cost: tribute(this)
    provided: count(card and yours and spell_zone) <= 3
    do: >-
      if_you_do(set(such_that(together(pick(1, archetype("Hole") and normal and trap and yours and deck), pick(1,
      archetype("Hole") and normal and trap and yours and gy)), different(name))), give(them, lasting,
      banished_on_leaving))

Traptrix Pinguicula:
  digest: da19084d7a4c
  2:
    kind: continuous
    provided: materials_held >= 1
    applies: each(this, unaffected(trap or (monster and on_chain and not this and shares(type, material))))
  5:
    kind: trigger
    if: (sent or banished) and by_effect and monster and owned_by(opponent)
    provided: not damage_step
    do: attach(pick(1, event_card and monster and (gy or banishment)), this)

Traptrix Pudica:
  digest: f7916340b5e0
  4:
    kind: trigger
    if: this and summoned(special)
    target: pick(1, monster and theirs and field and was_summoned(special))
    do: >-
      also(banish(target), at_next(phase(standby), for_player(opponent, may(special_summon(pick(1, monster and yours and
      banishment))))))

Traptrix Rafflesia:
  digest: 1ed16718c3fe
  5:
    kind: quick
    cost: >-
      also(hole := send(pick(1, archetype("Hole") and normal and trap and yours and deck and applicable)),
      detach(pick(1, material)))
    do: apply_effect(hole)
    limit: turn

Traptrix Sera:
  digest: 2f5918c1ed66
  3-5:
    - kind: trigger
      if: activated and as_card and normal and trap
      provided: not damage_step
      do: >-
        special_summon(pick(1, archetype("Traptrix") and monster and yours and deck and not shares(name, face_up and
        card and yours and field)))
      limit: name
    - kind: trigger
      if: activated and by(you) and archetype("Traptrix") and monster and not this
      provided: not damage_step
      do: set(pick(1, archetype("Hole") and normal and trap and yours and deck))
      limit: name
