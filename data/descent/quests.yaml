# Side quests. Each is for one level, is optional, and lapses when the hero leaves.
anchors:
  - &leaves {trigger: on_leave_level}
  - &talker {hp: 30, colour: white, tags: [never_elite], immune: [any], keeps_post: true}

quests:
  # A hunt.
  pack_leader:
    tags: [side_quest]
    quarry: alpha_wolf
    guards: [blood_wolf]
    experience: 10
    reward: {gear: 1, gold: 30}

  # Something to fetch, and a reason to keep it.
  lost_lens:
    tags: [side_quest]
    always: [{monster: surveyor, at: start}, {item: surveyors_lens, at: far}]
    stages:
      find: {if: carries(surveyors_lens)}
      bring:
    fails: *leaves
    experience: 10
    reward: {ring: 1}

  # An escort.
  lost_miner:
    tags: [side_quest]
    always: {monster: miner}
    stages:
      find: {<<: *leaves, then: failed}
      lead:
        - trigger: on_turn_end
          who: miner
          if: depth > subject.value_of(led_out.found_at)
          do: [{say: quest.miner_leaves, to: subject}, {vanish: true, to: subject}]
        - {trigger: on_turn_end, if: depth > run.value_of(leading_out.found_at) + 1, then: failed}
    fails: {trigger: on_death, who: miner}
    experience: 10
    reward: {whetstone: 1}

  # Places to reach. Each wakes whoever is near, so the order matters.
  three_beacons:
    tags: [side_quest]
    always: {terrain: beacon, count: 3}
    stages:
      three: &light
        if: stands_on(beacon)
        do:
          - ground: {remove: beacon, add: lamp}
          - say: quest.beacon_lit
          - {mind: hunting, to: {radius: 8, side: enemies}, if: not target.has(boss)}
      two: *light
      one: *light
    fails: *leaves
    experience: 10
    reward: {wand: 1}

  # A race, past monsters that there is no time to fight.
  failing_spring:
    tags: [side_quest]
    always: {terrain: spring, at: far}
    stages:
      hear:
        if: 1
        do: [{reveal: true, to: {radius: level, cells: true}, if: ground.has(spring)}]
      race:
        - trigger: on_turn_end
          times: 90
          do: [{ground: {remove: spring}, to: {radius: level, cells: true}, if: ground.has(spring)}]
          then: failed
        - if: stands_on(spring)
          do:
            - ground: {remove: spring, add: water}
            - set: {base(max_hp): base(max_hp) + 6}
            - heal: max_hp
    fails: *leaves
    experience: 10

  # A choice, made in talk.
  imps_bargain:
    tags: [side_quest]
    always: {monster: bound_imp}
    stages: {hear: }
    fails: *leaves
    experience: 5

  # Ground to hold.
  vigil:
    tags: [side_quest]
    always: {terrain: vigil_stone}
    stages:
      find:
        if: stands_on(vigil_stone)
        do: &call
          - say: quest.dead_rise
          - times: 2
            spawn:
              monster: skeleton
              on_spawn: [teleport: {around: hero, radius: 5}, mind: hunting]
      hold: {trigger: on_turn_end, if: stands_on(vigil_stone), times: 8, do: *call}
      last: {trigger: on_turn_end, if: stands_on(vigil_stone), times: 8, do: [ground: {remove: vigil_stone}]}
    fails: *leaves
    reward: {relic: 1}

  # Two ways of fighting.
  clean_hands:
    tags: [side_quest]
    stages:
      kill:
        trigger: on_death
        who: any
        if: not (subject.is(hero) or event.has(attack)) and subject.experience > 0 and distance(subject) <= 8
        times: 3
    fails: *leaves
    experience: 10
    reward: {flask: 2}

  vow_of_thrift:
    tags: [side_quest]
    stages:
      kill: {trigger: on_kill, if: other.experience > 0, times: 7}
    fails: [*leaves, {trigger: on_use_item, if: item.has(supply)}]
    experience: 10
    reward: {life_potion: 1}

monsters:
  surveyor:
    <<: *talker
    glyph: H
    talk:
      - {say: talk.surveyor_thanks, if: run.has(lost_lens.done)}
      - say: talk.surveyor_asks
        choices:
          - say: talk.give_lens
            if: carries(surveyors_lens) and run.has(lost_lens.bring)
            do: [take: surveyors_lens, quest: lost_lens.done]

  miner:
    glyph: H
    colour: orange
    hp: 24
    stats: {strength: 5, defense: 1}
    tags: [never_elite]
    immune: [spike_trap, fire_trap, gas_trap]
    talk:
      - say: talk.miner_asks
        if: run.has(lost_miner.find)
        choices:
          - say: talk.follow_me
            do: [{apply: led_out, to: other}, {apply: leading_out, to: run}, quest: lost_miner.lead]

  bound_imp:
    <<: *talker
    glyph: i
    talk:
      - say: talk.imp_offers
        choices:
          - say: talk.pay_blood
            if: base(max_hp) > 20
            do:
              - set: {base(max_hp): base(max_hp) - 8}
              - give: relic
              - &settled {do: [{vanish: true, to: other}, quest: imps_bargain.done]}
          - say: talk.pay_time
            if: run.value_of(head_start.lead) > 150
            do:
              - set: {run.value_of(head_start.lead): run.value_of(head_start.lead) - 150}
              - give: ring
              - *settled
          - say: talk.banish_imp
            do: [heal: max_hp, *settled]

effects:
  led_out: {turns: forever, side: source, variables: {found_at: depth}}
  leading_out: {turns: forever, hidden: true, variables: {found_at: depth}}
  lens_sight:
    hidden: true
    senses: {radius: 4}

items:
  surveyors_lens: {glyph: "(", colour: cyan, effects: [lens_sight], works_carried: true}

terrain:
  beacon: {glyph: "*", colour: orange, max_amount: 1, light: {radius: 1, colour: orange}}
  spring: {glyph: "{", colour: white, background: "#1e64c8", max_amount: 1, light: {radius: 2, colour: cyan}}
  vigil_stone: {glyph: "8", colour: white, background: "#503c78", max_amount: 1, light: {radius: 2, colour: purple}}
