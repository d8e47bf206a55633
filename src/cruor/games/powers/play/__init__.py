"""The rules of Powers."""
