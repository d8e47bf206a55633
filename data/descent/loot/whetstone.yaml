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

  # It lets her change to better gear without losing what she has put into the old.
  reforging_kit:
    glyph: "?"
    colour: cyan
    tags: [reforging]
    price: 60
    fits:
      with: [weapon, armour]
      if: not item.worn and if(item.has(weapon), wears(weapon), wears(armour))
    on_item: [reforge: trait]
