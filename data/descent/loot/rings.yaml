# The hero wears two rings. In each, `step` is what an upgrade level adds.
effects:
  ring_of_briars:
    hidden: true
    variables: &briars {harm: 2, step: 2}
    on_attacked:
      - {damage: harm + step * item.upgrade, to: other, if: event.hit and distance(other) == 1}

  ring_of_feasting:
    hidden: true
    variables: &feasting {healing: 2, step: 2}
    on_kill:
      - {heal: healing + step * item.upgrade, if: other.experience > 0}

  ring_of_focus:
    hidden: true
    variables: &focus {odds: 20, step: 15}
    on_attack:
      - {set: {mana: mana + 1}, if: event.hit, chance: odds + step * item.upgrade}

  ring_of_ambush:
    hidden: true
    variables: &ambush {harm: 4, step: 4}
    before_attack:
      - set: {event.damage_bonus: event.damage_bonus + (harm + step * item.upgrade)}
        if: other.hp == other.max_hp

  ring_of_warding:
    hidden: true
    variables: &warding {rounds: 1, step: 1}
    before_gain_effect:
      - set:
          event.turns: max(1, event.turns - (rounds + step * item.upgrade))
        if: event.has(harmful) and event.turns < forever

  ring_of_malice:
    hidden: true
    variables: &malice {harm: 1, step: 1}
    before_deal_damage:
      - set: {event.amount: event.amount + (harm + step * item.upgrade)}
        if: event.has(damaging) and not other.is(bearer)

  ring_of_tides:
    hidden: true
    variables: &tides {bonus: 2, step: 1, faster: 20}
    modifiers:
      defense: {add: bonus + step * item.upgrade, if: has(wet)}
      speed: {add: faster, if: has(wet)}

  ring_of_resolve:
    hidden: true
    variables: &resolve {bonus: 4, step: 3, rounds: 6}
    on_take_damage:
      - apply: {effect: shield, turns: rounds, power: bonus + step * item.upgrade}
        if: hp * 2 < max_hp and (hp + event.amount) * 2 >= max_hp

  ring_of_echoes:
    hidden: true
    variables: &echoes {odds: 20, step: 10}
    before_cast:
      - {set: {event.cooldown: 0}, chance: odds + step * item.upgrade}

anchors:
  - &ring
    glyph: "="
    slot: ring
    tags: [ring]
    price: 110
    found: {1: 1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1, 7: 1, 8: 1, 9: 1, 10: 1}

items:
  ring_of_briars: {<<: *ring, colour: green, effects: [ring_of_briars], numbers: *briars}
  ring_of_feasting: {<<: *ring, colour: red, effects: [ring_of_feasting], numbers: *feasting}
  ring_of_focus: {<<: *ring, colour: blue, effects: [ring_of_focus], numbers: *focus}
  ring_of_warding: {<<: *ring, colour: white, effects: [ring_of_warding], numbers: *warding}
  ring_of_malice: {<<: *ring, colour: purple, effects: [ring_of_malice], numbers: *malice}
  ring_of_tides: {<<: *ring, colour: cyan, effects: [ring_of_tides], numbers: *tides}
  ring_of_resolve: {<<: *ring, colour: orange, effects: [ring_of_resolve], numbers: *resolve}
  ring_of_echoes: {<<: *ring, colour: pink, effects: [ring_of_echoes], numbers: *echoes}
  ring_of_ambush:
    <<: *ring
    colour: grey
    stats: {stealth: 2}
    effects: [ring_of_ambush]
    numbers: *ambush
