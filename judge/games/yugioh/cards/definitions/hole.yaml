Chain Hole:
  digest: 67b6e748b39d
  1-2:
    kind: activation
    when: activated and monster and by(opponent) and in_response_to(card)
    do: >-
      then(negate_effect, also(for_player(opponent, may(banish(pick(1, card and yours and (hand or deck) and
      shares(original_name, event_card))))), only_if(count(those(banish)) == 0, may(banish(at_random(1, card and theirs
      and hand))))))

Chaos Trap Hole:
  digest: 4a789c0c3449
  1:
    kind: activation
    when: would_be_summoned and (light or dark)
    cost: pay(2000)
    do: if_you_do(negate_summon, banish(event_card))

Gemini Trap Hole:
  digest: e8708539c4af
  1-2:
    kind: activation
    when: destroyed and by_battle and was(gemini and resummoned)
    do: destroy(monster and theirs and field)

Gravedigger's Trap Hole:
  digest: 29437e195986
  1:
    kind: activation
    when: activated and by(opponent) and monster and (hand or gy or banishment)
    do: if_you_do(negate_effect, damage(2000))

Holding Arms:
  digest: be71d9c7c367
  1-2:
    - kind: trigger
      mandatory: true
      if: this and summoned(normal, special)
      target: pick(1, face_up and monster and theirs and field)
      do: tie(target)
    - {kind: restriction, from: field, applies: 'each(its_monster, cannot(attacks), negated)'}
    - {kind: continuous, provided: exists(its_monster), applies: 'each(this, indestructible((by_battle or by_effect)))'}

Pendulum Hole:
  digest: d38834996efe
  1: {kind: activation, when: would_be_summoned(pendulum), do: 'if_you_do(negate_summon, shuffle_in(event_card))'}

Powerhold the Moving Battery:
  digest: 93dcaa41ce87
  1-2:
    kind: activation
    do: >-
      then(summon_as_monster("effect trap continuous", Machine, EARTH, 4, 0, 2000), may(equip(pick(1, level == 4 and
      machine and archetype("Gadget") and monster and yours and (hand or deck)), those(summon))))
  3:
    kind: continuous
    provided: monster
    applies: each(this, gains_atk(2 * of(equipment and monster_card and placed_by(this), printed_atk)))

White Hole:
  digest: 61e30df93bb8
  1:
    kind: activation
    when: activated and as_card and by(opponent) and named("Dark Hole")
    do: while_answered(each(monster and yours and field, indestructible(by_effect)))
