# yaml-language-server: $schema=cruor.schema.json

items:
  gold_piece: {glyph: $, colour: yellow, tags: [money]}   # With this tag, it counts as gold.

  # Gear has a slot, and adds its stats while it is worn.
  short_sword: {glyph: ")", colour: grey, slot: weapon, stats: {weapon: 4}}
  long_sword: {glyph: ")", colour: cyan, slot: weapon, stats: {weapon: 7}, found: {2: 4, 3: 4}}
  leather_coat: {glyph: "[", colour: brown, slot: armour, stats: {defense: 1}}
  mail_shirt: {glyph: "[", colour: cyan, slot: armour, stats: {defense: 2}, found: {2: 3, 3: 4}}

  healing_potion:
    glyph: "!"
    colour: pink
    found: {1: 10, 2: 10, 3: 10}   # For each depth, how common it is there.
    tags: [healing]                # This tells the bots to drink it when they are in danger.
    on_use:
      - heal: 20

  fire_scroll:
    glyph: "?"
    colour: orange
    found: {1: 6, 2: 6, 3: 6}
    when: distance(other) <= 3     # This tells the bots when it is worth reading.
    on_use:
      - apply: {effect: burn, power: 4}
        to: {radius: 3, side: enemies}

text:
  en:
    use.item.healing_potion: "{name} drinks {item:a_object}."
    use.item.fire_scroll: "{name} reads {item:a_object}."
