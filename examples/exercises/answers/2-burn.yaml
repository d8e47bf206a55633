# Burn deals stacks * power already, so only the way that it repeats has to change.
patch:
  effects:
    burn:
      stacking: stack
      max_stacks: 3
