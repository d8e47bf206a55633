"""Powers: a shooter in which everyone is a power of two."""
