"""The rules of Tower. Nothing here draws."""
