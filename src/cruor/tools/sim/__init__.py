"""Simulation: bots play many whole runs, and the results are summarised.

setup    what to play
playing  plays one run, and survives a crash or a hang
batch    plays many seeds in parallel
figures  computes the statistics
merging  adds up the JSON of several simulations
report   formats them as text
"""
