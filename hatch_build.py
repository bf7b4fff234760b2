"""As a wheel is built, or a checkout installed, the built-in templates are compiled to Python."""

import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PrecompileTemplates(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from generator.documents.templating.precompiled import precompile
        from generator.documents.templating.rendering import built_in_environment

        precompile(built_in_environment())
        build_data["artifacts"].append("generator/_precompiled/*.py")  # which git ignores
