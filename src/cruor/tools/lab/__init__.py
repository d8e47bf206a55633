"""The lab, which shows effects and items on a dummy turn by turn.

plan       parses the command line into a `Plan`
runner     plays the plan
recording  the context, which records each turn's events
report     the result, as data and as a table
"""
