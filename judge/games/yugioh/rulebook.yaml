# The rules that Yu-Gi-Oh! rulings cite. Ids are stable: append, never renumber.
# `official`: stated by Konami, or by the primer where it agrees with Konami's rulebook. `community`: from the
# community rulebooks, which rest on OCG rulings and are assumed to hold in the TCG. `default`: this program's choice.

Decks and winning:
  YGO-1.1:
    uncited: It is about a deck list, which `judge deck` checks, and not about play.
    text: >-
      The Main Deck holds 40 to 60 cards, and the Extra Deck up to 15 Fusion, Synchro, Xyz or Link Monsters. The Side
      Deck holds up to 15 cards, which may be swapped in between the Duels of a best-of-three Match.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 2; a Chinese primer of the official rules (2018), on Decks
    standing: official
  YGO-1.2:
    uncited: It is about a deck list, which `judge deck` checks, and not about play.
    text: >-
      The Main, Extra and Side Decks together may hold at most 3 cards of one name. The Forbidden & Limited List,
      which differs between the TCG and the OCG, lowers that number for some cards.
    source: >-
      Konami's TCG rulebook (Link-era edition), pages 2 and 49
    standing: official
  YGO-1.3:
    text: >-
      A random method decides which player chooses who goes first. Each player starts with 8000 LP and a hand of 5
      cards.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 33; a Chinese primer of the official rules (2018), on winning
    standing: official
  YGO-1.4:
    text: >-
      A player whose LP reach 0 loses at once, even in the middle of a chain. If both players reach 0 together, the
      Duel is a draw.
    source: >-
      A Chinese primer of the official rules (2018), on winning; the unofficial comprehensive rulebook
      (laaners.github.io/yugioh_comprehensive_rulebook), section 8.1.1
    standing: official
  YGO-1.5:
    text: >-
      A player who must draw a card and has none left in the Deck loses.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 35; a Chinese primer of the official rules (2018), on the turn
    standing: official
  YGO-1.6:
    text: >-
      Text that says you win the Duel is not an effect, and cannot be negated. It is checked when an effect has
      finished resolving, never partway through one.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 基本用语 (terms); the unofficial comprehensive rulebook
      (laaners.github.io/yugioh_comprehensive_rulebook), section 8.1.2
    standing: community

Turn and phases:
  YGO-2.1:
    text: >-
      A turn runs in this order: Draw Phase, Standby Phase, Main Phase 1, Battle Phase, Main Phase 2, End Phase.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 34; a Chinese primer of the official rules (2018), on the turn
    standing: official
  YGO-2.2:
    text: >-
      The turn player draws 1 card in the Draw Phase, before any fast effect can be used. There is no such draw in the
      first turn of the Duel.
    source: >-
      A Chinese primer of the official rules (2018), on the turn; the community OCG rulebook
      (ocg-rule.readthedocs.io), 基本用语 (terms)
    standing: official
  YGO-2.3:
    text: >-
      Effects and maintenance costs that name the Standby Phase or the End Phase are dealt with in that phase.
    source: >-
      Konami's TCG rulebook (Link-era edition), pages 35 and 40; a Chinese primer of the official rules (2018), on the
      turn
    standing: official
  YGO-2.4:
    text: >-
      Normal Summons, Sets, position changes, Summon procedures, Ignition Effects and Spell Speed 1 Spells are allowed
      only in your own Main Phase 1 or 2. The game state must be open, with no chain or chance to respond pending.
    source: >-
      A Chinese primer of the official rules (2018), on the turn; the unofficial comprehensive rulebook
      (laaners.github.io/yugioh_comprehensive_rulebook), section 7.10.1
    standing: official
  YGO-2.5:
    text: >-
      The Battle Phase is optional, and cannot be entered in the first turn of the Duel. A turn with no Battle Phase
      has no Main Phase 2.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 37; the community OCG rulebook (ocg-rule.readthedocs.io), 基本用语
      (terms)
    standing: official
  YGO-2.6:
    text: >-
      As the last thing in the turn, the turn player discards down to 6 cards, which is neither a cost nor an effect.
      Only the one chain that directly follows the discard may still form.
    source: >-
      A Chinese primer of the official rules (2018), on the turn; the unofficial comprehensive rulebook
      (laaners.github.io/yugioh_comprehensive_rulebook), section 8.7.1
    standing: official

  YGO-2.7:
    text: >-
      A phase that an effect skips does not take place, so nothing that belongs to it is done. The turn goes on from the
      phase before it to the one after it.
    source: >-
      The text of the cards that skip phases; Konami's OCG card database, Q&A 22640
    standing: community

Zones:
  YGO-3.1:
    text: >-
      Each player has 5 Main Monster Zones, where monsters go unless a rule says otherwise. A Summon needs a zone that
      the monster can use once its Tributes or materials are gone.
    source: >-
      A Chinese primer of the official rules (2018), on the zones; the community OCG rulebook
      (ocg-rule.readthedocs.io), the 2017 rule changes
    standing: official
  YGO-3.2:
    text: >-
      Each player has 5 Spell & Trap Zones and 1 Field Zone. Playing a Spell or Trap from the hand needs a free zone
      of the right kind.
    source: >-
      Konami's TCG rulebook (Link-era edition), pages 4 and 5; a Chinese primer of the official rules (2018), on the
      zones and Spells
    standing: official
  YGO-3.3:
    text: >-
      The 2 Extra Monster Zones are shared, and take only monsters Summoned from the Extra Deck. A player may use only
      one of them at a time, except by an Extra Link (YGO-10.10).
    source: >-
      A Chinese primer of the official rules (2018), on the zones; the community OCG rulebook
      (ocg-rule.readthedocs.io), the 2017 rule changes
    standing: official
  YGO-3.4:
    text: >-
      The leftmost and rightmost Spell & Trap Zones are Pendulum Zones while they hold a Pendulum Card.
    source: >-
      Konami's TCG rulebook (Link-era edition), pages 4 and 16; a Chinese primer of the official rules (2018), on the
      zones
    standing: official
  YGO-3.5:
    text: >-
      Cards that are destroyed, Tributed, discarded or used up go to the GY. A card that leaves the field goes to its
      owner's GY, hand or Deck, and an Extra Deck monster bound for the hand or Deck goes to the Extra Deck instead.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 53; a Chinese primer of the official rules (2018), on the zones;
      the community OCG rulebook (ocg-rule.readthedocs.io), 基本用语 (terms)
    standing: official
  YGO-3.6:
    text: >-
      Banished cards are kept apart from all others, face-up or face-down. Returning one to the GY does not count as
      sending it there.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 54; a Chinese primer of the official rules (2018), on the zones
    standing: official
  YGO-3.7:
    text: >-
      The Main Deck and the Extra Deck start face-down in their own zones. Face-up cards, LP and the number of cards
      in each pile are public, while hands and face-down cards are private.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 50; a Chinese primer of the official rules (2018), on the zones
    standing: official
  YGO-3.8:
    text: >-
      A card that changes location counts as a new card. Effects that targeted it or applied to it before no longer
      do.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 基本用语 (terms); the unofficial comprehensive rulebook
      (laaners.github.io/yugioh_comprehensive_rulebook), section 7.11
    standing: community
  YGO-3.9:
    text: >-
      A monster that changes control moves to a Main Monster Zone of its new controller: with none free, an optional
      effect that would take it cannot be activated, and if none is free at resolution the monster is destroyed by the
      rules. For an exchange of control, a monster can be picked only if its leaving gives its controller a free Main
      Monster Zone.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 15; the community OCG rulebook (ocg-rule.readthedocs.io), 基本用语
      (terms)
    standing: official
  YGO-3.10:
    text: >-
      A card does not "leave the field" by being turned face-down, changing control or becoming Xyz Material.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 特定效果的处理方法 (particular effects)
    standing: community
  YGO-3.11:
    text: >-
      A player can use only the cards that they control, or that lie in their own hand, Decks, GY or banishment.
    source: >-
      This program's statement of what the rulebooks take for granted
    standing: default
  YGO-3.12:
    text: >-
      A monster that is banished for a time returns as it left, without being Summoned, and still counts as Summoned in
      the way that it was. If it has no zone, or is no longer a monster, it goes to the GY; if it would then be
      banished, it stays. It loses what it had gained from its materials. It returns to the player who controlled it,
      unless they had taken control only for a time.
    source: >-
      Konami's OCG card database, Q&A 8456, 11352, 11474, 17476 and 22304; the rulings collected in issue 1640 of
      github.com/Fluorohydride/ygopro
    standing: community
  YGO-3.13:
    text: >-
      If too few zones are left when an effect that Summons its targets resolves, the player picks which of them to
      Summon. Of the others, a banished one goes to the GY.
    source: >-
      Konami's OCG card database, Q&A 13904, 14149 and 15989
    standing: official

