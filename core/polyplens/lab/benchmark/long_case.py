"""A case of several hours, made in seconds by repeating a short one."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import av
import numpy as np

from polyplens.case.analysis import Analysis
from polyplens.case.analysis_file import AnalysisWriter, create_analysis
from polyplens.case.folder import CaseFolder
from polyplens.lab.benchmark.clip import GOP_S, RATE
from polyplens.video.clip import file_fingerprint
from polyplens.video.frame import Frame
from polyplens.video.writing import write_video


def make_long_case(short: Analysis, video: Path, hours: float) -> Path:
    """Writes the video and its case. The picture is plain, as real footage would be gigabytes."""
    count, length = round(3600 * hours * RATE), len(short.frames)
    _plain_video(video, count, *short.frames["size"][0])
    folder = CaseFolder(file_fingerprint(video))
    path = folder.analysis_path(1)
    create_analysis(path, replace(short.header, video=folder.name))
    results = [short.result(index, maps=False) for index in range(length)]
    writer, tracks = AnalysisWriter(path), int(short.detections["track"].max(initial=0))
    for index in range(count):
        lap, result = index // length, results[index % length]
        renumbered = (
            replace(each, track=(each.track or 0) + lap * tracks) for each in result.detections
        )
        writer.add(index / RATE, replace(result, detections=tuple(renumbered)))
    writer.flush()
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("ATTACH ? AS short", [str(short.path)])
        for first in range(0, count, length):
            database.execute(
                "INSERT INTO main.maps SELECT frame + ?, webp FROM short.maps", [first]
            )
    return video


def _plain_video(path: Path, count: int, width: int, height: int) -> None:
    picture, sample = np.full((height, width, 3), (170, 80, 70), np.uint8), path.with_stem("sample")
    frames = (Frame(picture, index / RATE) for index in range(round(GOP_S * RATE)))
    write_video(sample, frames, {"preset": "ultrafast"})
    with av.open(f"file:{sample}") as source, av.open(f"file:{path}", "w") as output:
        stream = output.add_stream_from_template(source.streams.video[0])
        packets = [bytes(packet) for packet in source.demux() if packet.size]
        for index in range(count):
            packet = av.Packet(packets[index % len(packets)])
            packet.stream, packet.is_keyframe = stream, index % len(packets) == 0
            packet.pts, packet.dts, packet.duration = index, index, 1
            packet.time_base = Fraction(1, RATE)
            output.mux(packet)
