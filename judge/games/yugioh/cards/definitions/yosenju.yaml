Yosenju Izna:
  digest: 6f9cfec21f64
  2.1:
    kind: ignition
    from: hand
    cost: discard(this)
    do: impose(turn, cannot(activated and by(opponent) and just(summoned(normal, special) and archetype("Yosenju"))))

Yosenju Oroshi Channeling:
  digest: ae25053f31b3
  1:
    kind: activation
    provided: not exists(monster and yours and field)
    modes:
      - do: >-
          also(add(pick(1, level >= 5 and archetype("Yosenju") and monster and yours and deck)), impose(turn,
          cannot(summoned(special) and by(you) and not archetype("Yosenju"))))
      - provided: not exists(yours and spell_zone and in_zone(1, 5))
        do: >-
          also(if_you_do(place_as_scale(together(pick(1, named("Yosenju Shinchu L") and yours and deck), pick(1,
          named("Yosenju Shinchu R") and yours and deck))), give(them, their_turn, once(phase(end) and
          turn_of(opponent), destroy(it)))), impose(turn, cannot(summoned(special) and by(you) and not
          archetype("Yosenju"))))

Yosenju Oyam:
  digest: 2fb223cff19e
  3:
    kind: trigger
    if: reaches(damage_start)
    provided: exists(foe and face_up)
    do: give(this, turn, atk_becomes(of(foe, original_atk)), def_becomes(of(foe, original_atk)))

Yosenju Shinchu R:
  digest: f6e73055ce62
  1:
    kind: ignition
    from: pendulum
    provided: exists(archetype("Yosenju") and yours and pendulum_zone and not this)
    do: >-
      also(give(this, turn, scale_becomes(11)), impose(turn, cannot(summoned(special) and by(you) and not
      archetype("Yosenju"))))
    limit: turn

Yosenju Wind Worship:
  digest: 9ad2464d6b82
  1:
    kind: activation
    provided: distinct(name, archetype("Yosenju") and monster_card and yours and field) >= 3
    do: >-
      then(add(archetype("Yosenju") and monster_card and yours and field), only_if(count(card and yours and hand) < 5,
      may(draw(5 - count(card and yours and hand)))))

Yosenjus' Secret Move:
  digest: a03fd4a697f9
  1:
    kind: activation
    when: activated and ((as_card and (spell or trap)) or monster)
    provided: >-
      exists(archetype("Yosenju") and card and yours and field) and not exists(face_up and monster and yours and field
      and not archetype("Yosenju"))
    do: if_you_do(negate_activation, destroy(event_card and card))
