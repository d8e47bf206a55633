"""Reads mods, bundled or not, into definitions: YAML with positions, shapes, formulas, merging."""
