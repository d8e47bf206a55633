# The reason not to rest after every fight. The hero has a head start on a stalker, which the sidebar
# shows. It falls only while she lingers, so a level's size and layout don't matter, and each new
# depth adds to it. A stalker gives no experience and no loot, and each is stronger than the last.
patch:
  roguelike:
    rules: {effects+: [head_start]}

effects:
  head_start:
    turns: forever
    variables:
      lead: 300
      most: 400
      for_a_depth: 90
      after_a_stalker: 120
      # The rounds since she last saw new ground, dealt damage, lost HP or gained experience.
      idle: 0
      # The idle rounds that are free while she regains HP or mana, and while she doesn't. The second
      # is enough to walk back across a level, but not to wait for a wand.
      grace: 8
      long_grace: 60
      last_explored: explored
      last_hp: hero.hp
      last_experience: hero.experience
      deepest: depth
      stalkers: 0
      entrance_x: hero.x
      entrance_y: hero.y
    label: lead
    on_enter_level:
      - set: {entrance_x: hero.x, entrance_y: hero.y, last_explored: explored}
      - set: {lead: "min(lead + for_a_depth, most)", deepest: depth, idle: 0}
        if: depth > deepest
    watch:
      who: level
      on_deal_damage:
        - {set: {idle: 0}, if: subject.is(hero) and not other.is(hero)}
    on_turn:
      - if: explored > last_explored or hero.hp < last_hp or hero.experience > last_experience
        set: {idle: 0}
        else: [set: {idle: idle + 1}]
      - set: {last_explored: explored, last_hp: hero.hp, last_experience: hero.experience}
      # While she regains only mana, every second round counts.
      - if: >-
          idle > grace and if(hero.hp < hero.max_hp and not hero.no_recovery, 1,
          if(hero.mana < hero.max_mana, idle % 2 == 0, idle > long_grace))
        do:
          - set: {lead: lead - 1}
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
