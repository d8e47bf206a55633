"""The dungeon: three levels, a quest, and the Guardian."""
