# A shop has one of these. Their wares are dealt anew for each run, and cost their own `price`.
# Each also sells what every build can use, so that gold is always worth having.
anchors:
  - &shopkeeper
    colour: yellow
    hp: 60
    tags: [shopkeeper]
    immune: [any]
    asleep: 0
    keeps_post: true

monsters:
  apothecary:
    <<: *shopkeeper
    glyph: P
    sells:
      [whetstone, reforging_kit, life_potion,
       healing_potion, antidote, {deal: 4, from: supply}, {deal: 2, from: flask}]

  armourer:
    <<: *shopkeeper
    glyph: Q
    sells:
      [whetstone, reforging_kit, life_potion,
       bandage, {deal: 3, from: arms}, {deal: 2, from: garb}]

  wandwright:
    <<: *shopkeeper
    glyph: Q
    sells:
      [whetstone, reforging_kit, life_potion,
       mana_potion, renewal_scroll, {deal: 3, from: wand}, {deal: 2, from: ring}]

  curio_dealer:
    <<: *shopkeeper
    glyph: R
    sells:
      [whetstone, reforging_kit, life_potion,
       healing_potion, {deal: 2, from: relic}, {from: ring}, {deal: 2, from: supply}]
