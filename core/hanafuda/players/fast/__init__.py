"""Hands as bit masks, for search and self-play. Their tables are derived from the readable rules."""
