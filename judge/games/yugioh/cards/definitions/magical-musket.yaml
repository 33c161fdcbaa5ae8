Magical Musket - Steady Hands:
  digest: 276d1e8107b1
  1-2:
    kind: activation
    target: >-
      pick(1, face_up and archetype("Magical Musket") and monster and yours and field and not underwent(attacks and
      directly))
    do: give(target, turn, atk_becomes(2 * original_atk), def_becomes(2 * original_def))
    oath: attacks and directly and target

Magical Musketeer Calamity:
  digest: 60306ec6d8cb
  1: {kind: continuous, applies: 'each(archetype("Magical Musket") and spell_trap and yours and hand, from_hand)'}

Magical Musketeer Caspar:
  digest: 45b63307cb1a
  1: {kind: continuous, applies: 'each(archetype("Magical Musket") and spell_trap and yours and hand, from_hand)'}
  2:
    kind: trigger
    if: activated and as_card and in_column
    provided: not damage_step
    do: >-
      add(pick(1, archetype("Magical Musket") and card and yours and deck and
      has_partner(event_card and not shares(name, it))))

Magical Musketeer Doc:
  digest: f9886a415bc7
  1: {kind: continuous, applies: 'each(archetype("Magical Musket") and spell_trap and yours and hand, from_hand)'}
  2:
    kind: trigger
    if: activated and as_card and in_column
    do: >-
      add(pick(1, archetype("Magical Musket") and card and yours and gy and
      has_partner(event_card and not shares(name, it))))

Magical Musketeer Max:
  digest: 1ff8bbc4a1b5
  2.1:
    do: >-
      add(up_to(count(monster and theirs and field), archetype("Magical Musket") and spell_trap and yours and deck,
      different(name)))
  2.2:
    do: >-
      special_summon(up_to(count(spell_trap and theirs and field), archetype("Magical Musket") and monster and yours and
      deck, different(name)))
  4: {kind: continuous, applies: 'each(archetype("Magical Musket") and spell_trap and yours and hand, from_hand)'}

Magical Musketeer Starfire:
  digest: 6d810d12a2dd
  1: {kind: continuous, applies: 'each(archetype("Magical Musket") and spell_trap and yours and hand, from_hand)'}
