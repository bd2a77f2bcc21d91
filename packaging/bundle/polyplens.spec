# PyInstaller's recipe. build.py runs it, and gives it a working folder.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import (
    collect_data_files,
    collect_dynamic_libs,
    collect_submodules,
    copy_metadata,
)

LIBRARIES = ["*.dll", "*.pyd", "*.dylib", "*.so*"]
# The program asks these for their versions.
VERSIONED = "av grad-cam numpy onnx onnxscript opencv-python-headless openvino".split()
VERSIONED += ["PySide6-Essentials", "torch", "torchvision"]
# Two that report usage, one under the AGPL, one under the GPL, and large ones that are never used.
LEFT_OUT = ["openvino_telemetry", "openvino.tools", "ultralytics", "readline"]
LEFT_OUT += ["triton", "tkinter", "pytest", "mypy"]

here, work = Path(SPECPATH), Path(sys.argv[1])
root = here.parents[1]
sys.path[:0] = [str(root / "core"), str(root / "app")]

analysis = Analysis(
    [here / "launcher.py"],
    pathex=sys.path[:2],
    # These two load their own libraries by name, at run time.
    binaries=[
        library
        for name in ("openvino", "torchvision")
        for library in collect_dynamic_libs(name, search_patterns=LIBRARIES)
    ],
    datas=[
        (root / "assets", "polyplens/assets"),
        *collect_data_files("polyplens_app"),
        *(files for name in VERSIONED for files in copy_metadata(name)),
    ],
    hiddenimports=[
        "_cffi_backend",
        "gdcm",
        "matplotlib.backends.backend_agg",
        *collect_submodules("pydicom.pixels.decoders"),
        *collect_submodules("_gdcm"),
        *(
            module
            for name in ("polyplens", "polyplens_app", "av", "wakepy", "onnxscript")
            for module in collect_submodules(name)
        ),
    ],
    excludes=LEFT_OUT,
    # These packages read their own source, as they are imported or when a model is compiled.
    module_collection_mode={"onnxscript": "pyz+py", "timm": "pyz+py"},
)
code = PYZ(analysis.pure)
# On Windows and macOS, a program has a terminal or has none.
kinds = {"polyplens": True} | ({} if sys.platform == "linux" else {"polyplens-window": False})
icon = None if sys.platform == "linux" else str(work / "polyplens.png")
programs = [
    EXE(code, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in kinds.items()
]
COLLECT(*programs, analysis.binaries, analysis.datas, name="polyplens")
taken = (source for _, source, _ in (*analysis.pure, *analysis.binaries))
(work / "sources.txt").write_text("\n".join(taken), encoding="utf-8")
