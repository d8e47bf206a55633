"""Status effects: what one is, how it takes hold, ticks and ends."""
