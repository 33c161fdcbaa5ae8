Gladiator Beast Attorix:
  digest: d343723c04b0
  1:
    kind: trigger
    if: this and summoned(special) and by_effect and by_card(archetype("Gladiator Beast") and monster)
    cost: >-
      send(pick(1, archetype("Gladiator Beast") and monster and yours and (deck or extra) and not
      named("Gladiator Beast Attorix") and level >= 1))
    do: also(copy_name(this, turn, paid), give(this, turn, level_becomes(of(paid, level))))

Gladiator Beast Augustus:
  digest: eae0e6a12c1b
  1-2:
    kind: trigger
    when: this and summoned(special) and by_effect and by_card(archetype("Gladiator Beast") and monster)
    do: >-
      if_you_do(special_summon(pick(1, archetype("Gladiator Beast") and monster and yours and hand), in_defense),
      give(those(summon), turn, once(phase(end), shuffle_in(it))))

Gladiator Beast Dareios:
  digest: f8a87d6f2e29
  3:
    kind: trigger
    if: this and summoned(link)
    do: >-
      also(only_if(exists(monster and theirs and field), rather(special_summon(pick(1, archetype("Gladiator Beast") and
      monster and yours and deck)), special_summon(pick(1, level <= 4 and archetype("Gladiator Beast") and monster and
      yours and (hand or gy)))), special_summon(pick(1, level <= 4 and archetype("Gladiator Beast") and monster and
      yours and (hand or gy)))), impose(turn, cannot(used_as(link) and by(you) and not archetype("Gladiator Beast"))))

Gladiator Beast Darius:
  digest: f3298e90ffba
  1:
    - kind: trigger
      when: this and summoned(special) and by_effect and by_card(archetype("Gladiator Beast") and monster)
      target: pick(1, archetype("Gladiator Beast") and monster and yours and gy)
      do: if_you_do(special_summon(that_target), also(give(those(summon), lasting, negated), tie(those(summon))))
    - kind: continuous
      applies: whenever(this and leaves_field and exists(its_monster), shuffle_in(its_monster))

Gladiator Beast Dimacari:
  digest: e42c25742823
  1:
    kind: continuous
    provided: summoned_by(archetype("Gladiator Beast") and monster)
    applies: each(this, attacks_per_turn(2))

Gladiator Beast Gistel:
  digest: fccd3055d2f5
  3:
    kind: ignition
    from: hand
    cost: >-
      also(reveal(this), shown := reveal(pick(1, archetype("Gladiator Beast") and monster and yours and hand and not
      this)))
    do: special_summon(together(this, shown))

Gladiator Beast Hoplomus:
  digest: e5aef1315a8b
  1:
    kind: continuous
    provided: summoned_by(archetype("Gladiator Beast") and monster)
    applies: each(this, original_def_becomes(2400))

Gladiator Beast Laquari:
  digest: c32a4a262347
  1:
    kind: continuous
    provided: summoned_by(archetype("Gladiator Beast") and monster)
    applies: each(this, original_atk_becomes(2100))

Gladiator Beast Samnite:
  digest: 159990140992
  1:
    kind: trigger
    when: destroyed and by_battle and by_card(this) and sent and was(theirs)
    provided: summoned_by(archetype("Gladiator Beast") and monster)
    do: add(pick(1, archetype("Gladiator Beast") and yours and deck))

Gladiator Beast Secutor:
  digest: 23b65b09624a
  1:
    kind: trigger
    mandatory: true
    if: reaches(battle_end)
    provided: summoned_by(archetype("Gladiator Beast") and monster) and underwent(battled)
    do: >-
      special_summon(pick(2, archetype("Gladiator Beast") and monster and yours and deck and not
      named("Gladiator Beast Secutor")))

Gladiator Beast Tamer Editor:
  digest: 92570932ff49
  5:
    kind: trigger
    if: reaches(battle_end)
    cost: shuffle_in(pick(1, archetype("Gladiator Beast") and monster and yours and field and underwent(battled)))
    do: special_summon(pick(1, archetype("Gladiator Beast") and monster and yours and deck))

Gladiator Beast Torax:
  digest: c91325efc02d
  1:
    kind: trigger
    if: reaches(battle_end)
    provided: summoned_by(archetype("Gladiator Beast") and monster) and underwent(battled)
    cost: shuffle_in(this)
    do: draw(1)

Gladiator Beast Vespasius:
  digest: 50b2cfcb5653
  3:
    kind: continuous
    provided: summoned_by(archetype("Gladiator Beast") and monster)
    applies: each(monster and yours and field, gains_atk(500))

Gladiator Naumachia:
  digest: 7ac7a65fd87a
  1:
    kind: continuous
    provided: exists(archetype("Gladiator Beast") and monster and yours and field)
    applies: each(monster and theirs and field, must_attack)

Gladiator Rejection:
  digest: e3a125e727ca
  1:
    kind: continuous
    provided: not during(battle)
    applies: each(archetype("Gladiator Beast") and monster and yours and field, cannot(targeted and by(opponent)))
