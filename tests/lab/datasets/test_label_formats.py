import json

import numpy as np
import pytest
from pycocotools import mask as coco_mask

from polyplens import PolyplensError
from polyplens.lab.datasets.folders import read_dataset
from polyplens.lab.datasets.split import training_and_validation
from tests.support.media import blob_dataset, save

PICTURE = np.full((100, 200, 3), 150, np.uint8)
BOX = [40, 20, 120, 80]
YOLO = "0 0.4 0.5 0.4 0.6\n"
VOC = """<annotation>
<size><width>200</width><height>100</height></size>
<object><name>Polyp</name>
<bndbox><xmin>41</xmin><ymin>21</ymin><xmax>120</xmax><ymax>80</ymax></bndbox></object>
</annotation>"""


def coco(file_name="a.jpg", **changes):
    annotation = {"id": 1, "image_id": 7, "category_id": 3, "bbox": [40, 20, 80, 60]} | changes
    content = {
        "images": [{"id": 7, "file_name": file_name, "width": 200, "height": 100}],
        "categories": [{"id": 3, "name": "polyp"}],
        "annotations": [annotation],
    }
    return json.dumps(content, indent=1)


def diamond():
    y, x = np.indices((100, 200)) + 0.5
    return (np.abs(x - 80) / 40 + np.abs(y - 50) / 30 < 1).astype(np.uint8)


def write(root, files, pictures=("images/a.jpg",), encoding="utf-8", newline="\n"):
    for name in pictures:
        save(root / name, PICTURE)
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding, newline=newline)
    return root


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
@pytest.mark.parametrize(
    "files",
    [
        {"labels/a.txt": YOLO},
        {"images/A.TXT": "\n0.0\t0,4  0,5\t4e-1 .6  \n\n"},
        {"labels/a.jpg.txt": "1" + YOLO[1:], "labels/classes.txt": "\n".join(["Clip", "polyp "])},
        {"labels/a.txt": "1" + YOLO[1:], "data.yaml": "path: C:\\set\nnames: {0: no, 1: polyp}"},
        {"Annotations/a.xml": VOC},
        {"images/a.xml": VOC, "labels/a.txt": YOLO},
        {"annotations/instances.json": coco(), "notes.json": "[1]"},
        {"result.json": coco("C:\\Scope\\images\\A.JPG", image_id="7", segmentation=[])},
        {"result.json": coco(segmentation=[[40, 20, 120, 20, 120, 80, 40, 80]])},
    ],
)
def test_box_labels_read_alike_however_they_are_saved(tmp_path, files, encoding, newline):
    dataset = read_dataset([write(tmp_path, files, encoding=encoding, newline=newline)])
    (example,) = [sample.load() for sample in dataset.samples]
    assert dataset.classes == ("polyp",)
    assert example.polyp_boxes.tolist() == [pytest.approx(BOX)]
    assert example.outline is None


def run_lengths():
    runs = coco_mask.encode(np.asfortranarray(diamond()))
    return {"size": runs["size"], "counts": runs["counts"].decode()}


@pytest.mark.parametrize(
    "files",
    [
        {"labels/a.txt": "0 0.2 0.5 0.4 0.2 0.6 0.5 0.4 0.8"},
        {"a.json": coco(segmentation=[[40, 50, 80, 20, 120, 50, 80, 80]])},
        {"a.json": coco(segmentation=run_lengths())},
    ],
)
def test_outlines_are_used_where_they_exist(tmp_path, files):
    (sample,) = read_dataset([write(tmp_path, files)]).samples
    assert (sample.load().outline != diamond()).sum() < 0.06 * diamond().sum()


