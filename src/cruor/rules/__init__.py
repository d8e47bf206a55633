"""The rules that every game shares: creatures, effects, blows and turns, in plain Python.

Read it in this order:

1. A creature: `vitals`, `stats`, `creature`; and `context`, through which a game hears the rules.
2. An effect, in `effects/`: `effect`, `classic`, `applying`, `stacking`, `ticking`, `ending`.
3. How effects answer what happens: `events`, `triggers`, `health`, `chain`.
4. A turn: `turns`, then `attacks`, `abilities`, `items`, and on a map `places`, `moves`, `ground`.
5. What a mod becomes: `effects/definition`, `scope`, `rulebook`.

Look the other files up as you meet them. `flights/` and `forecasts/` can wait for another day.
"""
