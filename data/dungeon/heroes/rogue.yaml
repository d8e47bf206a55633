game: dungeon

# She picks her fights: the first blow is the big one, and poison does the rest.
classes:
  rogue:
    name: Mira
    hp: 34
    mana: 4
    stats: {strength: 4, agility: 8, stealth: 3}
    equipment: [dagger, leather_armour]
    effects: [backstab]
    pack: {healing_potion: 1, bandage: 1, blood_vial: 1}
    abilities: [envenom, sidestep, smoke_bomb, throw_knife]
    experience: [20, 80, 180, 320, 500, 720]
    each_level: {max_hp: 2, strength: 1, agility: 1}
    hp_every: 3
    mana_every: 10
    # An offer prefers talents that she hasn't been offered yet.
    choices:
      - [{deal: 2, from: &moves [shadow_step, set_spikes, blinding_dust]}]
      - [{deal: 2, from: &knacks [riposte, virulence, assassin]}]
      - [{from: *moves}, {from: [tough, deep_well]}]
      - [{from: *knacks}, {from: [tough, deep_well]}]
      - [keen_eye, thick_skin]
      - [fleet, undying]

abilities:
  envenom:
    mana: 1
    cooldown: 12
    numbers: {blows: 3, harm: 2, rounds: 5}
    when: distance(other) <= 3 and other.hp > 12 and not (other.immune(poison) or has(envenomed))
    on_use:
      - apply: {effect: envenomed, stacks: blows, power: harm, variables: {lasts: rounds}}

  sidestep:
    tags: [defensive]
    mana: 1
    cooldown: 14
    numbers: {rounds: 5}
    when: enemies_within(1) > 1 or distance(other) <= 2 and other.hp > 20
    on_use:
      - apply: {effect: dodge, turns: rounds}

  smoke_bomb:
    tags: [defensive]
    mana: 2
    cooldown: 24
    numbers:
      <<: &backstab {factor: 2}
      rounds: 6
    when: distance(other) <= 2 and other.hp > 20
    on_use:
      - ground: {add: smoke, amount: 4}
        to: {radius: 1, cells: true}
      - apply: {effect: vanished, turns: rounds + 1}

  throw_knife:
    mana: 1
    cooldown: 6
    range: 6
    numbers: {wounds: 1}
    when: distance(other) > 1
    on_use:
      - shoot:
          projectile: dart
          on_arrival:
            - attack: 0
            - apply: {effect: bleed, stacks: wounds}
              if: result

  shadow_step:
    mana: 2
    cooldown: 14
    range: 6
    numbers: &shadow_step {bonus: 2}
    when: distance(other) > 1
    on_use:
      - teleport: {around: other}
        to: bearer
      - attack: {damage_bonus: bonus, hit_bonus: 100}
        if: distance(other) == 1

  set_spikes:
    mana: 1
    cooldown: 8
    numbers: &set_spikes {traps: 4}
    when: distance(other) == 2 or distance(other) == 3
    on_use:
      - ground: spike_trap
        to: {radius: 1, cells: true, order: random, at_most: traps}
      - ground: {remove: spike_trap}

  blinding_dust:
    mana: 2
    cooldown: 14
    numbers: &blinding_dust {rounds: 3}
    when: enemies_within(1) > 1 or distance(other) == 1 and other.hp > 25
    on_use:
      - apply: {effect: blinded, turns: rounds + 1}
        to: {radius: 1, side: enemies}

effects:
  backstab:
    <<: &passive {hidden: true, turns: forever}
    variables: *backstab
    before_deal_damage:
      - if: >-
          event.has(attack) and (has(vanished) or has(covered) or other.has(asleep)
          or other.has(unaware) or other.has(blinded))
        do:
          - say: hero.backstabs
          - set: {event.amount: event.amount * factor}

  envenomed:
    turns: 40
    stacking: replace
    max_stacks: 9
    tags: [helpful]
    variables: {lasts: 5}
    on_attack:
      - if: event.hit
        do:
          - apply: {effect: poison, turns: lasts, power: power}
            to: other
          - set: {stacks: stacks - 1}

  riposte:
    <<: *passive
    on_attacked:
      - attack: {tags: [retaliation]}
        to: other
        if: has(dodge) and not event.hit and distance(other) == 1

  virulence:
    <<: *passive
    variables: &virulence {bonus: 2}
    before_deal_damage:
      - set: {event.amount: event.amount + bonus}
        if: event.has(poison) and other.has(bleed)

  assassin:
    <<: *passive
    variables: &assassin {rounds: 3}
    on_kill: [apply: {effect: slipping_away, variables: {lasts: rounds}}]

  # The blow that kills would end her vanishing at once, so it starts with her next turn.
  slipping_away:
    hidden: true
    variables: {lasts: 1}
    on_expire: [apply: {effect: vanished, turns: lasts}]

talents:
  shadow_step: {tags: [rogue_talent], abilities: [shadow_step], numbers: *shadow_step}
  set_spikes: {tags: [rogue_talent], abilities: [set_spikes], numbers: *set_spikes}
  blinding_dust: {tags: [rogue_talent], abilities: [blinding_dust], numbers: *blinding_dust}
  riposte: {tags: [rogue_talent], effects: [riposte]}
  virulence: {tags: [rogue_talent], effects: [virulence], numbers: *virulence}
  assassin: {tags: [rogue_talent], effects: [assassin], numbers: *assassin}

tests:
  - name: a parry doesn't answer a riposte
    creature: {strength: 9, effects: [riposte, dodge]}
    creatures: {orc: {hp: 50, strength: 9, effects: [parrying]}}
    steps:
      # The orc misses. Every chance after that comes up, so an answer would hit her.
      - dice: {chances: [false, true], rolls: [0]}
      - {attack: {}, by: orc, to: hero}
      - expect: {hp: 20}
      - {expect: {hp: 46}, of: orc}
