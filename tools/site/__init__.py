"""Builds the static site."""

import sys

from tools.site.paths import ROOT, WEB

# The build draws the start screen with the page's own code.
sys.path += [str(ROOT / "core"), str(WEB)]
