"""Loads OpenVINO without its telemetry."""

import sys
from types import ModuleType


def import_openvino() -> ModuleType:
    """Importing OpenVINO's model converter reports usage over the network, so it is barred."""
    converter = "openvino.tools.ovc"
    barred = sys.modules.setdefault(converter, None) is None  # type: ignore[arg-type]
    try:
        import openvino
    finally:
        if barred:
            sys.modules.pop(converter, None)
    return openvino  # type: ignore[no-any-return]
