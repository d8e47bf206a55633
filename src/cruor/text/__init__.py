"""Turns messages into sentences: catalogs, plurals, gender, cases and articles."""
