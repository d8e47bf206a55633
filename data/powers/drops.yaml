drops:
  double: {multiply: 2, weight: 16, colour: white}
  quadruple: {multiply: 4, weight: 3, colour: white}

  haste: {effect: haste, weight: 10, colour: orange}
  frenzy: {effect: frenzy, weight: 12, colour: orange}
  ward: {effect: ward, weight: 8, colour: orange}

  rapid: {effect: rapid, weight: 12, colour: purple}
  heavy: {effect: heavy, weight: 12, colour: purple}
  piercing: {effect: piercing, weight: 6, colour: purple}
  triple: {effect: triple, weight: 5, colour: purple}
  incendiary: {effect: incendiary, weight: 6, colour: purple}

# A turn is a second.
effects:
  grace: {turns: 5, tags: [helpful], immune: [not helpful]}

  # Timed boosts.
  haste:
    <<: &boost {tags: [helpful, boost], stacking: extend, max_turns: 30}
    turns: 10
    modifiers: {speed: {multiply: 1.35}}

  frenzy:
    <<: *boost
    turns: 8
    modifiers: {fire_rate: {multiply: 2}}

  ward:
    <<: *boost
    turns: 6
    immune: [shot, touch]

  # Weapon modifiers, which last for the run and work with every weapon.
  rapid:
    <<: &modifier {tags: [helpful, weapon_modifier], turns: forever, stacking: stack}
    max_stacks: 4
    modifiers: {fire_rate: 15 * stacks}

  heavy:
    <<: *modifier
    max_stacks: 4
    modifiers: {firepower: 20 * stacks}

  piercing:
    <<: *modifier
    max_stacks: 3
    modifiers: {pierce: stacks}

  triple:
    <<: *modifier
    max_stacks: 1
    modifiers: {extra_shots: 2, firepower: {multiply: 0.75}}

  incendiary:
    <<: *modifier
    max_stacks: 3
    on_deal_damage:
      - apply: {effect: burn, power: 3 * stacks}
        to: other
        if: event.has(shot)
