# Relics change a rule, and most have a cost. The hero wears three at most, and finds them on altars.
# Each is an effect and an item that bears it. The item's `numbers` are the effect's `variables`, so
# its description can't drift from its rule. A reward for a kill asks for `other.experience`, so that
# monsters that are summoned without end pay nothing.
slots: {relic: 3}

effects:
  # The elements

  cinder_heart:
    hidden: true
    variables: &cinder_heart {bonus: 40, weakness: 100}
    resist: {fire: 100, cold: -weakness}
    modifiers:
      strength: {multiply: 1 + bonus / 100, if: has(burn)}
    on_attack:
      - {apply: {effect: burn, power: 2}, to: other, if: event.hit and has(burn)}
    on_kill:
      - apply: {effect: burn, turns: 6}

  rain_bell:
    hidden: true
    variables: &rain_bell {every: 6, reach: 3}
    on_turn:
      - if: age % every == 0 and enemies_within(reach) > 0
        do:
          - {apply: wet, to: {radius: reach, side: everyone, in_sight: true}}

  storm_coil:
    hidden: true
    variables: &storm_coil {share: 50, reach: 3}
    on_deal_damage:
      - if: other.has(wet) and not (event.has(shock) or other.is(bearer))
        do:
          - damage: {amount: event.amount * share / 100, tags: [shock]}
            to: {radius: reach, around: other, side: everyone}
            if: target.has(wet)

  winter_crown:
    hidden: true
    variables: &winter_crown {layers: 3, odds: 30, weakness: 50}
    resist: {fire: -weakness}
    on_attacked:
      - {apply: chill, to: other, if: distance(other) == 1, chance: odds}
    on_give_effect:
      - {apply: frozen, to: other, if: event.has(chill) and other.stacks_of(chill) >= layers}

  tar_pot:
    hidden: true
    variables: &tar_pot {odds: 30, weakness: 50}
    resist: {fire: -weakness}
    on_attack:
      - if: event.hit
        to: other
        do:
          - apply: {effect: burn, power: 2}
            if: other.has(oiled)
            chance: odds
          - apply: oiled

  # Wounds, poison and other ailments

  serpent_idol:
    hidden: true
    variables: &serpent_idol {odds: 50, most: 8, loss: 25}
    before_deal_damage:
      - {set: {event.amount: event.amount * (1 - loss / 100)}, if: event.has(attack)}
    on_attack:
      - {apply: poison, to: other, if: event.hit, chance: odds}
    before_give_effect:
      - set:
          event.power: max(event.power, min(event.power + other.power_of(poison), most))
        if: event.has(poison)

  red_thread:
    hidden: true
    variables: &red_thread {theirs: 6, yours: 2}
    before_give_effect:
      - {set: {event.turns: event.turns + theirs}, if: event.has(bleed) and not other.is(bearer)}
    before_gain_effect:
      - {set: {event.turns: event.turns + yours}, if: event.has(bleed)}

  blood_chalice:
    hidden: true
    variables: &blood_chalice {share: 4}
    flags: [no_recovery]
    on_turn:
      - if: hp < max_hp and not has(bleed) and blood_within(1) > 0
        do:
          - heal: blood_within(1) * max(1, max_hp * share / 100)
          - {clean: true, to: {radius: 1, cells: true}}
    on_kill:
      - {blood: 1, if: other.experience > 0}
    # Otherwise she would take it off to rest.
    before_unequip: &clings [say: relic.clings, cancel: keep_turn]

  plague_mask:
    hidden: true
    variables: &plague_mask {reach: 3, loss: 20}
    before_kill:
      - to: other
        each_effect: harmful
        do:
          - apply: that
            to: {radius: reach, around: other, side: enemies}
            if: not target.is(other)
    before_heal:
      - set: {event.amount: ceil(event.amount * (1 - loss / 100))}

  witch_mirror:
    hidden: true
    variables: &witch_mirror {weakness: 50}
    resist: {damaging: -weakness}
    on_attack:
      - if: event.hit
        do: &pass_on
          - each_effect: harmful
            to: bearer
            if: that.turns < forever
            do:
              - {apply: {effect: that, from: bearer}, to: other}
              - {remove: that, if: result}
    on_cast:
      - {if: other.exists and not other.ally_of(bearer), do: *pass_on}

  penitent_chain:
    hidden: true
    variables: &penitent_chain {bonus: 35, most: 3, rounds: 3}
    before_deal_damage:
      - set:
          event.amount: event.amount * (1 + min(count(harmful), most) * bonus / 100)
    before_gain_effect:
      - set: {event.turns: event.turns + rounds}
        if: event.has(harmful) and not (event.has(stun) or event.has(damaging))

  hex_doll:
    hidden: true
    variables: &hex_doll {reach: 2, loss: 20}
    before_deal_damage:
      - {set: {event.amount: event.amount * (1 - loss / 100)}, if: event.has(attack)}
    # The copy comes from nobody, so it isn't copied again.
    on_give_effect:
      - if: that.has(harmful) and not other.ally_of(bearer)
        do:
          - apply: {effect: that, from: nobody}
            to: {radius: reach, around: other, side: enemies}
            if: not target.is(other)

  # Ways to fight

  glass_heart:
    hidden: true
    variables: &glass_heart {bonus: 50, loss: 40}
    modifiers:
      max_hp: {multiply: 1 - loss / 100}
    before_deal_damage:
      - set: {event.amount: event.amount * (1 + bonus / 100)}

  loaded_die:
    hidden: true
    variables: &loaded_die {odds: 10, factor: 2, loss: 25}
    modifiers: {critical: odds}
    before_deal_damage:
      - if: event.has(critical)
        set: {event.amount: event.amount * factor}
        else:
          - {set: {event.amount: event.amount * (1 - loss / 100)}, if: event.has(attack)}

  stone_idol:
    variables: {rooted: 0, <<: &stone_idol {most: 3, slower: 25}}
    label: rooted
    modifiers: {strength: rooted, defense: rooted, move_time: slower}
    on_turn_end:
      - set: {rooted: "min(rooted + 1, most)"}
    # After her own step the turn ends too, which brings this back to 0.
    on_move:
      - {set: {rooted: 0}, if: event.forced, else: [set: {rooted: -1}]}

  dancers_sash:
    hidden: true
    variables: &dancers_sash {foes: 2, slower: 30}
    modifiers: {attack_time: slower}
    on_move:
      - if: not event.forced
        do:
          - {attack: 0, to: {radius: 1, side: enemies, order: weakest, at_most: foes}}

  far_lens:
    hidden: true
    variables: &far_lens {bonus: 15, most: 90, loss: 25}
    before_deal_damage:
      - if: distance(other) > 1
        set:
          event.amount: event.amount * (1 + min(bonus * distance(other), most) / 100)
        else:
          - set: {event.amount: event.amount * (1 - loss / 100)}

  shuttered_lantern:
    hidden: true
    variables: &shuttered_lantern {near: 4, reach: 10, quiet: 5, factor: 2}
    modifiers:
      sight: {cap: near}
      stealth: quiet
    senses: reach
    before_deal_damage:
      - {set: {event.amount: event.amount * factor}, if: other.has(unaware)}

  hourglass:
    hidden: true
    variables: &hourglass {rounds: 2, slower: 10}
    modifiers: {speed: -slower}
    on_kill:
      - {delay: -100 * rounds, if: other.experience > 0}

  # Other ways to pay

  crimson_seal:
    hidden: true
    variables: &crimson_seal {cost: 2, sooner: 40}
    before_cast:
      - if: event.mana > 0 and hp > cost * event.mana
        set:
          hp: hp - cost * event.mana
          event.mana: 0
          event.cooldown: ceil(event.cooldown * (1 - sooner / 100))

  debt_book:
    hidden: true
    variables: &debt_book {share: 50, interest: 30, rounds: 6}
    before_take_damage:
      - if: event.amount >= 2 and not event.has(indebted)
        do:
          - apply:
              effect: indebted
              turns: rounds
              from: other
              variables: {owed: event.amount * share / 100 * (1 + interest / 100)}
          - set: {event.amount: event.amount * (1 - share / 100)}
    on_kill:
      - {remove: indebted, if: other.experience > 0}

  indebted:
    turns: 6
    stacking: custom
    variables: {owed: 0}
    label: ceil(owed)
    on_repeat:
      - set: {owed: owed + event.owed, turns: event.turns}
    on_turn:
      - {damage: round(owed / turns), if: round(owed / turns) > 0}
      - set: {owed: owed - round(owed / turns)}

  golden_scales:
    hidden: true
    variables: &golden_scales {share: 50, cost: 2, bounty: 4}
    before_take_damage:
      - if: gold >= cost * floor(event.amount * share / 100)
        set:
          gold: gold - cost * floor(event.amount * share / 100)
          event.amount: event.amount - floor(event.amount * share / 100)
    on_kill:
      - {set: {gold: gold + bounty}, if: other.experience > 0}

  pilgrim_shell:
    hidden: true
    variables: {deepest: 0, <<: &pilgrim_shell {gain: 6, healing: 3}}
    flags: [no_recovery]
    on_apply:
      - set: {deepest: "max(deepest, depth)"}
    on_enter_level:
      - if: depth > deepest
        do:
          - set: {deepest: depth, base(max_hp): base(max_hp) + gain}
          - heal: max_hp
    on_kill:
      - {heal: healing, if: other.experience > 0}
    before_unequip: *clings

  chimera_tooth:
    hidden: true
    variables: &chimera_tooth {room: 2, bonus: 3, weakness: 30}
    modifiers: {mutations: room}
    before_deal_damage:
      - set: {event.amount: event.amount * (1 + count(trait) * bonus / 100)}
    before_take_damage:
      - {set: {event.amount: event.amount * (1 + weakness / 100)}, if: other.has(elite)}
    before_unequip: *clings

  # Servants and tools

  bone_whistle:
    hidden: true
    variables: &bone_whistle {odds: 50, rounds: 30, loss: 15}
    modifiers:
      max_hp: {multiply: 1 - loss / 100}
    on_kill:
      - if: other.experience > 0
        chance: odds
        spawn:
          monster: bone_servant
          side: bearer
          on_spawn:
            - apply: {effect: borrowed_time, turns: rounds}

  borrowed_time:
    turns: 30
    on_expire: [vanish: true]

  lodestone:
    hidden: true
    variables: &lodestone {loss: 20}
    before_deal_damage:
      - {set: {event.amount: event.amount * (1 - loss / 100)}, if: event.has(attack)}
    on_kill:
      - if: other.experience > 0
        do:
          - {set: {item.charges: item.charges + 0.5}, each_item: wand}

  smiths_mark:
    hidden: true
    variables: &smiths_mark {gain: 2, loss: 50}
    upgrades: gain * (item.has(ring) or item.has(wand) or item.has(weapon))
    before_heal:
      - set: {event.amount: ceil(event.amount * (1 - loss / 100))}

  alembic:
    hidden: true
    variables: &alembic {odds: 40, faster: 50}
    modifiers: {item_time: -faster}
    on_use_item:
      - {give: supply, if: event.has(supply), chance: odds}

