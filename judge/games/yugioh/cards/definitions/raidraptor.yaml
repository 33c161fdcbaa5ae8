Raidraptor - Arsenal Falcon:
  digest: 09b9d14ff532
  3:
    kind: continuous
    applies: each(this, attacks_per_turn(count(material and archetype("Raidraptor") and monster)))

Raidraptor - Blade Burner Falcon:
  digest: 8ce847f9f4ee
  3:
    kind: trigger
    when: destroyed and by_battle and by_card(this)
    cost: detach(up_to(count(monster and theirs and field), material))
    do: destroy(pick(count(paid), monster and theirs and field))

Raidraptor - Glorious Bright:
  digest: da2607874224
  1:
    kind: activation
    provided: exists(archetype("Raidraptor") and monster and yours and field)
    target: >-
      pick(1, face_up and card and theirs and field and (monster or exists(archetype("Raidraptor") and xyz and monster
      and yours and field)))
    do: give(target, turn, negated)

Raidraptor - Necro Vulture:
  digest: f1d1fb9aab52
  1:
    kind: ignition
    cost: tribute(pick(1, archetype("Raidraptor") and monster and yours and field))
    target: pick(1, archetype("Rank-Up-Magic") and spell and yours and gy)
    do: >-
      also(add(target), impose(turn, cannot(summoned(xyz) and by(you) and not (by_effect and
      by_card(archetype("Rank-Up-Magic") and spell)))))
    limit: turn

Raidraptor - Pain Lanius:
  digest: 7d437661829a
  2:
    kind: ignition
    from: hand
    target: pick(1, archetype("Raidraptor") and monster and yours and field and level >= 1 and atk > 0 and defense > 0)
    do: >-
      if_you_do(damage(of(target, lesser(atk, defense)), you), special_summon(this), give(them, lasting,
      level_becomes(of(target, level))))

Raidraptor - Rising Rebellion Falcon:
  digest: 547ecab95a1b
  3:
    kind: trigger
    if: this and summoned(xyz)
    do: >-
      then(destroy(card and theirs and field), only_if(distinct(name, material and archetype("Raidraptor") and xyz) >=
      3, damage(of(those(destroy) and was(monster), original_atk))))
  4:
    kind: ignition
    cost: detach(pick(3, material))
    target: pick(1, archetype("Raidraptor") and xyz and monster and yours and gy)
    do: copy_effects(this, turn, target and gy)
    limit: turn

Raidraptor - Rudder Strix:
  digest: afc1d663abd7
  2:
    kind: trigger
    when: attacks and theirs and against(this)
    do: >-
      if_you_do(special_summon(up_to(2, archetype("Raidraptor") and monster and yours and hand)), give(them, turn,
      cannot(attacked)))

Raidraptor - Satellite Cannon Falcon:
  digest: c0c15eeddbab
  2:
    kind: trigger
    if: this and summoned(xyz)
    provided: made_with(archetype("Raidraptor"))
    do: destroy(spell_trap and theirs and field)

Raidraptor - Sharp Lanius:
  digest: ebb41a7d4319
  2:
    kind: ignition
    provided: during(main2) and turn_of(you) and underwent(battled)
    target: pick(1, archetype("Raidraptor") and monster and yours and gy)
    do: special_summon(target)

Raidraptor - Strangle Lanius:
  digest: f5cbcf967f52
  2:
    kind: ignition
    provided: exists(xyz and monster and yours and field and has_material(dark and xyz))
    target: pick(1, level <= 4 and archetype("Raidraptor") and monster and yours and gy)
    do: if_you_do(special_summon(target), give(them, lasting, negated))

Raidraptor - Wild Vulture:
  digest: 33f56d44e93c
  1:
    kind: ignition
    provided: underwent(summoned(normal, special))
    cost: tribute(this)
    do: >-
      special_summon(pick(2, archetype("Raidraptor") and monster and yours and (hand or gy) and level >= 1, of(picked,
      level) == 6))

Raidraptor - Wise Strix:
  digest: 3bce186bfa43
  3:
    kind: trigger
    if: activated and by(you) and archetype("Raidraptor") and xyz and monster
    mandatory: true
    do: >-
      if_you_do(set(pick(1, archetype("Rank-Up-Magic") and spell and yours and deck)), impose(turn, each(those(place),
      usable_at_once)))

Raidraptor Replica:
  digest: 33bd28b3a33f
  1:
    kind: activation
    target: pick(1, archetype("Raidraptor") and monster and yours and field)
    do: >-
      if_you_do(special_summon(pick(1, monster and yours and deck and shares(name, target))), impose(lasting,
      cannot((attacked or (targeted and by(opponent))) and target and exists(those(summon) and face_up and yours))))
