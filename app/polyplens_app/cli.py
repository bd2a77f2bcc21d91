"""The `polyplens` command. Each subcommand loads its heavy libraries only when it runs."""

import argparse
from collections.abc import Sequence

from polyplens import DISCLAIMER, __version__
from polyplens.errors import PolyplensError
from polyplens_app.commands import (
    analyze,
    bench,
    devices,
    evaluate,
    explain,
    export,
    import_darknet,
    train,
    watch,
)
from polyplens_app.console import report


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="polyplens",
        description="Finds polyps in colonoscopy video and shows why. With no command, it opens "
        "the window.",
        epilog=DISCLAIMER,
    )
    parser.add_argument("--version", action="version", version=f"polyplens {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in (
        watch,
        devices,
        analyze,
        export,
        explain,
        evaluate,
        train,
        import_darknet,
        bench,
    ):
        module.register(commands)
    options = parser.parse_args(arguments)
    if "run" not in options:
        options = parser.parse_args(["live"])
    try:
        return int(options.run(options))
    except (PolyplensError, OSError) as error:
        report(error)
        return 1
    except KeyboardInterrupt:
        return 130
