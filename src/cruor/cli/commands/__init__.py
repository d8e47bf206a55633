"""One module for each command, with `configure(parser)` and `run(options)`.

The modules are found automatically. The first line of each docstring is the command's help.
"""
