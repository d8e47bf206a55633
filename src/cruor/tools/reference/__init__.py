"""Generates docs/reference/reference.md from the same declarations that the loader uses.

page    fills in the template, `page.md`
tables  formats shapes as Markdown tables
notes   descriptions that no declaration holds
"""
