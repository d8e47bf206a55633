"""The turn-based roguelike, on which the dungeon is built.

State      dungeon (a run's levels and creatures), level, actors, kinds (definitions), growth
Levels     run_plan (which levels, and what each holds), pools (dealing), mapgen/,
           level_kinds (definitions), drawings (maps as text), doors (locks and secrets), altars
Time       run (performs a command), scheduler, recovery, terrain_rounds, catching_up
Commands   commands (lists them all), movement, fleeing, shops, talk, allies, experience, wizard
Results    deaths, floors (changing level), quests, objectives, sightings, record, report,
           picks (what she took), build and notable_events (for the report)
Contexts   context, and its parts: hero_view, appearances, log (the message log), hp_history
Effects    environments (on a level and the run), game_rules (minds, polymorph, the run's end),
           elites
The map    sight, light, scent, spatial_index, paths (monsters), routes (the hero)
Memory     last_seen (where monsters were), places (what she can travel to)
Others     ai/ (monsters), bots/, forecast/, sections/ (the YAML format), save, level_save
"""
