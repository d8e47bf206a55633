"""Bots that play through the player's commands, and know only what a player could see.

smart_bot, random_bot   the bots themselves
view, patience          what a bot may know in one turn, what it has lately tried, and for how long
itinerary               which level the smart bot goes to next
fighting, exploring     what it does in a fight, and on a level between fights
errands, shopping       locks, levers, quests and talk; and what it buys
item_use, positioning   when to use items and abilities, and where to stand
navigation, estimates   finding the way, and rough values of fights, gear and talents
"""
