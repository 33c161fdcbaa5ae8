Angmarl the Fiendish Monarch:
  digest: 0ae26a4fed2f
  1:
    kind: trigger
    when: this and summoned(tribute)
    cost: banish(pick(1, spell and yours and gy, exists(card and yours and deck and shares(name, picked))))
    do: add(pick(1, card and shares(name, paid) and yours and deck))

Delg the Dark Monarch:
  digest: 33687ddafd38
  1:
    kind: trigger
    when: this and summoned(normal, special)
    target: up_to(2, card and theirs and gy)
    do: then(banish(that_target), send(top(count(those(banish)), opponent)))

Eidos the Underworld Monarch:
  digest: 05f50afda8cb
  2:
    kind: ignition
    cost: declare_attribute
    do: give(pick(1, face_up and monster and field and not declared), lasting, becomes_declared)

Erebus the Underworld Monarch:
  digest: a2463b9b6f6f
  2:
    kind: trigger
    if: this and summoned(tribute)
    do: >-
      if_you_do(send(pick(2, archetype("Monarch") and spell_trap and yours and (hand or deck), different(name))),
      either(shuffle_in(at_random(1, card and theirs and hand)), shuffle_in(pick(1, card and theirs and (field or
      gy)))))

Escalation of the Monarchs:
  digest: 67e29f475e0c
  1:
    kind: quick
    provided: turn_of(opponent) and (during(main) or during(battle))
    do: tribute_summon(pick(1, monster and yours and hand))
    limit: turn

Kuraz the Light Monarch:
  digest: 020be68eab59
  1:
    kind: trigger
    when: this and summoned(normal, special)
    target: up_to(2, card and field)
    do: >-
      if_you_do(destroy(that_target), for_player(each, only_if(fits(those(destroy), was(yours)),
      may(draw(count(those(destroy) and was(yours)))))))

Pantheism of the Monarchs:
  digest: 195644ddf2e0
  2:
    kind: ignition
    from: gy
    cost: banish(this)
    do: >-
      also(if_you_do(reveal(pick(3, archetype("Monarch") and spell_trap and yours and deck)), add(picked_by(pick(1,
      those(reveal)), opponent))), shuffle_deck)

Raiza the Mega Monarch:
  digest: 05d68b52b3f1
  2:
    kind: trigger
    mandatory: true
    if: this and summoned(tribute)
    modes:
      - target: together(pick(1, card and field), pick(1, card and gy))
        do: also(to_top(pick(1, target)), to_top(target))
      - provided: made_with(wind) and exists(card and gy)
        target: >-
          together(first := pick(1, card and field), second := pick(1, card and gy), third := pick(1, card and field))
        do: after_that(also(to_top(pick(1, first or second)), to_top(first or second)), add(third))
      - provided: made_with(wind) and not exists(card and gy)
        target: pick(1, card and field)
        do: add(target)

Restoration of the Monarchs:
  digest: f4d4da58e46b
  1:
    kind: activation
    target: pick(1, monster and yours and gy and defense == 1000 and (atk == 2400 or atk == 2800))
    do: if_you_do(special_summon(target, in_defense), give(those(summon), lasting, negated), equip(this, those(summon)))
  2: {kind: continuous, applies: 'whenever(this and leaves_field and exists(its_monster), destroy(its_monster))'}
  3: {kind: continuous, applies: 'each(its_monster, double_tribute(monster))'}

Strike of the Monarchs:
  digest: f898d4a3ab9b
  1-2:
    kind: activation
    cost: tribute(pick(1, face_up and level >= 5 and monster and yours and field and normal_summoned_or_set))
    target: pick(1, face_up and card and field)
    do: then(give(target, turn, negated), draw(1))

Tenacity of the Monarchs:
  digest: 0451d68679b0
  1:
    kind: activation
    cost: reveal(pick(1, monster and yours and hand and (atk == 2400 or atk == 2800) and defense == 1000))
    do: add(pick(1, archetype("Monarch") and spell_trap and not named("Tenacity of the Monarchs") and yours and deck))

The Monarchs Erupt:
  digest: 2ae15e2b87da
  1:
    kind: activation
    provided: not exists(card and yours and extra) and exists(monster and yours and field and was_summoned(tribute))
  2: {kind: continuous, applies: 'each(face_up and monster and field and not was_summoned(tribute), negated)'}
  3:
    kind: continuous
    applies: >-
      whenever(phase(end) and turn_of(you) and not exists(monster and yours and field and was_summoned(tribute)),
      send(this))

The Monarchs Masterplan:
  digest: 11b352b0a545
  2:
    kind: trigger
    if: this and banished
    target: pick(1, face_up and monster and theirs and field)
    do: >-
      then(add(pick(1, monster and atk == 2400 and defense == 1000 and yours and (deck or gy) and shares(attribute,
      target))), may(normal_summon(pick(1, named("Zaborg the Thunder Monarch", "Mobius the Frost Monarch",
      "Thestalos the Firestorm Monarch", "Granmarg the Rock Monarch", "Raiza the Storm Monarch",
      "Caius the Shadow Monarch") and yours and hand))))

The Monarchs Revolt:
  digest: 9abf200aa1d6
  1:
    kind: activation
    cost: discard(pick(1, card and yours and hand))
    do: >-
      also(if_you_do(reveal(pick(3, monster and yours and deck and defense == 1000 and (atk >= 2400 or atk == 800))),
      add(picked_by(pick(1, those(reveal)), opponent)), send(those(reveal) and deck)), impose(turn,
      cannot(summoned(special) and by(you) and was(extra))))

The Monarchs Stormforth:
  digest: d2543dbc6de3
  1: {kind: activation, do: 'impose(turn, extra_tribute(monster, monster and theirs and field, 1))'}
  3: {oath: summoned(special) and by(you) and was(extra)}
