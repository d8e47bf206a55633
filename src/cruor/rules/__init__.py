"""The rules that every game shares, in plain Python: creatures, effects, attacks and turns.

- Data: `creature`, `effect`, `inventory` (items), `events`, and `context`, through which the rules
  reach a game. `scope` is what a formula can read, `world` is a map, and `rulebook` holds the
  definitions.
- What effects do: `lifecycle` (apply, tick, end), `stacking`, `triggers`, `health` (damage, healing
  and death), and `classic_effects`, which has six effects as Python classes.
- What creatures do: `turns`, `attacks`, `abilities`, `items`, `moves`, `terrain`, `projectiles/`;
  `item_targets` is for using one item on another.
- What time does to the map: `rounds`.
- Indexes: `effect_index` for one creature, and `area_effects` for auras and watches.
- Limits on a mod's work: `limits`, `chain`, `read_costs`.
- The rest: `affixes`, `areas`, `bundled`, `definitions` (kinds of item, terrain…), `dice`,
  `errors`, `loot` (random items), `messages`, `save`, `shared` (pickling), `stats`, `tags`.

To follow one tick of poison, read `tick_effects` in `lifecycle`, `PoisonEffect` in
`classic_effects`, and `hurt_by_effect` in `health`.
"""
