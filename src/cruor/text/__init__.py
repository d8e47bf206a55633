"""Turns messages into sentences.

- `catalog`: looking a message up, and filling it in. `template`: the placeholders.
- `language`: plurals, gender, cases and articles.
- `affixes`: putting adjectives and phrases round a noun.
- `printable`: removing control characters.
"""
