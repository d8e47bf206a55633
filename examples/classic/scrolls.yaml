looks:
  scrolls: [abra, eldo, fenk, hurm, klaa, nixo, ovum, zelt]

anchors:
  - &common {1: 7, 2: 7, 3: 7, 4: 7, 5: 7, 6: 7}
  - &rare {1: 3, 2: 3, 3: 3, 4: 3, 5: 3, 6: 3}
  - &scroll {glyph: "?", colour: white, looks: scrolls, tags: [scroll], found: *rare}

items:
  # These two are used on another item, one that `fits`.
  identify_scroll:
    <<: *scroll
    found: *common
    fits: {with: any, unknown: true}
    on_item: [identify: true]
  enchant_scroll:
    <<: *scroll
    fits: [weapon, armour]
    on_item:
      - set: {item.upgrade: item.base_upgrade + 1}
      - remove: {effects: cursed, bearer: item}
      - {apply: {effect: rustproof, bearer: item}, if: item.has(metal)}

  remove_curse_scroll:
    <<: *scroll
    when: wears(cursed)
    on_use:
      - say: curses_lift
      - {remove: {effects: cursed, bearer: item}, each_item: cursed}
  mapping_scroll:
    <<: *scroll
    on_use:
      - say: map_appears
      - {reveal: true, to: {radius: level, cells: true}}
  teleport_scroll:
    <<: *scroll
    when: wounded and enemies_within(1) > 0
    on_use: [remove: held, teleport: 20]
  fear_scroll:
    <<: *scroll
    when: wounded and enemies_within(1) > 0
    on_use:
      - {apply: scared, to: {radius: 6, side: enemies, in_sight: true}}
  summoning_scroll:
    <<: *scroll
    on_use: [spawn: wanderer]
  alarm_scroll:
    <<: *scroll
    on_use:
      - say: shrieks
      - {mind: {state: hunting, foe: bearer}, to: {radius: level, side: enemies}}

text:
  en:
    look.item.abra: {noun: scroll titled ABRA NOK, plural: scrolls titled ABRA NOK}
    look.item.eldo: {noun: scroll titled ELDO RAS, plural: scrolls titled ELDO RAS}
    look.item.fenk: {noun: scroll titled FENK, plural: scrolls titled FENK}
    look.item.hurm: {noun: scroll titled HURM ITZ, plural: scrolls titled HURM ITZ}
    look.item.klaa: {noun: scroll titled KLAA VU, plural: scrolls titled KLAA VU}
    look.item.nixo: {noun: scroll titled NIXO, plural: scrolls titled NIXO}
    look.item.ovum: {noun: scroll titled OV UMBLE, plural: scrolls titled OV UMBLE}
    look.item.zelt: {noun: scroll titled ZELT, plural: scrolls titled ZELT}
    use.item.remove_curse_scroll: &reads "{name} reads {item:a_object}."
    use.item.mapping_scroll: *reads
    use.item.teleport_scroll: *reads
    use.item.fear_scroll: *reads
    use.item.summoning_scroll: *reads
    use.item.alarm_scroll: *reads
    curses_lift: "A weight lifts from {name:object}."
    map_appears: A map of the level appears on the scroll.
    shrieks: The scroll shrieks, and the whole level wakes!

tests:
  - name: an unknown scroll that needs an item shows what it is, and is then used on one
    class: adventurer
    creature: {inventory: [identify_scroll, poison_potion]}
    steps:
      - {use: identify_scroll, on_item: poison_potion}
      - expect: {result: refused, turns: 0}
      - use: identify_scroll
      - expect: {inventory: {identify_scroll: {called: identify scroll}, poison_potion: 1}, turns: 1}
      - {use: identify_scroll, on_item: poison_potion}
      - expect: {inventory: {poison_potion: {called: poison potion}}}

  - name: enchantment improves a weapon, and lifts its curse
    creature: {inventory: [enchant_scroll], equipment: {mace: {effects: [cursed]}}}
    steps:
      - {use: enchant_scroll, on_item: mace}
      - expect: {weapon: 7, equipment: {mace: {upgrade: 1, effects: {}}}}
