"""What a game is, and what every game gets for nothing: saves, replays, scores and live mods."""
