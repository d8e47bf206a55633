looks:
  wands: [bone, copper, glass, iron, oak]

anchors:
  - &wand
    glyph: /
    colour: cyan
    looks: wands
    tags: [wand]
    found: {1: 1, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2}
    aim: enemy
    range: 7
    charges: 4

items:
  fire_wand:
    <<: *wand
    on_use:
      - shoot: {projectile: flame, on_arrival: [damage: {amount: 3d6, tags: [fire]}, apply: burn]}
  missile_wand:
    <<: *wand
    charges: 3
    recharge: 80
    on_use: [damage: 2d4]
  slowness_wand:
    <<: *wand
    when: other.hp > 20 and not other.has(slowed)
    on_use: [apply: slowed]
  banishing_wand:
    <<: *wand
    when: wounded
    on_use: [teleport: 20]
  polymorph_wand:
    <<: *wand
    when: other.hp > 30
    on_use:
      - become: [bat, kobold, hobgoblin, snake, orc, troll]

projectiles:
  flame: {glyphs: "*", colour: orange, path: straight}

effects:
  slowed: {turns: 20, tags: [harmful], modifiers: {speed: {multiply: 0.5}}}

text:
  en:
    look.item.bone: bone wand
    look.item.copper: copper wand
    look.item.glass: glass wand
    look.item.iron: iron wand
    look.item.oak: oak wand
    fx.on.slowed: "{name} slows down."
    fx.off.slowed: "{name} speeds up."

tests:
  - name: a wand spends a charge, and fire hurts an ice monster twice as much
    creature: {inventory: [fire_wand]}
    creatures: {ice: {monster: ice_monster, hp: 30}}
    steps:
      - dice: {rolls: [2]}
      - {use: fire_wand, to: ice}
      - expect: {inventory: {fire_wand: {charges: 3}}}
      - {expect: {hp: 18, effects: [freezing_touch, burn]}, of: ice}
