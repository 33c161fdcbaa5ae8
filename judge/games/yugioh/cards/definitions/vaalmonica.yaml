Angello Vaalmonica:
  digest: 28afb0359f99
  1:
    kind: continuous
    from: pendulum
    provided: exists(originally_type(Fiend) and yours and pendulum_zone and not this)
    applies: whenever(gains_life(you), add_counters(this, "Resonance", 1))
  3:
    kind: ignition
    from: hand
    cost: discard(pick(1, card and yours and hand and not this))
    provided: not exists(yours and spell_zone and in_zone(1, 5))
    do: both(place_as_scale(this), place_as_scale(pick(1, named("Dimonno Vaalmonica") and yours and deck)))
  4:
    kind: ignition
    provided: underwent(summoned(normal, special))
    cost: banish(pick(1, archetype("Vaalmonica") and normal and spell_trap and yours and gy))
    do: apply_choice(paid, "gain")

Dimonno Vaalmonica:
  digest: bef47cee30ff
  1:
    kind: continuous
    from: pendulum
    provided: exists(originally_type(Fairy) and yours and pendulum_zone and not this)
    applies: whenever(takes_damage(you) and by_effect, add_counters(this, "Resonance", 1))
  3:
    kind: ignition
    from: hand
    cost: discard(pick(1, card and yours and hand and not this))
    provided: not exists(yours and spell_zone and in_zone(1, 5))
    do: both(place_as_scale(this), place_as_scale(pick(1, named("Angello Vaalmonica") and yours and deck)))
  4:
    kind: ignition
    provided: underwent(summoned(normal, special))
    cost: banish(pick(1, archetype("Vaalmonica") and normal and spell_trap and yours and gy))
    do: apply_choice(paid, "damage")

Duralume, Vaalmonican Heathen Hallow:
  digest: 9c1c559e5d98
  2:
    kind: restriction
    provided: of(card and yours and pendulum_zone and originally_type(Fairy), counters("Resonance")) + 0 < 3
    applies: each(this, cannot(summoned(link)))
  4:
    kind: trigger
    if: this and summoned(link)
    target: up_to(of(card and yours and pendulum_zone, counters("Resonance")), monster and theirs and field)
    do: destroy(target)
  5:
    kind: ignition
    cost: remove_counters(card and yours and pendulum_zone, "Resonance", 3)
    do: give(this, turn, attacks_per_turn(3))

Vaalmonica Chosen Melody:
  digest: c1be9009fb5b
  1-3:
    kind: activation
    provided: exists(face_up and archetype("Vaalmonica") and monster_card and yours and field)
    do: >-
      only_if(exists(face_up and archetype("Vaalmonica") and monster_card and yours and field),
      only_if(exists(archetype("Vaalmonica") and link and monster and yours and field), either(also(gain(500),
      impose(turn, each(archetype("Vaalmonica") and monster_card and yours and field, cannot(targeted and
      by(opponent))))), then(damage(500, you), may(give(pick(1, face_up and effect and monster and theirs and field),
      turn, negated))), after_that(also(gain(500), impose(turn, each(archetype("Vaalmonica") and monster_card and yours
      and field, cannot(targeted and by(opponent))))), then(damage(500, you), may(give(pick(1, face_up and effect and
      monster and theirs and field), turn, negated))))), either(also(gain(500), impose(turn,
      each(archetype("Vaalmonica") and monster_card and yours and field, cannot(targeted and by(opponent))))),
      then(damage(500, you), may(give(pick(1, face_up and effect and monster and theirs and field), turn, negated))))))

Vaalmonica Disarmonia:
  digest: 8527f5d4620f
  1:
    kind: activation
    do: >-
      then(add_counters(pick(1, card and yours and pendulum_zone and archetype("Vaalmonica")), "Resonance", 1),
      either(then(gain(500), may(add(pick(1, archetype("Vaalmonica") and yours and banishment and not
      named("Vaalmonica Disarmonia"))))), then(damage(500, you), may(add(pick(1, archetype("Vaalmonica") and yours and
      gy and not named("Vaalmonica Disarmonia")))))))

Vaalmonica Followed Rhythm:
  digest: c3670d6718d0
  1-3:
    kind: activation
    provided: exists(archetype("Vaalmonica") and monster_card and yours and field)
    do: >-
      only_if(exists(archetype("Vaalmonica") and monster_card and yours and field),
      only_if(exists(archetype("Vaalmonica") and link and monster and yours and field), either(then(gain(500),
      may(destroy(pick(1, spell_trap and field)))), then(damage(500, you), may(add(pick(1, monster and field)))),
      after_that(then(gain(500), may(destroy(pick(1, spell_trap and field)))), then(damage(500, you), may(add(pick(1,
      monster and field)))))), either(then(gain(500), may(destroy(pick(1, spell_trap and field)))), then(damage(500,
      you), may(add(pick(1, monster and field)))))))

Vaalmonica Invitare:
  digest: b92418ad9e50
  1:
    kind: activation
    do: >-
      either(also(special_summon(pick(1, archetype("Vaalmonica") and monster and yours and deck)), impose(turn,
      cannot(activated and by(you) and monster and field and not archetype("Vaalmonica")))), if_you_do(taken :=
      choose(pick(2, archetype("Vaalmonica") and pendulum and monster and yours and deck and
      exists(archetype("Vaalmonica") and not pendulum and monster and yours and field), different(name))), add(pick(1,
      taken)), to_extra_face_up(taken)))

Vaalmonica Scelta:
  digest: e85606d25914
  1-2:
    kind: activation
    do: >-
      opponent_chooses(either(then(gain(500), may(then(to_bottom(pick(1, card and yours and hand)), draw(2)))),
      then(damage(500, you), may(add(pick(1, archetype("Vaalmonica") and spell_trap and yours and deck and not
      named("Vaalmonica Scelta")))))), not exists(archetype("Vaalmonica") and yours and pendulum_zone))

Vaalmonica Versare:
  digest: 968ee2b84f09
  1-2:
    kind: activation
    do: >-
      opponent_chooses(either(then(gain(500), may(then(excavate_until(archetype("Vaalmonica")), also(add(excavated and
      archetype("Vaalmonica")), shuffle_deck)))), then(damage(500, you), may(send(pick(1, archetype("Vaalmonica") and
      yours and deck and not named("Vaalmonica Versare")))))), not exists(archetype("Vaalmonica") and yours and
      pendulum_zone))

Zebufera, Vaalmonican Hallow Heathen:
  digest: 692b0e34e252
  2:
    kind: restriction
    provided: of(card and yours and pendulum_zone and originally_type(Fiend), counters("Resonance")) + 0 < 3
    applies: each(this, cannot(summoned(link)))
  4:
    kind: continuous
    applies: >-
      each(card and yours and field, may_instead(by_battle or by_effect, remove_counters(card and yours and
      pendulum_zone, "Resonance", 3)))
  5:
    kind: quick
    provided: turn_of(opponent)
    target: pick(1, archetype("Vaalmonica") and normal and spell_trap and yours and (gy or banishment) and applicable)
    do: apply_effect(target)
    limit: turn
