"""A game in progress: the sitting that drives it, and how it is drawn."""
