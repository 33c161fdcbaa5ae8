Infernity Archfiend:
  digest: 50c0b3090b9c
  1:
    kind: trigger
    when: this and drawn and by(you)
    provided: not exists(card and yours and hand and came_before)
    cost: reveal(this)
    do: special_summon(this and yours and hand)

Infernity Beast:
  digest: 317928807b69
  1:
    kind: continuous
    provided: not exists(card and yours and hand) and exists(this and attacker)
    applies: cannot(activated and as_card and by(opponent))

Infernity Inferno:
  digest: b062fdbd1fb3
  1:
    kind: activation
    do: >-
      if_you_do(discard(up_to(lesser(2, count(archetype("Infernity") and yours and deck)), card and yours and hand)),
      send(pick(count(those(discard)), archetype("Infernity") and yours and deck)))

Infernity Paranoia:
  digest: a982e647e268
  1:
    kind: activation
    cost: >-
      tribute(pick(1, dark and monster and yours and field, exists(archetype("Infernity") and monster and yours and
      (deck or gy) and shares(level, picked) and not shares(name, picked))))
    do: >-
      if_you_do(special_summon(pick(1, archetype("Infernity") and monster and yours and (deck or gy) and level ==
      of(paid, on_field(level)) and not shares(name, paid))), give(them, lasting, negated))

Infernity Patriarch:
  digest: f8f6b74a5f60
  3:
    kind: continuous
    from: gy
    provided: not exists(card and yours and hand)
    applies: >-
      each(archetype("Infernity") and monster and yours and field, may_instead(by_battle or by_effect, banish(this)))

Infernity Reflector:
  digest: 9fe3ef799535
  1-2:
    kind: activation
    when: destroyed and by_battle and sent and archetype("Infernity") and was(yours)
    cost: discard(card and yours and hand)
    target: pick(1, event_card and gy)
    do: if_you_do(special_summon(target), damage(1000))

Infernity Suppression:
  digest: d36912aa01c5
  2:
    kind: activation
    when: activated and by(opponent) and monster
    provided: exists(archetype("Infernity") and monster and yours and field)
    do: then(negate_effect, only_if(fits(event_card, level >= 1), may(damage(100 * of(event_card, level)))))
