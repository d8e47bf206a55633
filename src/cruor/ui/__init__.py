"""Drawing on a tcod console, and the loop that shows it through a backend."""
