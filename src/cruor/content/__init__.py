"""Reads mods, including the bundled content, into the definitions that the rules use.

Loading parses the YAML, merges the mods in order, collects the names that they define, and then
reads each entry with its section's shape.

loader         runs those stages
content        `Content`, the result
yaml/          mod files and zips, YAML nodes with positions, and faults
data_mods      mods that are given as dicts
effect_classes checks Python effects, and reads their class keywords
extensions     what a game's Python adds; `extending` builds that, from `signatures`
recipes        loads content again for a pickle
bundle         finds the bundled content
mod_games      decides which games a mod is for
headers        what a mod or a game says of itself
ordering       sorts mods by what they require
merging        merges mods, and removes entries
patching       applies `like` and patches
composing      makes effects from triggers and payloads
site           the names that are in scope while a value is read
shapes/        declare, check and convert values
sections/      the top-level sections: effects, items, terrain and others
actions/       the verbs of action lists
formulas       compiles formulas, with `formula_names` and `vocabulary`
scripts        compiles scripts
texts          reads texts and translations
blame          traces a fault in bundled content to the mod that caused it
provenance     links compiled functions to their source
explain/       describes definitions in sentences
"""
