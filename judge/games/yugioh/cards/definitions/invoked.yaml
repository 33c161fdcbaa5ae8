Aleister the Invoker of Madness:
  digest: 1846d961c0d4
  1: {materials: 'pick(2, monster, different(type) and different(attribute))'}

Hyperinvoked Aeon:
  digest: eefefe443f41
  2:
    kind: trigger
    if: this and summoned(fusion)
    do: >-
      then(banish(up_to(materials_used, card and (field or gy))), only_if(materials_used >= 3, may(if_you_do(reveal(card
      and theirs and extra), banish(up_to(3, card and theirs and extra))))))

Invoked Caliga:
  digest: 8db8351d3870
  2:
    kind: continuous
    applies:
      - cannot(activated and monster and by(you) and attempted(activated and monster and by(you) and since_applied))
      - >-
        cannot(activated and monster and by(opponent) and attempted(activated and monster and by(opponent) and
        since_applied))
  3:
    kind: continuous
    applies: cannot(attacks and attacks_made == 0 and happened(attacks and since_applied))

Invoked Elysium:
  digest: aabc982ab331
  4:
    kind: quick
    target: pick(1, archetype("Invoked") and monster and yours and (field or gy))
    do: >-
      only_if(exists(target and face_down), banish(target), banish(target or (monster and theirs and field and
      shares(attribute, target))))
    limit: turn

Invoked Sorath:
  digest: 9485b7d72a86
  3:
    kind: ignition
    from: gy
    do: >-
      fusion_by_banishing(archetype("Invoked") and fusion and yours and extra, yours and (field or gy), including(this))

The Book of the Law:
  digest: 62acc329cb7c
  1-2:
    kind: activation
    cost: >-
      tribute(pick(1, archetype("Invoked") and monster and yours and field, exists(archetype("Invoked") and monster and
      yours and extra and not shares(original_attribute, picked))))
    do: >-
      special_summon(pick(1, archetype("Invoked") and monster and yours and extra and not shares(original_attribute,
      paid)), as_fusion)

Virakam, the Divine Spirit of Artifice:
  digest: 8567e895a9ea
  3:
    kind: quick
    when: activated and by(opponent) and in_response_to(fusion and monster and yours)
    do: if_you_do(banish(this), negate_effect, banish(event_card))
