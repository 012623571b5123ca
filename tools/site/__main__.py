"""Builds the site into the package, where `hanafuda serve` finds it in a checkout too."""

import shutil

from tools.site.build import build
from tools.site.paths import ROOT

site = ROOT / "core/hanafuda/site"
shutil.rmtree(site, ignore_errors=True)
build(site)
print(f"Built the site in {site.relative_to(ROOT)}")
