"""What goes wrong with input. `IllegalMove` is in `moves`, beside the move that it carries."""


class HanafudaError(ValueError):
    """The base of every error that this package raises for bad input."""


class InvalidInput(HanafudaError):
    """A card, a move, a set of rules or a record that cannot be read, or cannot be."""


class NewerFormat(InvalidInput):
    """Data that a later release wrote."""
