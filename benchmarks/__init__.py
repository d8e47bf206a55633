"""What `scripts/bench` runs. docs/contributing/performance.md gives the method and the figures."""
