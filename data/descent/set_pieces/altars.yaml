# Altars: one relic of three. Each region has one, on its second level.
set_pieces:
  # No danger but the choice.
  plain_altar:
    tags: [altar]
    turn: true
    map: |2
       .......
      ..A.A.A..
      .|.....|.
       .......
    legend:
      "|": {terrain: torch}
      A: {item: {from: relic}, offer: true}

  # Two keepers in a chapel.
  guarded_altar:
    tags: [altar]
    turn: true
    map: |2
       #######
      ##A.A.A##
      #.......#
      #.m...m.#
      ####+####
    legend:
      m: {monster: inhabitant}
      A: {item: {from: relic}, offer: true}

  # The relics stand in a pool.
  pool_altar:
    tags: [altar]
    turn: true
    map: |2
        ~~~~~
       ~~~A~~~
      .~~~~~~~.
      .~A~m~A~.
       ~~~~~~~
    legend:
      "~": {terrain: water}
      m: {monster: inhabitant}
      A: {item: {from: relic}, offer: true}

  # Three ledges over a drop.
  ledge_altar:
    tags: [altar]
    turn: true
    map: |
      :::::::::
      :A::A::A:
      :.::.::.:
      ....m....
      .........
    legend:
      ":": {terrain: chasm}
      m: {monster: inhabitant}
      A: {item: {from: relic}, offer: true}

  # The key is somewhere on the level.
  locked_altar:
    tags: [altar]
    turn: true
    map: |
      #########
      #.A.A.A.#
      #|.....|#
      ####G####
    legend:
      "|": {terrain: torch}
      G: {terrain: locked_gate}
      A: {item: {from: relic}, offer: true}

  # The lever that opens the altar opens a cell too.
  caged_altar:
    tags: [altar]
    turn: true
    mirror: true
    map: |
      ###########
      #A.A.A#m.m#
      ###X####X##
      +.....L...+
      ###########
    legend:
      X: {terrain: portcullis}
      L: {terrain: lever}
      m: {monster: inhabitant}
      A: {item: {from: relic}, offer: true}

  # Three apses, each with a trap to step round.
  trefoil_altar:
    tags: [altar]
    turn: true
    mirror: true
    map: |2
         ###
       ###A###
      ##.T...##
      #A..n..A#
      ##...T.##
       ###.###
    legend:
      T: [{terrain: spike_trap, chance: 75}, {terrain: fire_trap, chance: 50}, {terrain: gas_trap, chance: 50}]
      n: {monster: inhabitant, chance: 50}
      A: {item: {from: relic}, offer: true}

  # Something lives in the grass.
  overgrown_altar:
    tags: [altar]
    turn: true
    mirror: true
    map: |2
       """""""
      ""A"""A""
      """"m""""
      "n""A""""
       """""""
    legend:
      '"': {terrain: grass}
      m: {monster: inhabitant}
      n: {monster: inhabitant, chance: 50}
      A: {item: {from: relic}, offer: true}

  # A slippery floor, and a keeper who knows it.
  icy_altar:
    tags: [altar]
    turn: true
    map: |2
       _______
      __A_A_A__
      _________
      .^__m__^.
       .......
    legend:
      "_": {terrain: ice}
      "^": {terrain: spike_trap}
      m: {monster: inhabitant}
      A: {item: {from: relic}, offer: true}

  # A long aisle with sleepers to each side.
  processional:
    tags: [altar]
    turn: true
    mirror: true
    map: |
      #############
      ##n#m#n##..A#
      +-.-.-.....A#
      ##.#.#.##..A#
      #############
    legend:
      "-": {terrain: bones}
      n: {monster: inhabitant, chance: 50}
      m: {monster: inhabitant}
      A: {item: {from: relic}, offer: true}

  # The relics face outwards round a pillar.
  ring_altar:
    tags: [altar]
    turn: true
    mirror: true
    map: |2
        .....
       ...A...
      ...###...
      ..A###A..
      .n.###.m.
       .......
    legend:
      n: {monster: inhabitant, chance: 50}
      m: {monster: inhabitant}
      A: {item: {from: relic}, offer: true}

  # Oil for the lamps has been spilt.
  lamp_altar:
    tags: [altar]
    turn: true
    mirror: true
    map: |
      #########
      #|A.A.A|#
      #ooooooo#
      #oomonoo#
      ##.###.##
    legend:
      "|": {terrain: torch}
      o: {terrain: oil}
      m: {monster: inhabitant}
      n: {monster: inhabitant, chance: 50}
      A: {item: {from: relic}, offer: true}
