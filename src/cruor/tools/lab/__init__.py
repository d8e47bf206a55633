"""The lab, which shows effects on a dummy turn by turn.

plan    parses the command line into a `Plan`
runner  plays the plan
report  the result, as data and as a table
"""
