# A short game in the manner of Rogue (Toy, Wichman and Arnold, 1980), with its own numbers and words.
# It extends the bare roguelike, so all that it has is in this folder:
#
#   hero.yaml      the hero                        potions.yaml   unknown potions
#   hunger.yaml    the food clock                  scrolls.yaml   unknown scrolls
#   levels.yaml    dark rooms, traps, wanderers    wands.yaml     unknown wands
#   amulet.yaml    how the game is won             rings.yaml     unknown rings
#   monsters.yaml  monsters and their tricks       gear.yaml      weapons, armour and curses
#
# Each file ends with its words and its tests.
#
#   cruor play examples/classic
#   cruor test examples/classic

game:
  id: classic
  title: The Amulet
  about: Fetch the amulet from the sixth level and bring it back up, before you starve.

mod:
  version: "1.0"
