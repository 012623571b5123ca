"""The real browser, behind the interfaces of `ui.ports`."""
