Dark Magic Mirror Force:
  digest: 18c7d4d588ad
  1:
    kind: activation
    when: (attacks and theirs) or (activated and monster and by(opponent) and would_destroy(1, monster and field))
    provided: exists(face_up and monster and field and mentions("Shining Sarcophagus"))
    do: >-
      also(then(destroy(attack_position and monster and theirs and field), only_if(exists(named("Dark Magician") and
      yours and field), damage(500 * count(those(destroy))))), impose(turn, each(monster and yours and field and
      mentions("Shining Sarcophagus"), indestructible_once(by_battle or by_effect))))

Future Silence:
  digest: 0f4a2fa727a8
  1:
    kind: activation
    provided: >-
      not (during(battle) and exists(named("Shining Sarcophagus") and yours and field) and
      exists(mentions("Shining Sarcophagus") and monster and yours and field)) or could(draw(1, each))
    cost: >-
      note(during(battle) and exists(named("Shining Sarcophagus") and yours and field) and
      exists(mentions("Shining Sarcophagus") and monster and yours and field))
    do: >-
      then(add(pick(1, mentions("Shining Sarcophagus") and monster and yours and deck)), only_if(noted, for_player(each,
      draw(6 - count(card and yours and hand)))))

Shining Sarcophagus:
  digest: 4db406327f61
  4:
    kind: trigger
    if: summoned(special) and by(opponent) and was(gy)
    provided: not damage_step
    cost: discard(pick(1, spell and yours and hand))
    target: pick(1, event_card and field)
    do: send(target)

Stronghold the Hidden Fortress:
  digest: b61240963f1c
  1:
    - {kind: activation, do: 'summon_as_monster("effect trap continuous", Machine, EARTH, 4, 0, 2000)'}
    - kind: continuous
      provided: monster
      applies: >-
        each(this, gains_atk(1000 * count((named("Shining Sarcophagus") or mentions("Shining Sarcophagus") and monster)
        and yours and field)))
    - kind: trigger
      when: attacks and theirs
      provided: monster and exists(named("Shining Sarcophagus") and yours and field)
      do: destroy(event_card)
      limit: turn

Ties That Bind:
  digest: 8b790e514048
  1:
    kind: activation
    provided: >-
      exists(named("Shining Sarcophagus") and yours and field) and exists(mentions("Shining Sarcophagus") and monster
      and yours and field)
    do: >-
      also(special_summon(up_to(2, level <= 4 and mentions("Shining Sarcophagus") and monster and yours and (hand or
      deck), different(name))), impose(turn, cannot(summoned(special) and by(you) and was(extra))))
