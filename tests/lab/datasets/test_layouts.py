"""Data sets as they are published, and the slips that would turn a polyp into nothing."""

import base64
import json
from pathlib import Path

import numpy as np
import pytest

from polyplens import PolyplensError
from polyplens.lab.datasets.folders import read_dataset
from polyplens.video.pictures import encode_png
from tests.lab.datasets.test_label_formats import BOX, PICTURE, VOC, YOLO, coco, diamond
from tests.support.media import save

MASK = np.zeros((100, 200), np.uint8)
MASK[20:80, 40:120] = 255
SECOND = "1" + YOLO[1:]
NAMES = "instrument\npolyp\n"
CORNERS = [(40, 50), (80, 20), (120, 50), (80, 80)]


def labelme(kind="rectangle", points=((120, 80), (40, 20)), **more):
    return json.dumps(
        {"shapes": [{"label": "polyp", "shape_type": kind, "points": points, **more}]}
    )


def cvat(shape='box xtl="40" ytl="20" xbr="120" ybr="80"', name="a.jpg"):
    image = f'<image name="{name}" width="200" height="100">\n<{shape} label="polyp"/></image>'
    return f"<annotations><version>1.1</version>\n{image}</annotations>"


def write(root, files):
    """None stands for a picture."""
    for name, content in files.items():
        if isinstance(content, str):
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(content)
        else:
            save(root / name, PICTURE if content is None else content)
    return root


