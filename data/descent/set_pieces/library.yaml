# The set pieces of the library.
set_pieces:
  # Aisles that block sight, until they burn.
  stacks:
    tags: [library_piece]
    turn: true
    mirror: true
    map: |
      ...........
      .]]]].]]]].
      ..m.q!q..n.
      .]]]].]]]].
      ..qq...qm..
      .]]]].]]]].
      ...........
    legend:
      "]": {terrain: bookshelf}
      q: {terrain: paper}
      m: {monster: inhabitant}
      n: {monster: inhabitant, chance: 50}
      "!": {item: {from: supply}}

  # Readers at a lit table, ankle-deep in paper.
  reading_room:
    tags: [library_piece]
    turn: true
    mirror: true
    map: |2
       qqqqqqq
      qqmqjqmqq
      qqq]!]qqq
      qqqqjqnqq
       qqq|qqq
    legend:
      q: {terrain: paper}
      j: {terrain: lamp}
      "]": {terrain: bookshelf}
      "|": {terrain: torch}
      m: {monster: inhabitant}
      n: {monster: inhabitant, chance: 50}
      "!": {item: {from: supply}}

  # A wand, walled in with books. Fire is the only key.
  forbidden_shelf:
    tags: [library_piece]
    turn: true
    mirror: true
    map: |
      .........
      ..]]]]]..
      ..]]/]]..
      ..]]]]]..
      .|..F..n.
    legend:
      "]": {terrain: bookshelf}
      "|": {terrain: torch}
      n: {monster: inhabitant, chance: 50}
      "/": {item: {from: wand}}
      F: {item: fire_flask}

  # Glyphs that throw a walker about, and one that hastens.
  glyph_floor:
    tags: [library_piece]
    turn: true
    mirror: true
    map: |
      #########
      +.z.z.z.#
      #z.H.z.m#
      #.z.z.z*#
      #########
    legend:
      z: {terrain: blink_glyph}
      H: {terrain: haste_glyph}
      m: {monster: inhabitant}
      "*": [{item: {from: gear}}, {item: {from: ring}}, {item: {from: wand}}]

  # Casters behind glyphs that would silence them.
  silent_study:
    tags: [library_piece]
    turn: true
    map: |2
        #####
      ###mjm###
      #..Z*Z..#
      #.Z...Z.#
      ####+####
    legend:
      j: {terrain: lamp}
      Z: {terrain: silence_glyph}
      m: {monster: inhabitant}
      "*": [{item: {from: gear}}, {item: {from: ring}}, {item: {from: wand}}]

  # Three finished scrolls. The rest crumble when one is lifted.
  scriptorium:
    tags: [library_piece]
    turn: true
    mirror: true
    map: |
      ###########
      #qCqjCjqCq#
      #qqqqqqqqq#
      +..m...n..+
      ###########
    legend:
      q: {terrain: paper}
      j: {terrain: lamp}
      m: {monster: inhabitant}
      n: {monster: inhabitant, chance: 50}
      C: {item: {from: [blink_scroll, fear_scroll, charm_scroll, gale_scroll, renewal_scroll]}, offer: true}

  # A study behind the shelves.
  swinging_shelf:
    tags: [library_piece]
    turn: true
    mirror: true
    map: |
      .]]]#####
      ....#j./#
      .n..S..$#
      .]]]#####
    legend:
      "]": {terrain: bookshelf}
      j: {terrain: lamp}
      S: {tile: secret_door}
      n: {monster: inhabitant, chance: 50}
      "/": {item: {from: wand}}
      "$": {item: gold, count: 15}

  # A locked case of wands, of which one can be had.
  wand_case:
    tags: [library_piece]
    turn: true
    map: |
      #######
      #VjVjV#
      #..m..#
      ###G###
    legend:
      j: {terrain: lamp}
      G: {terrain: locked_gate}
      m: {monster: inhabitant}
      V: {item: {from: wand}, offer: true}

  # A round gallery, in which a chase never ends.
  rotunda:
    tags: [library_piece]
    turn: true
    mirror: true
    map: |2
         .....
       ...]]]...
      .m.]]]]]...
      .j.]]!qq.j.
      ...]]]]].m.
       ...]]]...
         .....
    legend:
      "]": {terrain: bookshelf}
      j: {terrain: lamp}
      q: {terrain: paper}
      m: {monster: inhabitant}
      "!": {item: {from: supply}}

  # Things lie among the books, and not all of them are things.
  book_pile:
    tags: [library_piece]
    turn: true
    mirror: true
    map: |2
       qqqqqq
      qq?qBqqq
      qBqq!q?q
       qqqqqq
    legend:
      q: {terrain: paper}
      B: {monster: biting_book, chance: 70}
      "?": {item: {from: supply}, chance: 50}
      "!": {item: {from: supply}}
