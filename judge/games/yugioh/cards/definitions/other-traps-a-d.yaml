A Feint Plan:
  digest: 4c456dfd5992
  1: {kind: activation, do: 'impose(turn, cannot(attacks and even_if_redirected and against(face_down)))'}

A Rival Appears!:
  digest: ea75bb48ce72
  1-2:
    kind: activation
    target: pick(1, face_up and monster and theirs and field and level >= 1)
    do: special_summon(pick(1, monster and yours and hand and shares(level, target)))

A Shattered, Colorless Realm:
  digest: 8a45b3c2625b
  1:
    kind: activation
    provided: exists(named("Vicious Astraloud") and field) and not damage_step
    target: pick(1, card and field and not this)
    do: >-
      then(destroy(target), only_if(fits(those(destroy), originally_named("Vicious Astraloud")),
      may(special_summon(pick(1, named("Visas Starfrost") and yours and banishment))), may(give(pick(1,
      named("Vicious Astraloud") and monster and yours and field), lasting, gains_atk(1500)))))

A.I. Challenge You:
  digest: 1afbb0336e5a
  3:
    kind: trigger
    when: destroyed and by_battle and was(archetype("@Ignister") and monster and yours and field)
    target: pick(1, cyberse and monster and yours and gy and atk == 2300 and not event_card)
    do: special_summon(target)

A.I.'s Show:
  digest: 29549592f9b0
  1:
    kind: activation
    when: attacks and theirs
    provided: exists(link_rating >= 3 and archetype("@Ignister") and monster and yours and extra_monster_zone)
    do: >-
      then(special_summon(at_least(1, cyberse and monster and not link and yours and extra and atk == 2300, of(picked,
      atk) <= of(attacker, atk))), end_battle_phase)

A.I.Q:
  digest: 64b166efaea0
  3:
    kind: continuous
    applies:
      - cannot(summoned(link) and by(you) and happened(summoned(link) and by(you) and since_this))
      - cannot(summoned(link) and by(opponent) and happened(summoned(link) and by(opponent) and since_this))

Abduction:
  digest: 38751bcd62c8
  1:
    kind: activation
    target: pick(1, face_up and monster and theirs and field)
    do: >-
      if_you_do(gone := banish(pick(1, monster and yours and (deck or extra) and shares(original_type, target) and
      shares(original_attribute, target) and (original_level + rank + link_rating == of(target, original_level + rank +
      link_rating)))), take_control(target), only_if(fits(gone, shares(original_name, them)), give(them, lasting,
      negated)))

Adamancipator Relief:
  digest: 1336df44e110
  1:
    kind: activation
    cost: tribute(at_least(1, archetype("Adamancipator") and monster and yours and field))
    target: pick(count(paid) + 1, card and field)
    do: destroy(target)

Alpha Summon:
  digest: 1f88ce028d1b
  1:
    kind: activation
    provided: free_zones(you) >= 1 and free_zones(opponent) >= 1
    target: together(monster and yours and banishment, monster and theirs and banishment)
    do: if_you_do(special_summon(nth_target(1), to_their_field), special_summon(nth_target(2)))

Altergeist Protocol:
  digest: fef1c645e779
  1:
    kind: continuous
    applies: cannot((activation_negated or effect_negated) and archetype("Altergeist") and yours and field)
  2:
    kind: quick
    when: activated and by(opponent) and monster
    cost: send(pick(1, face_up and archetype("Altergeist") and card and yours and field and not this))
    do: if_you_do(negate_activation, destroy(event_card))

Amaze Attraction Viking Vortex:
  digest: 0dc6dee6d607
  2:
    - kind: quick
      when: attacks and theirs
      provided: exists(its_monster and yours)
      do: if_you_do(negate_attack, for_player(opponent, take_control(its_monster, battle_phase)))
      limit: turn
    - {kind: quick, when: activated and its_monster, provided: exists(its_monster and theirs), do: add(its_monster)}

And the Band Played On:
  digest: 9c5c516763ed
  1:
    kind: continuous
    applies: >-
      cannot(summoned(special) and ((by(you) and shares(level, face_up and monster and yours and field)) or
      (by(opponent) and shares(level, face_up and monster and theirs and field))))
  2:
    kind: continuous
    applies: >-
      cannot(summoned(special) and ((by(you) and shares(rank, face_up and monster and yours and field)) or (by(opponent)
      and shares(rank, face_up and monster and theirs and field))))

Angel Statue - Azurune:
  digest: 8b42da507c82
  1: {kind: activation, do: 'summon_as_monster("effect trap continuous", Fairy, LIGHT, 4, 1800, 1800)'}
  2:
    kind: quick
    when: would_be_summoned(special) and by(opponent)
    provided: monster
    cost: send(pick(1, printed_kind("trap") and continuous and monster and yours and field))
    do: if_you_do(negate_summon, destroy(them))
    limit: turn

Anti Raigeki:
  digest: d8d1877d1b4e
  1:
    kind: activation
    when: activated and as_card and by(opponent) and named("Raigeki")
    provided: exists(monster and theirs and field)
    do: if_you_do(negate_effect, destroy(monster and theirs and field))

Anti-Fusion Device:
  digest: 3fb239ab068b
  1: {kind: activation, target: 'pick(1, fusion and face_up and monster and field)', do: destroy(that_target)}

Anti-Magic Prism:
  digest: 42032e45fb9f
  1-2:
    kind: activation
    when: activated and as_card and by(opponent) and quick_play
    target: pick(1, card and field)
    do: destroy(target)

Anti-Spell:
  digest: 2e8059f28fa4
  1:
    kind: activation
    when: activated and as_card and spell
    cost: remove_counters(card and yours and field, "Spell", 2)
    do: if_you_do(negate_activation, destroy(event_card))

