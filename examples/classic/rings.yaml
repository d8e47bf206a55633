# The hero can wear two rings. Most make her hungrier, and any can be cursed.
looks:
  rings: [agate, garnet, jade, onyx, opal, pearl, topaz]

anchors:
  - &ring
    glyph: "="
    colour: yellow
    slot: ring
    looks: rings
    tags: [ring]
    found: {1: 1, 2: 1, 3: 2, 4: 2, 5: 2, 6: 2}

items:
  protection_ring: {<<: *ring, stats: {defense: 1, appetite: 20}}
  strength_ring: {<<: *ring, stats: {strength: 2, appetite: 20}}
  stealth_ring: {<<: *ring, stats: {stealth: 4, appetite: 20}}
  light_ring: {<<: *ring, stats: {own_light: 3}}
  fasting_ring: {<<: *ring, stats: {appetite: -40}}
  regeneration_ring: {<<: *ring, stats: {appetite: 60}, effects: [regenerating]}
  # This one is always cursed.
  teleport_ring: {<<: *ring, effects: [jumpy, cursed], affix_chance: 0}

effects:
  jumpy:
    tags: [harmful]
    on_turn:
      - {teleport: 20, chance: 2}

text:
  en:
    look.item.agate: agate ring
    look.item.garnet: garnet ring
    look.item.jade: jade ring
    look.item.onyx: onyx ring
    look.item.opal: opal ring
    look.item.pearl: pearl ring
    look.item.topaz: topaz ring

tests:
  - name: rings change how fast she gets hungry
    creature: {effects: [hunger], equipment: [regeneration_ring, fasting_ring]}
    steps:
      - tick: 10
      - expect: {appetite: 120, labels: ["fed:888", regen]}
