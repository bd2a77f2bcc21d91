"""Makes text-detector.onnx and its licence file from PP-OCRv6's detector in the rapidocr wheel.

pip download --no-deps rapidocr==3.10.1
python packaging/tools/make_text_detector.py rapidocr-3.10.1-py3-none-any.whl

The weights are unchanged. Steps are put in front of them, so that the graph takes RGB levels.
"""

import argparse
import hashlib
import zipfile
from pathlib import Path

import numpy as np
import onnx
from onnx import helper, numpy_helper

from polyplens.base.bundled import TEXT_DETECTOR

MODEL = "rapidocr/models/PP-OCRv6_det_small.onnx"
SHA256 = "090f04abcd9d9a7498bc4ebf677e4cb9bdce1fe4197ddb7e529f1ef44e1ff94f"
NOTICE = """\
text-detector.onnx is PP-OCRv6_small_det, by the PaddleOCR project. Its weights are copyright Baidu
and/or the applicable PaddleOCR rights holders. The RapidOCR authors converted it to ONNX.
Changed for polyplens: steps in front of the graph turn RGB levels into its BGR input from -1 to 1.
It is under the Apache License, Version 2.0.
"""


def taking_rgb_levels(model: onnx.ModelProto) -> onnx.ModelProto:
    graph = model.graph
    (entry,) = graph.input
    constants = {
        "rgb.order": np.array([2, 1, 0]),
        "rgb.scale": np.array(2 / 255, np.float32),
        "rgb.shift": np.array(-1, np.float32),
    }
    graph.initializer.extend(numpy_helper.from_array(v, name) for name, v in constants.items())
    steps = [
        helper.make_node("Gather", ["rgb", "rgb.order"], ["rgb.reversed"], axis=1),
        helper.make_node("Mul", ["rgb.reversed", "rgb.scale"], ["rgb.scaled"]),
        helper.make_node("Add", ["rgb.scaled", "rgb.shift"], [entry.name]),
    ]
    for step in reversed(steps):
        graph.node.insert(0, step)
    entry.name, model.doc_string = "rgb", NOTICE
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wheel", type=Path)
    with zipfile.ZipFile(parser.parse_args().wheel) as wheel:
        content = wheel.read(MODEL)
        (licence,) = (wheel.read(name) for name in wheel.namelist() if name.endswith("/LICENSE"))
    if hashlib.sha256(content).hexdigest() != SHA256:
        parser.error(f"{MODEL} is not the model that the redactor was measured with")
    onnx.save(taking_rgb_levels(onnx.load_from_string(content)), TEXT_DETECTOR)
    terms = f"{NOTICE}\n{licence.decode()}".replace("\r\n", "\n")
    TEXT_DETECTOR.with_suffix(".LICENSE.txt").write_text(terms, encoding="utf-8")


if __name__ == "__main__":
    main()
