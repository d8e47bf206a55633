effects:
  my_chill:
    turns: 2
    stacking: stack
    max_stacks: 3
    modifiers:
      agility: -2 * stacks
