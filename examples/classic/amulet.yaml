# No monster's death wins this game. A quest does: it begins on the first level, where it puts the
# way out, and its last stage ends the run.
quests:
  the_amulet:
    depth: 1
    always: [{terrain: way_out, at: start}]
    stages:
      fetch: {if: carries(amulet), do: [say: dungeon_wakes]}
      escape:
        if: carries(amulet) and stands_on(way_out)
        do: [end_run: {outcome: victory, message: escapes}]

terrain:
  way_out: {glyph: "<", colour: yellow}

items:
  amulet: {glyph: '"', colour: yellow}

set_pieces:
  lair:
    mirror: true
    map: |2
        #######
      ###,,,,*##
      +,,,,D,,A#
      ###,,,,*##
        #######
    legend:
      ",": {terrain: lit_floor}
      "*": {item: gold, count: 100}
      D: {monster: dragon}
      A: {item: amulet}

text:
  en:
    quest.the_amulet: The amulet
    quest.fetch.the_amulet: find it on the sixth level
    quest.escape.the_amulet: carry it up to the way out (<)
    dungeon_wakes: Far above, things begin to stir.
    escapes: "{name} has brought the amulet into the daylight!"
    item.about.amulet: Carry it to the way out, on the first level. Monsters are drawn to it.
    terrain.about.way_out: Bring the amulet here to win.

tests:
  - name: the way out wins the game, but only with the amulet
    class: adventurer
    map: |
      #####
      #@W.#
      #####
    legend: {W: way_out}
    steps:
      - quest: the_amulet
      - move: east
      - expect: {outcome: playing, quests: [the_amulet.fetch]}
      - move: east
      - give: [amulet]
      - move: west
      - expect: {outcome: victory}
