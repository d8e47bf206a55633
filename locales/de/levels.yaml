# The dungeon's levels and quests.
game: dungeon

text:
  de:
    level.high_gallery: Die Hohe Galerie
    level.bone_vaults: Die Knochengewölbe
    level.guardians_hall: Die Halle des Wächters
    quest.blood_trail: Die Blutspur
