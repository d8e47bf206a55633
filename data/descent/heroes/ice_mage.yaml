abilities:
  forked_spark:
    tags: [spell, shock]
    mana: 2
    cooldown: 5
    range: 6
    numbers: &forked_spark {harm: 5, reach: 3}
    when: not other.immune(shock) and (other.has(wet) or other.resistance(cold) > 0)
    on_use:
      - damage: harm
      - {damage: harm, to: {radius: reach, around: other, side: enemies}, if: target.has(wet)}

effects:
  long_winter:
    <<: &passive {hidden: true, turns: forever}
    variables: &long_winter {rounds: 1, slower: 10}
    before_give_effect:
      - {set: {event.turns: event.turns + rounds}, if: event.has(frozen)}
    on_give_effect:
      - {delay: slower * other.stacks_of(chill), to: other, if: event.has(chill)}

  rime_shell:
    <<: *passive
    variables: &rime_shell {bonus: 3, rounds: 4}
    on_give_effect:
      - {apply: {effect: shield, turns: rounds, power: bonus}, if: event.has(cold)}

  drowning_wave:
    <<: *passive
    variables: &drowning_wave {rounds: 5}
    on_give_effect:
      - to: other
        if: event.has(wet) and not other.ally_of(bearer)
        do:
          - apply: {effect: silenced, turns: rounds}
          - apply: {effect: weak, turns: rounds}

  spellblade:
    <<: *passive
    variables: &spellblade {gain: 1}
    on_attack:
      - if: event.hit
        do:
          - {set: {mana: mana + gain}, if: other.has(chill)}
          - {apply: chill, to: other}

talents:
  forked_spark: {tags: [ice_mage_talent], abilities: [forked_spark], numbers: *forked_spark}
  long_winter: {tags: [ice_mage_talent], effects: [long_winter], numbers: *long_winter}
  rime_shell: {tags: [ice_mage_talent], effects: [rime_shell], numbers: *rime_shell}
  drowning_wave: {tags: [ice_mage_talent], effects: [drowning_wave], numbers: *drowning_wave}
  spellblade: {tags: [ice_mage_talent], effects: [spellblade], numbers: *spellblade}
