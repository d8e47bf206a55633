# How the dungeon's classes grow here. By level 11 each has about twice her first HP and damage.
anchors:
  - &experience [20, 55, 105, 170, 255, 360, 490, 645, 830, 1050, 1300]

# Each offer is of three talents. The last line repeats.
patch:
  classes:
    barbarian:
      experience: *experience
      pack: {reforging_kit: 1}
      stats: {defense: 0}
      each_level: {max_hp: 4, strength: 0, agility: 0}
      effects+: [seasoned]
      choices:
        - &barbarian_first [{deal: 2, from: barbarian_talent}, {from: common_talent}]
        - *barbarian_first
        - *barbarian_first
        - *barbarian_first
        - *barbarian_first
        - *barbarian_first
        - [{from: barbarian_talent}, {deal: 2, from: common_talent}]
    rogue:
      experience: *experience
      pack: {reforging_kit: 1}
      each_level: {max_hp: 3, strength: 0, agility: 0}
      effects+: [seasoned]
      choices:
        - &rogue_first [{deal: 2, from: rogue_talent}, {from: common_talent}]
        - *rogue_first
        - *rogue_first
        - *rogue_first
        - *rogue_first
        - *rogue_first
        - [{from: rogue_talent}, {deal: 2, from: common_talent}]
    ice_mage:
      experience: *experience
      pack: {reforging_kit: 1}
      # Fights here are long, so she needs more mana than in the dungeon.
      each_level: {max_hp: 4, max_mana: 1, strength: 0, agility: 0}
      effects+: [seasoned, spellcraft]
      choices:
        - &ice_mage_first [{deal: 2, from: ice_mage_talent}, {from: common_talent}]
        - *ice_mage_first
        - *ice_mage_first
        - *ice_mage_first
        - *ice_mage_first
        - *ice_mage_first
        - [{from: ice_mage_talent}, {deal: 2, from: common_talent}]

  # Ice bolt is no `spell`, since it grows with her strength.
  abilities:
    cold_snap: &spell {tags+: [spell]}
    ice_lance: *spell
    red_ice: *spell
    hailstorm: *spell

effects:
  seasoned:
    hidden: true
    turns: forever
    modifiers:
      strength: floor(xp_level / 2)
      agility: floor(xp_level / 2)
      max_mana: floor(xp_level / 4)

  spellcraft:
    hidden: true
    turns: forever
    variables: {bonus: 10}
    before_deal_damage:
      - set: {event.amount: event.amount * (1 + (xp_level - 1) * bonus / 100)}
        if: event.has(spell)
