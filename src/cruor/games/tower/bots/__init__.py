"""Programs that play Tower."""
