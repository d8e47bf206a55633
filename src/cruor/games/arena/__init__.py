"""The Arena: two programmed ships duel."""
