"""Duels played unseen: one, or every pair of some pilots."""