monsters:
  bone_servant:
    glyph: s
    colour: white
    hp: 12
    stats: {strength: 5, weapon: 3, agility: 4}
    tags: [undead]
    immune: [bleed, poison]

anchors:
  - &relic {glyph: "]", slot: relic, tags: [relic, one_of_a_kind], price: 220, affix_chance: 0}

items:
  cinder_heart: {<<: *relic, colour: orange, effects: [cinder_heart], numbers: *cinder_heart}
  rain_bell: {<<: *relic, colour: blue, effects: [rain_bell], numbers: *rain_bell}
  storm_coil: {<<: *relic, colour: yellow, effects: [storm_coil], numbers: *storm_coil}
  winter_crown: {<<: *relic, colour: cyan, effects: [winter_crown], numbers: *winter_crown}
  tar_pot: {<<: *relic, colour: brown, effects: [tar_pot], numbers: *tar_pot}
  serpent_idol: {<<: *relic, colour: green, effects: [serpent_idol], numbers: *serpent_idol}
  red_thread: {<<: *relic, colour: red, effects: [red_thread], numbers: *red_thread}
  blood_chalice: {<<: *relic, colour: red, effects: [blood_chalice], numbers: *blood_chalice}
  plague_mask: {<<: *relic, colour: green, effects: [plague_mask], numbers: *plague_mask}
  witch_mirror: {<<: *relic, colour: purple, effects: [witch_mirror], numbers: *witch_mirror}
  penitent_chain: {<<: *relic, colour: grey, effects: [penitent_chain], numbers: *penitent_chain}
  hex_doll: {<<: *relic, colour: purple, effects: [hex_doll], numbers: *hex_doll}
  glass_heart: {<<: *relic, colour: cyan, effects: [glass_heart], numbers: *glass_heart}
  loaded_die: {<<: *relic, colour: white, effects: [loaded_die], numbers: *loaded_die}
  stone_idol: {<<: *relic, colour: grey, effects: [stone_idol], numbers: *stone_idol}
  dancers_sash: {<<: *relic, colour: pink, effects: [dancers_sash], numbers: *dancers_sash}
  far_lens: {<<: *relic, colour: cyan, effects: [far_lens], numbers: *far_lens}
  shuttered_lantern:
    {<<: *relic, colour: grey, effects: [shuttered_lantern], numbers: *shuttered_lantern}
  hourglass: {<<: *relic, colour: yellow, effects: [hourglass], numbers: *hourglass}
  crimson_seal: {<<: *relic, colour: red, effects: [crimson_seal], numbers: *crimson_seal}
  debt_book: {<<: *relic, colour: brown, effects: [debt_book], numbers: *debt_book}
  golden_scales: {<<: *relic, colour: yellow, effects: [golden_scales], numbers: *golden_scales}
  pilgrim_shell: {<<: *relic, colour: white, effects: [pilgrim_shell], numbers: *pilgrim_shell}
  chimera_tooth: {<<: *relic, colour: pink, effects: [chimera_tooth], numbers: *chimera_tooth}
  bone_whistle: {<<: *relic, colour: white, effects: [bone_whistle], numbers: *bone_whistle}
  lodestone: {<<: *relic, colour: blue, effects: [lodestone], numbers: *lodestone}
  smiths_mark: {<<: *relic, colour: orange, effects: [smiths_mark], numbers: *smiths_mark}
  alembic: {<<: *relic, colour: green, effects: [alembic], numbers: *alembic}