Apophis the Serpent:
  digest: 763b3d722893
  1-2:
    kind: activation
    do: >-
      then(summon_as_monster("normal trap continuous", Reptile, EARTH, 4, 1600, 1800), may(if_you_do(set(pick(1,
      archetype("Apophis") and trap and yours and deck and not named("Apophis the Serpent"))), impose(turn,
      each(those(place), usable_at_once)))))

Apophis the Swamp Deity:
  digest: eca3ec2a5780
  1:
    kind: activation
    provided: during(main)
    do: >-
      then(summon_as_monster("normal trap continuous", Reptile, EARTH, 6, 2000, 2200), may(give(up_to(count(face_up and
      continuous
      and trap and yours and field and not this), face_up and card and theirs and field), turn, negated)))

Apple of Enlightenment:
  digest: d2776048c05c
  2:
    kind: trigger
    if: this and leaves_field and by_effect and by(opponent) and was(face_down and yours) and (gy or banishment)
    do: draw(count(archetype("Valkyrie") and monster and yours and field) + 1)

Appointer of the Red Lotus:
  digest: 8bc1fd188b27
  1:
    kind: activation
    provided: exists(card and yours and hand)
    cost: also(pay(2000), reveal(card and yours and hand))
    do: >-
      if_you_do(reveal(card and theirs and hand), banish(pick(1, card and theirs and hand)), at_next(phase(end) and
      turn_of(opponent), add(those(banish))))

Aqua Chorus:
  digest: 1de6dd8fe4c6
  1:
    kind: continuous
    applies: >-
      each(face_up and monster and field and has_partner(face_up and monster and field and shares(name, it)),
      gains_atk(500), gains_def(500))

Aquamirror Cycle:
  digest: a5c30f8aea9f
  1:
    kind: activation
    target: >-
      together(first := pick(1, water and monster and yours and field), second := pick(2, water and monster and yours
      and gy))
    do: if_you_do(shuffle_in(first), add(second))

Aquamirror Illusion:
  digest: bb945776f1eb
  1-2:
    kind: activation
    do: >-
      if_you_do(special_summon(pick(1, archetype("Gishki") and ritual and monster and yours and hand)),
      give(those(summon), lasting, cannot(attacks)), give(those(summon), turn, once(phase(end), add(it))))

Armageddon Designator:
  digest: 0c4d964a0f5c
  1:
    kind: activation
    cost: banish(pick(1, card and yours and hand))
    do: impose(lasting, cannot(activated and shares(name, paid)))

Armor Break:
  digest: 704273b17d10
  1:
    kind: activation
    when: activated and as_card and equip_card and spell
    do: if_you_do(negate_activation, destroy(event_card))

Ars Magna - "Philosophirum":
  digest: a513aa57094a
  1:
    kind: activation
    target: up_to(3, archetype("Ars Magna") and monster and yours and (field or gy))
    do: >-
      then(banish(target), may(give(up_to(count(those(banish)), face_up and card and field and not this), turn,
      negated)))

Assault Reboot:
  digest: f951e397901a
  1:
    kind: activation
    cost: >-
      tribute(pick(1, archetype("/Assault Mode") and monster and yours and field, exists(archetype("/Assault Mode") and
      monster and yours and deck and not shares(name, picked))))
    do: >-
      special_summon(pick(1, archetype("/Assault Mode") and monster and yours and deck and not shares(name, paid)),
      in_defense, ignoring_conditions)
  2:
    kind: quick
    from: gy
    cost: banish(this)
    target: >-
      at_least(1, (named("Assault Mode Activate") or mentions("Assault Mode Activate")) and card and yours and gy and
      not named("Assault Reboot"), different(name))
    do: shuffle_in(target)

Astral Barrier:
  digest: 1237cf9cae9b
  1: {kind: trigger, when: attacks and theirs and against(monster and yours), do: redirect_to_player}

Attack Reflector Unit:
  digest: 96bd782c5d7e
  1-2:
    kind: activation
    cost: tribute(pick(1, named("Cyber Dragon") and monster and yours and field))
    do: special_summon(pick(1, named("Cyber Barrier Dragon") and yours and (hand or deck)))

Automatic Laser:
  digest: bfe96f988a4b
  1-2:
    kind: activation
    when: summoned(normal, special) and by(opponent) and face_up and atk >= 1000
    cost: reveal(pick(1, named("Iron Core of Koa'ki Meiru") and yours and hand))
    do: destroy(event_card and face_up and field and atk >= 1000)

Avalon:
  digest: a977c66365e2
  1:
    kind: activation
    target: >-
      pick(5, archetype("Noble Knight") and monster and yours and gy, including(archetype("Artorigus")) and
      including(archetype("Laundsallyn")))
    do: if_you_do(banish(all_targets), destroy(card and field))

Backup Team:
  digest: 8503e8c50261
  1:
    kind: activation
    provided: exists(card and theirs and field)
    do: then(draw(count(card and theirs and field)), to_bottom(pick(count(those(draw)), card and yours and hand)))

Bad Aim:
  digest: 4beb90e17be4
  1:
    kind: activation
    when: activated and by(opponent)
    target: pick(1, card and field and not this and not event_card)
    do: destroy(target)

Bad Luck Blast:
  digest: ab04540f1c9e
  1:
    kind: activation
    target: pick(1, face_up and monster and theirs and field and atk > 0)
    do: >-
      only_if(exists(target and face_up and monster and field), then(hurt := damage(half(of(target, atk)), you),
      damage(hurt)))