Normal, Tribute and Flip Summons, Sets, positions:
  YGO-4.1:
    text: >-
      You get one Normal Summon or Set from the hand each turn, and a Tribute Summon counts as that one. It is spent
      even if the Summon is negated. A further Normal Summon that an effect allows is no Set, unless the effect says
      so.
    source: >-
      A Chinese primer of the official rules (2018), on the turn; the community OCG rulebook
      (ocg-rule.readthedocs.io), 无效 (negation); Konami's Q&As 11238 and 14714
    standing: official
  YGO-4.2:
    text: >-
      A monster is Normal Summoned in face-up Attack Position, or Set in face-down Defense Position. Setting a monster
      is not a Summon.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 24; a Chinese primer of the official rules (2018), on the turn;
      Konami's Q&A 21022
    standing: official
  YGO-4.3:
    text: >-
      A monster of Level 1 to 4 needs no Tribute, one of Level 5 or 6 needs one, and one of Level 7 or higher needs
      two, unless its text says otherwise.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 24; a Chinese primer of the official rules (2018), on the turn and
      the cards
    standing: official
  YGO-4.4:
    text: >-
      You Tribute monsters that you control, face-up or face-down. Tributing does not destroy them, and they do not
      come back if the Summon is negated.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 55; the unofficial comprehensive rulebook
      (laaners.github.io/yugioh_comprehensive_rulebook), section 3.5
    standing: official
  YGO-4.5:
    text: >-
      The effects of a face-down monster do not apply and cannot be activated. Those of a face-up monster work in
      either battle position.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 9; a Chinese primer of the official rules (2018), on the turn
    standing: official
  YGO-4.6:
    text: >-
      Once per turn for each of your monsters, you may change it by hand from face-up Attack Position to face-up
      Defense Position, or back. There is no limit on changes made by effects.
    source: >-
      A Chinese primer of the official rules (2018), on the turn; the unofficial comprehensive rulebook
      (laaners.github.io/yugioh_comprehensive_rulebook), section 7.3.4
    standing: official
  YGO-4.7:
    text: >-
      You cannot change a monster's position by hand, or Flip Summon it, in a turn in which it was Summoned, was Set
      or declared an attack. Being turned face-down by an effect does not count as being Set for this rule.
    source: >-
      A Chinese primer of the official rules (2018), on the turn; the community OCG rulebook
      (ocg-rule.readthedocs.io), 基本用语 (terms)
    standing: official
  YGO-4.8:
    text: >-
      A Flip Summon is the change, by hand, from face-down Defense Position to face-up Attack Position. Being flipped
      by battle or by an effect triggers Flip effects too, but is not a Summon.
    source: >-
      A Chinese primer of the official rules (2018), on the turn; the community OCG rulebook
      (ocg-rule.readthedocs.io), 基本用语 (terms)
    standing: official
  YGO-4.9:
    text: >-
      Turning a card face-down ends most effects that were applied to it, and removes its counters.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 里侧 (face-down cards); the unofficial comprehensive rulebook
      (laaners.github.io/yugioh_comprehensive_rulebook), section 6.2; Konami's Q&As 19466 and 19636
    standing: community
  YGO-4.10:
    text: >-
      A Gemini monster is a Normal Monster while it is face-up on the field or in the GY. A second Normal Summon, where
      it stands and with no Tributes, gives it its effects until it leaves the field or is turned face-down.
    source: >-
      The text of every Gemini monster; the rulings on Gemini monsters collected at edisonformat.com/rulings; Konami's
      Q&A 7610
    standing: community
  YGO-4.11:
    text: >-
      It is an effect that makes a Gemini monster a Normal Monster. While its effects are negated, it is an Effect
      Monster with no effects, whether or not it was Summoned again.
    source: >-
      Konami's OCG card database, Q&A 6760 and 8758
    standing: official

