Destiny HERO - Dangerous:
  digest: 7d599a9d7918
  2-3:
    kind: quick
    cost: discard(pick(1, card and yours and hand))
    do: >-
      if_you_do(send(pick(1, archetype("Destiny HERO") and monster and yours and (hand or deck))),
      give(archetype("Destiny HERO") and monster and yours and field, turn, gains_atk(200 *
      count(archetype("Destiny HERO") and monster and yours and gy))))
    limit: name

Destiny HERO - Denier:
  digest: 310d1fdd6fab
  1:
    kind: trigger
    if: this and summoned(normal, special)
    do: to_top(pick(1, archetype("Destiny HERO") and monster and yours and (deck or gy or banishment)))

Destiny HERO - Plasma:
  digest: 323a9041dfd8
  3: {kind: continuous, applies: 'each(face_up and monster and theirs, negated)'}
  4:
    kind: ignition
    provided: not exists(equipment and monster_card and placed_by(this))
    target: pick(1, monster and theirs and field)
    do: equip(target, this)
    limit: turn
  5:
    kind: continuous
    applies: each(this, gains_atk(half(of(equipment and face_up and monster_card and placed_by(this), printed_atk))))

Elemental HERO Flame Wingman - Infernal Rage:
  digest: 95dac597032e
  3:
    kind: trigger
    if: this and summoned(special)
    do: add(pick(1, archetype("Favorite") and card and yours and (deck or gy)))
  4:
    kind: ignition
    provided: was_summoned(fusion) and materials_that_were(normal) >= 1
    cost: tribute(this)
    do: >-
      special_summon(pick(1, level <= 7 and archetype("Elemental HERO") and monster and yours and (deck or extra) and
      (special_summon_only or fusion)), ignoring_conditions)

Elemental HERO Liquid Soldier:
  digest: 8baff6f9f696
  2:
    kind: trigger
    if: this and used_as(fusion) and against(archetype("HERO")) and (gy or banishment)
    do: then(draw(2), discard(pick(1, card and yours and hand)))

Elemental HERO Shining Neos Wingman:
  digest: 69d5528e3007
  3:
    kind: continuous
    applies: each(this, gains_atk(300 * count(monster and yours and gy)), indestructible(by_effect))

Elemental HERO Sunrise:
  digest: 1e3d62a2328a
  3:
    kind: continuous
    applies: each(monster and yours, gains_atk(200 * distinct(attribute, face_up and monster and yours and field)))

Favorite HERO Flame Wingman:
  digest: 53396294733d
  1: {materials: 'pick(2, monster, same(type) and different(attribute))'}

Vision HERO Witch Raider:
  digest: 2a36228695a2
  1: {kind: restriction, applies: 'extra_tribute(this, trap and yours and field, 2)'}

Wake Up Your Elemental HERO:
  digest: e4dd2b87d477
  3:
    kind: continuous
    applies: on_arrival(give(this, lasting, gains_atk(300 * materials_used)))
  4: {kind: continuous, applies: 'each(this, attacks_on_monsters(materials_that_were(fusion)))'}

Xtra HERO Infernal Devicer:
  digest: 2fd855075f99
  2-3:
    kind: trigger
    if: this and summoned(link)
    do: >-
      if_you_do(reveal(pick(1, archetype("HERO") and fusion and yours and extra, exists(monster and yours and deck and
      listed_on(picked)))), add(up_to(2, monster and yours and deck and listed_on(those(reveal)), different(name))))
    oath: summoned(special) and by(you) and not archetype("HERO")
