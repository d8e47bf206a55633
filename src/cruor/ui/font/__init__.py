"""Turns characters into tiles of pixels, for the window and for pictures."""
