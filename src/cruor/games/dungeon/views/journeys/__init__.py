"""Many turns for one key: exploring, running, travelling and resting.

A plan yields ordinary commands, going only by what the hero knows, and returns why it is over. A
`Journey` sends them, and stops early at anything that the player should see.
"""
