Cartoon Shade:
  digest: aa7d4b23d9e4
  5:
    kind: trigger
    if: this and tributed and was(field)
    target: >-
      up_to(2, card and field, count(picked) == 1 or exists(monster and yours and field and (atk == 2000 or defense ==
      2000)))
    do: add(target)

Toon Ancient Gear Golem:
  digest: 5067062c307c
  4: {kind: continuous, provided: exists(this and attacker), applies: cannot(activated and as_card and by(opponent))}

Toon Barrel Dragon:
  digest: 2a61f58e2bd9
  3:
    kind: ignition
    target: pick(1, card and field)
    do: if_you_do(toss(3), only_if(amount >= 2, destroy(target)))
    limit: turn

Toon Briefcase:
  digest: d1037f3bc900
  1:
    kind: activation
    when: summoned and by(opponent)
    provided: exists(toon and monster and yours and field)
    do: shuffle_in(event_card)

Toon Goblin Attack Force:
  digest: 9130e0f97859
  3:
    kind: continuous
    provided: >-
      exists(named("Toon World") and card and yours and field) and not exists(toon and monster and theirs and field)
    applies: each(this, attacks_directly)
  4:
    kind: continuous
    applies: >-
      whenever(reaches(battle_end) and turn_of(you) and underwent(battled), also(change_position(this, in_defense),
      give(this, your_next_turn, cannot(repositioned and not by_effect))))

Toon Page-Flip:
  digest: 21b69b4ce1dc
  1:
    kind: activation
    provided: exists(named("Toon World") and card and yours and field)
    do: >-
      also(if_you_do(reveal(pick(3, toon and monster and yours and deck and summonable(ignoring_conditions),
      different(name))), special_summon(at_random(1, those(reveal)), ignoring_conditions)), shuffle_deck)
