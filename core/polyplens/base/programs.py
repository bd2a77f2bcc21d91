"""Starting one of our own modules as a helper program."""

import sys

RUN_MODULE = "--run-module"


def module_command(module: str) -> list[str]:
    """The standalone build has no `python`; its launcher takes RUN_MODULE instead."""
    if getattr(sys, "frozen", False):
        return [sys.executable, RUN_MODULE, module]
    return [sys.executable, "-P", "-m", module]  # -P keeps the working folder off the import path.
