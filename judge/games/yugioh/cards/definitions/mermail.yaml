Abyss Keeper:
  digest: de40770b6935
  4:
    kind: ignition
    target: together(pick(1, fish and monster and yours and field and not this), pick(1, card and theirs and field))
    do: banish(that_target)

Abyss Shark:
  digest: e706c3fe539a
  2-3:
    kind: ignition
    from: hand
    provided: exists(monster and yours and field) and not exists(monster and yours and field and not water)
    do: >-
      also(if_you_do(special_summon(this), add(pick(1, level >= 3 and level <= 5 and fish and monster and yours and deck
      and not named("Abyss Shark")))), impose(turn, cannot(summoned(special) and by(you) and not water),
      double_damage(takes_damage(opponent) and by_battle and archetype("Number") and yours and against(monster) and
      not happened(takes_damage(opponent) and by_battle and archetype("Number") and yours and against(monster) and
      since_applied))))

Abyss-scale of Cetus:
  digest: f25cfe6aa353
  2: {kind: continuous, applies: 'each(its_monster, gains_atk(800))'}
  3: {kind: continuous, applies: 'intercepts(activated and trap and theirs and field, then(negate_effect, send(this)))'}

Abyss-scale of the Kraken:
  digest: a01c05f1dda6
  2: {kind: continuous, applies: 'each(its_monster, gains_atk(400))'}
  3:
    kind: continuous
    applies: intercepts(activated and monster and theirs and field, then(negate_effect, send(this)))

Abyss-scale of the Mizuchi:
  digest: aecd85613ac4
  2: {kind: continuous, applies: 'each(its_monster, gains_atk(800))'}
  3:
    kind: continuous
    applies: intercepts(activated and spell and theirs and field, then(negate_effect, send(this)))

Abyss-steam:
  digest: 5a0d45c5c70d
  1:
    kind: activation
    do: >-
      also(draw(distinct(type, (fish or sea_serpent or aqua) and monster and yours and field)), impose(your_next_turn,
      cannot(summoned(special) and by(you) and was(extra) and not water)))

Abyss-sting Triaina:
  digest: 500457530bc1
  1:
    kind: activation
    do: >-
      if_you_do(special_summon(pick(1, (archetype("Atlantean") or archetype("Mermail")) and monster and yours and (hand
      or gy))), equip(this, them))

Mermail Abyssmander:
  digest: a67826f75c1c
  1:
    kind: ignition
    from: gy
    cost: banish(this)
    modes:
      - {do: 'give(archetype("Mermail") and monster and yours and field and level >= 1, lasting, gains_level(1))'}
      - {do: 'give(archetype("Mermail") and monster and yours and field and level >= 1, lasting, gains_level(2))'}

Mermail Abyssnerei:
  digest: 66b5b7af2549
  1:
    kind: quick
    from: hand
    cost: discard(this)
    target: pick(1, water and monster and yours and field)
    do: >-
      if_you_do(destroy(pick(1, water and monster and yours and (hand or field) and not target and not this)),
      give(target, turn, gains_atk(of(those(destroy), printed_atk)), gains_def(of(those(destroy), printed_def))))

Mermail Abyssocea:
  digest: a0ed0aa8708c
  1-2:
    kind: ignition
    target: pick(1, archetype("Mermail") and monster and yours and field and level >= 1)
    do: >-
      then(special_summon(up_to(free_zones(you), level <= 4 and archetype("Mermail") and monster and yours and deck,
      of(picked, level) <= of(target, level))), send(target))
    limit: name

Mermail King - Neptabyss:
  digest: 2919e6862140
  4:
    kind: trigger
    if: sent and water and monster and by_cost
    provided: not damage_step
    do: >-
      either(add(pick(1, archetype("Abyss-") and equip_card and spell and yours and (deck or gy))), equip(pick(1,
      archetype("Abyss-") and equip_card and spell and yours and (deck or gy) and appropriate(this)), this))
