"""Many independent tasks, on this machine or a cluster, where none can take the others down."""
