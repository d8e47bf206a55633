# The stacks were counted, and shown in the label, but the tick never read them.
effects:
  my_bleed:
    turns: 3
    stacking: stack
    max_stacks: 5
    on_turn:
      - damage: stacks * power
      - blood: stacks * power
