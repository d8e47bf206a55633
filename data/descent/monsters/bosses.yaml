# What all bosses share. Each is written in its region's file.
effects:
  # No boss can be kept frozen, stunned or mired for a whole fight.
  unyielding:
    hidden: true
    turns: forever
    immune: [mired]
    on_lose_effect:
      - {apply: steeled, if: event.has(stun)}

  steeled:
    turns: 5
    tags: [helpful]
    immune: [stun]

patch:
  monsters:
    # A region's boss has its level's whetstone, and a ring or a wand, so it is worth a fight.
    goblin_king: &ring {effects+: [unyielding], drops: {whetstone: 100, ring: 100}}
    briar_mother: &wand {effects+: [unyielding], drops: {whetstone: 100, wand: 100}}
    storm_eel: *wand
    slime_mother: *ring
    spider_queen: *ring
    lich: *wand
    forge_master: *ring
    twin_drake: *ring
    frost_giant: *wand
    archivist: *wand
    red_regent: &final {effects+: [unyielding]}
    deep_heart: *final

tests:
  - name: a boss that has thawed can't be frozen again at once
    creature: {monster: storm_eel}
    steps:
      - apply: frozen
      - tick: 2
      - apply: frozen
      - expect: {effects: [unyielding, steeled]}

  - name: a boss can't be mired
    creature: {monster: storm_eel}
    steps:
      - apply: mired
      - expect: {effects: [unyielding]}
