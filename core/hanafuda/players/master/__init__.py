"""`master`: playouts over sampled worlds, guided and cut short by a network fitted in self-play."""
