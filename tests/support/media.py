"""Small videos and data sets, made without the product's own writers."""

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
        stream.height, stream.width = pictures[0].shape[:2]
        stream.pix_fmt = settings.get("pix_fmt", "yuv420p")
        if codec != "libx264":
            stream.bit_rate = 4_000_000
        if times_ms:
            stream.codec_context.time_base = Fraction(1, 1000)
        if prepare:
            prepare(stream)
        is_hd = stream.width >= 1280
        matrix = settings.get("matrix", "ITU709" if is_hd else "ITU601")
        for index, picture in enumerate(pictures):
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(picture), "rgb24").reformat(
                format=stream.pix_fmt,
                dst_colorspace=matrix,
                dst_color_range=settings.get("range", "JPEG" if "j" in stream.pix_fmt else "MPEG"),
            )
            if times_ms:
                frame.pts, frame.time_base = times_ms[index], Fraction(1, 1000)
            container.mux(stream.encode(frame))
        container.mux(stream.encode(None))
    return path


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
