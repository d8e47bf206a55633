# Leaving without dying: `vanish` takes a monster out of the run, with no corpse, loot or experience.
game: dungeon

effects:
  # Dread, from Shattered Pixel Dungeon. A monster runs at twice its pace. Out of sight and 6 or
  # more cells away it leaves the dungeon, for half its experience. Damage shortens it.
  dread:
    turns: 20
    tags: [harmful, mind]
    flags: [fleeing]
    modifiers:
      move_time: {multiply: 1 / 2}
    on_turn:
      - if: distance(hero) >= 6 and not hero.sees(bearer)
        do:
          - vanish: true
          - set: {hero.experience: hero.experience + experience / 2}
            if: result
    on_take_damage:
      - set: {turns: turns - 5}

  # PrismaticGuard, from Shattered Pixel Dungeon. An image steps out when an enemy is near, and goes
  # back, with the HP that it has left, when none is. It heals slowly while it is away.
  prismatic_guard:
    turns: forever
    tags: [helpful]
    variables: {health: 10}
    label: health
    on_turn:
      - set: {health: "min(health + 0.1, 10)"}
      - to: {radius: 4, side: enemies, in_sight: true}
        if: has(prismatic_guard) and sees(target) and not target.mind(asleep)
        do:
          - to: bearer
            spawn:
              monster: prismatic_image
              side: bearer
              effects: [guarding_image]
              on_spawn:
                - set: {target.hp: health}
                - remove: {effects: this, quietly: true}
  guarding_image:
    turns: forever
    hidden: true
    on_turn:
      - if: not source.enemies_within(8)
        do:
          - apply: {effect: prismatic_guard, variables: {health: hp}}
            to: source
          - vanish: true

  # SuperNovaTracker, from Shattered Pixel Dungeon. It marks a place, and ten turns later explodes
  # there, on all within 8 cells who aren't behind a wall. The level bears it, so that it needs no
  # creature to stand there and leaves nothing behind.
  supernova:
    turns: 10
    stacking: separate
    tags: [fire]
    variables: {column: hero.x, row: hero.y}
    on_turn:
      - ground: {add: nova_glow, amount: 2}
        to: {x: column, y: row, radius: "min(age, 8)", cells: true, in_sight: true}
    on_expire:
      - damage: 30 + 5 * depth
        to: {x: column, y: row, radius: 8, side: everyone, in_sight: true}

terrain:
  nova_glow: {glyph: "*", colour: yellow, max_amount: 2, fades: 1}

items:
  nova_wand:
    found: {3: 2}
    glyph: /
    colour: white
    charges: 1
    aim: cell
    range: 8
    variables: {column: 0, row: 0}
    on_use:
      - set: {item.column: ground.x, item.row: ground.y}
      - apply: {effect: supernova, variables: {column: item.column, row: item.row}}
        to: level

monsters:
  prismatic_image:
    glyph: I
    colour: cyan
    hp: 10
    stats: {strength: 4, agility: 6}
