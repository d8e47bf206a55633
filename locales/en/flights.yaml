# Throwing and aiming.
game: roguelike

text:
  en:
    pack.catches: "{name} catches {items:a_object}."
    refused.no_spot: "Aim at a spot that is in sight."
    refused.needs_creature: "{ability} needs a creature to aim at."
    menu.throw: "Throw what?"
    menu.do.throw: "throw"
    menu.no_missiles: "Nothing in the pack can be thrown."
    aim.keys: "Enter or {key}: fire. Tab or a digit: another target. Arrows: move. Esc."
    aim.move: "Aim with the movement keys, then press Enter or {key}. Esc cancels."
    aim.enemy: "Which enemy ({keys})? Enter: {other:noun}. Tab: the next. Esc."
