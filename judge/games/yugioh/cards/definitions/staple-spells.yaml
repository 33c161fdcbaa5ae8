# Spells. They need no imported data: ../facts.json has their stats and digests.

Black Luster Ritual:
  - kind: activation
    do: ritual_summon(named("Black Luster Soldier") and yours and hand, yours and (hand or field))

Book of Moon:
  - kind: activation
    target: pick(1, face_up and monster and field)
    do: change_position(that_target, face_down)

Branded Fusion:
  - kind: activation
    do: >-
      fusion_summon(fusion and yours and extra and lists_material("Fallen of Albaz"),
        yours and (hand or deck or field), count(picked) == 2 and fits(picked, named("Fallen of Albaz")))
    oath: summoned(special) and by(you) and was(extra) and not fusion
    limit: name-activation

Called by the Grave:
  - kind: activation
    target: pick(1, monster and theirs and gy)
    do: >-
      if_you_do(banish(target), impose(next_turn,
        negates_links(activated and monster and shares(original_name, them)),
        each(monster and shares(original_name, them), negated)))

Change of Heart:
  - kind: activation
    target: pick(1, monster and theirs)
    do: take_control(target, turn)

Cosmic Cyclone:
  - kind: activation
    cost: pay(1000)
    target: pick(1, spell_trap and field)
    do: banish(target)

Creature Swap:
  - kind: activation
    do: >-
      if_you_do(swap_control(pick(1, monster and yours), picked_by(pick(1, monster and theirs), opponent)),
        give(them, turn, cannot(repositioned and not by_effect)))

Crossout Designator:
  - kind: activation
    cost: declare_name(yours and deck)
    do: >-
      if_you_do(banish(pick(1, card and declared and yours and deck)),
        impose(turn, negates_links(activated and declared), each(card and declared, negated)))
    limit: name-activation

Dark Hole:
  - {kind: activation, do: destroy(monster and field)}

Dark Ruler No More:
  - kind: activation
    do: also(give(face_up and monster and theirs, turn, negated), impose(turn, no_damage(takes_damage(opponent))))
    bars: activated and monster

Dimensional Fissure:
  - {kind: continuous, applies: banish_instead(sent and was(monster and not attached and not trap))}

Enemy Controller:
  - kind: activation
    modes:
      - target: pick(1, face_up and monster and theirs)
        do: change_position(that_target)
      - cost: tribute(pick(1, monster and yours))
        target: pick(1, face_up and monster and theirs)
        do: take_control(that_target, turn)

Foolish Burial:
  - kind: activation
    do: send(pick(1, monster and yours and deck))

Forbidden Chalice:
  - kind: activation
    target: pick(1, face_up and monster and field)
    do: give(that_target, turn, gains_atk(400), negated)

Forbidden Droplet:
  - kind: activation
    provided: exists(effect and monster and theirs)
    cost: send(up_to(count(effect and monster and theirs), card and yours and (hand or field)))
    do: give(pick(count(paid), effect and monster and theirs), turn, atk_becomes(half(atk)), negated)
    bars: activated and by(opponent) and shares(card_type, paid)
    limit: name-activation

Forbidden Lance:
  - kind: activation
    target: pick(1, face_up and monster and field)
    do: give(that_target, turn, gains_atk(-800), unaffected((spell or trap) and not this))

Geartown:
  - kind: continuous
    applies: each(archetype("Ancient Gear") and monster and hand, fewer_tributes(1))
  - kind: trigger
    when: this and destroyed and sent
    do: special_summon(pick(1, archetype("Ancient Gear") and monster and yours and (hand or deck or gy)))

Graceful Charity:
  - kind: activation
    do: then(draw(3), discard(pick(2, card and yours and hand)))

Harpie's Feather Duster:
  - {kind: activation, do: destroy(spell_trap and theirs)}

Lightning Storm:
  - kind: activation
    provided: not exists(face_up and card and yours)
    modes:
      - do: destroy(attack_position and monster and theirs)
      - do: destroy(spell_trap and theirs)
    limit: name-activation

