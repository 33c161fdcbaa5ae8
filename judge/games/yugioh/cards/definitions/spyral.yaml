SPYRAL Double Agent:
  digest: 70b7b394160c
  1:
    kind: ignition
    from: hand
    provided: exists(archetype("SPYRAL") and yours and (field or gy))
    do: >-
      then(if_you_do(special_summon(this, to_their_field, in_defense), give(them, lasting, cannot(tributed or
      used_as(fusion, synchro, xyz, link)))), also(reveal(top(1, you)), reveal(top(1, opponent))))

SPYRAL Double Helix:
  digest: e7cb54902314
  3:
    kind: ignition
    provided: exists(archetype("SPYRAL") and monster and yours and (deck or gy))
    cost: declare_kind("monster", "spell", "trap")
    do: >-
      if_you_do(reveal(top(1, opponent)), only_if(fits(those(reveal), declared), either(add(pick(1, archetype("SPYRAL")
      and monster and yours and (deck or gy))), special_summon(pick(1, archetype("SPYRAL") and monster and yours and
      (deck or gy)), to_pointed_zone))))

SPYRAL GEAR - Fully Armed:
  digest: 8f7a86a8e1e7
  3:
    kind: trigger
    if: destroyed and by_battle and by_card(its_monster)
    do: both(banish(event_card), banish(pick(1, card and theirs and field)))

SPYRAL Super Agent:
  digest: c58b6bfab3ed
  1:
    kind: ignition
    from: hand
    provided: could(special_summon(this))
    cost: declare_kind("monster", "spell", "trap")
    do: if_you_do(reveal(top(1, opponent)), only_if(fits(those(reveal), declared), special_summon(this)))

SPYRAL Tough:
  digest: 7295e0352a0b
  2:
    kind: ignition
    cost: declare_kind("monster", "spell", "trap")
    target: pick(1, card and theirs and field)
    do: if_you_do(reveal(top(1, opponent)), only_if(fits(those(reveal), declared), destroy(target)))
    limit: turn
