game: dungeon

# One pool of effects serves as elites' traits, runes and mutations. docs/modding/traits.md explains it.
# A trait has no tag such as `fire`: its bearer would then set grass alight, and couldn't be immune.
effect_families:
  trait:
    effect:
      turns: forever
      stacking: ignore
      affix:
        fits: elite
        found: {1: 10, 2: 10, 3: 10, 4: 10, 5: 10, 6: 10, 7: 10, 8: 10, 9: 10, 10: 10}

# The rarer the moment, the greater the `power`. No payload strikes a blow or casts, so none sets
# off a trigger that could answer it for ever. No trigger runs by time alone, which would make its
# bearer's outlook an estimate for the whole run.
effect_triggers:
  strike:
    takes: [harm, not snare]
    effect:
      tags: [trait]
      on_attack:
        - {if: event.hit, to: other, do: payload}
      on_cast:
        - {if: event.ranged and other.exists and not ally_of(other), to: other, do: payload}

  skin:
    takes: [harm, not snare]
    effect:
      tags: [trait]
      on_attacked:
        - {if: event.hit, to: other, do: payload}

  gaze:
    takes: [harm, not acid, not barb, not venom]
    effect:
      tags: [trait]
      power: 2
      variables: {countdown: 4}
      label: countdown
      on_move: &stare
        - to: {radius: 4, side: enemies, in_sight: true, at_most: 1}
          do:
            - set: {countdown: countdown - 1}
            - if: countdown == 0
              do: [set: {countdown: 4}, do: payload]
      on_attack: *stare
      on_cast: *stare

  burst:
    takes: [harm, not oil, not acid, not barb]
    effect:
      tags: [trait]
      power: 3
      on_take_damage:
        - if: &halved hp <= max_hp / 2 and hp + event.amount > max_hp / 2
          to: {radius: 2, side: enemies, in_sight: true}
          do: payload

  knell:
    takes: [frost, flame, venom, storm, dread]
    effect:
      tags: [trait]
      power: 3
      on_kill:
        - {to: {around: other, radius: 2, side: enemies, in_sight: true}, do: payload}
      on_death:
        - {to: {radius: 1, side: enemies}, do: payload}

  trail:
    takes: ground
    effect:
      tags: [trait]
      on_move:
        - if: not event.forced
          to: {radius: 6, side: enemies, in_sight: true, at_most: 1}
          do:
            - {to: {x: x - event.dx, y: y - event.dy, radius: 0, cells: true}, do: payload}

  feast:
    takes: [boon, not shadow]
    effect:
      tags: [trait]
      power: 2
      on_deal_damage:
        - {if: other.hp <= other.max_hp / 2 and not ally_of(other), do: payload}

  dance:
    takes: [boon, not life, not shadow]
    effect:
      tags: [trait]
      on_attacked:
        - {if: not event.hit, do: payload}

  heart:
    takes: [boon, not wrath]
    effect:
      tags: [trait]
      power: 3
      on_take_damage:
        - {if: *halved, do: payload}

effect_payloads:
  frost: {kinds: harm, do: [apply: {effect: chill, stacks: power}]}
  rain: {kinds: harm, do: [apply: wet]}
  oil: {kinds: harm, do: [apply: oiled, apply: {effect: mired, turns: power + 1}]}
  flame: {kinds: harm, do: [apply: {effect: burn, turns: power + 1, power: 1 + depth / 3}]}
  venom: {kinds: harm, do: [apply: {effect: poison, turns: 2 * power + 2, power: 1 + depth / 5}]}
  barb: {kinds: harm, do: [apply: {effect: bleed, power: 1 + depth / 6}]}
  acid: {kinds: harm, do: [apply: corroded]}
  storm:
    kinds: harm
    do:
      - if: target.has(wet)
        damage: {amount: power * (2 + depth), tags: [shock]}
        else: [damage: {amount: power * (1 + depth / 3), tags: [shock]}]
  gale: {kinds: harm, do: [{push: power + 1, chance: 25 + 25 * power}]}
  web: {kinds: [harm, snare], do: [apply: {effect: webbed, turns: power}]}
  dread: {kinds: [harm, snare], do: [apply: {effect: scared, turns: power}]}

  cinder: {kinds: ground, do: [ground: {add: fire, amount: 3}]}
  sleet: {kinds: ground, do: [ground: {add: rime, amount: 5}]}
  smoke: {kinds: ground, do: [ground: {add: smoke, amount: 4}]}
  tar: {kinds: ground, do: [ground: oil]}
  tide: {kinds: ground, do: [ground: water]}

  wind: {kinds: boon, do: [apply: {effect: quickened, turns: 2 * power + 1}]}
  stone: {kinds: boon, do: [apply: {effect: shield, turns: 2 * power + 1, power: 2 + depth / 2}]}
  wrath: {kinds: boon, do: [apply: {effect: rage, turns: 2 * power + 1, power: 3 + depth / 2}]}
  life: {kinds: boon, do: [apply: {effect: regen, turns: 2 * power - 1, power: 1 + depth / 3}]}
  shadow: {kinds: boon, do: [apply: {effect: vanished, turns: 2 * power}]}

# These gain from what other traits, and the ground, have done.
effects:
  marsh_blood:
    tags: [trait]
    modifiers:
      speed: {add: 30, if: has(wet)}
    on_turn:
      - {heal: 1 + depth / 4, if: has(wet) and hp < max_hp / 2}

  blood_thirst:
    tags: [trait]
    before_deal_damage:
      - set: {event.amount: event.amount * 1.5}
        if: event.has(attack) and other.has(bleed)

  ice_breaker:
    tags: [trait]
    before_attack:
      - if: other.has(frozen)
        to: {around: other, radius: 1, side: enemies}
        damage: {amount: 3 + depth, tags: [cold]}

  fire_hunger:
    tags: [trait]
    resist: {fire: 50}
    on_deal_damage:
      - {heal: event.amount / 3, if: other.has(burn) and not ally_of(other)}

  mirror_skin:
    tags: [trait]
    on_gain_effect:
      - apply: that
        to: other
        if: that.has(harmful) and not ally_of(other) and not other.has(mirror_skin)
