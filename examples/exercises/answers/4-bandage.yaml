items:
  my_bandage:
    on_use:
      - remove: bleed
      - apply: {effect: regen, turns: 3, power: 2}
