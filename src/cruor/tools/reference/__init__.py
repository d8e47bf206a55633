"""Generates docs/reference/ from the same declarations that the loader uses.

page        fills in the templates, and says which sections each page describes
templates/  the prose of each page
tables      formats shapes as Markdown tables
links       points links at the page that has their heading
notes       descriptions that no declaration holds
"""