Battle and Damage Step:
  YGO-5.1:
    text: >-
      The Battle Phase opens with the Start Step, has a Battle Step and a Damage Step for each attack, and closes with
      the End Step.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 37
    standing: official
  YGO-5.2:
    text: >-
      Each monster in face-up Attack Position may declare one attack in each Battle Phase. That attack is spent even
      if it is negated or abandoned.
    source: >-
      A Chinese primer of the official rules (2018), on battle; the community OCG rulebook (ocg-rule.readthedocs.io),
      战斗阶段流程 (battle)
    standing: official
  YGO-5.3:
    text: >-
      The attacking player picks one of the opponent's monsters as the attack target. A direct attack is allowed only
      if the opponent has no monster in any Monster Zone.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 15; a Chinese primer of the official rules (2018), on battle
    standing: official
  YGO-5.4:
    text: >-
      An effect used "when an attack is declared" fits only in the first chain after the declaration. Further chains
      may follow before the Damage Step.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 战斗阶段流程 (battle)
    standing: community
  YGO-5.5:
    text: >-
      If a monster joins or leaves the defending player's field during the Battle Step, or the attack becomes illegal,
      there is a replay: once all chains end, the attacking player picks a target again or stops. This is not a new
      attack declaration. A monster that must attack cannot stop. A ban on choosing a monster as the target causes
      none once it has been chosen.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 39; the unofficial comprehensive rulebook
      (laaners.github.io/yugioh_comprehensive_rulebook), section 8.5.2.2; Konami's Q&A 24004; Konami's Q&As 8594 and
      20160
    standing: official
  YGO-5.6:
    text: >-
      No damage is calculated if the attack is negated, or the attacker leaves the field or changes to Defense
      Position. The same holds if the target leaves during the Damage Step, which has no replays.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 战斗阶段流程 (battle)
    standing: community
  YGO-5.7:
    text: >-
      The Damage Step has five timings: its start, before damage calculation, damage calculation, after damage
      calculation, and its end.
    source: >-
      The unofficial comprehensive rulebook (laaners.github.io/yugioh_comprehensive_rulebook), section 8.5.3.1
    standing: community
  YGO-5.8:
    text: >-
      In the Damage Step only these can be activated: Counter Traps, mandatory effects, fast effects that negate an
      activation, effects that name a Damage Step event, and triggers on their own card being moved, flipped or
      Special Summoned. The one exception is for effects that change ATK or DEF (YGO-5.9).
    source: >-
      The unofficial comprehensive rulebook (laaners.github.io/yugioh_comprehensive_rulebook), section 8.5.3.2
    standing: community
  YGO-5.9:
    text: >-
      Fast effects that directly change ATK or DEF can be activated at the start of the Damage Step and before damage
      calculation, but no later.
    source: >-
      The unofficial comprehensive rulebook (laaners.github.io/yugioh_comprehensive_rulebook), section 8.5.3.2
    standing: community
  YGO-5.10:
    text: >-
      A face-down attack target is flipped face-up before damage calculation, and its continuous effects begin to
      apply. Its Flip effect waits until after damage calculation.
    source: >-
      A Chinese primer of the official rules (2018), on battle; the community OCG rulebook (ocg-rule.readthedocs.io),
      战斗阶段流程 (battle)
    standing: official
  YGO-5.11:
    text: >-
      A direct attack inflicts battle damage equal to the attacker's ATK.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 43; a Chinese primer of the official rules (2018), on battle
    standing: official
  YGO-5.12:
    text: >-
      When an Attack Position monster is attacked, the monster with the lower ATK is destroyed, and its controller
      takes the difference as battle damage.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 42; a Chinese primer of the official rules (2018), on battle
    standing: official
  YGO-5.13:
    text: >-
      Attack Position monsters with equal ATK destroy each other, and nobody takes damage. If both have 0 ATK, neither
      is destroyed.
    source: >-
      Konami's TCG rulebook (Link-era edition), pages 42 and 50; a Chinese primer of the official rules (2018), on
      battle
    standing: official
  YGO-5.14:
    text: >-
      A Defense Position monster is destroyed, with no damage, if the attacker's ATK is higher than its DEF, and
      nothing happens if the two are equal. If the ATK is lower, the attacking player takes the difference as battle
      damage.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 43; a Chinese primer of the official rules (2018), on battle
    standing: official
  YGO-5.15:
    text: >-
      A monster that inflicts piercing damage makes the defending player take the amount by which its ATK exceeds the
      target's DEF.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 54
    standing: official
  YGO-5.16:
    text: >-
      A monster beaten in damage calculation loses its continuous effects, and cannot be targeted by Flip effects. It
      goes to the GY at the end of the Damage Step, which is when "destroyed by battle" triggers activate. Until then it
      cannot be returned to the hand or Deck, or pay the cost of an optional effect.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 41; the community OCG rulebook (ocg-rule.readthedocs.io), 战斗阶段流程
      (battle); Konami's Q&A 13272, 23936, 7966
    standing: official
  YGO-5.17:
    text: >-
      Changes to battle damage apply in this order: "inflicts double", both players take it, the other player takes
      it, it becomes effect damage, it becomes LP gain, it becomes 0, it is halved (only once), it "is doubled", it
      becomes a fixed amount, and last any threshold.
    source: >-
      Konami's OCG card database, Q&A 23770 and 23822
    standing: official
  YGO-5.18:
    text: >-
      Only one chain can be built during damage calculation.
    source: >-
      Konami's OCG card database, Q&A 7279
    standing: official
  YGO-5.19:
    text: >-
      A ban on declaring attacks does not stop one that is already declared; a ban on attacking does. An attack that is
      negated or stopped still counts as an attack for a restriction on the turn, but not as a direct attack. A
      further attack ends if the effect that allows it stops applying before the Damage Step.
    source: >-
      Konami's OCG card database, Q&A 11046, 18728, 20221 and 22230
    standing: official
  YGO-5.20:
    text: >-
      A mandatory effect that acts, at the end of the Damage Step, on the monster that its card battled activates even
      if that card was destroyed by the battle.
    source: >-
      Plays recorded from EDOPro's core
    standing: community

  YGO-5.30:
    text: >-
      An effect that changes the attack target causes no replay, and the new target counts as targeted for the attack.
      One that performs damage calculation does so as it resolves, and flips a face-down monster for it.
    source: >-
      Konami's OCG card database, Q&A 17154, 17976 and 16170
    standing: official
  YGO-5.40:
    text: >-
      A monster that destroys itself by a continuous effect does not do so between the flip of an attack target and the
      end of damage calculation.
    source: >-
      Konami's OCG card database, Q&A 17032
    standing: official
  YGO-5.41:
    text: >-
      An effect cannot move an attack to a monster that the attacker cannot attack at all.
    source: >-
      Konami's OCG card database, Q&A 17980
    standing: official

Spells and Traps:
  YGO-6.1:
    text: >-
      Activating a Spell or Trap Card means placing it face-up or turning it face-up, and you may activate any number
      in a turn. Using a card that is already face-up activates only its effect, not the card.
    source: >-
      A Chinese primer of the official rules (2018), on Spells; the community OCG rulebook (ocg-rule.readthedocs.io),
      卡片·效果的发动 (activation)
    standing: official
  YGO-6.2:
    text: >-
      Spells and Traps are Set face-down, Field Spells in the Field Zone. A Spell Speed 1 Spell may be activated in
      the turn in which it was Set.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 31; a Chinese primer of the official rules (2018), on Spells
    standing: official
  YGO-6.3:
    text: >-
      A Quick-Play Spell can be activated from the hand only in your own turn, in any phase. Once Set it can be
      activated in either player's turn, but not in the turn in which it was Set.
    source: >-
      Konami's TCG rulebook (Link-era edition), pages 29 and 31; a Chinese primer of the official rules (2018), on
      Spells
    standing: official
  YGO-6.4:
    text: >-
      A Trap must be Set before it is activated, and cannot be activated in the turn in which it was Set.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 30; a Chinese primer of the official rules (2018), on Traps
    standing: official
  YGO-6.5:
    text: >-
      Normal, Quick-Play and Ritual Spells, and Normal and Counter Traps, go to the GY when the whole chain has
      resolved. Until then they cannot be returned to the hand or Deck.
    source: >-
      A Chinese primer of the official rules (2018), on Spells and Traps; the community OCG rulebook
      (ocg-rule.readthedocs.io), 卡片·效果的发动 (activation)
    standing: official
  YGO-6.6:
    text: >-
      Continuous, Field and Equip cards stay on the field after they are activated, and apply for as long as they are
      face-up.
    source: >-
      Konami's TCG rulebook (Link-era edition), pages 29 and 31; a Chinese primer of the official rules (2018), on
      Spells and Traps
    standing: official
  YGO-6.7:
    text: >-
      An effect of a Continuous, Field, Equip or Pendulum card that was activated on the field does nothing if the
      card is gone when it resolves, unless the effect's own cost moved the card.
    source: >-
      The unofficial comprehensive rulebook (laaners.github.io/yugioh_comprehensive_rulebook), sections 4.5 and 5.3.
      Stated there for Continuous cards, and extended here to the other kinds
    standing: community
  YGO-6.8:
    text: >-
      If you play a Field Spell while you already have one, the old one is sent to the GY.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 29; a Chinese primer of the official rules (2018), on Spells
    standing: official
  YGO-6.9:
    text: >-
      An Equip Spell targets a face-up monster of either player, takes up one of your own zones, and stays with that
      monster. A monster may have several Equip Cards.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 29; a Chinese primer of the official rules (2018), on Spells
    standing: official
  YGO-6.10:
    text: >-
      An Equip Card is destroyed by the rules if its monster leaves the field, is turned face-down, or no longer meets
      the card's requirements.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 29; a Chinese primer of the official rules (2018), on Spells
    standing: official
  YGO-6.11:
    text: >-
      A Continuous Trap may use one of its effects in the same Chain Link that activates the card.
    source: >-
      The unofficial comprehensive rulebook (laaners.github.io/yugioh_comprehensive_rulebook), section 5.3
    standing: community
  YGO-6.12:
    text: >-
      Under the 2020 rules, a Summoned Trap Monster that is also still a Trap takes up only its Monster Zone. Under
      Master Rule 4 it also blocks the Spell & Trap Zone that it came from.
    source: >-
      The 2021 TCG rules update (ygorganization.com/2021-rules-update), item 4; the community OCG rulebook
      (ocg-rule.readthedocs.io), the 2020 rule changes
    standing: official
  YGO-6.13:
    text: >-
      An Equip Spell whose effects are negated as it resolves is still equipped to its target, and does nothing while
      they stay negated.
    source: >-
      The rulings collected in issue 58 of github.com/Fluorohydride/ygopro-pre-script
    standing: community
  YGO-6.14:
    text: >-
      A Set Continuous Trap can be activated with one of its "if" triggers in the window that follows the event, even
      if the event was not the last thing to happen. It can likewise be activated with its mandatory effect for the
      current phase.
    source: >-
      The rulings collected in issue 1665 of github.com/Fluorohydride/ygopro; Konami's Q&A 13428
    standing: community
  YGO-6.15:
    text: >-
      A Trap Monster counts as a monster for what happens to it on the field, such as being destroyed. Off the field it
      is only a Trap, so one that is Summoned from the GY is not "a monster Summoned from the GY". An effect that it
      activates in a Monster Zone is a monster effect, and not a Trap's. One that goes to the GY is not "a monster sent
      to the GY".
    source: >-
      Konami's OCG card database, Q&A 14798, 15944, 16130, 19360, 23154 and 23788
    standing: official
  YGO-6.16:
    text: >-
      A monster in the hand or on the field that is to become an Equip Card goes to the GY if the monster that it was to
      equip is no longer face-up on the field.
    source: >-
      Plays recorded from EDOPro's core
    standing: community
  YGO-6.17:
    text: >-
      A Monster Card that a monster has equipped to itself by its own effect is destroyed once that monster's effects
      are negated.
    source: >-
      Konami's OCG card database, Q&A 13460, 16474 and 23522
    standing: official
  YGO-6.30:
    text: >-
      A monster on the field that is to become an Equip Card goes to the GY if no Spell & Trap Zone is free as the
      effect resolves.
    source: >-
      Konami's OCG card database, Q&A 19480
    standing: official