Balance of Judgment:
  digest: 6784fb9967c0
  1:
    kind: activation
    provided: count(card and theirs and field) - count(card and yours and (hand or field)) >= 1
    do: draw(count(card and theirs and field) - count(card and yours and (hand or field)))

Bamboo Scrap:
  digest: b8e46197d21c
  1-2:
    kind: activation
    cost: tribute(pick(1, plant and monster and yours and field))
    do: summon_tokens(2, "Plant Token", Plant, EARTH, 1, 800, 500, in_defense, to_their_field)

Baneshade:
  digest: e07d18d80a27
  1:
    kind: activation
    target: pick(1, face_up and card and theirs and field and shares(name, card and theirs and gy))
    do: >-
      only_if(exists(target and face_up), only_if(count(card and theirs and gy and shares(name, target)) >= 3,
      banish_face_down(target or (card and theirs and (field or gy) and shares(name, target))), only_if(count(card and
      theirs and gy and shares(name, target)) == 2, banish(target), only_if(count(card and theirs and gy and
      shares(name, target)) == 1, destroy(target)))))

Bark of Dark Ruler:
  digest: 711c30e5ca71
  1:
    kind: activation
    provided: damage_step and (at(damage_start) or at(before_calculation)) and exists(battling and fiend and yours)
    cost: also(pick_amount(100, lp(you), 100), pay(amount))
    target: battling and theirs and face_up
    do: give(target, turn, gains_atk(-1 * amount), gains_def(-1 * amount))

Barrel Behind the Door:
  digest: 13268e716c42
  1:
    kind: activation
    when: activated and (as_card or monster) and would_damage(you)
    do: while_answered(other_takes(takes_damage(you) and by_effect))

Battle Break:
  digest: 76fdea495773
  1:
    kind: activation
    when: attacks and theirs
    do: >-
      only_if(exists(card and theirs and hand), also(for_player(opponent, may(reveal(pick(1, monster and yours and
      hand)))), only_if(count(those(reveal)) == 0, then(destroy(attacker), end_battle_phase))), then(destroy(attacker),
      end_battle_phase))

Battlin' Boxing Cross Counter:
  digest: 0ecc05ed2585
  1:
    kind: activation
    when: activated and by(opponent) and monster
    do: >-
      then(if_you_do(first := destroy(pick(1, (archetype("Battlin' Boxer") or archetype("Number")) and xyz and monster
      and yours and field)), negate_activation, destroy(event_card)), may(if_you_do(special_summon(pick(1,
      archetype("Battlin' Boxer") and xyz and monster and yours and extra and not shares(name, first))), attach(this,
      those(summon)))))

Beast Soul Swap:
  digest: 28ec838d63fe
  1:
    kind: activation
    target: pick(1, beast and monster and yours and field and level >= 1 and not token)
    do: if_you_do(add(target), special_summon(pick(1, beast and monster and yours and hand and shares(level, target))))

Beckoning Light:
  digest: daacc0a0a116
  1:
    kind: activation
    provided: count(light and monster and yours and gy) >= count(card and yours and hand and not this)
    do: >-
      then(discard(card and yours and hand), add(pick(count(those(discard) and gy), light and monster and yours and
      gy)))

Bending Destiny:
  digest: 08513e6b2339
  1-3:
    kind: activation
    when: (activated and as_card) or would_be_summoned(normal)
    provided: >-
      exists(face_up and monster and yours and field) and not exists(face_up and monster and yours and field and not
      archetype("Fortune Lady"))
    do: if_you_do(negate_either, banish(event_card), give(them, turn, once(phase(end), add(it))))

BIG Win!?:
  digest: cb27705f9f64
  1-2:
    kind: activation
    provided: exists(face_up and monster and yours and field and level >= 1)
    cost: called := pick_amount(1, 12)
    do: >-
      if_you_do(heads := toss(2), only_if(heads == 2, give(face_up and monster and yours and field and level >= 1,
      lasting, level_becomes(called)), only_if(heads == 0, lose_lp(500 * called))))

Black Illusion:
  digest: 3728e54afdf2
  1:
    kind: activation
    do: >-
      give(dark and spellcaster and monster and yours and field and atk >= 2000, turn, indestructible(by_battle),
      negated, unaffected(by_effect and by(opponent)))

Black Return:
  digest: 4615fe79694e
  1:
    kind: activation
    when: summoned(special) and archetype("Blackwing") and alone
    target: pick(1, face_up and monster and theirs and field)
    do: if_you_do(gain(of(that_target, atk)), add(that_target))

Black Sonic:
  digest: 8cf86282e34c
  1:
    kind: activation
    when: attacks and theirs and against(archetype("Blackwing") and yours)
    do: banish(attack_position and monster and theirs and field)
  2:
    kind: restriction
    provided: >-
      count(monster and yours and field) == 3 and count(archetype("Blackwing") and monster and yours and field) == 3
    applies: each(this, from_hand)

Blast Held by Destiny:
  digest: 39d65da2f5e0
  1:
    kind: activation
    when: attacks and theirs
    do: >-
      then(if_you_do(destroy(pick(1, monster and theirs and field and atk == highest(monster and theirs and field,
      atk))), damage(of(those(destroy), original_atk))), only_if(not exists(named("Exchange of the Spirit") and yours
      and gy), damage(amount, you)))

Blazing Mirror Force:
  digest: e2b5518b016e
  1:
    kind: activation
    when: attacks and theirs
    do: >-
      then(if_you_do(destroy(attack_position and monster and theirs and field), taken := damage(half(of(them,
      original_atk)), you)), damage(taken))

Blind Obliteration:
  digest: 5024773fd8d7
  1:
    kind: activation
    provided: exists(face_up and monster and field)
    do: >-
      if_you_do(first := roll, second := roll, destroy(face_up and monster and field and (level < first + second or rank
      < first + second)))

