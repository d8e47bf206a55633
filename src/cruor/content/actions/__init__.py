"""What effects, items, abilities and terrain can do. Each verb is declared beside its work."""
