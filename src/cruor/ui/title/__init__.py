"""The title screen: what is saved, new games, scores and settings."""