Chains and Spell Speed:
  YGO-7.1:
    text: >-
      Each activation of a card or effect becomes the next Chain Link. Summon procedures, Sets, costs, attacks and
      position changes are not Chain Links.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 51; a Chinese primer of the official rules (2018), on chains
    standing: official
  YGO-7.2:
    text: >-
      Quick Effects, Quick-Play Spells, and Normal and Continuous Traps have Spell Speed 2, and Counter Traps have
      Spell Speed 3. Ignition, Trigger and Flip effects and all other Spells have Spell Speed 1.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 45; a Chinese primer of the official rules (2018), on chains
    standing: official
  YGO-7.3:
    text: >-
      A response must have Spell Speed 2 or more, and at least the Spell Speed of the Chain Link before it.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 44; a Chinese primer of the official rules (2018), on chains
    standing: official
  YGO-7.4:
    text: >-
      After each Chain Link, the other player has the first chance to respond. The chain is closed when both players
      pass in a row.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 44; the community OCG rulebook (ocg-rule.readthedocs.io), 优先权
      (priority)
    standing: official
  YGO-7.5:
    text: >-
      A chain resolves backwards, from its last link to its first. Nothing can be activated while it resolves.
    source: >-
      A Chinese primer of the official rules (2018), on chains; the community OCG rulebook (ocg-rule.readthedocs.io),
      连锁基础 (chains)
    standing: official
  YGO-7.6:
    text: >-
      A response that is used "when" a card or effect "is activated" must be the very next Chain Link after that
      activation.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 连锁基础 (chains)
    standing: community
  YGO-7.7:
    text: >-
      Destroying or moving a card does not negate its Chain Link. Cards that must stay on the field to resolve are the
      exception (YGO-6.7).
    source: >-
      The unofficial comprehensive rulebook (laaners.github.io/yugioh_comprehensive_rulebook), section 9.2.6
    standing: community
  YGO-7.8:
    text: >-
      When one effect makes both players do something, the turn player does it first.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 50
    standing: official
  YGO-7.9:
    text: >-
      Text that says cards or effects "cannot be activated in response" bars only the very next Chain Link.
    source: >-
      The plain meaning of the card wording; no ruling was consulted
    standing: default
  YGO-7.10:
    text: >-
      A loop of mandatory effects that no player can stop is reported with the cards that make it, and is not played
      out. What happens next is left to the Head Judge.
    source: >-
      This program's default, since the rules that it follows do not say how such a loop ends
    standing: default

Triggers and timing:
  YGO-8.1:
    text: >-
      Every phase and step begins in an open game state, in which the turn player acts first.
    source: >-
      The Fast Effect Timing pages of Konami and Yugipedia
    standing: official
  YGO-8.2:
    text: >-
      After an action that starts no chain, or after a chain resolves, triggers come first; if there are none, the
      turn player may use a fast effect, and then the opponent. When both pass, the game state is open again.
    source: >-
      The Fast Effect Timing pages of Konami and Yugipedia; the community OCG rulebook (ocg-rule.readthedocs.io), 优先权
      (priority)
    standing: official
  YGO-8.3:
    text: >-
      To leave a phase or step, the turn player passes. If the opponent then activates something, play stays in that
      phase or step.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 优先权 (priority); the unofficial comprehensive rulebook
      (laaners.github.io/yugioh_comprehensive_rulebook), section 7.10.2
    standing: community
  YGO-8.4:
    text: >-
      A trigger that is met during a cost, a Summon or a chain waits until that has finished, and then goes on a new
      chain. An optional one that goes by an amount of LP, and was met by several, answers the one that its player
      picks.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 诱发类效果 (triggers); Konami's Q&A 21594
    standing: community
  YGO-8.5:
    text: >-
      Triggers that wait together are chained in this order: the turn player's mandatory ones, the opponent's
      mandatory ones, the turn player's optional ones, the opponent's optional ones. Each player orders their own
      triggers within a group as they like.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 50
    standing: official
  YGO-8.6:
    text: >-
      Fast effects can be chained only after all the triggers, starting with the player who did not add the last Chain
      Link.
    source: >-
      The Fast Effect Timing pages of Konami and Yugipedia; the community OCG rulebook (ocg-rule.readthedocs.io),
      诱发类效果 (triggers)
    standing: official
  YGO-8.7:
    text: >-
      In the TCG, an optional trigger in the hand takes its normal place among the triggers (YGO-8.5). In the OCG it
      comes after all public triggers, when fast effects are chained (YGO-8.6), although it has Spell Speed 1; phase
      triggers, and "leaves the field" triggers of a card returned to the hand, keep their normal place.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 诱发类效果 (triggers)
    standing: community
  YGO-8.8:
    text: >-
      In one chain, a player may activate only one optional trigger that can Special Summon its own card from the
      hand, even if that card is in the GY.
    source: >-
      The unofficial comprehensive rulebook (laaners.github.io/yugioh_comprehensive_rulebook), section 9.4.3.8; Konami's
      OCG card database, Q&A 9292 and 24006. Verified for the OCG, and assumed for the TCG
    standing: community
  YGO-8.9:
    text: >-
      A mandatory trigger activates even if it can do nothing. All the mandatory Quick Effects that answer one
      activation join the chain, and only the first can negate it.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 基本用语 (terms); Konami's OCG card database, Q&A 6350
    standing: community
  YGO-8.10:
    text: >-
      An optional "When ... you can" trigger misses the timing unless its event was the last thing to happen. So it is
      missed if the event was a cost, was a Tribute or material for a Summon, happened at Chain Link 2 or higher, or
      was followed by a later step of the same effect.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 诱发类效果 (triggers)
    standing: community
  YGO-8.11:
    text: >-
      "If" triggers and mandatory triggers never miss the timing. A Chain Link whose activation was negated does not
      count as something that happened later.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 诱发类效果 (triggers)
    standing: community
  YGO-8.12:
    text: >-
      Under the 2020 rules, a trigger is lost if its card changes location before it can be activated. Under Master
      Rule 4 it is still activated.
    source: >-
      The 2021 TCG rules update (ygorganization.com/2021-rules-update), item 2; the community OCG rulebook
      (ocg-rule.readthedocs.io), the 2020 rule changes
    standing: official
  YGO-8.13:
    text: >-
      A monster that is now face-down on the field, banished face-down, in the Deck, or face-down in the Extra Deck
      cannot activate its trigger, unless its text says so. Under Master Rule 4, a monster that was returned to the
      Extra Deck still can.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 51; the community OCG rulebook (ocg-rule.readthedocs.io), 诱发类效果
      (triggers) and the 2020 rule changes. Verified for the OCG, and assumed for the TCG
    standing: community
  YGO-8.14:
    text: >-
      A card on the field, in the GY or banished can use its trigger only if it was there when the event happened, or
      got there by that event. One that reaches the GY along with other cards does not see them go. A card in the hand
      may have arrived later in the same chain.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 诱发类效果 (triggers); Konami's Q&As 6502 and 15578
    standing: community
  YGO-8.15:
    text: >-
      Monster triggers that are set for a phase each start a chain of their own, once, the turn player's first. The
      phase cannot end until the mandatory ones are done.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 诱发类效果 (triggers) and 优先权 (priority)
    standing: community
  YGO-8.16:
    text: >-
      There is a chance to negate a Summon before it succeeds, but only if it is made outside a chain, or "immediately
      after" Chain Link 1 resolves. A Summon made by a resolving effect gives no such chance.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 不入连锁的特殊召唤 (Summon procedures); the unofficial
      comprehensive rulebook (laaners.github.io/yugioh_comprehensive_rulebook), section 3.5
    standing: community
  YGO-8.17:
    text: >-
      A monster whose Normal or Special Summon is negated was never on the field; it goes to the GY, and its materials
      are lost. A monster whose Flip Summon is negated was on the field.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 无效 (negation); the unofficial comprehensive rulebook
      (laaners.github.io/yugioh_comprehensive_rulebook), section 3.5
    standing: community
  YGO-8.18:
    text: >-
      A response to a Summon needs a successful Summon that was the last thing to happen.
      It fits only in the first chain after that Summon.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 基本用语 (terms) and 诱发类效果 (triggers)
    standing: community
  YGO-8.19:
    text: >-
      Triggers that are set for the start or the end of the Battle Phase each start a chain of their own. A player
      orders them with their other effects that are due then, and the turn player's come first.
    source: >-
      Konami's OCG card database, Q&A 20200; Konami's Q&A 11172
    standing: official

