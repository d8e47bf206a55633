"""Monster AI."""
