"""Screens made of rows, such as the settings, which are worked by keys or by the mouse."""
