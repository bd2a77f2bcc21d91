import struct
import subprocess
import sys

import cv2
import numpy as np
import pytest
import torch

from polyplens import PolyplensError
from polyplens.engine.graph import DetectionGraph
from polyplens.models.detector.architectures import darknet53_yolo
from polyplens.models.detector.darknet import import_darknet
from polyplens.models.detector.darknet_cfg import read_cfg
from tests.support.darknet_files import conv, output, tiny, write_darknet, yolov3
from tests.support.media import save


def darknet_boxes(folder, cfg, weights, picture, classes):
    """What the darknet program finds, for each class: rows of score and corners, counted from 1."""
    (folder / "list.txt").write_text(f"{save(folder / 'picture.png', picture)}\n")
    (folder / "names").write_text("".join(f"c{index}\n" for index in range(classes)))
    (folder / "data").write_text(f"classes={classes}\nvalid=list.txt\nnames=names\nresults=.\n")
    # It loads four pictures at a time, and reads past the end of a shorter list.
    (folder / "list.txt").write_text((folder / "list.txt").read_text() * 4)
    command = ["darknet", "detector", "valid", "data", cfg, weights, "-out", "found-"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return [np.loadtxt(folder / f"found-c{i}.txt", usecols=range(1, 6)) for i in range(classes)]


@pytest.mark.skipif(sys.platform != "linux", reason="uses Debian's darknet")
@pytest.mark.parametrize(
    ("sections", "size", "classes", "old_header"),
    [(yolov3(9), (96, 96), 9, False), (tiny(2), (160, 96), 2, True)],
    ids=["darknet-53", "tiny"],
)
def test_an_import_finds_what_darknet_finds(
    tmp_path, polyp_picture, sections, size, classes, old_header
):
    cfg, weights = write_darknet(tmp_path, sections, size, old_header)
    picture = cv2.resize(polyp_picture[:, 400:1200], size)
    expected = darknet_boxes(tmp_path, cfg, weights, picture, classes)
    for polyp_class in (0, classes - 1):
        graph = DetectionGraph(import_darknet(cfg, weights, polyp_class=polyp_class), None)
        ours = graph(torch.tensor(picture)[None])[0][0].numpy()
        corners = (ours[:, :4] + 1).clip([1, 1, -np.inf, -np.inf], [np.inf, np.inf, *size])
        rows = np.column_stack([ours[:, 4] * ours[:, 5], corners])
        assert len(expected[polyp_class]) > 40
        assert expected[polyp_class][:, 0].max() == pytest.approx(rows[:, 0].max(), abs=1e-3)
        for theirs in expected[polyp_class]:
            assert (np.abs(rows - theirs) < (1e-3, 0.1, 0.1, 0.1, 0.1)).all(1).any()


def test_the_built_in_darknet53_is_the_published_one(tmp_path):
    imported = read_cfg(write_darknet(tmp_path, yolov3(9), (192, 192))[0])
    built = darknet53_yolo(192, "abcdefghi")
    assert (built.layers, built.taps) == (imported.layers, imported.taps)
    assert built.backbone_layers == imported.backbone_layers == 75
    assert built.taps["backbone"] == (74, 61, 36)


def test_a_cfg_saved_on_windows_reads_the_same(tmp_path):
    cfg, _ = write_darknet(tmp_path, tiny(1), (96, 96))
    expected, text = read_cfg(cfg), "# Mine\n" + cfg.read_text().replace("=", " = ")
    for encoding in ("utf-8-sig", "utf-16"):
        cfg.write_text(text, encoding, newline="\r\n")
        assert read_cfg(cfg) == expected


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("activation=leaky", "activation=mish", r"net.cfg:8: activation=mish"),
        ("[maxpool]", "[reorg]", r"net.cfg:16: this \[reorg\]"),
        ("classes=1", "classes=4", "need filters=27"),
        ("width=96", "width=100", "multiple of 32"),
        ("filters=8", "filters=eight", "not a number"),
        ("layers=-4", "layers=-400", "no earlier layer"),
        ("num=9", "scale_x_y=1.05", "scale_x_y"),
        ("filters=16", "filters=24", "but the network needs"),
    ],
)
def test_a_wrong_cfg_is_refused_with_its_cause(tmp_path, old, new, message):
    cfg, weights = write_darknet(tmp_path, tiny(1), (96, 96))
    cfg.write_text(cfg.read_text().replace(old, new))
    with pytest.raises(PolyplensError, match=message):
        import_darknet(cfg, weights)


@pytest.mark.parametrize("change", [lambda b: b[:-4], lambda b: b + bytes(4), lambda b: b""])
def test_weights_of_the_wrong_length_are_refused(tmp_path, change):
    cfg, weights = write_darknet(tmp_path, tiny(1), (96, 96))
    weights.write_bytes(change(weights.read_bytes()))
    with pytest.raises(PolyplensError, match="but the network needs"):
        import_darknet(cfg, weights)


@pytest.mark.parametrize("version", [(0, 0, 0), (0, 1, 0), (0, 2, 5)])
def test_a_long_header_is_known_by_the_files_length(tmp_path, version):
    cfg, weights = write_darknet(tmp_path, tiny(1), (96, 96))
    expected = import_darknet(cfg, weights).state_dict()
    weights.write_bytes(struct.pack("<3i", *version) + weights.read_bytes()[12:])
    torch.testing.assert_close(import_darknet(cfg, weights).state_dict(), expected, rtol=0, atol=0)


def test_weights_that_are_half_zeros_are_refused(tmp_path):
    cfg, weights = write_darknet(tmp_path, tiny(1), (96, 96))
    content = weights.read_bytes()
    weights.write_bytes(content[: len(content) // 2].ljust(len(content), b"\0"))
    with pytest.raises(PolyplensError, match="weights are zeros"):
        import_darknet(cfg, weights)


@pytest.mark.parametrize(
    "ending",
    [
        [conv(8, 3, 2)],
        [("maxpool", {"size": 2, "stride": 2})],
        [conv(8, 3, 2), conv(8, 1), ("upsample", {"stride": 2})],
    ],
)
def test_a_change_of_size_just_before_an_output_is_imported(tmp_path, ending):
    sections = [*[conv(8, 3, 2)] * 4, *ending, *output("0,1,2", 1)]
    network = import_darknet(*write_darknet(tmp_path, sections, (64, 64)))
    sizes = {}
    for index, layer in enumerate(network.layers):
        layer.register_forward_hook(lambda _, __, out, i=index: sizes.update({i: out.shape[-1]}))
    network(torch.zeros(1, 3, 64, 64))
    (scale,) = network.description.scales
    assert {sizes[tap] for (tap,) in network.description.taps.values()} == {64 // scale.stride}
