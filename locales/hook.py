"""Hatch's build hook: no wheel is made without fresh catalogues and man pages."""

import runpy
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileCatalogues(BuildHookInterface):  # type: ignore[misc,type-arg,unused-ignore]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        runpy.run_path(str(Path(self.root, "locales", "catalogues.py")), run_name="__main__")
        sys.path.insert(0, self.root)  # the parser is that of the source being built
        from locales.manual_page import write_pages

        pages = Path(self.root, "build", "man")
        write_pages(pages)
        build_data["shared_data"][str(pages)] = "share/man"