Booby Trap E:
  digest: 2e4352b76f7b
  1-2:
    kind: activation
    cost: discard(pick(1, card and yours and hand))
    do: >-
      if_you_do(set(pick(1, continuous and trap and yours and (hand or gy))), impose(turn, each(those(place),
      usable_at_once)))

Boot-Up Order - Gear Force:
  digest: 646b744c48b9
  1:
    kind: activation
    when: attacks
    provided: exists(monster and yours and field) and not exists(monster and yours and field and not machine)
    do: destroy(up_to(count(machine and monster and yours and field), attack_position and monster and theirs and field))

Bright Future:
  digest: c93cd670728b
  1:
    kind: activation
    target: pick(2, psychic and monster and yours and banishment)
    do: if_you_do(return_to_gy(all_targets), draw(1))

Broken Blocker:
  digest: 1eaeadb266d9
  1-2:
    kind: activation
    when: destroyed and by_battle and was(defense_position and monster and yours and field and defense > atk)
    do: special_summon(up_to(2, monster and yours and deck and shares(name, event_card)), in_defense)

Broken Line:
  digest: 5aa2bb32ee5d
  1:
    kind: activation
    when: activated and (as_card or monster) and in_column
    provided: activated_from_set
    do: if_you_do(negate_activation, destroy(event_card))

Bug Emergency:
  digest: c82c3e22283c
  2:
    kind: quick
    from: gy
    provided: exists(level == 3 and insect and monster and yours and field)
    cost: banish(together(this, pick(1, xyz and monster and yours and gy)))
    do: >-
      also(give(level == 3 and insect and monster and yours and field, turn, level_becomes(of(paid and xyz, rank))),
      impose(turn, cannot(summoned(special) and by(you) and not (insect))))

Bunch of Beast Bodies:
  digest: 86d8bae1f9c5
  1-2:
    kind: activation
    do: >-
      also(change_position(attack_position and monster and field and not underwent(summoned(normal, special)),
      in_defense), impose(turn, cannot(attacks and declaring and underwent(summoned(normal, special)) and ((yours and
      exists(defense_position and monster and yours and field)) or (theirs and exists(defense_position and monster and
      theirs and field))))))

Call of the Grave:
  digest: 9483ae3ae0a1
  1: {kind: activation, when: activated and as_card and by(opponent) and named("Monster Reborn"), do: negate_effect}

Call of the Reaper:
  digest: 15e5608f7588
  1-2:
    kind: activation
    when: summoned(special) and was(yours and gy)
    target: pick(1, named("Supay", "Fire Ant Ascator") and yours and gy)
    do: special_summon(target)

Canopic Protector:
  digest: 77f593d03309
  1:
    kind: quick
    when: activated and by(opponent)
    do: >-
      if_you_do(special_summon(pick(1, archetype("Horus") and monster and yours and (hand or gy))), impose(turn,
      cannot(summoned(special) and by(you) and by_card(named("Canopic Protector")) and shares(original_name, them))))
    limit: chain

Castle Walls:
  digest: 84f0386eb568
  1:
    kind: activation
    target: pick(1, face_up and monster and field and defense >= 0)
    do: give(target, turn, gains_def(500))

Chain Burst:
  digest: 1204edb5f776
  1: {kind: continuous, applies: 'whenever(resolved and as_card and trap and not this, damage(1000, event_player))'}

Chain Whirlwind:
  digest: 156dc392b869
  1-2:
    kind: activation
    when: destroyed and by_effect and was(field)
    target: pick(2, spell_trap and field)
    do: destroy(target)

Champion's Pulse:
  digest: 6291d2e58440
  1:
    kind: activation
    modes:
      - {provided: turn_of(opponent) and during(battle), do: 'then(gain(1000, opponent), end_battle_phase)'}
      - when: activated and by(opponent) and monster
        provided: count(card and theirs and field) > count(card and yours and field)
        do: >-
          if_you_do(special_summon(pick(1, named("Red Dragon Archfiend", "Hot Red Dragon Archfiend") and yours and
          (extra or gy))), negate_effect, destroy(event_card))

Chthonian Blast:
  digest: e4e92a620fc7
  1:
    kind: activation
    when: destroyed and sent and was(face_up and monster and yours and field)
    provided: even_in_damage_step
    do: >-
      if_you_do(destroy(pick(1, face_up and monster and field and atk == lowest(face_up and monster and field, atk))),
      damage(half(of(them, on_field(atk))), each))

Chthonian Polymer:
  digest: 8334e7f3a1b8
  1-2:
    kind: activation
    when: summoned(fusion) and by(opponent)
    cost: tribute(pick(1, monster and yours and field))
    target: pick(1, event_card and monster and theirs and field)
    do: take_control(target)

Command Performance:
  digest: 79dc05766e63
  1-2:
    kind: activation
    provided: exists(archetype("Performapal") and monster and yours and field)
    do: >-
      if_you_do(change_position(face_up and attack_position and monster and theirs and field, in_defense), give(them,
      next_turn, cannot(repositioned and not by_effect)))

Common Charity:
  digest: b4645d5bf474
  1:
    kind: activation
    do: then(draw(2), or_else(banish(pick(1, normal and monster and yours and hand)), send(card and yours and hand)))

Conquistador of the Golden Land:
  digest: a47d580f7ebe
  1:
    kind: activation
    do: >-
      then(summon_as_monster("normal trap continuous", Zombie, LIGHT, 5, 500, 1800),
      only_if(exists(named("Eldlich the Golden Lord") and yours and field), may(destroy(pick(1, face_up and card and
      field)))))

