"""The sections of a mod that every game shares."""
