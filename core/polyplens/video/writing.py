"""H.264 files out."""

from collections.abc import Iterable
from pathlib import Path

import av
from av.video.reformatter import ColorRange, Colorspace

from polyplens.files import atomic_path
from polyplens.results import Pixels

_BT709 = 1  # FFmpeg's code for the matrix, the primaries and the transfer curve alike.


def write_video(
    path: Path, pictures: Iterable[Pixels], rate: int, options: dict[str, str] | None = None
) -> None:
    """Tagged BT.709, limited range, with no metadata. `options` go to x264."""
    with atomic_path(path) as temporary, av.open(f"file:{temporary}", "w") as container:
        stream = container.add_stream("libx264", rate, options or {})
        assert isinstance(stream, av.VideoStream)
        codec = stream.codec_context
        codec.pix_fmt, codec.color_range = "yuv420p", ColorRange.MPEG
        codec.colorspace = codec.color_primaries = codec.color_trc = _BT709
        for index, picture in enumerate(pictures):
            if index == 0:
                codec.height, codec.width = picture.shape[:2]
            frame = av.VideoFrame.from_ndarray(picture, "rgb24").reformat(
                format="yuv420p", dst_colorspace=Colorspace.ITU709, dst_color_range=ColorRange.MPEG
            )
            container.mux(stream.encode(frame))
        container.mux(stream.encode(None))
