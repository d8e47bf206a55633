# What each class is like, for the title screen.
game: dungeon

text:
  de:
    class.about.barbarian: "Sie schlägt Wunden, steht im Blut und zehrt davon, um auf den Beinen zu bleiben. Die Zäheste, und für den Anfang die Einfachste."
    class.about.rogue: "Sie sucht sich ihre Kämpfe aus: Der erste Stich ist der schwere, den Rest erledigt Gift. Flink und leise, mit Rauch für die Flucht."
    class.about.ice_mage: "Im Nahkampf ist sie schwach, also durchnässt, vereist und zerschmettert sie aus der Ferne. Ihre Zauber wirken im Verbund am stärksten."
