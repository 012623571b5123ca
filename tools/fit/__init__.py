"""Fits the networks of `master` by self-play (see docs/players.md)."""
