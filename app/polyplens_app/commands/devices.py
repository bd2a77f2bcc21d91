"""`polyplens devices`."""

import argparse

from polyplens_app.commands import options as shared
from polyplens_app.console import printable


def register(commands: shared.Commands) -> None:
    parser = shared.add_command(commands, "devices", "list the capture devices and their modes")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from polyplens.settings import load_settings
    from polyplens.video.devices import list_devices

    devices = list_devices()
    if not devices:
        print("No capture device was found.")
    remembered = load_settings()[0].modes if devices else {}
    for number, device in enumerate(devices):
        name = device.address if device.driver == "v4l2" else number
        print(printable(f"{device.name}:  polyplens live {name}"))
        for mode in map(str, device.modes()):
            print(
                f"  --mode {mode}{'  (remembered)' if mode == remembered.get(device.name) else ''}"
            )
    return 0
