"""Starting one of our own modules as a helper program."""

import sys

RUN_MODULE = "--run-module"


def module_command(module: str) -> list[str]:
    """The command that runs `module`. With no `python`, the standalone launcher takes its place."""
    if getattr(sys, "frozen", False):
        return [sys.executable, RUN_MODULE, module]
    return [sys.executable, "-P", "-m", module]  # -P keeps the working folder off the import path.
