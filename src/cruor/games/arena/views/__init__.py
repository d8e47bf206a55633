"""The screen of a duel: `scene` handles input, `layout` draws the panels, and `field` the ships."""
