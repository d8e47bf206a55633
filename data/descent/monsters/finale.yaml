# The final bosses. A run meets one of them, and its death wins the run.
monsters:
  red_regent:
    <<: &final
      tags: [boss, final_boss]
      immune: [mind]
      asleep: 100
      keeps_post: true
      experience: 50
      wins_the_run: true
    glyph: R
    colour: "#ff5064"
    hp: 85
    mana: 2
    stats: {strength: 6, weapon: 3, defense: 1, agility: 6}
    abilities: [raise_guard, pounce, call_shadow, open_wounds, blood_bolt, strike_cross, strike_near]
    # A duellist, then a sorcerer, and at last a fury of strikes with an opening after each pair.
    brain: |
      if not foe.visible then return end
      if hp * 3 <= max_hp * mana and use(call_shadow)
        beat = 0
        return
      end
      beat = beat % 6 + 1

      if mana == 2
        if distance(foe) > 2
          use(pounce)
        elsif beat == 4
          use(raise_guard)
        end
      elsif mana == 1
        if beat == 1
          use(open_wounds)
        elsif beat == 4
          use(blood_bolt)
        end
      elsif beat % 3 == 1
        use(strike_cross)
      elsif beat % 3 == 2 and distance(foe) == 1
        use(strike_near)
      end

  regents_shadow:
    glyph: r
    colour: "#aa6e8c"
    hp: 12
    stats: {strength: 4, weapon: 2, agility: 4}
    immune: [bleed]

  deep_heart:
    <<: *final
    glyph: C
    colour: "#b48cff"
    hp: 105
    mana: 2
    stats: {strength: 6, weapon: 6, defense: 3}
    effects: [winged]
    abilities: [call_cold_and_fire, strike_ring, strike_chequer, strike_near, drag]
    # Far, chequered, near, and then it is open. It rests less between rounds as it weakens.
    brain: |
      if not foe.visible then return end
      if hp * 3 <= max_hp * mana and use(call_cold_and_fire) then return end
      if distance(foe) > 3 and use(drag) then return end
      beat = beat % (5 + mana) + 1
      if beat == 1
        use(strike_ring)
      elsif beat == 2
        use(strike_chequer)
      elsif beat == 3
        use(strike_near)
      end

abilities:
  call_shadow:
    mana: 1
    on_use:
      - remove: harmful
      - spawn: {monster: regents_shadow, side: bearer}

  # A frost sprite the first time, and an ember imp the second.
  call_cold_and_fire:
    mana: 1
    on_use:
      - spawn: {monster: frost_sprite, side: bearer, on_spawn: &worthless [set: {target.experience: 0}]}
        if: mana
        else: [spawn: {monster: ember_imp, side: bearer, on_spawn: *worthless}]
