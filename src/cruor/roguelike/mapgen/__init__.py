"""Map generation.

The layout needs no content and no run. Start at `layout.lay_out`.

draft        the generators' interface: a `Draft` to dig in, and the `Room`s that they return
generators/  one file for each generator
layout       places the set pieces, runs the generators round them, and retries
connect      joins everything with corridors, bridges, loops and doors
own          `generate_level`, and the checks on a generator that another package adds

The rest turns a layout into a run's level. Start at `populate.FloorBuilder`.

dealing      settles the random parts of set pieces and guarantees
building     makes the level: its set pieces, entrance, stairs, terrain and secret doors
reach        what can be reached safely, and digging a way to what can't
patches      patches of terrain
openers      a key or a lever for each lock
populate     monsters, items and quests
preview      all the levels of a run, for `cruor map`
"""
