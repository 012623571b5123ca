"""The `hanafuda` command. This package is not sent to the browser."""
