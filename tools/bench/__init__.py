"""The benchmark. docs/performance.md explains each measure."""
