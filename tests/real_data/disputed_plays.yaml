# Recorded plays on which `judge` disagrees with EDOPro's core, and why the core's result is held to be wrong.

- reason: >-
    The core lets a Normal Monster be targeted to have its effects negated. Konami's Q&A 14240 says that it cannot be
    (YGO-9.47).
  plays:
    - 47728740-1a-effect
    - 47728740-1b-effect
    - 74416224-1a-effect
    - 74416224-1b-effect
    - 74416224-1c-effect
    - 74416224-1d-again
- reason: >-
    The core lets an effect that only negates be activated against nothing but Normal Monsters. Q&A 14240 forbids that
    for an effect that targets, and YGO-9.47 extends it to one that does not.
  plays: [22070401-1b-effect, 30604579-1a-effect, 30604579-1b-effect, 30604579-1d-again]
- reason: >-
    The core leaves out a mandatory trigger that has nothing to act on: no target, or no Token. It activates all the
    same (YGO-8.9).
  plays: [32995007-1a-effect, 32995007-1b-effect, 43534808-1a-untriggered]
- reason: Cupid Volley's trigger needs an opponent's card to destroy it. Here its own player's Dark Hole does.
  plays: [11851647-1a-effect, 11851647-1c-effect]
- reason: The core reports 0 ATK and DEF for Time Thief Power Reserve. Its text gives it 1900 and 2500.
  plays: [42620460-1a-effect, 42620460-1b-effect]
- reason: Once Cyclamen has Tributed itself, its player controls no Plant monster, so there is nothing to target.
  plays: [34614910-1b-effect]
- reason: An Equip Spell that is still Set is equipped to nothing, so Disarmament has no Equip Card to destroy.
  plays: [20727787-1a-effect, 20727787-1b-effect]
- reason: The Deck holds no Level 8 Dragon for Dragonic Tactics to Summon, so it cannot be activated.
  plays: [72549351-1b-effect]
- reason: >-
    The core treats Guardian Slime's effect in damage calculation as a trigger, and the play names it so. It is printed
    as a Quick Effect, so `trigger` means the card's search, which finds nothing.
  plays: [15771991-1a-effect, 15771991-1b-effect]
- reason: The core makes Helios Duo Megistus return unasked. The effect is optional, and no action takes it.
  plays: [80887952-1a-effect]
- reason: Hero Ring may target a Warrior on either side of the field. The core overlooks the opponent's.
  plays: [26647858-1c-unmet]
- reason: The core refuses a face-down card as the cost or the target, although the text does not ask for a face-up one.
  plays: [30221870-1d-target, 78794994-1d-cost]
- reason: The core starts a chain for a sentence with no colon or semicolon, which applies without one.
  plays: [60102563-1a-effect, 6903857-1b-effect]
- reason: The core puts the monster that Mannadium Trisukta revives in Defense Position. The text does not say so.
  plays: [21368273-1a-effect, 21368273-1c-effect]
- reason: Orichalcos Shunoros protects Level 4 Normal Monsters on both sides. The core destroys the opponent's.
  plays: [7634581-1b-standing]
- reason: >-
    Revival Rose must be in the GY when the other Plant is destroyed. Here the two are destroyed together (YGO-8.14).
  plays: [12469386-1a-effect, 12469386-1b-effect]
- reason: >-
    The core lets The Fabled Behilmoth discard monsters whose Levels fit no Synchro Monster, although another choice
    would. The player must discard so that the Summon can follow.
  plays: [68897338-1a-effect]
- reason: The core lets Toy Parade be used from the GY in the turn that it was sent there, which its text rules out.
  plays: [92607427-1a-effect]
- reason: >-
    The play blanks the text of Yosen Training Grounds, and the core then lets it hold no counters. Yosenju Kodam asks
    only for a card of that name.
  plays: [23740893-1c-unmet]
- reason: The core lets Wattkey be activated in Main Phase 2, when no attack can follow (YGO-9.47).
  plays: [53193261-1a-effect]
- reason: >-
    The record names Harvest Angel of Doom under `materials` for an effect that places it in the Pendulum Zone, which
    takes no material.
  plays: [31987203-1a-effect]
- reason: >-
    Chaos Emperor, the Dragon of Armageddon goes to the bottom of the Deck when it leaves the field, also by its own
    effect (Konami's Q&A 21916).
  plays: [4538826-1b-effect]
- reason: The core reports 0 ATK and DEF for this Trap Monster. Its text gives it 2000 and 2200.
  plays: [85888377-1a-effect, 85888377-1b-effect, 85888377-1c-effect]
- reason: >-
    The monster begins on the field with no Summon behind it, which its text rules out. Its ATK depends on that Summon,
    so `judge` leaves it open.
  plays: [35405755-1a-effect]
- reason: >-
    The core puts a Special Summoned Chaos Emperor, the Dragon of Armageddon in the Extra Deck when it leaves the field.
    Its text returns it to the bottom of the Deck.
  plays: [4538826-1b-effect]
- reason: >-
    The core lets a Spell Card be activated in the turn in which D/D/D Duo-Dawn King Kali Yuga was Xyz Summoned.
    Q&A 16468 says that it cannot be.
  plays: [15939229-1b-effect, 15939229-1d-again]
- reason: >-
    The core lets a monster that was destroyed together with another card answer that card's destruction from the GY.
    Konami's Q&A 22856 says that it cannot.
  plays: [98506199-1a-effect, 98506199-1c-effect]
- reason: >-
    The core lets Air Armor Ninja target a Level 1 monster. A Level of 1 cannot be reduced (Q&A 12944), and an effect whose
    reduction cannot be applied cannot be activated (Q&A 22100).
  plays: [69023354-1c-effect]
