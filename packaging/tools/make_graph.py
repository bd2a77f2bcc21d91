"""Makes `fast-int8.xml` and `.bin`: the shipped detector's graph, in 8 bits.

    python packaging/tools/make_graph.py TRAINING_FOLDER

Run it after a change to the weights or to the graph's arithmetic. The pictures set the ranges.
"""

import sys
from pathlib import Path

import numpy as np

from int8 import quantise
from polyplens.base.bundled import DEFAULT_MODEL, INT8_GRAPH
from polyplens.engine.graph_store import exported_graph
from polyplens.engine.runtime import import_openvino
from polyplens.lab.datasets.folders import read_dataset
from polyplens.models.explain.settings import ExplainSettings
from polyplens.models.model_file import model_id, read_description
from polyplens.picture.framing import field_of_view, fit_picture
from polyplens.video.pictures import read_picture

_PICTURES = 512


def main(folder: Path) -> None:
    openvino, size = import_openvino(), read_description(DEFAULT_MODEL).input_size
    samples = read_dataset([folder]).samples
    chosen = np.random.default_rng(0).permutation(len(samples))[:_PICTURES]
    pictures = (read_picture(samples[index].path) for index in chosen)
    graph = exported_graph(openvino.Core(), DEFAULT_MODEL, ExplainSettings()).model
    quantise(graph, (fit_picture(each, field_of_view(each), size) for each in pictures))
    graph.set_rt_info(model_id(DEFAULT_MODEL), "polyplens_model")
    openvino.save_model(graph, INT8_GRAPH, compress_to_fp16=False)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
