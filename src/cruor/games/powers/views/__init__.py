"""The screen of Powers, and its controls."""
