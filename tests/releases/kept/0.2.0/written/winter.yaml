# Winter in Powers: a freezing gun, a blast that the dead leave, and a wave of heavy numbers.
# Play it: cruor play powers --new --mod examples/powers/winter.yaml
game: powers

projectiles:
  icicle:
    glyphs: '|/-\'
    colour: cyan
    path: straight
    on_creature:
      - apply: frostbound

weapons:
  ice_gun: {projectile: icicle, reload: 0.5, damage: 8, speed: 50, range: 30}

effects:
  # A turn is a second.
  frostbound:
    turns: 3
    tags: [harmful, cold]
    stacking: stack
    max_stacks: 3
    modifiers:
      speed: -30 * stacks
      fire_rate: -30 * stacks

  shatter:
    turns: 12
    tags: [helpful, boost]
    on_kill:
      - damage: 20
        to: {radius: 5, around: other, side: enemies}

drops:
  shatter: {effect: shatter, weight: 15, colour: cyan}

waves:
  avalanche: {at: 50, values: {64: 1}, every: 0.5, most: 12, roughness: 24}

patch:
  powers:
    rules:
      weapons+: [ice_gun]

text:
  en:
    weapon.ice_gun: ice gun
    projectile.icicle: icicle
    fx.frostbound: frostbound
    fx.shatter: shatter
    fx.on.shatter: "Shatter: whatever you kill bursts."

tests:
  - name: each icicle slows its target more, up to three
    steps:
      - apply: frostbound
      - expect: {speed: 70, fire_rate: 70}
      - apply: {effect: frostbound, stacks: 5}
      - expect: {speed: 10, fire_rate: 10}
      - tick: 3
      - expect: {speed: 100}

  - name: a kill hurts the enemies round it, and spares the killer
    creature: {effects: [shatter]}
    creatures:
      near: {hp: 10}
      next: {hp: 30}
    steps:
      - {damage: 10, to: near, by: hero}
      - expect: {hp: 20}
      - {expect: {hp: 10}, of: next}
