"""The lab: effects on a dummy, turn by turn."""
