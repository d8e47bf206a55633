# The dungeon's levels and quests.
game: dungeon

text:
  bg:
    level.high_gallery: Високата галерия
    level.bone_vaults: Костниците
    level.guardians_hall: Залата на Пазителя
    quest.blood_trail: Кървавата диря
