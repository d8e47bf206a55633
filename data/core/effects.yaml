# The effects that every game has. Those with a `class` are in src/cruor/rules/effects/classic.py.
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
    turns: 5
    tags: [harmful, damaging]
    flags: [no_recovery]

  burn:
    turns: 3
    tags: [harmful, damaging, fire]
    on_turn:
      - damage: stacks * power

  regen:
    turns: 3
    tags: [helpful]
    on_turn:
      - heal: {amount: power, message: fx.tick.regen}

  stun:
    class: StunEffect
    stacking: ignore
    turns: 1
    tags: [harmful]
    flags: [cannot_act]

  rage:
    class: RageEffect
    turns: 5
    tags: [helpful]
    variables: {defense_lost: 2}

  shield:
    class: ShieldEffect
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
    turns: 3
    tags: [helpful]
    modifiers:
      dodge: 30 * power

  weak:
    turns: 6
    tags: [harmful]
    modifiers:
      strength: -2 * power
      defense: -1 * power

  fury:
    turns: 999
    tags: [helpful]
    modifiers:
      strength: 3 * power
      agility: 3 * power
