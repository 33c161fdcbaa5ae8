Goblin Attack Force:
  digest: eef3d9312510
  1:
    kind: continuous
    applies: >-
      whenever(reaches(battle_end) and turn_of(you) and underwent(battled), also(change_position(this, in_defense),
      give(this, your_next_turn, cannot(repositioned and not by_effect))))

Goblin Biker Big Gabonga:
  digest: 34ce89c5a57e
  3:
    kind: trigger
    if: detached
    provided: not damage_step
    target: pick(1, face_up and monster and field and not this)
    do: attach(target, this)

Goblin Biker Grand Bash:
  digest: f50d73c49cbd
  4:
    kind: ignition
    target: pick(2, archetype("Goblin") and monster and yours and field and level >= 1)
    modes:
      - provided: distinct(level, archetype("Goblin") and monster and yours and field) >= 2
        do: >-
          only_if(count(nth_target(1) or target) == 2, if_you_do(changed := choose(pick(1, target)), give(changed,
          lasting, level_becomes(of(target and not changed, level)))))
      - {do: 'give(all_targets, lasting, level_becomes(of(nth_target(1) or nth_target(2), original_level)))'}

Goblin Biker Grand Breakout:
  digest: db3d3902fdf4
  2:
    kind: trigger
    from: gy
    when: attacks
    cost: >-
      also(banish(this), detach(at_least(1, material_of(archetype("Goblin") and xyz and monster and yours and field))))
    do: give(face_up and monster and theirs and field, turn, gains_atk(-1000 * count(those(detach))))

Goblin Biker Grand Crisis:
  digest: bd2352ca6639
  1:
    kind: quick
    modes:
      - target: >-
          together(pick(1, archetype("Goblin") and monster and yours and field), pick(1, monster and theirs and field))
        do: banish(all_targets)
      - target: together(pick(1, archetype("Goblin") and monster and yours and gy), pick(1, monster and theirs and gy))
        do: banish(all_targets)

Goblin Biker Grand Pileup:
  digest: c61771254b05
  1-2:
    kind: activation
    target: pick(1, xyz and monster and yours and field)
    do: >-
      if_you_do(overlay(pick(1, archetype("Goblin") and xyz and yours and extra), target and yours and face_up),
      attach(this, those(summon)))
  3:
    kind: quick
    from: gy
    cost: banish(this)
    target: >-
      together(host := pick(1, archetype("Goblin") and xyz and monster and yours and field), other := pick(1, card and
      gy))
    do: attach(other, host)

Goblin Biker Troika Griare:
  digest: 97fb54325ec1
  2:
    kind: continuous
    provided: count(material_of(monster and field)) >= 3
    applies: each(archetype("Goblin") and monster and yours, attacks_directly)

Goblin Black Ops:
  digest: 1571aba28080
  2-3:
    kind: continuous
    applies: >-
      whenever(reaches(battle_end) and turn_of(you) and underwent(battled), also(change_position(this, in_defense),
      give(this, your_next_turn, cannot(repositioned and not by_effect))))

Goblin Elite Attack Force:
  digest: 054a525d5e58
  1:
    kind: continuous
    applies: >-
      whenever(reaches(battle_end) and turn_of(you) and underwent(battled), also(change_position(this, in_defense),
      give(this, your_next_turn, cannot(repositioned and not by_effect))))

Goblin King:
  digest: dd293baad332
  1:
    kind: continuous
    provided: exists(fiend and monster and yours and field and not this)
    applies: each(this, cannot(attacked))

Goblin Marauding Squad:
  digest: 59324598b434
  1: {kind: continuous, applies: cannot(activated and by(opponent) and just(this and attacks))}
  2:
    kind: continuous
    applies: >-
      whenever(reaches(battle_end) and turn_of(you) and underwent(battled), also(change_position(this, in_defense),
      give(this, your_next_turn, cannot(repositioned and not by_effect))))

Goblin Thief:
  digest: e55bb4713414
  1: {kind: activation, do: 'also(damage(500), gain(500))'}

Goblin's Crazy Beast:
  digest: 2d13717b120e
  2:
    kind: quick
    target: pick(1, spell_trap and field)
    do: if_you_do(detach(pick(2, material_of(monster and field))), attach(target, this))
    limit: turn

Gogogo Goblindbergh:
  digest: da39321a6df6
  1:
    kind: trigger
    when: this and summoned(normal)
    do: >-
      also(then(special_summon(pick(1, archetype("Gogogo") and monster and not warrior and yours and (hand or deck or
      gy))), only_if(exists(this and field and attack_position), change_position(this, in_defense))), impose(turn,
      cannot(summoned(special) and by(you) and was(extra) and not xyz)))

Good Goblin Housekeeping:
  digest: e072ebf8365c
  1:
    kind: activation
    do: >-
      then(draw(count(named("Good Goblin Housekeeping") and yours and gy) + 1), to_bottom(pick(1, card and yours and
      hand)))

Robbin' Goblin:
  digest: c9e7b162ef8c
  1:
    kind: trigger
    if: takes_damage(opponent) and by_battle and yours
    mandatory: true
    do: for_player(opponent, discard(at_random(1, card and yours and hand)))