Reading card text:
  YGO-9.1:
    text: >-
      Where a card's text contradicts these rules, the card's text wins.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 50; a Chinese primer of the official rules (2018), on card text
      against the rules
    standing: official
  YGO-9.2:
    text: >-
      An effect that says something "cannot" be done wins over one that permits or requires it. A ban on what a player
      may do binds the player who is to do it, whoever's effect it is.
    source: >-
      The unofficial comprehensive rulebook (laaners.github.io/yugioh_comprehensive_rulebook), section 10.16; Konami's
      OCG card database, Q&A 6294, 8592, 9232, 13608, 14632 and 22906
    standing: community
  YGO-9.3:
    text: >-
      A monster has a name (which decides its archetypes), an Attribute, a Type, ATK and DEF, and usually a Level from
      1 to 12; a Normal Monster's text has no effect. The icon on a Spell or Trap gives its kind.
    source: >-
      Konami's TCG rulebook (Link-era edition), pages 6 and 7; a Chinese primer of the official rules (2018), on the
      cards; Konami's OCG card database, Q&A 6348, 11928, 22878 and 23798, on changed names
    standing: official
  YGO-9.4:
    text: >-
      Card text reads "condition: cost and targets; resolution". A monster effect with neither a colon nor a semicolon
      does not start a chain. If it changes LP each time that something happens, it waits until the resolving effect is
      over, and applies only if its card is still face-up.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 52; Konami's Problem-Solving Card Text, part 4; Konami's Q&A 12738
    standing: official
  YGO-9.5:
    text: >-
      An effect's activation conditions are checked only when it is activated, not again when it resolves.
    source: >-
      Konami's Problem-Solving Card Text, part 4
    standing: official
  YGO-9.6:
    text: >-
      An optional effect cannot be activated unless its required parts could be carried out at that moment. One that
      returns cards to the Deck and then draws needs a card in the Deck already.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 特定效果的处理方法 (particular effects); Konami's OCG card database,
      Q&A 12356, 17358, 22100, 15192 and 20132
    standing: community
  YGO-9.7:
    text: >-
      Costs are paid in full at activation, are not effects, and are never refunded. A cost that sends a card to the
      GY needs a card that would really arrive there, but a plain "discard" does not.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 54; the community OCG rulebook (ocg-rule.readthedocs.io), 基本用语
      (terms)
    standing: official
  YGO-9.8:
    text: >-
      An effect is activated in the place where its card was before the cost was paid.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 诱发类效果 (triggers)
    standing: community
  YGO-9.9:
    text: >-
      An effect targets only if it says "target", and its targets are fixed at activation, among cards on the field,
      in a GY or banished. All other choices are made at resolution.
    source: >-
      The unofficial comprehensive rulebook (laaners.github.io/yugioh_comprehensive_rulebook), section 9.2.5
    standing: community
  YGO-9.10:
    text: >-
      At resolution, a card called "that target" must still meet the targeting requirements, but one called "it" need
      not. A resolution that itself says "both", "all" or a number needs every target; any other applies to the
      targets that are left.
    source: >-
      Konami's Problem-Solving Card Text, part 4; the community OCG rulebook (ocg-rule.readthedocs.io), 特定效果的处理方法
      (particular effects)
    standing: official
  YGO-9.11:
    text: >-
      In "A, then B", B happens only if A did, and happens after it. Where each player draws and then does something,
      one who could not draw does not do it.
    source: >-
      Konami's Problem-Solving Card Text, part 7; Demystifying Rulings, part 5, and the r/Yugioh101 article on
      conjunctions; Konami's OCG card database, Q&A 21860
    standing: community
  YGO-9.12:
    text: >-
      In "A, and if you do, B", B happens only if A did, and the two count as happening together.
    source: >-
      Konami's Problem-Solving Card Text, part 7; Demystifying Rulings, part 5, and the r/Yugioh101 article on
      conjunctions; Konami's Q&As 13944 and 16382
    standing: community
  YGO-9.13:
    text: >-
      In "A, also B", neither part depends on the other, and they count as happening together. With "also, after
      that", B happens later.
    source: >-
      Konami's Problem-Solving Card Text, part 7; Demystifying Rulings, part 5, and the r/Yugioh101 article on
      conjunctions
    standing: community
  YGO-9.14:
    text: >-
      In "A and B", the two parts happen together, and either both are done or neither is.
    source: >-
      Konami's Problem-Solving Card Text, part 7; Demystifying Rulings, part 5, and the r/Yugioh101 article on
      conjunctions
    standing: community
  YGO-9.15:
    text: >-
      A plain "once per turn" applies to each copy of the card separately. It is reset if the card leaves the field or
      is turned face-down, but not by a change of control.
    source: >-
      The unofficial comprehensive rulebook (laaners.github.io/yugioh_comprehensive_rulebook), section 9.5.1
    standing: community
  YGO-9.16:
    text: >-
      A limit that lets you "only use" an effect of a named card once per turn applies to each player, across all
      copies with that name. The use is spent even if it is negated.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 卡片·效果的发动 (activation) and 基本用语 (terms)
    standing: community
  YGO-9.17:
    text: >-
      A limit that lets you "only activate 1" of a named card per turn is not spent if the activation is negated.
    source: >-
      The unofficial comprehensive rulebook (laaners.github.io/yugioh_comprehensive_rulebook), section 9.5.1
    standing: community
  YGO-9.18:
    text: >-
      A restriction for "the turn you activate this" covers the whole turn, including what you did earlier in it.
      Negating the activation lifts it, but negating only the effect does not.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 誓约 (oaths)
    standing: community
  YGO-9.19:
    text: >-
      A Chain Link whose activation is negated does not resolve: a Spell or Trap Card negated this way no longer
      counts as on the field, and goes to the GY when the chain ends unless it is moved sooner. If only the activation
      of an effect is negated, its card stays where it is.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 无效 (negation)
    standing: community
  YGO-9.20:
    text: >-
      An effect that is being negated can still be activated and paid for, but does nothing when it resolves. Effects
      that have already resolved are not undone.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 无效 (negation)
    standing: community
  YGO-9.21:
    text: >-
      Continuous negation of monsters on the field stops a Chain Link only if that monster has stayed on the field and
      is face-up when the link resolves. One that goes by its zone or card type, and does not say "face-up", stops it
      face-down too.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 无效 (negation); Konami's OCG card database, Q&A 22008, 22552
    standing: community
  YGO-9.22:
    text: >-
      One-time negation still stops an effect that the monster activated on the field if the
      monster then leaves. It does not if the monster is turned face-down.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 无效 (negation)
    standing: community
  YGO-9.23:
    text: >-
      Negation by name applies wherever the card is. Negation of all Spells or Traps
      on the field stops Chain Links activated on the field even if their card has left.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 无效 (negation)
    standing: community
  YGO-9.24:
    text: >-
      A Chain Link "includes an effect that" does something if it could do that thing, even where that part is optional.
      A part that its cost has ruled out does not count. Nor does one that the materials of its Summon have ruled out.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 卡片·效果的发动 (activation); Konami's OCG card database, Q&A
      10690, 23240
    standing: community
  YGO-9.25:
    text: >-
      Continuous effects use no chain, and apply for as long as their source is face-up, even in the middle of a
      chain. If two would negate each other, the one that applied first wins.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 9; the unofficial comprehensive rulebook
      (laaners.github.io/yugioh_comprehensive_rulebook), section 9.4.1.1; Konami's OCG card database, Q&A 12666, 13506
    standing: official
  YGO-9.26:
    text: >-
      Once it has resolved, a lingering effect lasts for its stated time, whatever happens to the card that made it.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 无效 (negation) and 连锁基础 (chains)
    standing: community
  YGO-9.27:
    text: >-
      A card that is "unaffected" ignores the effects named, but not costs, Summon procedures, effects on players, or
      one-time effects that were already applied to it. It can still be targeted, and an effect that only watches it
      still works. An immunity goes by a face-up monster's values as each part of its effect applies. An immunity that
      begins with a battle does not begin for a monster that is negated by then. A ban on activating the effects of a
      whole group of monsters is an effect on the player.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 卡片的抗性 (immunity) and 基本用语 (terms); Konami's OCG card
      database, Q&A 18234, 13908, 16586, 21816 and 11302
    standing: community
  YGO-9.28:
    text: >-
      "Cannot be targeted" only stops a card from being chosen at activation. Gaining that protection after being
      targeted does not help. It binds the player who would target, so it also guards a card that is unaffected by it.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 基本用语 (terms); Konami's OCG card database, Q&A 10702
    standing: community
  YGO-9.29:
    text: >-
      "Cannot be destroyed" protects only against the cause that it names. It does not stop the card from being
      Tributed, sent away, banished or destroyed by the rules.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 52; the community OCG rulebook (ocg-rule.readthedocs.io), 卡片的抗性
      (immunity)
    standing: official
  YGO-9.30:
    text: >-
      An "instead" effect uses no chain, and the event that it replaces never happens. The substitute must be
      possible, and an optional one cannot use a card that is itself being destroyed. Nothing takes the place of a
      card that is destroyed in place of another.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 卡片的抗性 (immunity); Konami's Q&As 10494 and 18276; Konami's
      OCG card database, Q&A 7418, 8220, 23992
    standing: community
  YGO-9.31:
    text: >-
      While a player can control only 1 Type or Attribute, a face-up Summon of another is illegal even if it would use
      up their monsters, and any excess monsters are sent to the GY. A player with no face-up monster may Summon
      several kinds at once, and then keeps one kind. The monster counts as what it is before the Summon.
    source: >-
      Konami's Rivalry of Warlords FAQ; the community OCG rulebook (ocg-rule.readthedocs.io), 只能有○○存在 (control
      limits); Konami's Q&As 10788 and 23812
    standing: official
  YGO-9.32:
    text: >-
      Gains and losses of ATK or DEF are added to the current value, which cannot go below 0. A halved value is
      rounded up.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 攻守计算 (ATK and DEF); the unofficial comprehensive rulebook
      (laaners.github.io/yugioh_comprehensive_rulebook), section 7.6
    standing: community
  YGO-9.33:
    text: >-
      An activated effect that halves or doubles ATK or DEF, or says what it "becomes", fixes the value and hides
      earlier changes, while later changes are added on top. When it ends, only the continuous ones among the earlier
      changes return.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 攻守计算 (ATK and DEF); the unofficial comprehensive rulebook
      (laaners.github.io/yugioh_comprehensive_rulebook), section 10.4.1; Konami's OCG card database, Q&A 10336
    standing: community
  YGO-9.34:
    text: >-
      A continuous effect that says what ATK or DEF "becomes" sets the value and suspends earlier changes made by
      activated effects. Continuous gains and losses are then applied again on top.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 攻守计算 (ATK and DEF); the unofficial comprehensive rulebook
      (laaners.github.io/yugioh_comprehensive_rulebook), section 10.4.1
    standing: community
  YGO-9.35:
    text: >-
      Changing a monster's original ATK or DEF gives it a new base value, to which all gains and losses are applied
      again, as is a continuous doubling or halving. A printed "?" counts as 0 on the field, and as unknown anywhere
      else.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 攻守计算 (ATK and DEF); Konami's Q&As 13056 and 19234
    standing: community
  YGO-9.36:
    text: >-
      "Destroyed by your opponent's card" includes being destroyed by battle. "Destroyed by a card effect" does not.
    source: >-
      The plain meaning of the card wording, with which the EDOPro simulator agrees
    standing: default
  YGO-9.37:
    text: >-
      A card's effect is carried out as its text says. Counters, declared names and excavated cards are handled as
      that text directs.
    source: >-
      This program's default, where no numbered rule says more than the card does
    standing: default
  YGO-9.38:
    text: >-
      A Deck is shuffled once it has been searched or a card is shuffled into it. Each card then taken or seen from its
      top is a matter of chance, which `random` may name. The rest is reported in its listed order.
    source: >-
      This program's way of showing a shuffled Deck
    standing: default
  YGO-9.39:
    text: >-
      If a monster's effect could change only its own ATK, DEF, Level or Attribute, the change ends once its effects are
      negated, and does not come back. A value that was fixed with "becomes" as the effect Summoned it stays. Counters
      that a card can hold only by its own effects are removed once those effects are negated. A Pendulum Scale that a
      card's own effect changed goes back likewise.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 攻守计算 (ATK and DEF); Konami's Q&As 13438 and 18544; Konami's
      OCG card database, Q&A 13594, 15338, 21338, 12954
    standing: community
  YGO-9.60:
    text: >-
      An effect that applies another card's effect does not pay that card's cost or use up its limits. If the applied
      effect targets, the targets are chosen as the applying effect is activated.
    source: The texts of such cards; plays recorded from EDOPro's core
    standing: community
  YGO-9.61:
    text: >-
      When an activated effect is changed into another, its link still resolves for its own user, and does only what
      the new text says. A Spell or Trap Card whose activation was changed so does not stay on the field.
    source: The texts of such cards; plays recorded from EDOPro's core
    standing: community
  YGO-9.40:
    text: >-
      A card that is to be banished when it leaves the field is banished face-up, wherever else an effect would put it.
    source: >-
      Konami's OCG card database, Q&A 10670
    standing: official
  YGO-9.41:
    text: >-
      When an effect Summons a monster and says that it later leaves the field, that applies from the Summon. The
      monster leaves even if it is unaffected by the effect.
    source: >-
      Konami's OCG card database, Q&A 9053 and 14278
    standing: official
  YGO-9.42:
    text: >-
      An effect may be activated targeting a card that is unaffected by it. It then does nothing to that card, nor
      anything that depends on that.
    source: >-
      Konami's OCG card database, Q&A 12847
    standing: official
  YGO-9.43:
    text: >-
      An effect that Summons needs a free zone to be activated, unless its cost or an earlier part frees one. The cost
      or the target must then be a card that does.
    source: >-
      Konami's OCG card database, Q&A 6773 and 13904
    standing: official
  YGO-9.44:
    text: >-
      A Summon that follows an earlier part of its effect must be possible at activation, judged with the targets that
      are picked and the monsters that are then on the field. Where two parts pick among the same cards, the first must
      leave one for the second. Monsters that are to be materials are not Summoned if no second Summon could follow. A
      card that the earlier part is to destroy does not count as being in the GY. A monster that is picked to be
      material must be one with which the second Summon can be made.
    source: >-
      Konami's OCG card database, Q&A 8772, 12166, 20676, 21658, 22082 and 23222
    standing: official
  YGO-9.45:
    text: >-
      While you control a face-up card of which you can only control 1, you cannot Summon another face-up, nor activate
      an effect that could only do so. That holds even if the first is negated, since the second has the same text.
      One that comes in another way is destroyed.
    source: >-
      Konami's OCG card database, Q&A 13394, 13682 and 17228
    standing: official
  YGO-9.46:
    text: >-
      A card that has just been paid as the cost may be the target, but only if the effect could have been activated
      without it.
    source: >-
      Konami's OCG card database, Q&A 17396 and 19574
    standing: official
  YGO-9.47:
    text: >-
      An optional effect cannot be activated if it would change nothing: no LP, no value that a card does not have
      already, and no permission or protection that is new. Nor can one that serves only this turn's battles, if there
      will be none.
    source: >-
      Konami's OCG card database, Q&A 13522, 12842, 14240, 14162, 14850, 16112, 16582, 20262, 20422, 20660 and 22306;
      plays recorded from EDOPro's core
    standing: community
  YGO-9.48:
    text: >-
      Wording from before colons and semicolons does not show whether a condition must still hold as the effect
      resolves. Unless the card is defined from its rulings, the ruling asks. A value that a card takes for damage
      calculation only replaces every other change.
    source: >-
      Konami's OCG card database, Q&A 10629 and 6285
    standing: official
  YGO-9.49:
    text: >-
      An excavated card that is to be added to the hand goes to the GY while cards cannot be added from the Deck.
    source: >-
      Konami's OCG card database, Q&A 6864 and 19884
    standing: official
  YGO-9.50:
    text: >-
      An effect that opens by sending its own card to the GY, and depends on that, cannot be activated while the card
      would go elsewhere.
    source: >-
      Konami's OCG card database, Q&A 18516
    standing: official
  YGO-9.51:
    text: >-
      A monster that was Summoned to be destroyed or banished in the End Phase, and stays on the field, is so in each
      later End Phase, unless the text names the turn.
    source: >-
      Konami's OCG card database, Q&A 12636, 13528, 14208, 14306 and 22452
    standing: official
  YGO-9.52:
    text: >-
      An activation that was negated does not set off the triggers that follow an activation.
    source: >-
      Konami's OCG card database, Q&A 8606 and 22300
    standing: official
  YGO-9.80:
    text: >-
      If several effects would each save a card from destruction once, they all apply to the same destruction and are
      all used up.
    source: >-
      Konami's OCG card database, Q&A 19800
    standing: official

