# Weapons and armour. Each of the Descent's own asks for a different way to fight.
anchors:
  - &early {1: 2, 2: 2, 3: 2, 4: 1, 5: 1, 6: 1, 7: 0, 8: 0, 9: 0, 10: 0}
  - &any_depth {1: 1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1, 7: 1, 8: 1, 9: 1, 10: 1}
  - &late {1: 0, 2: 0, 3: 1, 4: 1, 5: 1, 6: 2, 7: 2, 8: 2, 9: 2, 10: 2}
  - &weapon
    glyph: ")"
    slot: weapon
    each_upgrade: &sharper {weapon: 2, accuracy: 3}
    found: *any_depth
    price: 100
  - &armour
    glyph: "["
    slot: armour
    tags: [gear, garb]
    each_upgrade: &thicker {defense: 1}
    found: *any_depth
    price: 100

items:
  frost_blade:
    <<: *weapon
    colour: cyan
    tags: [gear, arms, edged]
    stats: {weapon: 5}
    on_hit: [apply: chill]

  venom_kris:
    <<: *weapon
    colour: green
    tags: [gear, arms]
    stats: {weapon: 3, critical: 10}
    numbers: {harm: 1, rounds: 4}
    on_hit:
      - apply: {effect: poison, turns: rounds, power: harm + item.upgrade / 2}

  rapier:
    <<: *weapon
    colour: white
    tags: [gear, arms]
    stats: {weapon: 3, strength: -1, attack_time: -35}

  siege_hammer:
    <<: *weapon
    colour: orange
    tags: [gear, arms, blunt]
    stats: {weapon: 10, strength: 4, attack_time: 70}
    each_upgrade: {weapon: 3, accuracy: 3}
    found: *late
    on_hit: [push: 1]

  reapers_scythe:
    <<: *weapon
    colour: grey
    tags: [gear, arms, edged]
    stats: {weapon: 6, accuracy: -5}
    numbers: {share: 60}
    on_hit:
      - damage: event.damage * share / 100
        to: {radius: 1, side: enemies}
        if: not target.is(other)

  pike:
    <<: *weapon
    colour: brown
    tags: [gear, arms]
    stats: {weapon: 5}
    aim: enemy
    range: 2
    when: distance(other) == 2
    on_use: [attack: 0]

  hooked_chain:
    <<: *weapon
    colour: purple
    tags: [gear, arms, blunt]
    stats: {weapon: 5}
    aim: enemy
    range: 5
    charges: 1
    recharge: 8
    when: distance(other) > 1
    on_use:
      - push: -4
      - {attack: 0, if: distance(other) == 1}

  storm_staff:
    <<: *weapon
    colour: yellow
    tags: [gear, arms, blunt]
    stats: {weapon: 3, max_mana: 1}
    each_upgrade: &wiser {strength: 1, max_mana: 1}
    aim: enemy
    range: 5
    charges: 2
    recharge: 12
    numbers: {factor: 2}
    when: not other.immune(shock) and (distance(other) > 1 or other.has(wet))
    on_use:
      - damage:
          amount: strength * if(other.has(wet), factor, 1)
          tags: [shock]

  spiked_mail:
    <<: *armour
    colour: red
    stats: {defense: 2, agility: -2}
    effects: [spiked_mail]

  eelskin_coat:
    <<: *armour
    colour: blue
    stats: {defense: 1, agility: 2}
    effects: [eelskin_coat]

  mirror_mail:
    <<: *armour
    colour: cyan
    stats: {defense: 2, stealth: -2}
    effects: [mirror_mail]
    numbers: &mirror_mail {share: 40}
    found: *late

  bearskin:
    <<: *armour
    colour: brown
    stats: {defense: 1}
    effects: [bearskin]
    numbers: &bearskin {bonus: 3}

  bastion_plate:
    <<: *armour
    colour: white
    stats: {defense: 5, agility: -5, stealth: -3, move_time: 50}
    effects: [bastion_plate]
    found: *late
    price: 150

  silk_tunic:
    <<: *armour
    colour: pink
    stats: {move_time: -20, stealth: 1}
    each_upgrade: {dodge: 6}
    effects: [silk_tunic]
    numbers: &silk_tunic {bonus: 25}

effects:
  spiked_mail:
    hidden: true
    on_attacked:
      - {apply: bleed, to: other, if: event.hit and distance(other) == 1}

  eelskin_coat:
    hidden: true
    immune: [shock, frozen]

  mirror_mail:
    hidden: true
    variables: *mirror_mail
    before_take_damage:
      - {set: {event.amount: event.amount * (1 - share / 100)}, if: not event.has(attack)}

  bearskin:
    hidden: true
    variables: {provoked: 0, <<: *bearskin}
    modifiers:
      strength: {add: bonus, if: provoked}
    on_attacked:
      - {set: {provoked: 1}, if: event.hit}
    on_attack:
      - set: {provoked: 0}

  bastion_plate:
    hidden: true
    before_move:
      - {cancel: keep_turn, if: event.has(push) and not other.is(bearer)}

  silk_tunic:
    hidden: true
    variables: {moving: 0, <<: *silk_tunic}
    modifiers:
      dodge: {add: bonus, if: moving}
    on_move:
      - set: {moving: 1}
    on_turn:
      - set: {moving: 0}

# The dungeon's gear can be upgraded too, and is found all the way down.
patch:
  items:
    hand_axe: &plain {each_upgrade: *sharper, price: 20}
    club: *plain
    staff: {each_upgrade: *wiser, price: 20}
    dagger: {<<: &arms {tags+: [gear, arms], each_upgrade: *sharper}, found: *early, price: 40}
    sword: {<<: *arms, found: *early, price: 70}
    maul: {<<: *arms, found: *early, price: 80}
    war_hammer: {<<: *arms, found: *late, price: 90}
    battle_axe: {<<: *arms, found: *late, price: 120}
    firebrand: {<<: *arms, found: *any_depth, price: 110}
    thirsty_blade: {<<: *arms, found: *late, price: 150}
    winter_staff: {<<: *arms, each_upgrade: *wiser, found: *any_depth, price: 120}
    robe: &worn_out {each_upgrade: *thicker, price: 20}
    leather_armour: *worn_out
    wolfskin_cloak: {<<: &garb {tags+: [gear, garb], each_upgrade: *thicker}, found: *early, price: 70}
    rune_robe: {<<: *garb, found: *any_depth, price: 100}
    shadow_cloak: {<<: *garb, found: *any_depth, price: 80}
    chain_mail: {<<: *garb, found: *any_depth, price: 90}
    plate_armour: {<<: *garb, found: *late, price: 130}
