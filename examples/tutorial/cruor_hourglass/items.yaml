anchors:
  - &scroll {glyph: "?", tags: [scroll], found: {1: 3, 2: 5, 3: 5, 4: 5, 5: 5, 6: 5}}

items:
  healing_potion:
    glyph: "!"
    colour: pink
    tags: [healing]
    found: {1: 12, 2: 10, 3: 10, 4: 10, 5: 10, 6: 10}
    on_use: [heal: 18]

  lightning_scroll:
    <<: *scroll
    colour: yellow
    when: distance(other) <= 5 and other.hp > 15
    on_use:
      - damage: 20
        to: {radius: 5, side: enemies, in_sight: true, order: nearest, at_most: 1}

  confusion_scroll:
    <<: *scroll
    colour: purple
    aim: enemy
    when: other.hp > 20
    on_use: [apply: confused]

  fireball_scroll:
    <<: *scroll
    colour: orange
    aim: cell
    when: distance(other) > 2 and other.hp > 12
    on_use:
      - damage: {amount: 14, tags: [fire]}
        to: {radius: 2, x: ground.x, y: ground.y, side: everyone, in_sight: true}

  file: {glyph: ")", colour: grey, slot: weapon, stats: {weapon: 3}}
  sword: {glyph: ")", colour: cyan, slot: weapon, stats: {weapon: 8}, found: {2: 3, 3: 5, 4: 4}}
  apron: {glyph: "[", colour: brown, slot: armour, stats: {defense: 1}}
  mail: {glyph: "[", colour: cyan, slot: armour, stats: {defense: 3}, found: {3: 4, 4: 5, 5: 4}}

effects:
  confused:
    turns: 10
    tags: [harmful]
    flags: [cannot_attack]
    before_move:
      - set: {event.dx: "roll(-1, 1)", event.dy: "roll(-1, 1)"}
        if: not event.forced

text:
  en:
    use.item.healing_potion: "{name} drinks {item:a_object}."
    use.item.lightning_scroll: &reads "{name} reads {item:a_object}."
    use.item.confusion_scroll: *reads
    use.item.fireball_scroll: *reads
    fx.on.confused: "{name} loses all sense of direction."