Contract Laundering:
  digest: 932fb8788088
  1:
    kind: activation
    do: >-
      then(if_you_do(destroy(archetype("Dark Contract") and yours and spell_zone), draw(count(those(destroy)))),
      gain(1000 * count(those(draw))))

Counter Counter:
  digest: 015763ad4130
  1:
    kind: activation
    when: activated and as_card and counter_trap
    do: if_you_do(negate_activation, destroy(event_card))

Counter Gate:
  digest: 32c84a580fe5
  1:
    kind: activation
    when: attacks and theirs and directly
    do: then(if_you_do(negate_attack, draw(1)), only_if(fits(those(draw), monster), may(normal_summon(those(draw)))))

Counterforce:
  digest: a409cc8b0fe3
  1:
    kind: activation
    when: attack_negated
    provided: exists(attack_target and face_up and attack_position)
    do: >-
      only_if(exists(attacker and face_up and field) and exists(attack_target and face_up and field),
      damage(difference(of(attacker, atk), of(attack_target, atk))))

Covering Fire:
  digest: 9b68efc65bc9
  1:
    kind: activation
    provided: damage_step and exists(attacker and theirs) and exists(attack_target and yours)
    target: pick(1, face_up and monster and yours and field and not attack_target)
    do: give(attack_target and yours, damage_step, gains_atk(of(that_target, atk)))

Crackdown:
  digest: adeacca70d43
  1-3:
    - kind: activation
      provided: free_zones(you) >= 1
      target: pick(1, face_up and monster and theirs and field)
      do: tie(target and face_up)
    - kind: continuous
      applies:
        - each(its_monster, held)
        - each(its_monster and yours, cannot(attacks), cannot(activated))
        - whenever(leaves_field and its_monster, destroy(this))

Crimson Fire:
  digest: d1de86b0fa76
  1:
    kind: activation
    when: activated and as_card and by(opponent) and would_damage(you)
    provided: exists(named("Red Dragon Archfiend") and yours and field)
    do: while_answered(inflicts_double(takes_damage(you) and by_effect), other_takes(takes_damage(you) and by_effect))

Crush Card Virus:
  digest: 60d0d99e1630
  1:
    kind: activation
    cost: tribute(pick(1, dark and atk <= 1000 and monster and yours and field))
    do: >-
      also(impose(next_turn, no_damage(takes_damage(opponent))), then(if_you_do(reveal(theirs and (hand or (monster and
      field))), destroy(theirs and (hand or field) and monster and seen(atk >= 1500))), for_player(opponent,
      may(destroy(up_to(3, atk >= 1500 and monster and yours and deck))))))

Curse of Darkness:
  digest: 1fc77b749cd1
  1: {kind: continuous, applies: 'whenever(resolved and as_card and spell, damage(1000, event_player))'}

Curse of the Circle:
  digest: 9ad6ca5c85c6
  1:
    kind: activation
    target: pick(1, monster and theirs and field)
    do: give(target, lasting, cannot(tributed and by(opponent)), cannot(used_as(synchro) and by(opponent)))

Cursed Paper Retribution:
  digest: 0d95b7f1c088
  1:
    kind: activation
    target: >-
      together(first := pick(1, monster and yours and field), second := pick(1, face_up and card and theirs and field))
    do: if_you_do(destroy(first and yours), give(second and theirs, turn, negated))

Cursed Seal of the Forbidden Spell:
  digest: ed5335e280e5
  1:
    kind: activation
    when: activated and as_card and spell
    cost: discard(pick(1, spell and yours and hand))
    do: >-
      if_you_do(negate_activation, destroy(event_card), impose(lasting, cannot(activated and as_card and spell and
      by(opponent) and shares(name, them))))

Cybernetic Overflow:
  digest: 74731616269a
  1:
    kind: activation
    do: >-
      then(banish(at_least(1, named("Cyber Dragon") and monster and yours and (hand or field or gy), different(level)
      and count(picked) <= count(card and theirs and field))), destroy(pick(count(those(banish)), card and theirs and
      field)))

Cynet Cascade:
  digest: 239c26db9286
  1:
    kind: activation
    if: summoned(link) and by(you)
    target: pick(1, monster and yours and gy and used_for(event_card))
    do: special_summon(target)

Cynet Conflict:
  digest: 15b2a9aef528
  1:
    kind: activation
    when: activated and (as_card or monster)
    provided: exists(archetype("Code Talker") and monster and yours and field)
    do: >-
      if_you_do(negate_activation, banish(event_card), impose(next_turn, cannot(activated and by(opponent) and
      shares(original_name, those(banish)))))

D.D. Dynamite:
  digest: d4016ad5efcd
  1:
    kind: activation
    provided: exists(card and theirs and banishment)
    do: damage(300 * count(card and theirs and banishment))

D2 Shield:
  digest: 11e122ffe31f
  1-2:
    kind: activation
    target: pick(1, face_up and defense_position and monster and yours and field)
    do: give(target, lasting, def_becomes(2 * original_def))

Damage = Reptile:
  digest: 646fa2ef041d
  1:
    kind: trigger
    when: takes_damage(you) and by_battle and exists(battling and reptile)
    do: special_summon(pick(1, reptile and monster and yours and deck and atk <= event_amount))
    limit: turn

Damage Diet:
  digest: 1c778037541a
  2-3: {kind: quick, from: gy, cost: banish(this), do: 'impose(turn, halve_damage(takes_damage(you) and by_effect))'}

Damage Gate:
  digest: 33495dc32417
  1:
    kind: activation
    when: takes_damage(you) and by_battle
    target: pick(1, monster and yours and gy and atk <= event_amount)
    do: special_summon(that_target)

