Gem-Knight Dispersion:
  digest: 431fafe26507
  1:
    kind: activation
    limit: name-bullet
    modes:
      - do: >-
          fusion_summon(archetype("Gem-Knight") and fusion and yours and extra, yours and (hand or field or ((deck or
          extra) and archetype("Gem-Knight") and not rock and exists(named("Gem-Knight Fusion") and yours and gy))),
          count(picked and (deck or extra)) <= 2)
      - do: >-
          also(add(pick(1, archetype("Gem-") and monster and yours and (deck or banishment))), impose(turn,
          halve_damage(takes_damage(opponent) and by_effect and during(main))))

Gem-Knight Hollowcore:
  digest: ce89a110c58c
  2:
    kind: quick
    from: gy
    when: activated and by(opponent)
    provided: exists(archetype("Gem-Knight") and fusion and monster and yours and field)
    cost: banish(together(this, pick(2, archetype("Gem-Knight") and card and yours and gy and not this)))
    do: then(negate_effect, give(archetype("Gem-Knight") and monster and yours and field, lasting, gains_atk(1000)))

Gem-Knight Lady Rose Diamond:
  digest: 8187b1b733a7
  2:
    kind: continuous
    provided: turn_of(opponent)
    applies: each(archetype("Gem-Knight") and monster and yours, indestructible(by_effect))
    limit: turn

Gem-Knight Master Diamond:
  digest: a7ebdbb8f01e
  4:
    kind: ignition
    cost: banish(pick(1, level <= 7 and archetype("Gem-Knight") and fusion and monster and yours and gy))
    do: also(copy_original_name(this, turn, paid), copy_effects(this, turn, paid))
    limit: turn

Gem-Knight Nepyrim:
  digest: a2c9cecf75ac
  1:
    kind: trigger
    if: this and summoned(normal, special)
    do: >-
      also(add(pick(1, archetype("Gem-Knight") and card and yours and deck and not named("Gem-Knight Nepyrim"))),
      impose(turn, halve_damage(takes_damage(opponent) and by_effect and during(main))))

Gem-Knight Quartz:
  digest: 7031978e983a
  2:
    kind: trigger
    if: this and used_as(fusion) and (gy or banishment)
    do: add(pick(1, archetype("Gem-Knight") and monster and yours and gy and not named("Gem-Knight Quartz")))

Gem-Knight Seraphinite:
  digest: cb80b68972d2
  3-4: {kind: continuous, applies: 'extra_normal_summon(monster, monster)'}
