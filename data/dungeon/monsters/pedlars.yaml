game: dungeon

# One keeps a stall on each level. Walking into one shows the wares.
monsters:
  pedlar:
    <<: &trader
      colour: yellow
      hp: 60
      immune: [any]
      asleep: 0
      keeps_post: true
    glyph: P
    sells:
      bandage: 12
      antidote: 20
      healing_potion: 35
      mana_potion: 25
      fire_flask: 25
      blood_vial: 10
      sword: 70
      shadow_cloak: 80

  tinker:
    <<: *trader
    glyph: Q
    sells:
      antidote: 20
      healing_potion: 40
      oil_flask: 15
      fire_flask: 25
      blink_scroll: 35
      war_hammer: 90
      firebrand: 120
      chain_mail: 90
      rune_robe: 100

  relic_seller:
    <<: *trader
    glyph: R
    sells:
      healing_potion: 45
      mana_potion: 30
      fireproof_potion: 45
      haste_potion: 50
      life_potion: 110
      thirsty_blade: 150
      winter_staff: 130
      plate_armour: 130
