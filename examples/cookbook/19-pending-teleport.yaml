# A fuse, which a second dose cuts. After teleportation, in Dungeon Crawl Stone Soup.
effects:
  pending_teleport:
    turns: roll(3, 5)
    on_repeat:
      - remove: this
    on_expire:
      - teleport: 20

tests:
  - name: it goes off when the fuse runs out
    map: &two_cells |
      @#.
    steps:
      - dice: {rolls: 3}
      - apply: pending_teleport
      - tick: 2
      - expect: {at: [0, 0], labels: ["pending teleport:1"]}
      - tick: 1
      - expect: {at: [2, 0]}

  - name: a second dose stops it
    map: *two_cells
    steps:
      - apply: pending_teleport
      - tick: 1
      - apply: pending_teleport
      - tick: 9
      - expect: {at: [0, 0], effects: {}}
