"""Measures the redactor. Exits with 1 if a name or a date can be read.

python -m polyplens.lab.redaction --clips DIR --pictures DIR... --dated DIR --fonts DIR...
"""

import argparse
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from polyplens.base.files import write_atomically
from polyplens.base.results import Pixels
from polyplens.lab.redaction.lettering import Typesetter, fonts_in
from polyplens.lab.redaction.real import hidden_in, reads_a_date
from polyplens.lab.redaction.screens import mucosa_of
from polyplens.lab.redaction.trials import Trial, still_trial, video_trial
from polyplens.privacy.anonymise import anonymised
from polyplens.video.pictures import encode_png, is_picture, read_picture
from polyplens.video.recording import Recording


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--clips", type=Path, metavar="DIR", help="real .mp4 clips: measured, and written on")
    add("--pictures", type=Path, nargs="+", default=[], metavar="DIR", help="stills to write on")
    add("--dated", type=Path, metavar="DIR", help="stills with real dates, for Tesseract to read")
    add("--fonts", type=Path, nargs="+", required=True, metavar="DIR")
    add("--videos", type=int, default=500, help="how many to generate (default: 500)")
    add("--stills", type=int, default=1000, help="how many to generate (default: 1000)")
    add("--first-seed", type=int, default=100_000)
    add("--leaks", type=Path, metavar="DIR", help="where to save each leak's worst picture")
    return parser.parse_args()


def _pictures(*folders: Path) -> Iterable[Pixels]:
    paths = (path for folder in folders for path in sorted(folder.iterdir()))
    return map(read_picture, filter(is_picture, paths))


def _count_leaks(kind: str, trials: Iterable[Trial], folder: Path | None) -> int:
    count = legible = leaks = 0
    for trial in trials:
        count, legible = count + 1, legible + (trial.shown is not None)
        if trial.leaks:
            leaks += 1
            print(f"  {trial.shown:.0%} of a line shows in {trial.description}", flush=True)
            if folder:
                write_atomically(folder / f"{kind}-{leaks}.png", encode_png(trial.worst))
    print(f"{count} {kind}, {legible} with a legible name: {leaks} leak", flush=True)
    return leaks


def main() -> int:
    options, leaks = _options(), 0
    typesetter, first = Typesetter(fonts_in(options.fonts)), options.first_seed
    if options.dated:
        pictures = list(_pictures(options.dated))
        before = sum(map(reads_a_date, pictures))
        leaks += sum(reads_a_date(anonymised(each)) for each in pictures)
        print(f"{len(pictures)} real stills: a date read in {before}, and after in {leaks}")
    if options.pictures:
        mucosa = [mucosa_of(each) for each in _pictures(*options.pictures)]
        trials = (still_trial(first + n, typesetter, mucosa) for n in range(options.stills))
        leaks += _count_leaks("stills", trials, options.leaks)
    if options.clips:
        paths = sorted(options.clips.glob("*.mp4"))
        for path in paths:
            hidden = hidden_in(path)
            print(
                f"{path.name}: {hidden.black_frames} of {hidden.frames} frames black; hidden are "
                f"{hidden.of_field:.2%} of the field and {hidden.of_polyps:.2%} of the polyps",
                flush=True,
            )
        clips = [[mucosa_of(frame.picture) for frame in Recording(p).frames()] for p in paths]
        with tempfile.TemporaryDirectory() as scratch:
            seeds = range(first, first + options.videos)
            trials = (video_trial(seed, typesetter, clips, Path(scratch)) for seed in seeds)
            leaks += _count_leaks("videos", trials, options.leaks)
    return int(leaks > 0)


if __name__ == "__main__":
    sys.exit(main())
