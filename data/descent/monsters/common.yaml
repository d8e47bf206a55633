# What the monsters of all regions share.
#
# No fight goes on for ever: summoning and healing cost mana, which a monster doesn't regain in a
# fight, and whatever is summoned gives no experience.
effects:
  # A telegraphed attack. An ability marks some cells with 2 of the terrain `warning`, and gives its
  # user this effect. The hero has one move, in which the marks fade to 1, and then they are struck.
  # For two moves, mark the cells with `early_warning`, and give the effect 3 turns.
  striking:
    turns: 2
    power: 1.5 * strength
    before_act:
      - cancel: true
      - {set: {turns: 0}, if: turns == 1}
    on_gain_effect:
      - {remove: {effects: this, quietly: true}, if: event.has(stun)}
    on_expire:
      - damage: {amount: power, message: monster.struck}
        <<: &marked {to: {radius: 9}, if: target.stands_on(warning) == 1}

  striking_fire:
    like: striking
    power: strength
    on_expire+: [{<<: *marked, apply: {effect: burn, turns: 3, power: strength / 3}}]

  striking_frost:
    like: striking
    on_expire+: [{<<: *marked, apply: chill}]

  # A great effort, which leaves the striker open.
  striking_hard:
    like: striking
    on_expire+: [apply: exposed]

  pouncing:
    like: striking
    variables: {column: x, row: y}
    on_expire+: [teleport: {x: column, y: row, radius: 1}]

  rooted: {hidden: true, turns: forever, flags: [cannot_move]}
  harmless: {hidden: true, turns: forever, flags: [cannot_attack]}

abilities:
  pounce:
    cooldown: 6
    range: 5
    when: distance(other) > 1 and not cannot_move
    on_use:
      - ground: {add: warning, amount: 2}
      - apply: {effect: pouncing, variables: {column: other.x, row: other.y}}
        to: bearer

  # The shapes that bosses strike. Each can be left in one step.
  strike_cross:
    range: 7
    on_use:
      - ground: {add: warning, amount: 2}
        to: {around: other, radius: 2, cells: true}
        if: ground.x == other.x or ground.y == other.y
      - {apply: striking, to: bearer}

  strike_chequer:
    range: 7
    on_use:
      - ground: {add: warning, amount: 2}
        to: {around: other, radius: 2, cells: true}
        if: (ground.x + ground.y + other.x + other.y) % 2 == 0
      - {apply: striking, to: bearer}

  strike_ring:
    on_use:
      - ground: {add: warning, amount: 2}
        to: {radius: 3, cells: true}
        if: abs(ground.x - x) > 1 or abs(ground.y - y) > 1
      - apply: striking

  strike_near:
    on_use:
      - {ground: {add: warning, amount: 2}, to: {radius: 1, cells: true}}
      - apply: striking_hard
