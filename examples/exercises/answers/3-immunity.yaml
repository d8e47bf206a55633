# `ignore` belongs to the effect, and refuses a second dose. Immunity belongs to the creature, and
# refuses the first one too.
effects:
  hex:
    turns: 5
    stacking: ignore

  ward:
    turns: 5
    immune: [hex]
