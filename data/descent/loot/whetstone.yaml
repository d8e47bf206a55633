# The scarce upgrade. It has no `found`: each level, or its boss, is given one. The limit makes her spread them.
items:
  whetstone:
    glyph: "?"
    colour: orange
    price: 160
    numbers: {most: 4}
    fits:
      with: [weapon, armour, ring, wand]
      if: item.base_upgrade < most
    on_item:
      - set: {item.upgrade: item.base_upgrade + 1}
