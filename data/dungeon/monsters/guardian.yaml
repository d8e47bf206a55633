game: dungeon

# In stone, it is hard to hurt until it has slammed: step back, then strike.
# In fury, its armour is gone, but the floor burns under a hero who stands still, and it drinks
# the blood around it: keep moving, and fight it in the water.
monsters:
  guardian:
    glyph: G
    colour: pink
    hp: 210
    stats: {strength: 17, weapon: 5, defense: 2, agility: 4}
    immune: [mind, fire]
    effects: [granite]
    abilities: [stone_slam, kindle_floor, drink_blood, drag]
    asleep: 100
    keeps_post: true
    experience: 100
    wins_the_run: true

abilities:
  stone_slam:
    cooldown: 4
    when: has(granite) and distance(other) == 1
    on_use:
      - apply: {effect: winding_up, power: 2 * strength}

  kindle_floor:
    cooldown: 5
    range: 7
    when: has(fury)
    on_use:
      - ground: {add: embers, amount: 2}
        to: {radius: 1, around: other, cells: true, order: random, at_most: 5}
      - ground: {add: embers, amount: 2}

  drink_blood:
    cooldown: 6
    numbers: {reach: 2, healing: 4}
    when: has(fury) and blood_within(reach) >= 2
    on_use:
      - heal: healing * blood_within(reach)
      - clean: true
        to: {radius: reach, cells: true}

  drag:
    cooldown: 8
    range: 7
    when: distance(other) > 2
    on_use:
      - push: -6

effects:
  granite:
    turns: forever
    tags: [helpful]
    variables: {announced: 0}
    modifiers: {defense: 6}
    resist:
      cold: if(has(exposed), 0, 50)
    before_act:
      - do: [say: monster.first_phase, set: {announced: 1}]
        if: not (announced or has(asleep) or has(unaware))
    on_take_damage:
      - if: hp * 2 <= max_hp
        do:
          - remove: {effects: this, quietly: true}
          - say: monster.second_phase
          - apply: fury
