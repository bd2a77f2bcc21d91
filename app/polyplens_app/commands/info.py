"""`polyplens info`."""

import argparse

from polyplens_app.commands import options as shared
from polyplens_app.console import printable


def register(commands: shared.Commands) -> None:
    parser = shared.add_command(commands, "info", "print versions and hardware for a bug report")
    shared.add_model(parser)
    shared.add_device(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from polyplens.installation import installation_report

    for title, text in installation_report(options.model, options.device):
        print(printable(f"{title + ':':<18}{text}"), flush=True)
    return 0
