"""Draws the deck: `python -m tools.deck --help`."""
