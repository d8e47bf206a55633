"""Map generation."""
