Geomathmech Final Sigma:
  digest: bd6e13b61706
  2: {kind: continuous, provided: extra_monster_zone, applies: 'each(this, unaffected(not archetype("Mathmech")))'}
  3:
    kind: continuous
    provided: extra_monster_zone
    applies: double_damage(this and takes_damage(opponent) and by_battle and against(monster))

Mathmech Circular:
  digest: e69860823a87
  1:
    kind: ignition
    from: hand
    cost: send(pick(1, archetype("Mathmech") and monster and yours and deck and not named("Mathmech Circular")))
    do: >-
      also(special_summon(this), impose(turn, cannot(attacks and declaring and yours and not underwent(attacks and
      since_applied) and happened(attacks and yours and since_applied))))

Mathmech Division:
  digest: c25da50fbb46
  1:
    kind: ignition
    cost: tribute(pick(1, cyberse and monster and yours and extra_monster_zone))
    do: >-
      special_summon(together(up_to(1, level == 4 and cyberse and monster and yours and hand), up_to(1, level == 4 and
      cyberse and monster and yours and gy)))

Mathmech Multiplication:
  digest: 2a425af144fb
  2:
    kind: trigger
    if: this and sent
    target: pick(1, cyberse and monster and yours and extra_monster_zone)
    do: give(target, turn, atk_becomes(2 * atk))

Mathmech Nabla:
  digest: 5518c1eda4e6
  2:
    kind: trigger
    if: this and sent
    target: pick(1, cyberse and monster and yours and extra_monster_zone)
    do: give(target, turn, attacks_on_monsters(2))

Primathmech Alembertian:
  digest: 9d5674b6e6bc
  3:
    kind: trigger
    if: this and summoned(xyz)
    modes:
      - {cost: 'detach(pick(2, material))', do: 'add(pick(1, archetype("Mathmech") and yours and deck))'}
      - {cost: 'detach(pick(3, material))', do: 'add(pick(1, level == 4 and monster and yours and deck))'}
      - {cost: 'detach(pick(4, material))', do: 'add(pick(1, spell_trap and yours and deck))'}

Primathmech Laplacian:
  digest: 2b8a3a005c33
  3:
    kind: trigger
    if: this and summoned(xyz)
    modes:
      - {cost: 'detach(pick(1, material))', do: 'send(at_random(1, card and theirs and hand))'}
      - {cost: 'detach(pick(1, material))', do: 'send(pick(1, monster and theirs and field))'}
      - {cost: 'detach(pick(1, material))', do: 'send(pick(1, spell_trap and field and theirs))'}
      - cost: detach(pick(2, material))
        do: also(send(at_random(1, card and theirs and hand)), send(pick(1, monster and theirs and field)))
      - cost: detach(pick(2, material))
        do: also(send(at_random(1, card and theirs and hand)), send(pick(1, spell_trap and field and theirs)))
      - cost: detach(pick(2, material))
        do: also(send(pick(1, monster and theirs and field)), send(pick(1, spell_trap and field and theirs)))
      - cost: detach(pick(3, material))
        do: >-
          also(send(at_random(1, card and theirs and hand)), send(pick(1, monster and theirs and field)), send(pick(1,
          spell_trap and field and theirs)))
