# The dungeon's levels and quests.
game: dungeon

text:
  es:
    level.high_gallery: La Galería Alta
    level.bone_vaults: Las Criptas de Hueso
    level.guardians_hall: La Sala del Guardián
    quest.blood_trail: El rastro de sangre
