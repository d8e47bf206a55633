abilities:
  onrush:
    mana: 1
    cooldown: 10
    range: 4
    numbers: &onrush {bonus: 3}
    when: distance(other) > 1 and not cannot_move
    on_use:
      - {push: {cells: -3, away_from: other}, to: bearer}
      - {do: [attack: bonus, apply: stun], if: distance(other) == 1}

  rupture:
    mana: 1
    cooldown: 6
    range: 1
    numbers: &rupture {share: 75}
    when: other.stacks_of(bleed) >= 3
    on_use:
      - damage: other.stacks_of(bleed) * strength * share / 100
      - remove: bleed
      - {blood: 1, to: {radius: 1, around: other, cells: true, order: random, at_most: 3}}

effects:
  retaliation:
    <<: &passive {hidden: true, turns: forever}
    on_attacked:
      - attack: {tags: [retaliation]}
        to: other
        if: has(shield) and distance(other) == 1 and not event.has(retaliation)

  burning_rage:
    <<: *passive
    variables: &burning_rage {harm: 2, share: 50}
    resist: {fire: share * has(rage)}
    on_attack:
      - {apply: {effect: burn, power: harm}, to: other, if: event.hit and has(rage)}

  finisher:
    <<: *passive
    variables: &finisher {bonus: 50}
    before_deal_damage:
      - set: {event.amount: event.amount * (1 + bonus / 100)}
        if: event.has(attack) and other.hp * 2 < other.max_hp

talents:
  onrush: {tags: [barbarian_talent], abilities: [onrush], numbers: *onrush}
  rupture: {tags: [barbarian_talent], abilities: [rupture], numbers: *rupture}
  retaliation: {tags: [barbarian_talent], effects: [retaliation]}
  burning_rage: {tags: [barbarian_talent], effects: [burning_rage], numbers: *burning_rage}
  finisher: {tags: [barbarian_talent], effects: [finisher], numbers: *finisher}
