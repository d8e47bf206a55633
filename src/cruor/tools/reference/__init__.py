"""Makes docs/reference.md from the declarations that the loader reads mods by."""
