"""One module a plant, each with `cards() -> dict[str, Canvas]` keyed by face."""
