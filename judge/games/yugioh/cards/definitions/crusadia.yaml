Crusadia Draco:
  digest: a3377ea28d29
  3:
    kind: trigger
    if: this and summoned(normal, special) and pointed_by(link)
    target: pick(1, archetype("Crusadia") and yours and gy and not named("Crusadia Draco"))
    do: add(target)

Crusadia Equimax:
  digest: 65ac8f517110
  2: {kind: continuous, applies: 'each(this, gains_atk(of(face_up and monster and field and pointed, original_atk)))'}

Crusadia Magius:
  digest: 41b9f2f587a6
  2: {kind: continuous, applies: 'each(this, gains_atk(of(face_up and monster and field and pointed, original_atk)))'}
  4:
    kind: trigger
    if: summoned(special) and effect and pointed
    provided: not damage_step
    do: add(pick(1, archetype("Crusadia") and monster and yours and deck))

Crusadia Maximus:
  digest: 49faec8f0acb
  3:
    kind: ignition
    target: pick(1, archetype("Crusadia") and link and monster and yours and field)
    do: >-
      also(give(target, turn, double_damage(takes_damage(opponent) and by_battle and against(monster))), impose(turn,
      each(yours and not target, cannot(attacks))))

Crusadia Power:
  digest: 1637633911a8
  1:
    kind: activation
    target: pick(1, archetype("Crusadia") and monster and yours and field)
    do: give(target, turn, unaffected(by_effect and not by_card(target)))

Crusadia Reclusia:
  digest: 3b72a460d0c2
  3:
    kind: trigger
    if: this and summoned(normal, special) and pointed_by(link)
    target: together(pick(1, archetype("Crusadia") and card and yours and field), pick(1, card and theirs and field))
    do: destroy(target)

Crusadia Regulex:
  digest: c0e24eec0bf0
  2: {kind: continuous, applies: 'each(this, gains_atk(of(face_up and monster and field and pointed, original_atk)))'}

Crusadia Revival:
  digest: ea55b38516f4
  2:
    kind: ignition
    target: pick(1, archetype("Crusadia") and link and monster and yours and field)
    do: also(give(target, turn, attacks_each_monster), impose(turn, each(yours and not target, cannot(attacks))))
    limit: turn

Crusadia Spatha:
  digest: 6d2e8bd51262
  2: {kind: continuous, applies: 'each(this, gains_atk(of(face_up and monster and field and pointed, original_atk)))'}
  3: {kind: continuous, applies: 'each(monster and field and pointed, cannot(attacks))'}
  4:
    kind: trigger
    if: summoned(special) and effect and pointed
    provided: not damage_step
    target: pick(1, monster and main_monster_zone and not this)
    do: move_to(target, card)
    limit: turn
