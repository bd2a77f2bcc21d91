"""Small videos and data sets, made without the product's own writers."""

import subprocess
from fractions import Fraction

import av
import cv2
import numpy as np
from PIL import Image


def numbered_pictures(count, size=(160, 96)):
    """Each has a noisy lower half, and a grey top that gives its number."""
    pictures = np.random.default_rng(0).integers(0, 255, (count, size[1], size[0], 3), np.uint8)
    pictures[:, : size[1] // 2] = 20 + 4 * np.arange(count)[:, None, None, None]
    return list(pictures)


def number_of(picture):
    return round((picture[4:24, 4:-4].mean() - 19) / 4)  # FFmpeg rounds down.


def encode(path, pictures, codec="libx264", rate=25, times_ms=None, prepare=None, **settings):
    """`settings` may hold pix_fmt, options (for the codec), muxer (its options) and matrix."""
    with av.open(f"file:{path}", "w", options=settings.get("muxer", {})) as container:
        stream = container.add_stream(codec, rate, settings.get("options", {}))
        stream.cctx.height, stream.cctx.width = pictures[0].shape[:2]
        stream.cctx.pix_fmt = settings.get("pix_fmt", "yuv420p")
        if codec != "libx264":
            stream.cctx.bit_rate = 4_000_000
        if times_ms:
            stream.cctx.time_base = Fraction(1, 1000)
        if prepare:
            prepare(stream)
        is_hd = stream.cctx.width >= 1280
        matrix = settings.get("matrix", "ITU709" if is_hd else "ITU601")
        for index, picture in enumerate(pictures):
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(picture), "rgb24").reformat(
                format=stream.cctx.pix_fmt,
                dst_colorspace=matrix,
                dst_color_range=settings.get(
                    "range", "JPEG" if "j" in stream.cctx.pix_fmt else "MPEG"
                ),
            )
            if times_ms:
                frame.pts, frame.time_base = times_ms[index], Fraction(1, 1000)
            container.mux(stream.encode(frame))
        container.mux(stream.encode(None))
    return path


def ffmpeg(*arguments):
    """The system's FFmpeg, which is another build than the product's. The last is the output."""
    subprocess.run(["ffmpeg", "-v", "error", "-y", *map(str, arguments)], check=True)
    return arguments[-1]


def decode(path):
    """Every frame's picture and time, read without the product."""
    with av.open(f"file:{path}") as container:
        frames = list(container.decode(video=0))
    return [frame.to_ndarray(format="rgb24") for frame in frames], [frame.time for frame in frames]


def mucosa(seed, size):
    """Mottled red, with detail at every scale."""
    rng = np.random.default_rng(seed)
    grains = [
        cv2.resize(rng.normal(size=(size[1] // n + 2, size[0] // n + 2)), size) for n in (60, 15, 4)
    ]
    light = 1 + 0.16 * grains[0] + 0.08 * grains[1] + 0.06 * grains[2]
    return (light[..., None] * (190, 90, 70)).clip(0, 255).astype(np.uint8)


def view_mask(shape, size):
    rows, columns = np.abs(
        (np.indices(size[::-1]) + 0.5) / np.reshape(size[::-1], (2, 1, 1)) * 2 - 1
    )
    return {
        "octagon": rows + columns < 1.6,
        "circle": np.hypot(rows, columns) < 1,
        "rectangle": rows < 2,
    }[shape]


def on_screen(
    field, corner=(660, 20), size=(1920, 1080), panel=(10, 10, 10), shape="octagon", inset=False
):
    """`field` on a processor's screen, beside a name and perhaps a second small picture."""
    screen, (x, y), zoom = np.full((size[1], size[0], 3), panel, np.uint8), corner, size[1] / 1080
    inside = view_mask(shape, field.shape[1::-1])
    screen[y : y + len(field), x : x + field.shape[1]][inside] = field[inside]
    for line, text in enumerate(("SURNAME, Given", "ID 0123456789", "01/02/1950")):
        cv2.putText(
            screen, text, (20, round((80 + 60 * line) * zoom)), 0, 1.3 * zoom, (255,) * 3, 2
        )
    if inset:
        side = round(300 * zoom)
        screen[-side - 20 : -20, 20 : 20 + side] = cv2.resize(field, (side, side))
    return screen


def save(path, array):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(array).save(path)
    return path


def blob_example(rng, with_polyp=True, size=(128, 96)):
    """A pale ellipse on mottled red, and its mask."""
    picture = (rng.normal(0, 6, (size[1], size[0], 3)) + (170, 80, 70)).astype(np.uint8)  # noqa: RUF005
    mask = np.zeros(size[::-1], np.uint8)
    if with_polyp:
        centre, axes = rng.uniform(0.35, 0.65, 2) * size, rng.uniform(24, 50, 2)
        cv2.ellipse(mask, (centre.tolist(), axes.tolist(), rng.uniform(0, 180)), 255, -1)
        picture[mask > 0] = (235, 210, 160)
    return picture, mask


def blob_dataset(folder, count, seed=0):
    rng = np.random.default_rng(seed)
    for index in range(count):
        picture, mask = blob_example(rng, with_polyp=index % 4 != 3)
        save(folder / "images" / f"{index:03}.png", picture)
        save(folder / "masks" / f"{index:03}.png", mask)
    return folder
