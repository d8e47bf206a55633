effects:
  my_bleed:
    turns: 3
    stacking: stack
    max_stacks: 5
    on_turn:
      - damage: power
      - blood: power
