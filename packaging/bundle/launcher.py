"""The standalone build's entry point."""

import multiprocessing
import runpy
import sys

from polyplens.base.programs import RUN_MODULE
from polyplens_app.cli import main

if __name__ == "__main__":
    multiprocessing.freeze_support()
    if sys.argv[1:2] == [RUN_MODULE]:
        sys.argv = sys.argv[2:]
        runpy.run_module(sys.argv[0], run_name="__main__")
    else:
        sys.exit(main())
