'"A Case for K9"':
  digest: 54368f32733e
  2:
    kind: continuous
    provided: happened(activated and by(opponent) and monster and (hand or gy))
    applies: each(archetype("K9") and monster and yours, gains_atk(900))

K9-17 Izuna:
  digest: 694799e984f7
  3:
    kind: quick
    from: hand
    provided: during(main) and happened(activated and by(opponent) and monster and (hand or gy))
    do: special_summon(this)

K9-66a Jokul:
  digest: 65400a48a579
  3:
    kind: ignition
    from: hand
    cost: reveal(together(this, pick(1, level == 5 and monster and yours and hand and not this)))
    do: if_you_do(special_summon(pick(2, paid)), give(them, lasting, cannot(used_as(xyz) and against(light))))

K9-66X "Jacks":
  digest: 403615ece419
  4:
    kind: continuous
    lent: archetype("K9") and xyz
    provided: happened(activated and by(opponent) and monster and (hand or gy))
    applies: double_damage(this and takes_damage(opponent) and by_battle)

K9-EW Special Release Experiment:
  digest: 54ba1bdbc58c
  1:
    kind: activation
    do: >-
      then(base := special_summon(pick(1, archetype("K9") and monster and yours and (hand or gy))),
      may(if_you_do(overlay(pick(1, archetype("K9") and xyz and yours and extra), base), give(them, coming_turn,
      once(phase(end), destroy(it))))))

K9-LC Release Restraint:
  digest: 319db67fa3cb
  1:
    kind: activation
    target: pick(1, (archetype("K9") or rank == 5) and xyz and monster and yours and field)
    do: >-
      overlay(pick(1, archetype("K9") and xyz and yours and extra and not shares(name, target)), target and yours and
      face_up)
  2:
    kind: trigger
    from: gy
    if: reaches(battle_end)
    provided: happened(battled and archetype("K9") and yours)
    do: set(this)

K9-X "Ripper/M":
  digest: dbe52e48c36b
  4:
    kind: trigger
    if: this and summoned(special) and by_effect and by_card(archetype("K9") and (spell or trap))
    target: up_to(2, card and theirs and (gy or banishment))
    do: shuffle_in(target)

K9-X "Werewolf":
  digest: 39b6d45c4d73
  2: {kind: continuous, applies: 'each(this, attacks_per_turn(materials_held))'}
  3:
    kind: quick
    when: activated and by(opponent)
    cost: detach(pick(1, material))
    modes:
      - provided: turn_of(you)
        do: banish(together(up_to(1, card and theirs and field), up_to(1, card and theirs and gy)))
      - provided: turn_of(opponent)
        do: >-
          if_you_do(reveal(card and theirs and hand), banish(pick(1, card and theirs and hand)), give(them, turn,
          once(phase(end), add(it))))

K9-X Forced Release:
  digest: a46dbbfac85a
  1:
    kind: activation
    provided: during(main)
    target: pick(1, archetype("K9") and xyz and monster and yours and field)
    do: >-
      then(overlay(pick(1, archetype("K9") and xyz and yours and extra and not shares(name, target)), target and yours
      and face_up), may(destroy(pick(1, card and theirs and field))))
  2:
    kind: trigger
    from: gy
    if: reaches(battle_end)
    provided: happened(battled and archetype("K9") and yours)
    do: set(this)

K9-ØØ Lupis:
  digest: 8da416f59fcf
  3:
    kind: quick
    from: [hand, gy]
    provided: during(main) and happened(activated and by(opponent) and monster and (hand or gy))
    do: if_you_do(special_summon(this), give(them, lasting, banished_on_leaving))
