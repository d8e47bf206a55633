"""Bots that play through the player's commands, and know only what a player could see.

smart_bot, random_bot   the bots themselves
view                    what a bot may know in one turn, and what it has lately tried
fighting, exploring     what the smart bot does in a fight, and between fights
item_use, positioning   when to use items and abilities, and where to stand
navigation, estimates   finding the way, and rough values of fights, gear and talents
"""
