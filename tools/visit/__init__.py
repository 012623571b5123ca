"""Visits the built site in a real browser, for the tests and the screenshots."""
