"""As a wheel is built, or a checkout installed, templates are compiled and FiraGO is unpacked."""

import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PrepareTemplatesAndFonts(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from generator.documents.templating.precompiled import precompile
        from generator.documents.templating.rendering import built_in_environment
        from generator.pages.text.font_files import unpack_fira

        precompile(built_in_environment())
        unpack_fira()
        # git ignores these, and so would hatch.
        build_data["artifacts"] += ["generator/_precompiled/*.py", "generator/_unpacked_fonts/*"]
