"""What a game is, and what every game gets for nothing: sessions and saves."""
