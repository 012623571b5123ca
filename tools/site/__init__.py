"""Builds the static site from web/, core/ and the pinned packages."""
