"""Measurements for docs/figures.md. Run them on a machine that is doing nothing else."""
