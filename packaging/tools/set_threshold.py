"""Gives a detector the lowest threshold that leaves a share of polyp-free pictures unmarked.

    python packaging/tools/set_threshold.py MODEL SHARE FOLDER...

The file changes, so run `make_graph.py` afterwards if it is the fast detector.
"""

import math
import sys
from dataclasses import replace
from pathlib import Path

from polyplens import open_engine
from polyplens.lab.datasets.folders import read_dataset
from polyplens.models.weights import load_network, save_network
from polyplens.video.pictures import read_picture


def main(model: Path, share: float, folders: list[Path]) -> None:
    empty = [sample for sample in read_dataset(folders).samples if not sample.has_polyp]
    with open_engine(model, "cpu", explain=None, live=True) as engine:
        scores = sorted(engine.detect([read_picture(s.path)], 1.0)[0].top_score for s in empty)
    threshold = math.floor(100 * scores[math.ceil(share * len(scores)) - 1] + 1) / 100
    network = load_network(model)
    network.description = replace(network.description, threshold=threshold)
    save_network(network, model, compact=True)
    print(f"{threshold} leaves {sum(s < threshold for s in scores)} of {len(scores)} unmarked")


if __name__ == "__main__":
    main(Path(sys.argv[1]), float(sys.argv[2]), [Path(each) for each in sys.argv[3:]])