# The picture comes first. It is also read by giving its own folder.
LAYOUTS = {
    "CVC-ClinicDB": {"Original/1.tif": None, "Ground Truth/1.tif": MASK},
    "PolypGen": {
        "data_C1/images_C1/a_.jpg": None,
        "data_C1/masks_C1/a_mask.jpg": MASK,
        "data_C1/bbox_C1/a_mask.txt": "polyp 40 20 120 80\n",
        "data_C1/bbox_image_C1/a_mask_bbox.jpg": None,
    },
    "BKAI": {"train/train/a.jpeg": None, "train_gt/train_gt/a.jpeg": MASK},
    "SUN-SEG": {
        "SUN-SEG/TestEasyDataset/Frame/case1_1/a_image01.jpg": None,
        "SUN-SEG/TestEasyDataset/GT/case1_1/a_image01.png": MASK,
        "SUN-SEG/TestEasyDataset/Edge/case1_1/a_image01.png": 0 * MASK,
        "SUN-SEG/TestEasyDataset/Scribble/case1_1/a_image01.png": 0 * MASK,
        "SUN-SEG/TestEasyDataset/bbox_annotation.json": '{"images": [], "annotation": []}',
    },
    "KUMC": {
        "val2019/Image/1/1.jpg": None,
        "val2019/Annotation/1/1.xml": VOC.replace("Polyp", "adenomatous"),
    },
    "LDPolypVideo": {"Images/1/0001.jpg": None, "Annotations/1/0001.txt": "1\n40 20 120 80\n"},
    "Ultralytics": {
        "images/val/a.jpg": None,
        "labels/val/a.txt": SECOND,
        "polyps.yml": "names: {1: polyp}",
    },
    "Roboflow": {
        "valid/images/a_jpg.rf.0f.jpg": None,
        "valid/labels/a_jpg.rf.0f.txt": SECOND,
        "data.yaml": "names: ['instrument', 'polyp']",
        "README.roboflow.txt": "Exported.",
    },
    "Roboflow's Darknet": {
        "valid/a.jpg": None,
        "valid/a.txt": SECOND,
        "valid/_darknet.labels": NAMES,
    },
    "CVAT's YOLO": {
        "obj_train_data/a.jpg": None,
        "obj_train_data/a.txt": SECOND,
        "obj.names": NAMES,
        "coco.names": "person\nbicycle",
        "train.txt": "data/obj_train_data/a.jpg\n",
    },
    "COCO": {
        "val2017/a.jpg": None,
        "annotations/instances_val2017.json": coco(),
    },
    "VOC": {
        "JPEGImages/a.jpg": None,
        "SegmentationClass/a.png": MASK,
        "SegmentationObject/a.png": MASK,
    },
    "CVAT": {"images/a.jpg": None, "annotations.xml": cvat()},
    "LabelMe": {"a.jpg": None, "a.json": labelme()},
    "beside": {"a.jpg": None, "a-GT.png": MASK},
    "affixes": {"imgs/image_1.jpg": None, "GroundTruth/mask_1.png": MASK},
    "doubled extension": {"a.jpg": None, "a.txt.txt": YOLO},
    "accents": {"images/é.jpg": None, "labels/e\u0301 .txt": YOLO},
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_published_layout_gives_its_polyp_whole_or_by_its_pictures_folder(tmp_path, name):
    picture = write(tmp_path, LAYOUTS[name]) / next(iter(LAYOUTS[name]))
    for root in (tmp_path, picture.parent):
        (sample,) = read_dataset([root]).samples
        assert (sample.path, sample.classes.tolist()) == (picture, [0])
        assert sample.boxes.tolist() == [pytest.approx(BOX)]


def test_all_layouts_can_lie_in_one_folder(tmp_path):
    for index, files in enumerate(LAYOUTS.values()):
        write(tmp_path / f"set {index}", files)
    for folder, label in (("boxes", {"labels/a.txt": YOLO}), ("segmentation", {"gt/a.png": MASK})):
        write(tmp_path / folder, {"images/a.jpg": None} | label)
    boxes = [sample.boxes.tolist() for sample in read_dataset([tmp_path]).samples]
    assert boxes == [[pytest.approx(BOX)]] * (len(LAYOUTS) + 2)


def test_one_split_takes_no_label_of_another(tmp_path, monkeypatch):
    files = {f"images/{split}/{name}.jpg": None for split in ("train", "val") for name in "ab"}
    files |= {"labels/train/b.txt": YOLO, "labels/val/a.txt": YOLO}
    files |= {"annotations/train.json": coco("b.jpg"), "annotations/all.json": coco("train/b.jpg")}
    files |= {"settings.json": "// Another program's"}
    monkeypatch.chdir(write(tmp_path, files) / "images")
    dataset = read_dataset([Path("val")])
    assert [sample.has_polyp for sample in dataset.samples] == [True, False]


def test_a_challenges_unlabelled_test_pictures_are_left_out_and_counted(tmp_path):
    dataset = read_dataset([write(tmp_path, LAYOUTS["BKAI"] | {"test/test/b.jpeg": None})])
    assert (len(dataset.samples), dataset.left_out) == (1, 1)
    assert "1 unlabelled test pictures are left out" in dataset.summary()


def run_lengths(patch):
    changes = np.flatnonzero(np.diff(patch.ravel(), prepend=0))
    return ", ".join(map(str, np.diff([0, *changes, patch.size])))


PATCH = diamond()[20:80, 40:120]
POINTS = "".join(f"<pt><x>{x}</x><y>{y}</y></pt>" for x, y in CORNERS)
POLYGON = f"<polygon>{POINTS}</polygon>"
OUTLINES = [
    {"a.json": labelme("polygon", CORNERS)},
    {
        "a.json": labelme(
            "mask", [(40, 20), (119, 79)], mask=base64.b64encode(encode_png(PATCH)).decode()
        )
    },
    {"a.xml": f"<annotation><object><name>polyp</name>{POLYGON}</object></annotation>"},
    {"all.xml": cvat('polygon points="40,50;80,20;120,50;80,80"')},
    {"all.xml": cvat(f'mask rle="{run_lengths(PATCH)}" left="40" top="20" width="80" height="60"')},
]


@pytest.mark.parametrize("files", OUTLINES)
def test_labelme_and_cvat_outlines_are_used(tmp_path, files):
    (sample,) = read_dataset([write(tmp_path, {"a.jpg": None} | files)]).samples
    assert (sample.load().outline != diamond()).sum() < 0.06 * diamond().sum()


@pytest.mark.parametrize(
    ("files", "box"),
    [
        ({"a.json": labelme("circle", [(80, 50), (80, 20)])}, [50, 20, 110, 80]),
        ({"all.xml": cvat('ellipse cx="80" cy="50" rx="40" ry="30"')}, BOX),
        ({"all.xml": cvat('box xtl="50" ytl="10" xbr="110" ybr="90" rotation="90"')}, BOX),
    ],
)
def test_round_and_turned_shapes_give_their_extent(tmp_path, files, box):
    (sample,) = read_dataset([write(tmp_path, {"a.jpg": None} | files)]).samples
    assert sample.boxes.tolist() == [pytest.approx(box)]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"b (1).txt": YOLO}, r"b \(1\).txt: there is no picture"),
        ({"bb.xml": VOC}, "bb.xml: there is no picture"),
        ({"b.txt.bak": YOLO}, "b.jpg: .*b.txt.bak may be one"),
        ({"b": YOLO}, "b.jpg: .*b may be one"),
        ({"b.csv": "polyp,40,20,120,80"}, "b.jpg: .*b.csv may be one"),
        ({"b.json": '{"objects": [1]}'}, "b.jpg: .*b.json may be one"),
        ({"more/b.txt": YOLO}, "b.jpg: .*b.txt may be one"),
        ({"via.json": '{"1": {"filename": "b.jpg", "regions": []}}'}, "b.jpg: .*via.json"),
        ({"_annotations.txt": "b.jpg 40,20,120,80,0"}, "b.jpg: .*_annotations.txt"),
        ({"b.xml": VOC.replace("object>", "item>")}, "b.xml:4: .*in no <object>"),
        ({"b.txt": "2\n40 20 120 80"}, "b.txt:1: it counts 2 boxes, and 1 follow"),
        ({"b.json": labelme("point", [(1, 2)])}, r"b.json: shapes\[0\]: a point"),
        ({"b.json": '{"shapes": [], "flags": {"polyp": true}}'}, "b.json: it is flagged"),
        ({"all.xml": cvat("tag", "b.jpg")}, "all.xml:3: it is tagged"),
        ({"all.xml": "<annotations><track/></annotations>"}, "CVAT for images"),
        ({"b.xml": VOC.replace("Polyp", "polpy")}, "'polpy' may be a polyp"),
        ({"b.xml": VOC.replace("Polyp", "polyp_2")}, "'polyp_2' may be a polyp"),
        ({"b.json": labelme().replace('"polyp"', "null")}, "b.json: .*it has no label"),
        ({"b.txt": SECOND}, r"no file names its classes \(class 0, class 1\)"),
        ({"a.txt": SECOND}, r"no file names its classes \(class 1\)"),
        ({"obj.names": NAMES, "set.yaml": "names: [polyp, clip]"}, "name the classes differently"),
    ],
)
def test_a_polyp_never_vanishes_without_a_word(tmp_path, files, cause):
    write(tmp_path, {"a.jpg": None, "a.txt": YOLO, "b.jpg": None} | files)
    with pytest.raises(PolyplensError, match=cause):
        read_dataset([tmp_path])


def test_notes_and_lists_leave_an_empty_frame_empty(tmp_path):
    files = {"a.jpg": None, "a.txt": YOLO, "b.jpg": None, "train.txt": "a.jpg\nb.jpg\n"}
    write(tmp_path, files | {"notes.txt": "Second batch", "Thumbs.db": "b.jpg"})
    assert [sample.has_polyp for sample in read_dataset([tmp_path]).samples] == [True, False]


def test_the_user_can_say_which_number_is_the_polyp(tmp_path):
    write(tmp_path, {"a.jpg": None, "a.txt": YOLO, "b.jpg": None, "b.txt": SECOND})
    assert [sample.has_polyp for sample in read_dataset([tmp_path], ["1"]).samples] == [False, True]


def test_each_data_set_must_name_a_polyp_itself(tmp_path):
    first = write(tmp_path / "a", LAYOUTS["LabelMe"])
    second = write(tmp_path / "b", {"a.jpg": None, "a.xml": VOC.replace("Polyp", "non-polyp")})
    with pytest.raises(PolyplensError, match=r"b: none of the classes \(non-polyp\)"):
        read_dataset([first, second])
