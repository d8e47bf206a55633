"""The rules that every game shares: creatures, effects, blows and turns, in plain Python."""
