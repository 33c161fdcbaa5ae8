Rikka Glamour:
  digest: e6c87266db60
  1:
    kind: activation
    provided: exists(archetype("Rikka") and monster and yours and deck)
    cost: >-
      may(tribute(pick(1, plant and monster and yours and field and exists(archetype("Rikka") and monster and yours and
      deck and has_partner(plant and monster and yours and deck and shares(level, it) and not shares(name, it))))))
    do: >-
      then(first := add(pick(1, archetype("Rikka") and monster and yours and deck and (not of(paid, 1) >= 1 or
      has_partner(plant and monster and yours and deck and shares(level, it) and not shares(name, it))))),
      only_if(of(paid, 1) >= 1, add(pick(1, plant and monster and yours and deck and original_level == of(first,
      original_level) and not shares(name, first)))))

Rikka Princess:
  digest: 2a0f2b05c0de
  1:
    kind: ignition
    from: hand
    do: >-
      if_you_do(special_summon(this), impose(lasting, cannot(summoned(special) and by(you) and not plant and exists(them
      and face_up and field))))

Rikka Queen Strenna:
  digest: d0089dc5ea5c
  3:
    kind: trigger
    if: this and tributed and had(materials_held) >= 1
    do: >-
      then(special_summon(pick(1, rank >= 5 and plant and xyz and yours and (extra or gy))), may(attach(this,
      those(summon))))

Snowdrop the Rikka Fairy:
  digest: 9abeb3e72660
  2:
    kind: ignition
    target: pick(1, face_up and plant and monster and yours and field and level >= 1)
    do: >-
      give(face_up and plant and monster and yours and field and level >= 1 and level != of(target, level), turn,
      level_becomes(of(target, level)))
