"""Mod files as YAML nodes."""
