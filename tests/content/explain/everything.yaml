# Every verb, key and option of the format, for tests of their wording.
stats: {luck: 0}
effects:
  plain: {}
  standing:
    turns: 1d4
    power: 2
    stacks: 2
    variables: {spare: 3}
    tags: [harmful]
    only_if: not flying
    stacking: stack
    one_per: source
    max_stacks: 4
    max_turns: 9
    max_copies: 2
    lose_stack_every: 2
    priority: -1
    hold_timer: wounded
    grades: {by: stacks, up_to: {mild: 1, grave: 9}}
    label: spare * stacks
    modifiers:
      luck: [1, {strongest: -power}, {multiply: 1.5}, {set: 3, if: hp < 5}, {floor: 1}, {cap: 9}]
    flags: {cannot_attack: other.is(source), flying: true}
    side: rebels
    immune: [harmful, not bleed]
    resist: {fire: -25 * stacks}
    cancels: [wet]
    converts: {cold: burn}
    pauses: [poison]
    aura: {effect: plain, radius: 2, side: enemies, in_sight: true, power: target.hp, stacks: 2}
    watch: {who: {radius: 3, side: allies}, on_death: [heal: subject.max_hp]}
    class: PoisonEffect
    hidden: false
  busy:
    variables: {count: 0}
    on_turn:
      - damage: {amount: 1d6, tags: [fire, blunt], from: nobody, message: none}
      - heal: {amount: 2, from: source}
      - kill: true
        to: {radius: 2, side: everyone, around: source, order: weakest, at_most: 1}
        times: stacks
      - attack: {damage_bonus: 1, hit_bonus: -5, tags: [edged]}
        to: source
      - blood: 1
      - apply:
          effect: this
          turns: forever
          power: 2
          stacks: power
          variables: {count: count + 1}
          skip_immunity: true
          from: bearer
      - {apply: that, each_effect: [harmful], to: source}
      - {remove: that, each_effect: [any], if: that.turns > 2 and that.has(cold)}
      - remove: {effects: [harmful], at_most: 1, quietly: true}
      - set: {base(luck): 1, source.mana: source.mana - 1, cooldown(any): 0, cooldown(gash): 2}
      - push: {cells: 2, dx: 1, dy: -1}
      - push: {cells: -2, away_from: source}
      - teleport: {x: 3, y: 4}
      - teleport: {radius: 2, around: source}
      - remove: []
      - ground: {remove: []}
      - fall: true
      - clean: true
      - spawn: {monster: goblin, side: rebels, effects: [wet, plain], on_spawn: [heal: 1]}
      - ground: {remove: [fire, cold], amount: 2}
      - shoot:
          projectile: arrow
          stopped_by: others
          arc: 10
          on_arrival: [damage: flight.travelled]
      - move: {items: [any], creature: source, destination: target, delay: 2}
    on_end: [say: combat.dies]
    before_cast: [cancel: keep_turn]
    before_heal: [redirect: source]
    before_repeat: [set: {event.count: event.count / 2, event.turns: 1}]
