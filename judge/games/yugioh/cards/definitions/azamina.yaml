Azamina Aphes:
  digest: f85bc6f8b0ad
  2:
    kind: activation
    target: >-
      up_to(count((fusion or synchro) and (fiend or illusion or spellcaster) and monster and yours and (field or gy)),
      card and field)
    do: add(target)

Azamina Debtors:
  digest: 4cc3d4d34033
  1-2:
    kind: activation
    provided: during(main)
    do: >-
      own_face_down(then(reveal(pick(1, archetype("Azamina") and fusion and yours and extra and level >= 4 and
      summonable(as_fusion) and count(archetype("Sinful Spoils") and yours and (hand or field) and not this) >=
      per(level, 4))), send(pick(per(of(those(reveal), level), 4), archetype("Sinful Spoils") and yours and (hand or
      field) and not this)), special_summon(those(reveal), as_fusion)))

Azamina Determination:
  digest: 91903a6bf387
  1-2:
    kind: activation
    do: >-
      then(reveal(pick(1, archetype("Azamina") and fusion and yours and extra and level >= 4 and summonable(as_fusion)
      and count(archetype("Sinful Spoils") and yours and (gy or banishment)) >= per(level, 4))),
      shuffle_in(pick(per(of(those(reveal), level), 4), archetype("Sinful Spoils") and yours and (gy or banishment))),
      special_summon(those(reveal), as_fusion))

Azamina Ilia Silvia:
  digest: 33020d120910
  2:
    kind: continuous
    applies: >-
      each(archetype("Azamina") and monster and yours and field and not named("Azamina Ilia Silvia"),
      double_damage(takes_damage(opponent) and by_battle))

Azamina Moa Regina:
  digest: 5f3208ab80c2
  3:
    kind: quick
    when: activated and (archetype("Azamina") or archetype("Sinful Spoils")) and not named("Azamina Moa Regina")
    target: up_to(2, card and field)
    do: destroy(target)

Saint Azamina:
  digest: ffa2f8eb9e51
  1: {materials: 'together(pick(1, level >= 6 and fusion and monster), pick(1, level >= 6 and synchro and monster))'}
  2:
    kind: continuous
    applies:
      - cannot(targeted and by(opponent) and theirs and (field or gy or banishment))
      - each(this, cannot(targeted and by(opponent)))
  3: {kind: continuous, applies: other_takes(takes_damage(you) and by_battle)}

The Hallowed Azamina:
  digest: e4ad1b7c66f7
  1-2:
    kind: activation
    do: >-
      own_face_down(then(reveal(pick(1, archetype("Azamina") and fusion and yours and extra and level >= 4 and
      summonable(as_fusion) and count(archetype("Sinful Spoils") and yours and (hand or field) and not this) >=
      per(level, 4))), send(pick(per(of(those(reveal), level), 4), archetype("Sinful Spoils") and yours and (hand or
      field) and not this)), special_summon(those(reveal), as_fusion)))
