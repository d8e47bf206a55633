"""The actions of effects, items, abilities and terrain.

An action is a verb with options, such as a target or a chance. Each verb's declaration is in the
same file as its implementation.

verb         `Verb`, and what several verbs share
lists        action lists, their options, and the table of all verbs
targeting    the `to` option
assignment   `set`
effects      `apply` and `remove`
game         verbs that need a whole game, such as `become` and `end_run`
health       damage and healing
items        verbs for items and abilities, and the `each_item` option
messages     `say`, `cancel` and `redirect`
projectiles  `shoot` and `move`
own          the verbs that a game's Python adds
world        verbs that need a map
"""
