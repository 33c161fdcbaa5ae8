"""Requires pygraphviz on the kinds of Linux for which it has a wheel. No environment marker tells glibc from musl."""

import os
import platform
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ON_LINUX = "pygraphviz>=2; sys_platform == 'linux' and (platform_machine == 'x86_64' or platform_machine == 'aarch64')"
OLDEST_GLIBC = (2, 28)


class Hook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if (
            "UV" in os.environ
        ):  # it goes by pyproject.toml alone, and pipx then fails on the requirement that is not met
            return
        library, release = platform.libc_ver()
        if library == "glibc" and tuple(map(int, release.split(".")[:2])) >= OLDEST_GLIBC:
            build_data["dependencies"].append(ON_LINUX)
