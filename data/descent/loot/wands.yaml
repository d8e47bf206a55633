# Wands recharge slowly, so each is good for a fight or two on a level. In each, `step` is what an
# upgrade level adds. Their damage grows with the hero's level, so that an early find stays useful.
anchors:
  - &wand
    glyph: /
    tags: [wand]
    aim: enemy
    range: 6
    charges: 2
    recharge: 120
    price: 120
    found: {1: 1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1, 7: 1, 8: 1, 9: 1, 10: 1}

items:
  wand_of_flame:
    <<: *wand
    colour: orange
    numbers: {harm: 4, step: 4}
    when: other.hp > 12 and distance(other) > 1 and not other.immune(fire)
    on_use:
      - ground: {add: fire, amount: 4}
      - damage: {amount: harm + xp_level + step * item.upgrade, tags: [fire]}
      - apply: {effect: burn, turns: 4, power: 2}

  wand_of_lightning:
    <<: *wand
    colour: yellow
    charges: 3
    numbers: {harm: 4, step: 3, reach: 3}
    when: not other.immune(shock) and (other.hp > 15 or other.has(wet))
    on_use:
      - damage: &shock {amount: harm + xp_level + step * item.upgrade, tags: [shock]}
      - if: other.has(wet)
        do:
          - damage: *shock
            to: {radius: reach, around: other, side: enemies}
            if: target.has(wet)

  wand_of_rain:
    <<: *wand
    colour: blue
    charges: 3
    numbers: {rounds: 3, step: 3}
    when: other.hp > 15 and distance(other) > 1 and not other.has(wet)
    on_use:
      - to: {radius: 1, around: other, cells: true}
        do:
          - ground: {remove: fire, add: water}
          - apply: wet
          - apply: {effect: mired, turns: rounds + step * item.upgrade}

  wand_of_force:
    <<: *wand
    colour: white
    charges: 3
    numbers: {cells: 4, harm: 6, step: 5}
    when: other.hp > 12 and distance(other) <= 2 and not other.has(stun)
    on_use:
      - push: cells
      - if: result < cells
        do:
          - damage: {amount: harm + xp_level + step * item.upgrade, tags: [blunt]}
          - apply: stun

  wand_of_banishing:
    <<: *wand
    colour: cyan
    numbers: {reach: 15, rounds: 4, step: 4}
    when: distance(other) <= 2 and hp * 2 < max_hp and other.hp > 12
    on_use:
      - apply: {effect: blinded, turns: rounds + step * item.upgrade}
      - teleport: reach

  wand_of_charming:
    <<: *wand
    colour: pink
    charges: 1
    numbers: {rounds: 8, step: 6}
    when: enemies_within(6) > 1 and other.hp > 15 and not other.immune(mind)
    on_use:
      - apply: {effect: beguiled, turns: rounds + step * item.upgrade}

  wand_of_webs:
    <<: *wand
    colour: grey
    numbers: {rounds: 4, step: 2}
    when: distance(other) > 1 and other.hp > 15 and not (other.cannot_move or other.immune(web))
    on_use:
      - to: {radius: 1, around: other, side: enemies}
        apply: {effect: webbed, turns: rounds + step * item.upgrade}

  wand_of_draining:
    <<: *wand
    colour: red
    range: 4
    numbers: {harm: 4, step: 3}
    when: max_hp - hp >= 10 and other.hp > 6
    on_use:
      - damage: harm + xp_level + step * item.upgrade
      - {heal: result, to: bearer}

  wand_of_ruin:
    <<: *wand
    colour: green
    numbers: {rounds: 5, step: 3, layers: 2}
    when: other.hp > 25 and distance(other) <= 2 and not other.has(marked)
    on_use:
      - apply: {effect: marked, turns: rounds + step * item.upgrade}
      - apply: {effect: corroded, stacks: layers + item.upgrade}
