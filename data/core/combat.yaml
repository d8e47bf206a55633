# The formulas of a blow. docs/modding/rules.md works through examples.
rules:
  combat:
    hit_chance: clamp(attacker.accuracy - defender.agility - defender.dodge, 5, 100)
    critical_chance: 5 + attacker.critical
    damage: max(1, attacker.strength + roll(0, attacker.weapon) - defender.defense)
    critical_factor: 1.5
    stun_guard: 1
    verbs: {scratch: 0, hit: 10, cut: 25, crush: 45}
    on_hit:
      - apply: bleed
        if: event.has(edged)
        chance: if(event.critical, 100, 35)

slots: {weapon: 1, armour: 1}

tags: [edged]
