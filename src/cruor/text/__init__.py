"""Turns messages into sentences.

- `catalog`: looking a message up, and filling it in. `template`: the placeholders.
- `language`: plurals, gender, cases and articles.
- `printable`: removing control characters.
"""
