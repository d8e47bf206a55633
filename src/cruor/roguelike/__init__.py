"""Maps: their layers, sight, paths, generation, and the clock that those on them share."""
