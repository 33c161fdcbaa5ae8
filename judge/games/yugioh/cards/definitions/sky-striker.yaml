Prototype Sky Striker Ace - Amatsu:
  digest: 4b99398547d5
  3:
    kind: quick
    when: activated and by(opponent) and monster and field and atk >= 2000
    do: rewrite(destroy(pick(1, archetype("Sky Striker Ace") and link and monster and theirs and field)))

Sky Striker Ace - Camellia:
  digest: f4edc61d91ed
  5:
    kind: trigger
    if: this and sent
    target: pick(1, monster and theirs and field)
    do: >-
      if_you_do(special_summon(this, to_their_field), give(them, turn, once(phase(end), take_control(it))),
      send(target))

Sky Striker Ace - Kaina:
  digest: fd99c804a528
  3: {kind: continuous, applies: 'whenever(resolved and by(you) and archetype("Sky Striker") and spell, gain(100))'}

Sky Striker Ace - Raye:
  digest: 6593344d3250
  1:
    kind: quick
    cost: tribute(this)
    do: special_summon_to(pick(1, archetype("Sky Striker Ace") and monster and yours and extra), extra_monster_zone)

Sky Striker Ace - Roze:
  digest: 6a06e00280dd
  2:
    kind: trigger
    from: gy
    if: >-
      leaves_field and was(monster and theirs and extra_monster_zone) and ((destroyed and by_battle) or (by_effect and
      by(you)))
    do: then(special_summon(this), may(give(pick(1, face_up and monster and theirs and field), turn, negated)))

Sky Striker Ace - Shizuku:
  digest: df1e24bea8b3
  3:
    kind: trigger
    if: phase(end)
    provided: underwent(summoned(special))
    do: add(pick(1, archetype("Sky Striker") and spell and yours and deck and not shares(name, card and yours and gy)))
    limit: turn

Sky Striker Ace - Zeke:
  digest: 70dba0ffe832
  4:
    kind: trigger
    if: this and summoned(link)
    target: pick(1, face_up and monster and field)
    do: banish_until(target, their_turn)

Sky Striker Airspace - Area Zero:
  digest: 7481a13d542d
  1:
    kind: ignition
    target: pick(1, card and yours and field and not this)
    do: >-
      then(excavate(3), note(exists(excavated and archetype("Sky Striker"))), also(may(add(pick(1, excavated and
      archetype("Sky Striker")))), shuffle_deck), only_if(noted, send(target)))

Sky Striker Mecha - Eagle Booster:
  digest: a255a5ae43ec
  1:
    kind: activation
    provided: not exists(monster and yours and main_monster_zone)
    target: pick(1, face_up and monster and field)
    do: >-
      if_you_do(only_if(count(spell and yours and gy) >= 3, give(target and face_up, turn, indestructible(by_battle)),
      reckon(0)), give(target, turn, unaffected(not target)))

Sky Striker Mecha - Hornet Drones:
  digest: c6a45a923dfd
  1:
    kind: activation
    provided: not exists(monster and yours and main_monster_zone)
    do: >-
      if_you_do(summon_tokens(1, "Sky Striker Ace Token", Warrior, DARK, 1, 0, 0, in_defense),
      give(them, lasting, cannot(tributed)),
      only_if(count(spell and yours and gy) >= 3, give(them, lasting, atk_becomes(1500), def_becomes(1500))))

Sky Striker Mecha - Shark Cannon:
  digest: 34e91dc1def7
  1:
    kind: activation
    provided: not exists(monster and yours and main_monster_zone)
    target: pick(1, monster and theirs and gy)
    do: >-
      only_if(count(spell and yours and gy) >= 3, rather(if_you_do(special_summon(target), give(them, lasting,
      cannot(attacks))), banish(target)), banish(target))

Sky Striker Mecha Modules - Multirole:
  digest: 3e8de462843f
  1-2:
    kind: ignition
    target: pick(1, card and yours and field and not this)
    do: >-
      also(send(target), impose(turn, cannot(activated and by(opponent) and in_response_to_card(yours and spell))))
    limit: turn
  3:
    kind: trigger
    if: phase(end)
    do: >-
      if_you_do(set(up_to(times(activated and as_card and by(you) and archetype("Sky Striker") and spell and not this
      and since_this), archetype("Sky Striker") and spell and yours and gy, different(name))), give(them, lasting,
      banished_on_leaving))
    limit: turn

Sky Striker Mobilize - Linkage!:
  digest: 7175ad7fd17b
  1:
    kind: activation
    provided: not exists(monster and yours and main_monster_zone)
    do: >-
      also(if_you_do(send(pick(1, card and yours and field and not this)), special_summon_to(pick(1,
      archetype("Sky Striker Ace") and monster and yours and extra), extra_monster_zone), only_if(exists(light and
      archetype("Sky Striker Ace") and monster and yours and (gy or (face_up and field))) and exists(dark and
      archetype("Sky Striker Ace") and monster and yours and (gy or (face_up and field))), give(those(summon), lasting,
      gains_atk(1000)))), impose(turn, cannot(summoned(special) and by(you) and was(extra) and not
      archetype("Sky Striker Ace"))))

Sky Striker Special Maneuver - Lemnisgate!:
  digest: a192581f1001
  1:
    kind: activation
    target: >-
      such_that(together(at_least(1, archetype("Sky Striker Ace") and monster and yours and gy), at_least(1,
      archetype("Sky Striker") and spell and yours and gy)), count(picked and monster) == count(picked and spell))
    do: >-
      then(back := shuffle_in(target), only_if(of(back, 1) >= 3, may(add(up_to(per(of(back, 1), 3), card and field and
      not this)))))