Damage Polarizer:
  digest: e6077bb3babc
  1-2: {kind: activation, when: activated and would_damage(each), do: 'if_you_do(negate_activation, draw(1, each))'}

Damage Vaccine Ω MAX:
  digest: f379d24887a6
  1: {kind: activation, when: takes_damage(you) and (by_battle or by_effect), do: gain(event_amount)}

Dances with Beasts:
  digest: 83a33d07b1a2
  1:
    kind: activation
    when: attacks and theirs and directly
    provided: of(face_up and monster and theirs and field, atk) >= 8000
    do: >-
      special_summon(such_that(together(pick(1, monster and yours and hand), pick(1, monster and yours and deck),
      pick(1, monster and yours and gy)), different(original_name)), in_attack)

Danger! Zone:
  digest: da1faa22625d
  1:
    kind: activation
    do: >-
      then(draw(3), only_if(exists(archetype("Danger!") and card and yours and hand), discard(pick(2, card and yours and
      hand, including(archetype("Danger!")))), if_you_do(reveal(card and yours and hand), shuffle_in(card and yours and
      hand))))

Dark Advance:
  digest: 6469f71cffe3
  1:
    kind: activation
    provided: during(main) or during(battle)
    target: pick(1, atk >= 2400 and defense == 1000 and monster and yours and gy)
    do: then(add(target), may(tribute_summon(pick(1, atk >= 2400 and defense == 1000 and monster and yours and hand))))

Dark Contract with the Different Dimension:
  digest: 856e23a191e8
  4:
    kind: trigger
    if: this and destroyed
    do: then(gain(500), only_if(fits(event_card, came(by_effect and by(opponent))), gain(500)))

Dark Contract with the Eternal Darkness:
  digest: 54bec9bbf6c7
  1:
    kind: continuous
    provided: count(archetype("D/D") and card and yours and pendulum_zone) == 2
    applies:
      - cannot(targeted and monster and field and by(opponent) and by_card(spell or trap))
      - cannot(used_as(tribute, fusion, synchro, xyz) and monster and field and by(opponent))

Dark Deal:
  digest: 1268cbb1074e
  1:
    kind: activation
    when: activated and as_card and normal and spell and by(opponent)
    cost: pay(1000)
    do: rewrite(for_player(opponent, discard(at_random(1, card and yours and hand))))

Dark Magic Talisman:
  digest: a851c6df9760
  1:
    kind: restriction
    applies: each(this, usable_at_once(reveal(pick(1, spellcaster and monster and yours and hand))))
  2:
    kind: activation
    when: activated and monster and in_response_to(mentions("Dark Magician"))
    do: if_you_do(negate_effect, impose(turn, negates_links(activated and monster and shares(original_name, them))))

Dark Renewal:
  digest: 09d1b8e25028
  1:
    kind: activation
    when: summoned(normal, special) and by(opponent)
    target: together(pick(1, event_card and field), pick(1, spellcaster and monster and yours and field))
    do: >-
      then(send(every_target), may(special_summon(pick(1, dark and spellcaster and monster and yours and (deck or gy)))))

Dark Scheme:
  digest: aea0ac56cc67
  1:
    kind: activation
    provided: >-
      count(card and yours and hand and not this) >= 2 and count(card and theirs and hand) >= 2 and could(draw(2, each))
    do: >-
      also(for_player(opponent, may(discard(pick(1, card and yours and hand)))), only_if(count(those(discard)) == 0 and
      count(card and yours and hand) >= 2 and count(card and theirs and hand) >= 2, then(for_player(each,
      discard(pick(2, card and yours and hand))), draw(2, each))))

Dark Supremacy:
  digest: ce7436c9d79f
  1:
    kind: activation
    target: >-
      up_to(count((named("Dark Fusion") or mentions("Dark Fusion")) and spell and yours and gy), face_up and card and
      theirs and field)
    do: give(target, turn, negated)

Darkfall:
  digest: 36fb2a8096cd
  1:
    kind: activation
    when: >-
      summoned(special) and by(opponent) and face_up and among_several(2, summoned(special) and by(opponent) and
      face_up)
    do: >-
      then(send(event_card and face_up and field), send(monster and theirs and (hand or deck) and shares(name,
      those(send))))

Dealer's Choice:
  digest: 6cb543cdd616
  1:
    kind: activation
    provided: exists(card and yours and deck) and exists(card and theirs and deck)
    do: >-
      then(for_player(each, only_if(could(draw(1)), shuffle_deck)), draw(1, each), for_player(each, discard(pick(1, card
      and yours and hand))))

Deck Devastation Virus:
  digest: 338d80552a3d
  1:
    kind: activation
    cost: tribute(pick(1, dark and atk >= 2000 and monster and yours and field))
    do: >-
      also(impose(their_third_turn, whenever(drawn and theirs, also(reveal(event_card and hand), destroy(event_card and
      hand and monster and seen(atk <= 1500 and (face_up or printed_atk >= 0)))))), reveal(theirs and (hand or (monster
      and field))), destroy(theirs and (hand or field) and monster and seen(atk <= 1500 and (face_up or printed_atk >=
      0))))

Descending Lost Star:
  digest: 067aeb2ed1e1
  1:
    kind: activation
    target: pick(1, synchro and monster and yours and gy)
    do: >-
      if_you_do(special_summon(that_target, in_defense), give(them, lasting, negated, gains_level(-1), def_becomes(0),
      cannot(repositioned and not by_effect)))

Desert Sunlight:
  digest: 300589750393
  1: {kind: activation, do: 'change_position(monster and yours and field, in_face_up_defense)'}