Special Summons:
  YGO-10.1:
    text: >-
      There is no limit on Special Summons, whether by a procedure (which starts no chain) or by an effect. The
      monster arrives in face-up Attack or Defense Position.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 25; a Chinese primer of the official rules (2018), on Special
      Summons
    standing: official
  YGO-10.2:
    text: >-
      Extra Deck monsters, Ritual Monsters and monsters that "must first be" Summoned in a certain way cannot be
      Special Summoned from the GY or from banishment unless they were properly Summoned first. This holds even for
      effects that ignore Summoning conditions.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 25; the community OCG rulebook (ocg-rule.readthedocs.io), 苏生限制
      (revival)
    standing: official
  YGO-10.3:
    text: >-
      A negated Summon is not a proper Summon, and a monster stops counting as properly Summoned once it is in the
      hand, the Deck or face-down in the Extra Deck. A monster that "must be" Summoned in a certain way can be
      Summoned in no other.
    source: >-
      The community OCG rulebook (ocg-rule.readthedocs.io), 苏生限制 (revival)
    standing: community
  YGO-10.4:
    text: >-
      Under the 2020 rules, limits on how often or what you may Summon count only successful Summons. Under Master
      Rule 4, negated Summons count too. Ignoring Summoning conditions does not lift such a limit.
    source: >-
      Konami's OCG card database, Q&A 7100;
      The 2021 TCG rules update (ygorganization.com/2021-rules-update), item 3; the community OCG rulebook
      (ocg-rule.readthedocs.io), the 2020 rule changes
    standing: official
  YGO-10.5:
    text: >-
      Under the 2020 rules, Link Monsters and face-up Pendulum Monsters Summoned from the Extra Deck need an Extra
      Monster Zone or a zone that a Link Monster points to, while other monsters may also use any Main Monster Zone.
      Under Master Rule 4, every monster Summoned from the Extra Deck needs such a zone.
    source: >-
      The 2021 TCG rules update (ygorganization.com/2021-rules-update), item 1; the community OCG rulebook
      (ocg-rule.readthedocs.io), the 2020 rule changes
    standing: official
  YGO-10.6:
    text: >-
      To Link Summon, send face-up monsters that you control to the GY. They must meet the Link Monster's material
      line, and count for exactly its Link Rating.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 13; a Chinese primer of the official rules (2018), on Link
      Summons
    standing: official
  YGO-10.7:
    text: >-
      A Link Monster used as Link Material counts as either 1 or its full Link Rating. For the material line it is
      still one monster.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 15; a Chinese primer of the official rules (2018), on Link
      Summons
    standing: official
  YGO-10.8:
    text: >-
      A Link Monster has no Level and no DEF, and can never be in Defense Position or face-down. Its Link Rating is
      its number of arrows.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 15; a Chinese primer of the official rules (2018), on Link
      Summons
    standing: official
  YGO-10.9:
    text: >-
      Link Arrows point to adjacent zones on either player's field. A monster is "linked" if it points to another or
      is pointed to, and two monsters that point to each other are "co-linked".
    source: >-
      Konami's TCG rulebook (Link-era edition), pages 12 and 14; a Chinese primer of the official rules (2018), on Link
      Summons
    standing: official
  YGO-10.10:
    text: >-
      You may use the second Extra Monster Zone for a Link Monster that completes a path of co-linked monsters between
      the two Extra Monster Zones. This is an Extra Link.
    source: >-
      A Chinese primer of the official rules (2018), on Link Summons; the community OCG rulebook
      (ocg-rule.readthedocs.io), the 2017 rule changes
    standing: official
  YGO-10.11:
    text: >-
      A Pendulum Monster can be activated in a Pendulum Zone, but never Set there. It stays there as a Spell, with
      only its Pendulum Effect and its Pendulum Scale.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 16; a Chinese primer of the official rules (2018), on Pendulum
      Summons and the zones
    standing: official
  YGO-10.12:
    text: >-
      With a card in each of your Pendulum Zones, you may Pendulum Summon, all at once, any monsters in your hand and
      face-up Pendulum Monsters in your Extra Deck whose Levels lie strictly between the two Scales. You may do this
      once per turn, and a negated Pendulum Summon counts.
    source: >-
      A Chinese primer of the official rules (2018), on Pendulum Summons; the community OCG rulebook
      (ocg-rule.readthedocs.io), 无效 (negation)
    standing: official
  YGO-10.13:
    text: >-
      A Pendulum Card that would go from the field to the GY goes face-up to the Extra Deck instead, outside the
      15-card limit, unless an effect banishes it instead (one that covers only monsters spares the Pendulum Zones).
      If its Summon is negated, or it is detached as Xyz Material, it does go to the GY.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 17; a Chinese primer of the official rules (2018), on Pendulum
      Summons; the unofficial comprehensive rulebook (laaners.github.io/yugioh_comprehensive_rulebook), section 10.2
    standing: official
  YGO-10.14:
    text: >-
      To Xyz Summon, stack face-up monsters that you control, which meet the material line and are not Tokens, under
      the Xyz Monster. An Xyz Monster has a Rank and no Level.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 19; a Chinese primer of the official rules (2018), on Xyz Summons
    standing: official
  YGO-10.15:
    text: >-
      Xyz Materials are not cards on the field. When they are detached (you pick which) or their monster leaves, they
      go to the GY, but do not count as sent from the field. An effect may attach other cards to an Xyz Monster.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 51; a Chinese primer of the official rules (2018), on Xyz Summons
    standing: official
  YGO-10.16:
    text: >-
      To Synchro Summon, send 1 Tuner and 1 or more non-Tuners that you control face-up to the GY. They must meet the
      material line, and their Levels must add up to exactly the Synchro Monster's Level.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 21; a Chinese primer of the official rules (2018), on Synchro
      Summons
    standing: official
  YGO-10.17:
    text: >-
      A Fusion Summon is made by a resolving effect, using the Fusion Monster's listed materials from the places that
      the effect names. The materials normally go to the GY.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 22; a Chinese primer of the official rules (2018), on Fusion
      Summons
    standing: official
  YGO-10.18:
    text: >-
      Contact Fusion is a Summon procedure that starts no chain, and is not a Fusion Summon. Effects that Fusion
      Summon cannot Summon such a monster. The monsters that it uses are Fusion Material.
    source: >-
      A Chinese primer of the official rules (2018), on Fusion Summons; the unofficial comprehensive rulebook
      (laaners.github.io/yugioh_comprehensive_rulebook), section 2.5.2; Konami's OCG card database, Q&A 13762 and 23266
    standing: official
  YGO-10.19:
    text: >-
      As a Ritual Spell resolves, you Tribute monsters from your hand or field to meet its Level total (exactly or at
      least, as it says), with no Tribute that is not needed. The Ritual Monster is then Summoned from the hand to a
      Main Monster Zone.
    source: >-
      A Chinese primer of the official rules (2018), on Ritual Summons; the unofficial comprehensive rulebook
      (laaners.github.io/yugioh_comprehensive_rulebook), section 2.4.1
    standing: official
  YGO-10.20:
    text: >-
      Tokens are Normal Monsters that cease to exist when they leave the field. They can never be face-down, and
      cannot pay a cost that must reach the GY, the hand or the Deck.
    source: >-
      Konami's TCG rulebook (Link-era edition), page 49; the community OCG rulebook (ocg-rule.readthedocs.io), 基本用语
      (terms); Konami's OCG card database, Q&A 21364
    standing: official
  YGO-10.21:
    text: >-
      Material can be attached to an Xyz Monster that has been turned face-down.
    source: >-
      Konami's OCG card database, Q&A 13119
    standing: official
  YGO-10.22:
    text: >-
      Each monster that one effect Special Summons has a battle position of its own, which its player picks unless the
      effect names one.
    source: >-
      Konami's TCG rulebook (Link-era edition), on Special Summons, which leaves the position to the player
    standing: official
  YGO-10.23:
    text: >-
      An effect can Special Summon a Ritual Monster from the hand or Deck only if it asks for a Ritual Monster or for
      that card by name, or ignores Summoning conditions. That is no proper Summon.
    source: >-
      The texts of such cards; plays recorded from EDOPro's core
    standing: community
  YGO-10.30:
    text: >-
      A text may let a card count as something else for one Summon, or be used from a place that the Summon does not
      usually reach. The player chooses whether to use that. A substitute replaces one material that is listed by name,
      and the other materials must be the right ones.
    source: >-
      Konami's Q&A 13384 and 16370; the texts of such cards
    standing: official
  YGO-10.31:
    text: >-
      A Union monster's one effect per turn equips it to a monster that its text names, or Special Summons it while it
      is equipped. It cannot do both in one turn, although it becomes a new card by moving.
    source: >-
      Konami's Q&A 6648 and 19476; the texts of such cards
    standing: community
  YGO-10.40:
    text: >-
      Materials that are transferred to an Xyz Monster were not used for its Summon, and give it no effect for having
      been used.
    source: >-
      Konami's OCG card database, Q&A 23178
    standing: official
  YGO-10.41:
    text: >-
      A monster that must be Fusion Summoned with its listed materials cannot be Summoned by an effect that is only
      treated as a Fusion Summon.
    source: >-
      Konami's OCG card database, Q&A 20240
    standing: official

