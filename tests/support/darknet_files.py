"""Darknet files with random weights, written from the format's description."""

import struct

import numpy as np

ANCHORS = "10,13, 16,30, 33,23, 30,61, 62,45, 59,119, 116,90, 156,198, 373,326"


def conv(filters, size, stride=1):
    options = {"filters": filters, "size": size, "stride": stride, "pad": 1}
    return ("convolutional", {"batch_normalize": 1, **options, "activation": "leaky"})


def output(mask, classes):
    options = {"filters": 3 * (5 + classes), "size": 1, "stride": 1, "pad": 1}
    yolo = {"mask": mask, "anchors": ANCHORS, "classes": classes, "num": 9}
    return [("convolutional", {**options, "activation": "linear"}), ("yolo", yolo)]


def yolov3(classes, narrow=1, blocks=(1, 2, 8, 8, 4)):
    sections, ends = [conv(32 // narrow, 3)], []
    for stage, count in enumerate(blocks):
        width = 64 * 2**stage // narrow
        sections.append(conv(width, 3, 2))
        shortcut = ("shortcut", {"from": -3, "activation": "linear"})
        sections += [conv(width // 2, 1), conv(width, 3), shortcut] * count
        ends.append(len(sections) - 1)
    for width, mask, skip in ((512, "6,7,8", None), (256, "3,4,5", 3), (128, "0,1,2", 2)):
        if skip:
            sections += [("route", {"layers": -4}), conv(width // narrow, 1)]
            sections += [("upsample", {"stride": 2}), ("route", {"layers": f"-1, {ends[skip]}"})]
        sections += [conv(width // narrow, 1), conv(2 * width // narrow, 3)] * 3
        sections += output(mask, classes)
    return sections


def tiny(classes):
    sections = []
    for width in (8, 8, 16, 16, 32):
        sections += [conv(width, 3), ("maxpool", {"size": 2, "stride": 2})]
    sections += [conv(32, 3), ("maxpool", {"size": 2, "stride": 1})]
    sections += [conv(32, 3), conv(16, 1), conv(32, 3), *output("3,4,5", classes)]
    sections += [("route", {"layers": -4}), conv(16, 1), ("upsample", {"stride": 2})]
    return [*sections, ("route", {"layers": "-1, 8"}), conv(32, 3), *output("0,1,2", classes)]


def write_darknet(folder, sections, size, old_header=False):
    rng = np.random.default_rng(1)
    net = {"batch": 1, "subdivisions": 1, "width": size[0], "height": size[1], "channels": 3}
    lines = []
    for kind, options in [("net", net), *sections]:
        lines += [f"[{kind}]", *(f"{name}={value}" for name, value in options.items()), ""]
    cfg, weights = folder / "net.cfg", folder / "net.weights"
    cfg.write_text("\n".join(lines))
    with weights.open("wb") as file:
        file.write(
            struct.pack("<4i", 0, 1, 0, 7) if old_header else struct.pack("<3iq", 0, 2, 0, 7)
        )
        widths, channels = [], 3
        for number, (kind, options) in enumerate(sections):
            if kind == "convolutional":
                count, fan_in = options["filters"], channels * options["size"] ** 2
                parts = [rng.normal(0, 0.1, count)]
                if "batch_normalize" in options:
                    gain = 0.3 if sections[number + 1][0] == "shortcut" else 1.3
                    parts += [gain * rng.uniform(0.8, 1.2, count), rng.normal(0, 0.1, count)]
                    parts += [rng.uniform(0.7, 1.3, count)]
                else:
                    parts[0][4 :: count // 3] = -1.4  # So that only some cells pass tau.
                parts.append(rng.standard_normal(count * fan_in, np.float32) * fan_in**-0.5)
                np.concatenate(parts, dtype="<f4").tofile(file)
                channels = count
            elif kind == "route":
                channels = sum(widths[int(i)] for i in str(options["layers"]).split(","))
            widths.append(channels)
    return cfg, weights
