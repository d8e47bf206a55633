"""The dungeon's screens. They read the run, and change it only by sending commands."""
