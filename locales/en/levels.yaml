# The dungeon's levels and quests.
game: dungeon

text:
  en:
    level.high_gallery: The High Gallery
    level.bone_vaults: The Bone Vaults
    level.guardians_hall: The Guardian's Hall
    quest.blood_trail: The blood trail
