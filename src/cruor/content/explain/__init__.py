"""Describes effects, items and abilities in sentences, generated from their definitions.

It runs only on request. The functions build nested `Clause`s from the texts under `explain`, and
`wording.sentences` flattens those into lines.

effects         entry clause for an effect
items           entry clauses for an item and an ability
terrain         entry clauses for terrain
combinations    how two effects, or an effect and terrain, interact
cures           what removes an effect
limits          when an effect won't help
passives        modifiers, flags, immunities and auras
actions         action lists
formulas        amounts and conditions
python_classes  effects that are written in Python
wording         `Clause`, and `Wording`, which looks up the texts
traversal       walks action lists and syntax trees
"""
