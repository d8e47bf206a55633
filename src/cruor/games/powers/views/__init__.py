"""The screen of Powers.

`scene` draws `field_view` with status lines, and `controls` turns input into commands.
"""
