Alba-Lenatus the Abyss Dragon:
  digest: e9648e79373b
  4: {kind: continuous, applies: 'each(this, attacks_on_monsters(materials_used + price_paid(card)))'}

Albion the Sanctifire Dragon:
  digest: d0305db3f955
  5:
    kind: quick
    provided: turn_of(opponent) and free_zones(you) >= 1 and free_zones(opponent) >= 1
    target: pick(2, monster and gy and summonable)
    do: >-
      only_if(count(target and gy) == 2, both(special_summon(pick(1, target and gy)), special_summon(target and gy,
      to_their_field)))
  6:
    kind: ignition
    from: gy
    provided: count(monster and (extra_monster_zone or in_zone(3))) == 4
    do: if_you_do(tribute(pick(4, monster and (extra_monster_zone or in_zone(3)))), special_summon(this))

Branded Beast:
  digest: e661dcc0bc63
  2:
    kind: quick
    provided: during(end)
    target: pick(1, archetype("Branded") and continuous and spell_trap and yours and gy)
    do: place_face_up(target)

Branded Befallen:
  digest: 79eb481cab26
  1:
    kind: quick
    when: >-
      activated and by(opponent) and ((targets(archetype("Bystial") and monster and yours and field) and targets_one) or
      in_response_to(archetype("Bystial") and monster and yours))
    target: pick(1, (light or dark) and monster and gy)
    do: if_you_do(banish(target), negate_effect)
    limit: turn

Branded Bond:
  digest: d8c478c133fe
  2:
    kind: trigger
    from: gy
    if: phase(end)
    provided: turns_here == 0 and came(sent and by_cost and by_card(named("Fallen of Albaz")))
    do: set(this)

Branded Expulsion:
  digest: 47a1b79d1de2
  1-2:
    kind: activation
    cost: tribute(pick(1, fusion and monster and yours and field))
    target: pick(2, not fusion and monster and (gy or banishment))
    do: >-
      only_if(count(target) == 2, only_if(fits(paid, lists_material("Fallen of Albaz")),
      rather(special_summon(every_target, in_defense), if_you_do(special_summon(pick(1, nth_target(1) or nth_target(2))),
      special_summon(target, to_their_field))), if_you_do(special_summon(pick(1, nth_target(1) or nth_target(2))),
      special_summon(target, to_their_field))))

Branded in High Spirits:
  digest: 0e4f3a1408b5
  1:
    kind: activation
    do: >-
      then(both(reveal(pick(1, monster and yours and hand)), send(pick(1, level == 8 and fusion and monster and yours
      and extra and (atk == 2500 or defense == 2500) and shares(type, those(reveal))))),
      may(if_you_do(discard(those(reveal)), add(pick(1, (named("Fallen of Albaz") or mentions("Fallen of Albaz")) and
      monster and yours and deck)))))

Branded in White:
  digest: 699503ef8b8e
  1-2:
    kind: activation
    do: >-
      fusion_summon(fusion and yours and extra, yours and (hand or field or gy), including(dragon) and (not
      including(gy) or including(named("Fallen of Albaz"))))
  3:
    kind: trigger
    from: gy
    if: phase(end)
    provided: turns_here == 0 and came(sent and by_cost and by_card(named("Fallen of Albaz")))
    do: set(this)

Branded Loss:
  digest: 58528f3ecc38
  1:
    kind: activation
    target: >-
      together(pick(1, monster and theirs and field and was_summoned(special) and summoned_from(extra)), pick(1, fusion
      and monster and yours and field))
    do: >-
      also(shuffle_in(target), impose(turn, once(phase(end), for_player(each, may(special_summon(pick(1, fusion and
      lists_material("Fallen of Albaz") and yours and extra)))))))

Branded Lost:
  digest: 0bfcc5b22b64
  1:
    kind: continuous
    applies:
      - >-
        cannot(activation_negated and yours and includes_fusion)
      - cannot(activated and by(opponent) and just(summoned(fusion) and by(you) and by_effect))

Branded Retribution:
  digest: 314a364fd74c
  1:
    kind: activation
    when: activated and (as_card or monster) and includes(summon, anywhere)
    do: >-
      if_you_do(either(shuffle_in(pick(1, face_up and fusion and monster and yours and field and
      lists_material("Fallen of Albaz"))), shuffle_in(pick(2, fusion and monster and yours and gy and
      lists_material("Fallen of Albaz")))), negate_activation, destroy(event_card))

Branded Sword:
  digest: e0aa2b405fc7
  1:
    kind: activation
    cost: banish(up_to(free_zones(you), archetype("Branded") and spell_trap and yours and gy))
    do: summon_tokens(count(paid), "Iceblade Token", Dragon, DARK, 8, 2500, 2000)
  2:
    kind: quick
    from: gy
    cost: banish(this)
    target: pick(1, (named("Fallen of Albaz") or mentions("Fallen of Albaz")) and monster and yours and banishment)
    do: add(target)

Brightest, Blazing, Branded King:
  digest: 94ced67c8ed5
  1:
    kind: activation
    do: >-
      if_you_do(choose(pick(1, face_up and fusion and monster and yours and field and
      lists_material("Fallen of Albaz"))), give(face_up and card and field and not them, turn, negated))

Brigrand the Glory Dragon:
  digest: 8601d24abdf5
  4:
    kind: trigger
    from: gy
    if: phase(end)
    provided: exists(this and gy) and happened(this and sent)
    do: >-
      either(add(pick(1, (archetype("Tri-Brigade") or named("Fallen of Albaz")) and monster and yours and deck)),
      special_summon(pick(1, (archetype("Tri-Brigade") or named("Fallen of Albaz")) and monster and yours and deck)))

