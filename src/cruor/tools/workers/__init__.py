"""Runs independent tasks in parallel, so that one which crashes or hangs can't stop the others.

executors   distributes tasks over local cores or a Dask cluster
supervisor  runs a task in a child process, with a timeout
child       the main loop of that process
"""
