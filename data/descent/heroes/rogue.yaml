abilities:
  catalyst:
    mana: 1
    cooldown: 8
    range: 5
    numbers: &catalyst {factor: 2}
    when: other.power_of(poison) * other.turns_of(poison) >= 8
    on_use:
      - damage: other.power_of(poison) * other.turns_of(poison) * factor
      - remove: poison

  knife_fan:
    mana: 2
    cooldown: 10
    numbers: &knife_fan {reach: 3, foes: 4}
    when: enemies_within(reach) > 1
    on_use:
      - {attack: 0, to: {radius: reach, side: enemies, in_sight: true, at_most: foes}}

  death_mark:
    mana: 1
    cooldown: 15
    range: 6
    numbers: &death_mark {rounds: 8}
    when: other.hp > 25 and distance(other) <= 3 and not other.has(marked)
    on_use:
      - apply: {effect: marked, turns: rounds}
      - {delay: -cast_time, to: bearer}

effects:
  opportunist:
    <<: &passive {hidden: true, turns: forever}
    variables: &opportunist {bonus: 12}
    before_attack:
      - set: {event.critical_bonus: event.critical_bonus + bonus * other.count(harmful)}

  choking_smoke:
    <<: *passive
    variables: &choking_smoke {reach: 2, harm: 3, rounds: 5}
    on_gain_effect:
      - if: event.has(vanished)
        do:
          - apply: {effect: poison, turns: rounds, power: harm}
            to: {radius: reach, side: enemies}

talents:
  catalyst: {tags: [rogue_talent], abilities: [catalyst], numbers: *catalyst}
  knife_fan: {tags: [rogue_talent], abilities: [knife_fan], numbers: *knife_fan}
  death_mark: {tags: [rogue_talent], abilities: [death_mark], numbers: *death_mark}
  opportunist: {tags: [rogue_talent], effects: [opportunist], numbers: *opportunist}
  choking_smoke: {tags: [rogue_talent], effects: [choking_smoke], numbers: *choking_smoke}