Destruction Jammer:
  digest: ef9258400314
  1-2:
    kind: activation
    when: activated and (as_card or monster) and would_destroy(1, monster and field)
    cost: discard(pick(1, card and yours and hand))
    do: if_you_do(negate_activation, destroy(event_card))

Destruction of Destiny:
  digest: 8dc38c411916
  1:
    kind: activation
    provided: count(card and yours and deck) >= 3
    do: if_you_do(send(top(3, you)), damage(1000 * count(those(send) and spell_trap and gy), you))

Destruction Ring:
  digest: f40581e6e303
  1:
    kind: activation
    target: pick(1, face_up and monster and yours and field)
    do: if_you_do(destroy(target and face_up), damage(1000, each))

Destruction Sword Memories:
  digest: 09cb0266aa86
  1:
    kind: activation
    cost: discard(pick(1, archetype("Destruction Sword") and card and yours and hand))
    do: special_summon(pick(1, archetype("Buster Blader") and monster and yours and deck))
  2:
    kind: quick
    from: gy
    cost: banish(this)
    do: fusion_by_banishing(named("Buster Blader, the Dragon Destroyer Swordsman") and yours and extra, yours and gy)

Destructive Daruma Karma Cannon:
  digest: d283d0aba9af
  1:
    kind: activation
    do: >-
      then(change_position(face_up and monster and field, face_down), only_if(exists(face_up and monster and field),
      also(make(you, send(face_up and monster and field and yours)), make(opponent, send(face_up and monster and field
      and theirs)))))

Detonator Circle "A":
  digest: da6e3ca5424b
  1:
    kind: activation
    target: pick(1, face_up and monster and field and counters("A") >= 1)
    do: then(destroy(that_target), damage(1000, each))

Diamond Dust:
  digest: 2023152084f6
  1: {kind: activation, do: 'then(destroy(water and monster and field), damage(500 * count(those(destroy) and gy)))'}

Dice Try!:
  digest: f30c3881ae1c
  1:
    kind: activation
    when: activated and (as_card or monster) and by(opponent) and includes_action("roll")
    do: if_you_do(negate_activation, destroy(event_card))

Diceversity:
  digest: dd054b3f810c
  1:
    kind: quick
    target: pick(1, monster and field and level != original_level)
    do: if_you_do(roll, give(target, lasting, level_becomes(amount)))
    limit: turn

Different Dimension Encounter:
  digest: 0949fafbd496
  1: {kind: activation, do: 'for_player(each, special_summon(pick(1, monster and yours and banishment), face_down))'}

Dig of Destiny:
  digest: 832ded158d2b
  2:
    kind: trigger
    if: this and destroyed and by_effect and by(opponent) and was(yours and field)
    do: draw(count(named("Dig of Destiny") and yours and gy))

Dimension Wall:
  digest: cf691609991b
  1-2:
    kind: activation
    when: attacks and theirs
    do: impose(damage_step, other_takes(takes_damage(you) and by_battle))

Disappear:
  digest: 6a77bc2a08a0
  1: {kind: activation, target: 'pick(1, card and theirs and gy)', do: banish(target)}

Disturbance Strategy:
  digest: 07d9ef0e0d56
  1: {kind: activation, do: 'then(shuffle_in(card and theirs and hand), draw(of(them, 1), opponent))'}

Do a Barrel Roll:
  digest: 3136e34bc4be
  1:
    kind: activation
    when: activated and (as_card or monster)
    cost: tribute(named("Mecha Phantom Beast Token") and monster and yours and field)
    do: if_you_do(negate_activation, destroy(event_card))

Doble Passe:
  digest: bf5844dcbd49
  1-2:
    kind: activation
    when: attacks and theirs and against(face_up and attack_position and yours)
    do: >-
      also(only_if(exists(event_other and field and atk > 0), if_you_do(damage(of(event_other, atk)),
      redirect_to_player)), give(event_other and yours, your_coming_turn, attacks_directly))

Dogmatika Genesis:
  digest: e3ca280fe996
  1:
    kind: activation
    target: >-
      such_that(together(gone := pick(1, (fusion or synchro or xyz or link) and monster and banishment), other :=
      pick(1, effect and monster and theirs and field and not is_negated)), (including(fusion and field) and
      including(fusion and banishment)) or (including(synchro and field) and including(synchro and banishment)) or
      (including(xyz and field) and including(xyz and banishment)) or (including(link and field) and including(link and
      banishment)))
    do: if_you_do(shuffle_in(gone), give(other, lasting, negated))

Dogmatika Punishment:
  digest: 2b83447284df
  1-2:
    kind: activation
    target: pick(1, face_up and monster and theirs and field)
    do: >-
      also(if_you_do(send(pick(1, monster and yours and extra and atk >= of(target, atk))), destroy(target)),
      impose(your_next_turn, cannot(summoned(special) and by(you) and was(extra))))

Dogmatikaturgy:
  digest: c81f754cd8c6
  1:
    kind: activation
    do: >-
      ritual_summon_exactly(archetype("Dogmatika") and ritual and monster and yours and (hand or deck),
      (archetype("Dogmatika") or ritual or fusion or synchro) and yours and field)
  2:
    kind: quick
    from: gy
    cost: banish(this)
    target: pick(2, archetype("Dogmatika") and monster and yours and gy and level >= 1, different(level))
    do: only_if(count(target and gy) == 2, both(add(pick(1, target and gy)), to_bottom(target and gy)))

Dominus Spiral:
  digest: c8ae22f5b7c9
  1:
    kind: restriction
    provided: happened(activated and by(opponent) and monster and (hand or gy))
    applies: each(this, from_hand)
  2-3:
    kind: activation
    target: pick(1, monster and theirs and field)
    do: >-
      also(then(return_to_hand_or_extra(target), only_if(not exists(trap and yours and gy), for_player(opponent,
      may(special_summon(pick(1, monster and yours and gy)))))), only_if(not activated_from_set, impose(lasting,
      cannot(activated and by(you) and monster and (light or dark)))))

