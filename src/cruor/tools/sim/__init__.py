"""Bots play whole runs, and their figures are added up."""
