"""The animals, the poet and the things that make a card special."""