Bystial Baldrake:
  digest: 9e67f6c5759e
  3:
    kind: trigger
    if: summoned(special) and by(opponent) and (ritual or fusion or synchro or xyz or link)
    provided: not damage_step
    cost: tribute(pick(1, (light or dark) and monster and yours and field and not this))
    target: pick(1, event_card and field)
    do: banish(target)

Bystial Dis Pater:
  digest: f5156ff62d78
  3:
    kind: quick
    when: activated and by(opponent) and monster
    target: pick(1, card and banishment)
    do: then(shuffle_in(target), only_if(fits(them, yours), destroy(event_card), negate_effect))

Despia, Theater of the Branded:
  digest: 67028e2beb10
  2:
    kind: trigger
    if: >-
      ((leaves_field and by_effect and by(opponent)) or (destroyed and by_battle)) and was(not fusion and fairy and
      monster and yours and field)
    target: pick(1, level >= 8 and fusion and monster and yours and gy)
    do: special_summon(target)

Granguignol the Dusk Dragon:
  digest: 8458064904e5
  3:
    kind: trigger
    from: [field, gy]
    if: summoned(special) and by_effect and by(opponent) and by_card(monster)
    provided: not damage_step
    cost: banish(this)
    do: >-
      special_summon(pick(1, monster and yours and ((archetype("Dogmatika") and deck) or (archetype("Despia") and
      extra))))

Guiding Quem, the Virtuous:
  digest: 21fe9910de1f
  3:
    kind: trigger
    if: (moved or summoned) and was(extra)
    provided: not damage_step
    target: >-
      pick(1, (named("Fallen of Albaz") or mentions("Fallen of Albaz")) and monster and yours and gy and not
      named("Guiding Quem, the Virtuous"))
    do: special_summon(target)

Judgment of the Branded:
  digest: 7b61713ab7e3
  2:
    kind: trigger
    from: gy
    if: phase(end)
    provided: turns_here == 0 and came(sent and by_cost and by_card(named("Fallen of Albaz")))
    do: set(this)

Light of the Branded:
  digest: d0f333f316a6
  1:
    kind: activation
    target: pick(1, fusion and monster and (field or gy))
    do: >-
      then(shuffle_in(target), may(both(special_summon(pick(1, named("Fallen of Albaz") and yours and gy)),
      special_summon(pick(1, monster and theirs and gy), to_their_field))))

Lubellion the Searing Dragon:
  digest: 71856ccafdb2
  2-3:
    kind: trigger
    if: this and summoned(fusion)
    cost: discard(pick(1, card and yours and hand))
    do: >-
      also(fusion_by_shuffling(level <= 8 and fusion and yours and extra and not named("Lubellion the Searing Dragon"),
      yours and (field or gy or (face_up and banishment))), give(this and field, turn, cannot(attacks)), impose(turn,
      cannot(summoned(special) and by(you) and was(extra) and not fusion)))
  4: {limit: name}

Rindbrumm the Striking Dragon:
  digest: 3ba93a3ce33c
  3:
    kind: quick
    from: gy
    provided: turn_of(opponent)
    target: pick(1, named("Fallen of Albaz") and yours and gy)
    do: >-
      if_you_do(special_summon(pick(1, (this or target) and gy, exists(this and gy) and exists(target and gy))),
      banish((this or target) and gy))

Screams of the Branded:
  digest: 3c26176c70fb
  2:
    kind: trigger
    from: gy
    if: phase(end)
    provided: turns_here == 0 and came(sent and by_cost and by_card(named("Fallen of Albaz")))
    do: set(this)

Sprind the Irondash Dragon:
  digest: e5f697dcfc58
  1:
    materials: >-
      together(named("Fallen of Albaz"), effect and monster and field and turns_here == 0 and was_summoned(special))
  2:
    kind: ignition
    do: then(move_to(this and yours, card), may(destroy(face_up and card and in_column and not this)))
  3:
    kind: trigger
    from: gy
    if: phase(end)
    provided: exists(this and gy) and happened(this and sent)
    do: >-
      either(add(pick(1, (archetype("Springans") or named("Fallen of Albaz")) and monster and yours and deck)),
      special_summon(pick(1, (archetype("Springans") or named("Fallen of Albaz")) and monster and yours and deck)))

The Bystial Aluber:
  digest: 9d3b85a26a98
  2:
    kind: trigger
    if: this and summoned(normal, special)
    cost: discard(pick(1, card and yours and hand))
    modes:
      - target: pick(1, dragon and monster and theirs and field)
        do: if_you_do(send(this), take_control(target, turn))
      - {target: 'pick(1, dragon and monster and theirs and gy)', do: 'if_you_do(send(this), special_summon(target))'}

Titaniklad the Ash Dragon:
  digest: 64bce4152e1e
  2:
    kind: continuous
    applies: on_arrival(give(this, lasting, gains_atk(100 * materials_total(monster, original_level))))
  3:
    kind: continuous
    applies: >-
      whenever(this and summoned(fusion), give(this, turn, unaffected(on_chain and monster and not this and
      was_summoned(special) and summoned_from(extra))))
  4:
    kind: trigger
    from: gy
    if: phase(end)
    provided: exists(this and gy) and happened(this and sent)
    do: >-
      either(add(pick(1, (archetype("Dogmatika") or named("Fallen of Albaz")) and monster and yours and deck)),
      special_summon(pick(1, (archetype("Dogmatika") or named("Fallen of Albaz")) and monster and yours and deck)))