Doodlebook - Uh uh uh!:
  digest: 1c5779d697a6
  1-2:
    kind: activation
    when: attacked and dinosaur and yours
    do: >-
      then(negate_attack, may(if_you_do(special_summon(pick(1, archetype("Doodle Beast") and monster and yours and gy)),
      also(give(them, turn, once(phase(end), destroy(it))), give(those(summon), lasting, indestructible(by_battle))))))

Doppelganger:
  digest: 6d8e255f511a
  1:
    kind: trigger
    mandatory: true
    when: takes_damage(you) and by_effect and by_card(monster and theirs and field)
    do: damage(event_amount)

Double Dai:
  digest: 36a391585121
  1.2:
    target: pick(1, warrior and monster and yours and field and level >= 1)
    do: >-
      only_if(exists(target and face_up and monster and field), special_summon(pick(1, earth and warrior and monster and
      yours and (deck or gy) and level <= of(target, level))))

Double-Edged Sword Technique:
  digest: 5a22fe083518
  1-2:
    kind: activation
    target: pick(2, archetype("Six Samurai") and monster and yours and gy)
    do: >-
      if_you_do(special_summon(that_target, in_attack), impose(turn, once(phase(end), if_you_do(destroy(those(summon)
      and stayed_face_up), damage(of(those(destroy), on_field(atk)), you)))))

Draco-Utopian Aura:
  digest: f446d51998e9
  1:
    kind: activation
    when: activated and by(opponent) and monster and field
    do: >-
      then(if_you_do(negate_activation, destroy(event_card)), only_if(exists(those(destroy) and gy and summonable),
      may(if_you_do(banish(pick(1, monster and yours and hand)), special_summon(those(destroy)), give(them, lasting,
      negated)))))

Dracotail Sting:
  digest: 5fb47e574151
  1:
    kind: activation
    target: together(up_to(1, monster and theirs and gy), up_to(1, spell_trap and theirs and gy))
    do: >-
      then(banish(target), may(then(to_bottom(pick(1, archetype("Dracotail") and yours and (gy or banishment) and not
      named("Dracotail Sting"))), draw(1))))

Dragon's Bind:
  digest: dc44fd0100a7
  1-2:
    - kind: activation
      target: pick(1, dragon and monster and yours and field and atk <= 2500 and defense <= 2500)
      do: tie(target)
    - kind: continuous
      provided: exists(its_monster and field)
      applies: cannot(summoned(special) and atk <= of(its_monster, original_atk))
    - {kind: continuous, applies: 'whenever(its_monster and leaves_field, destroy(this))'}

Dragon's Mind:
  digest: 19f008230b5c
  1:
    kind: activation
    when: activated and (as_card or monster)
    provided: exists(monster and yours and field and (original_atk == 2500 or original_def == 2500))
    do: if_you_do(negate_activation, destroy(event_card))

Dragunity Oubliette:
  digest: 07e0bd931d69
  1:
    kind: activation
    when: activated and as_card and by(opponent)
    provided: exists(archetype("Dragunity") and synchro and monster and yours and field)
    do: >-
      then(if_you_do(negate_activation, banish(event_card)), only_if(exists(level == 10 and archetype("Dragunity") and
      monster and yours and field), may(give(pick(1, archetype("Dragunity") and monster and yours and field), lasting,
      gains_atk(100 * count(face_up and card and banishment))))))

Drastic Drop Off:
  digest: 97600fc6fe96
  1:
    kind: activation
    when: added and theirs and was(deck)
    do: make(opponent, discard(pick(1, event_card and theirs and hand)))

Dream Mirror Fantasy:
  digest: 965ec8c2f1d1
  1:
    kind: activation
    provided: exists(archetype("Dream Mirror") and monster and yours and field)
    target: >-
      together(named("Dream Mirror of Joy") and yours and banishment, named("Dream Mirror of Terror") and yours and
      banishment)
    do: if_you_do(shuffle_in(target), banish(pick(1, card and field and not this)))

Dream Mirror Oneiromancy:
  digest: 89331aad20ea
  1:
    kind: activation
    modes:
      - when: activated and by(opponent) and as_card
        provided: exists(named("Dream Mirror of Joy") and field_zone)
        do: if_you_do(negate_activation, destroy(event_card))
      - when: would_be_summoned(special) and by(opponent)
        provided: exists(named("Dream Mirror of Terror") and field_zone)
        do: if_you_do(negate_summon, destroy(event_card))

Driving Snow:
  digest: a544db2f55e9
  1-2:
    kind: activation
    when: destroyed and sent and by_effect and by(opponent) and trap and was(yours and field)
    target: pick(1, spell_trap and field)
    do: destroy(target)

Drop Off:
  digest: 68f485377808
  1:
    kind: activation
    when: drawn and theirs and in_phase(draw) and not by_effect
    do: make(opponent, discard(pick(1, event_card)))

Dustflame Blast:
  digest: 1e5967a6996d
  1:
    kind: activation
    provided: exists(archetype("Laval") and monster and yours and gy)
    cost: banish(archetype("Laval") and monster and yours and gy)
    do: destroy(up_to(count(paid), card and field and not this))

Dwimmered Glimmer:
  digest: 235bea666e33
  1-2:
    kind: activation
    cost: banish(pick(1, monster and yours and ((face_up and field) or gy) and level >= 1 and not token))
    do: summon_as_monster("normal trap continuous", Spellcaster, LIGHT, of(paid, level), 0, 0)
