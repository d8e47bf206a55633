# A shop has one of these. Their wares are dealt anew for each run, and cost their own `price`.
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
    sells: [healing_potion, antidote, {deal: 4, from: supply}, {deal: 2, from: flask}]

  armourer:
    <<: *shopkeeper
    glyph: Q
    sells: [whetstone, bandage, {deal: 3, from: arms}, {deal: 2, from: garb}]

  wandwright:
    <<: *shopkeeper
    glyph: Q
    sells: [mana_potion, renewal_scroll, {deal: 3, from: wand}, {deal: 2, from: ring}]

  curio_dealer:
    <<: *shopkeeper
    glyph: R
    sells: [healing_potion, {deal: 2, from: relic}, {from: ring}, {deal: 2, from: supply}]
