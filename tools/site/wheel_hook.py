"""Builds the site into the `hanafuda` wheel, so that `hanafuda serve` needs no checkout."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from tools.site.build import build

        self._scratch = tempfile.TemporaryDirectory()
        site = Path(self._scratch.name) / "site"
        build(site)
        build_data["force_include"][str(site)] = "hanafuda/site"
