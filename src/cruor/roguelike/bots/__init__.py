"""Bots that play through the player's commands, and know only what a player could see."""
