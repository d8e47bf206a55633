"""Forms: screens made of rows, such as the settings, used with the keyboard or the mouse.

`form` defines, draws and navigates them, and `loop` runs them. `settings` and `keys` are the forms
for settings and key bindings.
"""
