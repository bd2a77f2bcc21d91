"""`polyplens import-darknet`."""

import argparse
from pathlib import Path

from polyplens.base.errors import InputError
from polyplens_app.commands import options as shared
from polyplens_app.console import printable


def register(commands: shared.Commands) -> None:
    parser = shared.add_command(commands, "import-darknet", "convert a Darknet YOLOv3 for --model")
    add = parser.add_argument
    add("cfg", type=Path, metavar="CFG")
    add("weights", type=Path, metavar="WEIGHTS")
    add("--out", required=True, type=Path, metavar="FILE", help="the .safetensors file to write")
    add("--names", type=Path, metavar="FILE", help="class names, one to a line")
    add("--polyp-class", type=int, metavar="N", help="default: the class named polyp, or else 0")
    add("--size", type=shared.positive_integer, help="the input's side (default: the cfg's)")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from polyplens.lab.datasets.class_names import read_name_list
    from polyplens.models.detector.darknet import import_darknet
    from polyplens.models.weights import save_network

    if options.out.exists():
        raise InputError(f"{options.out}: it exists already; choose another --out")
    names = read_name_list(options.names) if options.names else None
    network = import_darknet(options.cfg, options.weights, names, options.polyp_class, options.size)
    save_network(network, options.out)
    shown = network.description.classes[0]
    print(
        printable(f"The model is {options.out}. It marks the class '{shown}'. Use it with --model.")
    )
    return 0
