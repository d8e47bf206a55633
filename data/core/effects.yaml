# The effects that every game has. Those with a `class` are in src/cruor/rules/classic_effects.py.
effects:
  bleed:
    class: BleedEffect
    stacking: stack
    max_stacks: 5
    turns: 3
    tags: [harmful, damaging]
    flags: [dripping, no_recovery]

  poison:
    class: PoisonEffect
    max_stacks: 1
    turns: 5
    tags: [harmful, damaging]
    flags: [no_recovery]
    background: "#50b432"

  burn:
    max_stacks: 1
    turns: 3
    tags: [harmful, damaging, fire]
    background: "#ff9b28"
    on_turn:
      - damage: stacks * power

  regen:
    max_stacks: 1
    turns: 3
    tags: [helpful]
    on_turn:
      - heal: {amount: power, message: fx.tick.regen}

  stun:
    class: StunEffect
    stacking: ignore
    max_stacks: 1
    turns: 1
    tags: [harmful]
    flags: [cannot_act]

  rage:
    class: RageEffect
    max_stacks: 1
    turns: 5
    tags: [helpful]
    variables: {defense_lost: 2}

  shield:
    class: ShieldEffect
    max_stacks: 1
    turns: 4
    tags: [helpful]

  chill:
    class: ChillEffect
    stacking: stack
    max_stacks: 3
    turns: 5
    tags: [harmful, cold]
    variables: {agility_lost: 2}

  dodge:
    max_stacks: 1
    turns: 3
    tags: [helpful]
    modifiers:
      dodge: 30 * power

  weak:
    max_stacks: 1
    turns: 6
    tags: [harmful]
    modifiers:
      strength: -2 * power
      defense: -1 * power

  fury:
    max_stacks: 1
    turns: 999
    tags: [helpful]
    modifiers:
      strength: 3 * power
      agility: 3 * power
