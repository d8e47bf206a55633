"""Bots that play through the player's commands, and know only what a player could see.

smart_bot, random_bot   the bots themselves
view, patience          what a bot may know in one turn, what it has lately tried, and for how long
itinerary               which level the smart bot goes to next
fighting, exploring     what it does in a fight, and on a level between fights
errands, shopping       locks, levers, quests and talk; and what it buys
item_use, equipping     when to use items and abilities; what to wear, upgrade and bind
positioning, resting    where to stand, and how long to rest
navigation              finding the way
estimates, appraisal    rough values of fights; and of items, talents and traits
"""
