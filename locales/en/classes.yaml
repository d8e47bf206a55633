# What each class is like, for the title screen.
game: dungeon

text:
  en:
    class.about.barbarian: "She opens wounds, stands in the blood, and spends it to stay on her feet. The toughest, and the simplest to begin with."
    class.about.rogue: "She picks her fights: the first blow is the big one, and poison does the rest. Quick and quiet, with smoke to get away in."
    class.about.ice_mage: "She is frail up close, so she soaks, freezes and shatters from afar. Her spells are strongest in combination."
