"""Reads mod files into YAML nodes that know their line and column.

- `files`: finding and decoding a mod's files. `archives`: those in a zip. `reader`: their text.
- `nodes`: the parsed values. `errors`: faults, and their places.
"""
