"""The `polyplens` command. Each subcommand loads its heavy libraries only when it runs."""

import argparse
import sys
from collections.abc import Sequence

from polyplens import DISCLAIMER, __version__
from polyplens.base.errors import PolyplensError
from polyplens.base.log import log, log_fault, start_log
from polyplens.export.staging import remove_leftovers
from polyplens_app.commands import (
    analyze,
    bench,
    devices,
    evaluate,
    explain,
    export,
    import_darknet,
    info,
    train,
    watch,
)
from polyplens_app.console import report, with_errors_in_a_box

_EXTRAS = dict.fromkeys(("huggingface_hub", "lxml", "pycocotools", "yaml"), "train")
_EXTRAS["psutil"] = "bench"


def main(arguments: Sequence[str] | None = None) -> int:
    if sys.stderr is None:  # A windowed program on Windows has none.
        return with_errors_in_a_box(lambda: main(arguments))
    parser = argparse.ArgumentParser(
        prog="polyplens",
        description="Finds polyps in colonoscopy video and shows why. With no command, it opens "
        "the window.",
        epilog=DISCLAIMER,
    )
    parser.add_argument("--version", action="version", version=f"polyplens {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", dest="command")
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
        info,
    ):
        module.register(commands)
    options = parser.parse_args(arguments)
    if "run" not in options:
        options = parser.parse_args(["live"])
    start_log()
    remove_leftovers()
    log.info("polyplens %s: %s", __version__, options.command)
    try:
        return int(options.run(options))
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        log_fault(options.command, error)
        if isinstance(error, ModuleNotFoundError) and error.name in _EXTRAS:
            extra = _EXTRAS[error.name]
            report(f'this needs {error.name}: in the source folder, run pip install ".[{extra}]"')
        elif isinstance(error, PolyplensError | OSError):
            report(error)
        else:
            raise
        return 1
