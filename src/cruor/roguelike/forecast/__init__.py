"""Forecasts: what will happen, found by running the real rules and commands on copies.

hero         the entry points for screens and bots
warnings     whether a command risks the hero's life; they can be made ahead, between keys
hazards      whether a step may end in a hazard
outlook      what a creature's effects will do over the next turns
preview      what one command may do to each creature
knowledge    what the hero knows, and the cache of forecasts
clock        passes turns and rounds for a copy
sandbox      the context in which copies act; copying makes them
outcomes     runs a trial for each way that the dice can fall
"""
