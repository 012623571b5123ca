"""Guided lessons, played on the real table. The lessons themselves are data, in web/lessons (see docs/extending.md)."""

LESSONS = ("matching", "koikoi", "points", "yaku", "burdens", "seating", "fuke")