def test_formats_classes_and_empty_frames_mix(tmp_path):
    files = {
        "one/labels/train/a.txt": YOLO + "1 0.1 0.1 0.1 0.1",
        "one/labels/train/b.txt": "",
        "one/obj.names": "adenoma\nforceps",
        "two/a.json": coco(),
        "two/._a.json": "left by a Mac",
    }
    pictures = [f"one/images/train/{name}.jpg" for name in "abc"]
    write(tmp_path, files, [*pictures, "two/a.jpg", "polyp-free/a.png", "zed/images/a.jpg"])
    save(tmp_path / "zed/masks/a.png", diamond())
    dataset = read_dataset([tmp_path], ["Adenoma"])
    assert dataset.classes == ("polyp", "forceps")
    assert [each.classes.tolist() for each in dataset.samples] == [[0, 1], [], [], [], [0], [0]]
    assert "1 with outlines, 2 with boxes, 3 polyp-free, 2 for having no" in dataset.summary()


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"labels/a.txt": YOLO + "0 0.4 0.5 0.4"}, r"a.txt:2: .*found 4 values"),
        ({"labels/a.txt": "\n\n0 80 50 80 60"}, r"a.txt:3: .*not pixels"),
        ({"labels/a.txt": "0 0.4 nan 0.4 0.6"}, r"a.txt:1: 'nan' is not a number"),
        ({"labels/a.txt": "0 0.4 0.5 0 0.6"}, r"a.txt:1: .*no width"),
        ({"labels/a.txt": "0 1.2 0.5 0.4 0.6"}, r"a.txt:1: .*outside"),
        ({"labels/a.txt": "2" + YOLO[1:], "classes.txt": "polyp"}, r"a.txt:1: .*no class 2"),
        ({"labels/a.txt": YOLO, "labels/b.txt": YOLO}, r"b.txt: there is no picture"),
        ({"labels/a.txt": YOLO, "classes.txt": "lesion"}, r"\(lesion\).*--polyp-class"),
        ({"images/a.xml": VOC.replace("<xmin>41</xmin>", "")}, r"a.xml:3: .*<xmin>"),
        ({"images/a.xml": VOC.replace("200", "400")}, r"a.xml:2: .*400 x 100"),
        ({"images/a.xml": VOC.replace("</bndbox>", "")}, r"a.xml:4: not valid XML"),
        ({"a.json": coco(bbox=[1, 2, 3])}, r"a.json:17: .*bbox"),
        ({"a.json": coco(category_id=9)}, r"a.json:17: .*no category"),
        ({"a.json": coco(image_id=9)}, r"a.json:17: .*no image"),
        ({"a.json": coco("gone.jpg")}, r"a.json:3: .*no pictures are named gone.jpg"),
        ({"a.json": coco()[:-9]}, r"a.json:\d+: not valid JSON"),
        ({}, r"a.jpg: it has no label"),
    ],
)
def test_a_bad_label_is_reported_with_its_file_and_line(tmp_path, files, message):
    with pytest.raises(PolyplensError, match=message):
        read_dataset([write(tmp_path, files)])


def test_a_set_may_label_only_other_things_if_the_user_says_so(tmp_path):
    write(tmp_path, {"labels/a.txt": YOLO, "classes.txt": "forceps"})
    assert read_dataset([tmp_path], ["polyp"]).samples[0].classes.tolist() == [1]


def test_every_fault_is_reported_at_once(tmp_path):
    blob_dataset(tmp_path, 4)
    (tmp_path / "masks/000.png").unlink()
    (tmp_path / "images/001.png").write_bytes(b"broken")
    save(tmp_path / "masks/002.png", diamond())
    with pytest.raises(PolyplensError) as raised:
        read_dataset([tmp_path])
    causes = ("no label", "not a JPEG", "made for a 200 x 100")
    assert all(cause in line for cause, line in zip(causes, raised.value.args, strict=True))


def test_validation_pictures_are_never_trained_on(tmp_path):
    first, second = blob_dataset(tmp_path / "a", 20), blob_dataset(tmp_path / "b", 10)
    everything = read_dataset([first, second])
    for held_out, count in ((None, 3), (read_dataset([second]), 10)):
        training, validation = training_and_validation(everything, held_out)
        assert (len(training.samples), len(validation)) == (30 - count, count)
        assert not {each.path for each in training.samples} & {each.path for each in validation}