Megamorph:
  - kind: continuous
    provided: lp(you) < lp(opponent)
    applies: each(its_monster, atk_becomes(original_atk * 2))
  - kind: continuous
    provided: lp(you) > lp(opponent)
    applies: each(its_monster, atk_becomes(half(original_atk)))

Monster Reborn:
  - kind: activation
    target: pick(1, monster and gy)
    do: special_summon(target)

Mystical Space Typhoon:
  - kind: activation
    target: pick(1, spell_trap and field)
    do: destroy(that_target)

Necrovalley:
  - kind: continuous
    applies:
      - each(archetype("Gravekeeper's") and monster, gains_atk(500), gains_def(500))
      - cannot(banished and was(gy))
      - locks_graveyards

Polymerization:
  - kind: activation
    do: fusion_summon(fusion and yours and extra, yours and (hand or field))

Pot of Desires:
  - kind: activation
    cost: banish_face_down(top(10, you))
    do: draw(2)
    limit: name-activation

Pot of Duality:
  - kind: activation
    do: if_you_do(excavate(3), after_that(add(pick(1, excavated)), shuffle_in(excavated)))
    oath: summoned(special) and by(you)
    limit: name-activation

Pot of Greed:
  - {kind: activation, do: draw(2)}

Pot of Prosperity:
  - kind: activation
    cost: banish_face_down(at_least(3, card and yours and extra, count(picked) == 3 or count(picked) == 6))
    do: >-
      also(impose(turn, halve_damage(takes_damage(opponent))),
        if_you_do(excavate(count(paid)), after_that(add(pick(1, excavated)), to_bottom(excavated))))
    oath: drawn and by(you) and by_effect
    limit: name-activation

Premature Burial:
  - kind: activation
    cost: pay(800)
    target: pick(1, monster and yours and gy)
    do: if_you_do(special_summon(target, in_attack), equip(this, them))
  - kind: continuous
    applies: whenever(this and destroyed and exists(its_monster), destroy(its_monster))

Raigeki:
  - {kind: activation, do: destroy(monster and theirs)}

Reinforcement of the Army:
  - kind: activation
    do: add(pick(1, level <= 4 and warrior and monster and yours and deck))

Return of the Dragon Lords:
  - kind: activation
    target: pick(1, (level == 7 or level == 8) and dragon and monster and yours and gy)
    do: special_summon(target)
  - kind: continuous
    from: gy
    applies: may_instead((by_battle or by_effect) and was(dragon and monster and yours and field), banish(this))

Rush Recklessly:
  - kind: activation
    target: pick(1, face_up and monster and field)
    do: give(target, turn, gains_atk(700))

Scapegoat:
  - kind: activation
    do: >-
      if_you_do(summon_tokens(4, "Sheep Token", Beast, EARTH, 1, 0, 0, in_defense),
        give(them, lasting, cannot(used_as(tribute))))
    oath: summoned and by(you) and not by_card(this)

Shrink:
  - kind: activation
    target: pick(1, face_up and monster and field)
    do: give(target, turn, original_atk_becomes(half(original_atk)))

Soul Taker:
  - kind: activation
    target: pick(1, face_up and monster and theirs)
    do: then(destroy(that_target), gain(1000, opponent))

Super Polymerization:
  - kind: activation
    cost: discard(pick(1, card and yours and hand))
    do: fusion_summon(fusion and yours and extra, field and (yours or face_up))
    bars: activated

Triple Tactics Talent:
  - kind: activation
    provided: turn_of(you) and happened(activated and monster and by(opponent) and in_phase(main))
    modes:
      - do: draw(2)
      - do: take_control(pick(1, monster and theirs), turn)
      - do: if_you_do(reveal(card and theirs and hand), shuffle_in(pick(1, card and theirs and hand)))
    limit: name-activation

Twin Twisters:
  - kind: activation
    cost: discard(pick(1, card and yours and hand))
    target: up_to(2, spell_trap and field)
    do: destroy(target)
