"""Tools for modders: checking, testing, the lab and simulation."""