Tournament policy in the TCG:
  YGO-P1:
    uncited: It is about repairing a game, and is given under Repair.
    text: >-
      If the facts can be established, repair the game: rewind to the illegal action or the missed mandatory effect,
      even if hidden cards have been seen since. A partial repair counts. A game state that is too far back to repair,
      and gave the player most at fault no significant advantage, is accepted as it stands. Any other is irreparable,
      and a Duel is never restarted. For penalties, read the section.
    source: >-
      KDE-E Infractions and Penalties Policy v2.2 (6 March 2023), section II.F. A later edition, v2.3, exists and was
      not read
    standing: official
  YGO-P2:
    uncited: It is about an infraction, and not about play.
    text: >-
      Extra cards that were drawn are shown and put back, if they can be identified. For cards that cannot be, and for
      penalties, read the section.
    source: >-
      KDE-E Infractions and Penalties Policy v2.2 (6 March 2023), section IV.E. A later edition, v2.3, exists and was
      not read
    standing: official
  YGO-P3:
    text: >-
      A player shows a voluntary loop once, and names how often it is repeated. A loop of mandatory effects is played
      out if it leads to a win. Otherwise the judge sends the card that mainly causes it to the GY; of several, the
      one activated last.
    source: >-
      KDE-E Tournament Policy v2.3 (20 September 2024), on loops (IV.N; IV.O in its contents). A later edition, KDE-US
      v2.5, exists and was not read
    standing: official
