"""Turns characters into tiles of pixels, for the window and for screenshots.

`tiles` renders glyphs from a font, and `shapes` draws box lines, blocks and Braille itself.
"""
