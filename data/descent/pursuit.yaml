# The reason not to rest after every fight. The hero has a head start on a stalker, which the sidebar
# shows. Each round uses up one; seeing new ground and reaching a new depth add to it. So exploring
# pays for itself, and resting or pacing about does not. A stalker gives no experience and no loot,
# and each is stronger than the last.
patch:
  roguelike:
    rules: {effects+: [head_start]}

effects:
  head_start:
    turns: forever
    variables:
      lead: 300
      most: 400
      cells_for_a_round: 3
      for_a_depth: 175
      after_a_stalker: 120
      earned: 0
      deepest: depth
      stalkers: 0
      entrance_x: hero.x
      entrance_y: hero.y
    label: lead
    on_apply: [set: {earned: floor(explored / cells_for_a_round)}]
    on_enter_level:
      - set: {earned: floor(explored / cells_for_a_round), entrance_x: hero.x, entrance_y: hero.y}
      - set: {lead: "min(lead + for_a_depth, most)", deepest: depth}
        if: depth > deepest
    on_turn:
      - set: {lead: lead - 1}
      - set:
          lead: min(lead + (floor(explored / cells_for_a_round) - earned), most)
          earned: floor(explored / cells_for_a_round)
      - {say: pursuit.near, to: hero, if: lead == 40}
      - if: lead <= 0
        do:
          - {say: pursuit.arrives, to: hero}
          # It comes by the way that she came.
          - spawn:
              monster: stalker
              on_spawn:
                - apply: {effect: dogged, stacks: stalkers + 1}
                - set: {target.hp: target.max_hp}
            to: {x: entrance_x, y: entrance_y, radius: 0, cells: true}
          - set: {lead: after_a_stalker, stalkers: stalkers + 1}

  dogged:
    turns: forever
    stacking: stack
    max_stacks: 20
    label: stacks
    modifiers:
      max_hp: {multiply: 0.75 + stacks / 4}
      strength: {multiply: 0.75 + stacks / 4}
    on_turn: [mind: hunting]

monsters:
  stalker:
    glyph: Z
    colour: red
    hp: 16
    stats: {strength: 2, defense: 1, agility: 6}
    tags: [never_elite]
    immune: [mind]
    effects: [winged]
    asleep: 0
    experience: 0
