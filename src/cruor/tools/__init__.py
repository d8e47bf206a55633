"""Tools for modders. The commands in `cli` are thin wrappers round these.

checking       checks mods and scripts
conflicts      warns where one mod undoes another's change
unused         warns of definitions that nothing brings into play
testing/       runs a mod's own tests
pytest_plugin  runs those tests under pytest
lab/           shows effects on a dummy, turn by turn
sim/           has bots play many runs, and reports statistics
tournament/    plays arena duels without a screen
workers/       runs tasks in parallel, for `sim` and `tournament`
starter/       writes a new mod
reference/     generates docs/reference/
json_schema    generates the JSON Schema of a mod file
classes        loads Effect subclasses from a user's Python files
columns        formats plain text tables
shell          the differences between POSIX and Windows shells
"""
