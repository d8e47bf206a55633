game: dungeon

# In stone, it is hard to hurt until it has slammed, which it does after three blows, and at once
# after it has dragged someone in: count, step back, then strike.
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
    brain: |
      function haul_in
        return turns_apart >= 2 and use(drag)
      end

      function in_stone
        if haul_in
          blows = 3
        elsif distance(foe) == 1 and blows >= 3 and use(stone_slam)
          blows = 0
        else
          blows = blows + attack
        end
      end

      function in_fury
        if blood_within(2) >= 2 and max_hp - hp >= 8 and use(drink_blood)
          return
        elsif turns_still >= 2 and use(kindle_floor)
          turns_still = 0
        else
          haul_in
        end
      end

      if not foe.visible
        return
      end
      turns_apart = if(distance(foe) > 2, turns_apart + 1, 0)
      turns_still = if(foe.x == last_x and foe.y == last_y, turns_still + 1, 0)
      last_x = foe.x
      last_y = foe.y

      if has(fury)
        in_fury
      else
        if not has_stirred
          say(monster.first_phase)
          has_stirred = 1
        end
        in_stone
      end

abilities:
  stone_slam:
    cooldown: 4
    when: distance(other) == 1
    on_use:
      - apply: {effect: winding_up, power: 2 * strength}

  kindle_floor:
    cooldown: 5
    range: 7
    on_use:
      - ground: {add: embers, amount: 2}
        to: {radius: 1, around: other, cells: true, order: random, at_most: 5}
      - ground: {add: embers, amount: 2}

  drink_blood:
    cooldown: 6
    numbers: {reach: 2, healing: 4}
    when: blood_within(reach) >= 2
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
    modifiers: {defense: 6}
    resist:
      cold: if(has(exposed), 0, 50)
    on_take_damage:
      - if: hp * 2 <= max_hp
        do:
          - remove: {effects: this, quietly: true}
          - say: monster.second_phase
          - apply: fury
