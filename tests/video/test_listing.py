import numpy as np
import pydicom
import pytest
from pydicom import uid
from pydicom.fileset import FileSet

from polyplens.video.listing import folder_contents, is_collection
from tests.support.dicom_files import raw_dicom
from tests.support.media import encode, ffmpeg, numbered_pictures, save


def test_videos_and_pictures_are_told_by_content(tmp_path):
    folder, pictures = tmp_path / "in", numbered_pictures(5)
    save(folder / "a.jpg", pictures[0])
    save(tmp_path / "a.jpg", pictures[0]).rename(folder / "IMG0001")
    raw_dicom(folder / "IM0001", pictures[:1])
    raw_dicom(folder / "IM0002", pictures, CineRate=25)
    source = encode(tmp_path / "a.mp4", pictures)
    muxers = {"VIDEO1": "mp4", "b.DAT": "mpeg", "c.rec": "mpegts", "d": "h264", "e.001": "mjpeg"}
    for name, muxer in (muxers | {"f.gif": "gif"}).items():
        ffmpeg("-i", source, "-f", muxer, folder / name)
    (folder / "g-no-index").write_bytes(source.read_bytes()[:2000])
    ffmpeg("-f", "lavfi", "-i", "sine=d=0.2", folder / "dictation.m4a")
    noise = np.random.default_rng(0).bytes(50_000)
    for name in ("Thumbs.db", "x.bin", "x.raw", "x.yuv", "INDEX.BDM", ".hidden.mp4"):
        (folder / name).write_bytes(noise)
    for name, text in {"notes.txt": "Caecum.\n" * 500, "x.svg": "<svg></svg>", "x": ""}.items():
        (folder / name).write_text(text)
    (folder / "sub.mp4").mkdir()

    videos, stills = ([path.name for path in paths] for paths in folder_contents(folder))
    assert videos == ["IM0002", *muxers, "f.gif", "g-no-index"]
    assert stills == ["IM0001", "IMG0001", "a.jpg"]


@pytest.mark.parametrize("lower_case", [False, True])
def test_a_dicomdir_gives_the_files_that_it_lists(tmp_path, lower_case):
    fields = {"PatientID": "1", "StudyDate": "20260101", "StudyTime": "0800", "StudyID": "1"}
    fields |= {"StudyInstanceUID": uid.generate_uid(), "SeriesInstanceUID": uid.generate_uid()}
    fields |= {"Modality": "ES", "SeriesNumber": 1, "InstanceNumber": 1, "CineRate": 25}
    files, disc = FileSet(), tmp_path / "disc"
    for count in (3, 1, 1):
        files.add(pydicom.dcmread(raw_dicom(tmp_path / "a", numbered_pictures(count), **fields)))
    files.write(disc)
    for path in sorted(disc.rglob("*"), reverse=True) if lower_case else ():
        path.rename(path.with_name(path.name.lower()))
    index, video, still, gone = sorted(path for path in disc.rglob("*") if path.is_file())
    assert is_collection(index)
    assert folder_contents(disc) == folder_contents(index) == ([video], [still, gone])
    gone.unlink()
    assert {path.name.upper() for path in folder_contents(disc).videos} == {"IM000000", "IM000002"}
