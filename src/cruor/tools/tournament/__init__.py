"""Plays arena duels without a screen.

matches  one duel
league   a round robin between several pilots
"""
