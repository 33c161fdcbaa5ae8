Marincess Aqua Argonaut:
  digest: c86de47f6df9
  5:
    kind: quick
    when: activated and spell_trap and field
    provided: turn_of(opponent)
    do: >-
      if_you_do(special_summon(pick(1, archetype("Marincess") and monster_card and yours and equipment)), negate_effect)

Marincess Battle Ocean:
  digest: 3ed3f7f0ef36
  1:
    kind: continuous
    applies: >-
      each(archetype("Marincess") and monster and yours and field, gains_atk(200 + 600 *
      equips(archetype("Marincess"))))
  2:
    kind: continuous
    applies: >-
      each(monster and yours and field and extra_monster_zone and was_summoned(link) and
      made_with(named("Marincess Crystal Heart")), unaffected(by_effect and by(opponent)))
  3:
    kind: trigger
    when: summoned(link) and by(you) and archetype("Marincess") and extra_monster_zone
    provided: not damage_step
    do: equip(up_to(3, archetype("Marincess") and link and monster and yours and gy, different(name)), event_card)

Marincess Bubble Ring:
  digest: 0a389fbe5a6e
  2:
    kind: quick
    from: gy
    cost: banish(this)
    target: pick(1, link_rating >= 2 and archetype("Marincess") and monster and yours and field)
    do: >-
      also(give(target, turn, attacks_per_turn(link_rating)), impose(turn, no_damage(takes_damage(opponent) and
      by_battle and (target or against(target)))))

Marincess Circulation:
  digest: 1dda47e38f08
  1-2:
    kind: activation
    target: pick(1, water and link and monster and yours and field)
    do: >-
      if_you_do(shuffle_in(target), special_summon(pick(1, archetype("Marincess") and link and yours and extra and
      link_rating == of(target, link_rating) and not shares(name, target)), as_link), give(those(summon), turn,
      cannot(attacks and directly), indestructible(by_battle)))

Marincess Coral Triangle:
  digest: 3a08a3432310
  3:
    kind: ignition
    from: gy
    provided: exists(monster and theirs and field) and not exists(monster and yours and field)
    cost: banish(this)
    do: special_summon(up_to(3, water and link and monster and yours and gy and not this, of(picked, link_rating) == 3))

Marincess Crown Tail:
  digest: 6d8c047d92f4
  1:
    kind: quick
    from: hand
    provided: at(calculation) and exists(attack_target)
    cost: send(pick(1, archetype("Marincess") and monster and yours and hand and not this))
    do: if_you_do(special_summon(this), impose(damage_step, halve_damage(takes_damage(you) and by_battle)))
  2:
    kind: trigger
    from: gy
    if: reaches(damage_start)
    provided: exists(attacker and theirs)
    cost: banish(this)
    do: >-
      impose(turn, no_damage_up_to(takes_damage(you) and by_battle, varying(1000 * of(archetype("Marincess") and link
      and monster and yours and gy, link_rating))))

Marincess Current:
  digest: d451394b5eaa
  1:
    kind: activation
    when: destroyed and by_battle and was(theirs) and by_card(archetype("Marincess") and link and yours)
    cost: >-
      note(fits(event_card, link) and exists(link_rating >= 2 and archetype("Marincess") and monster and yours and
      field))
    do: then(damage(400 * of(event_agent, link_rating)), only_if(noted, damage(500 * of(event_card, link_rating))))

Marincess Mandarin:
  digest: c8dcc6c42335
  1:
    kind: ignition
    from: [hand, gy]
    provided: count(archetype("Marincess") and monster and yours and field) >= 2
    target: pick(1, water and link and monster and yours and field)
    do: if_you_do(special_summon_to(this, pointed_by(target)), give(those(summon), lasting, banished_on_leaving))

Marincess Marbled Rock:
  digest: 1d27d06ef1ad
  4:
    kind: trigger
    when: attacks and theirs
    cost: send(pick(1, archetype("Marincess") and monster and yours and hand))
    do: impose(damage_step, each(battling, indestructible(by_battle)), no_damage(takes_damage(you) and by_battle))

Marincess Sea Horse:
  digest: 65aa2afd62b5
  1: {kind: procedure, from: hand, do: 'special_summon_to(this, pointed_by(archetype("Marincess")))'}
  3:
    kind: ignition
    from: gy
    provided: turns_here >= 1
    cost: banish(this)
    do: special_summon_to(pick(1, water and monster and yours and hand), pointed_by(archetype("Marincess")))

Marincess Sleepy Maiden:
  digest: 7c54a4cebd6a
  1:
    - kind: ignition
      from: hand
      target: pick(1, archetype("Marincess") and card and yours and field)
      do: if_you_do(special_summon(this), tie(target))
    - {kind: continuous, applies: 'each(its_monster, indestructible(by_effect and by(opponent)))'}

Marincess Snow:
  digest: 0df6a275f02e
  1-3:
    kind: activation
    if: >-
      destroyed and (by_battle or by_effect) and was(archetype("Marincess") and link and monster and yours and field)
    target: pick(1, event_card and (gy or banishment))
    do: >-
      if_you_do(special_summon(pick(1, archetype("Marincess") and link and yours and extra and link_rating < of(target,
      link_rating)), as_link), give(those(summon), lasting, unaffected(by_effect and by(opponent)), while_controlled))

Marincess Springirl:
  digest: 4e4ad26faa80
  2:
    kind: trigger
    if: this and used_as(link) and gy and against(water)
    provided: exists(archetype("Marincess") and monster and yours and field)
    do: >-
      then(send(top(count(archetype("Marincess") and monster and yours and field), you)), damage(200 * count(those(send)
      and archetype("Marincess") and gy)))

Trickstar Aqua Angel:
  digest: 8300decc7181
  2: {kind: continuous, applies: 'each(link and monster and field and points_to(this), indestructible(by_battle))'}
  5: {kind: trigger, if: this and used_as(link) and gy, do: reveal(card and theirs and (hand or (field and face_down)))}
