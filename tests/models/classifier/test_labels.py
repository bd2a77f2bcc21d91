import numpy as np
import pytest
from PIL import Image

from polyplens.base.errors import InputError
from polyplens.lab.datasets.classes import read_classified

EXPECTED = {"a.png": {"polyp", "géant"}, "b.png": {"polyp"}, "c.png": set()}
CLEAN = "picture,label\nin/a.png,polyp|géant\nin/b.png,polyp\nin/c.png,\n"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "in").mkdir()
    for name in EXPECTED:
        Image.fromarray(np.zeros((8, 8, 3), np.uint8)).save(tmp_path / "in" / name)
    return tmp_path


def read(folder, content):
    (folder / "labels.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
    labels = read_classified([folder / "labels.csv"]).labels
    return {path.name: names for path, names in labels.items()}


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace("\n", "\r\n") + "\r\n,\r\n",
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", ";"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        CLEAN.replace(",", ", ").replace("polyp|", "Polyp | "),
        CLEAN.replace("é", "e\u0301"),
        CLEAN.replace("/", "\\"),
        CLEAN.replace("\n", ",\n"),
        CLEAN.partition("\n")[2],
        CLEAN.replace("polyp|géant", '"polyp, géant"'),
        CLEAN.replace("|", "\nin/a.png,"),
        "age,Label,File\n7,polyp|géant,in/a.png\n8,polyp,in/b.png\n9,,in/c.png",
        "file,Polyp,Géant\nin/a.png,1,1\nin/b.png,TRUE,0\nin/c.png,0.0,no\n",
        ",file,polyp,géant\n0,in/a.png,1,1\n1,in/b.png,1,0\n2,in/c.png,0,0\n",
    ],
)
def test_a_table_as_users_save_it_gives_the_same_labels(folder, content):
    assert read(folder, content) == EXPECTED


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "each row needs"),
        ("picture,label\n", "each row needs"),
        ("Study 4\n\n" + CLEAN, "no title"),
        ("Exported,2026\n" + CLEAN, "no title"),
        (CLEAN.replace("\n", "\nname,text\n", 1), "one row of headings"),
        (CLEAN.encode("cp1252"), "labels.csv:2: not UTF-8"),
        (CLEAN.replace("|", ","), "labels.csv:2: too many cells"),
        (CLEAN.replace("|géant", ""), "labels.csv:4: it has no label"),
        (CLEAN.replace("b.png", "gone.png"), "gone.png: No such file"),
        (CLEAN.replace("in/b.png", ""), "labels.csv:3: it names no picture"),
        ("file,polyp,age\nin/a.png,1,71\n", "labels.csv:2: '71' under age"),
        ("file,polyp,polyp\nin/a.png,1,0\n", "two columns are headed polyp"),
        ("file,label\nin/a.png,1\nin/b.png,0\n", "nothing says what 1 means"),
        ("in/a.png,1\nin/b.png,0\n", "nothing says what 1 means"),
        ("file,polyp\nin/a.png,1\nin/b.png,\n", "labels.csv:3: it has no label"),
        ("file,polyp\nin/a.png,1\nin/b.png,0\nin/c.png,n/a", "labels.csv:4: 'n/a' under polyp"),
        ("file,label,class\nin/a.png,x,y\n", "unclear which column"),
    ],
)
def test_a_doubtful_table_is_refused_with_its_cause(folder, content, cause):
    with pytest.raises(InputError, match=cause):
        read(folder, content)


@pytest.mark.parametrize(
    ("yes", "no"), [("1", "0"), ("1.0", "0.0"), ("TRUE", "no"), ("1e+00", "0e+00")]
)
def test_one_column_of_ticks_is_a_class_and_its_absence(folder, yes, no):
    labels = read(folder, f"file,Polyp\nin/a.png,{yes}\nin/b.png,{no}\n")
    assert labels == {"a.png": {"polyp"}, "b.png": {"no polyp"}}


def test_a_data_sets_parts_are_not_taken_for_classes(folder):
    (folder / "in").rename(folder / "Train")
    with pytest.raises(InputError, match="Train is not a class"):
        read_classified([folder])
    with pytest.raises(InputError, match="in no class's folder"):
        read_classified([folder / "Train"])
