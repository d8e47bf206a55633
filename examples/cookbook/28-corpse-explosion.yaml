# Damage all round, on death. After Corpse Explosion, in Slay the Spire.
# "Every enemy" is here the bearer's allies within 20 cells.
effects:
  corpse_explosion:
    turns: forever
    stacking: stack
    tags: [harmful]
    on_death:
      - damage: max_hp * stacks
        to: {radius: 20, side: allies}

tests:
  - name: its allies take its maximum HP, and its killer doesn't
    creature: {hp: 5}
    creatures: {a: {hp: 20}, b: {hp: 30}, c: {hp: 15}}
    steps:
      - {apply: corpse_explosion, to: a, by: hero}
      - {attack: 20, to: a}
      - {expect: {hp: 10}, of: b}
      - {expect: {alive: false}, of: c}
      - expect: {hp: 5}
