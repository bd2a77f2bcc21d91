"""The paper, one equation at a time, in double precision and with no regard for speed.

It shares the network's layers with the product, and nothing else.
"""

import copy
import itertools
import math

import cv2
import numpy as np
import torch

TAU = 0.1


def sigma(value):
    return 1 / (1 + math.exp(-value))


def explain(network, picture, tap_layers, weighting="posigrad"):
    """Boxes as (corners, objectness, score), after suppression, and the OAM."""
    network = copy.deepcopy(network).double().eval()
    activations = {}
    for index in tap_layers:
        network.layers[index].register_forward_hook(
            lambda _module, _inputs, output, index=index: activations.update({index: output})
        )
    outputs, _ = network(torch.tensor(picture).permute(2, 0, 1)[None].double())
    height, width = picture.shape[:2]
    oam, boxes = np.zeros((height, width)), []
    w = [1 / activations[t].shape[1] if weighting == "posigrad" else 1 for t in tap_layers]
    for output, scale in zip(outputs, network.description.scales, strict=True):
        t = output[0].reshape(len(scale.anchors), -1, *output.shape[2:])
        values = t.detach().numpy()
        xi = 0 * t.sum()
        for k, v, u in itertools.product(*map(range, values[:, 0].shape)):
            t_x, t_y, t_w, t_h, t_o, t_polyp = values[k, :6, v, u]
            if sigma(t_o) * sigma(t_polyp) >= TAU:  # Eq. 11
                xi = xi + torch.sigmoid(t[k, 4, v, u])  # Eq. 12
                b_x = (sigma(t_x) + u) * scale.stride  # Eq. 1
                b_y = (sigma(t_y) + v) * scale.stride  # Eq. 2
                b_w = scale.anchors[k][0] * math.exp(t_w)  # Eq. 3
                b_h = scale.anchors[k][1] * math.exp(t_h)  # Eq. 4
                corners = [b_x - b_w / 2, b_y - b_h / 2, b_x + b_w / 2, b_y + b_h / 2]
                corners = np.clip(corners, 0, [width, height] * 2)
                boxes.append((corners, sigma(t_o), sigma(t_o) * sigma(t_polyp)))
        for tap, w_tap in zip(tap_layers, w, strict=True):
            (gradient,) = torch.autograd.grad(
                xi, activations[tap], retain_graph=True, materialize_grads=True
            )
            gradient, a = gradient[0].numpy(), activations[tap][0].detach().numpy()
            if weighting == "posigrad":
                gamma = np.maximum(gradient, 0).mean((1, 2))  # Eqs. 9 and 13
            else:
                gamma = gradient.mean((1, 2))  # Eq. 7
            if gamma.any():
                gamma = gamma / math.sqrt((gamma**2).sum())
                small = np.maximum(sum(gamma[m] * a[m] for m in range(len(a))), 0)  # Eq. 14
                oam += w_tap / sum(w) * cv2.resize(small, (width, height))  # Eq. 15
    return suppress(boxes), oam


def overlap(a, b):
    shared = max(min(a[2], b[2]) - max(a[0], b[0]), 0) * max(min(a[3], b[3]) - max(a[1], b[1]), 0)
    return shared / ((a[2] - a[0]) * (a[3] - a[1]) + (b[2] - b[0]) * (b[3] - b[1]) - shared)


def suppress(boxes):
    kept = []
    for box in sorted(boxes, key=lambda box: -box[2]):
        if all(overlap(box[0], other[0]) <= 0.5 for other in kept):
            kept.append(box)
    return kept


def otsu(values):
    """The cut between two of the values that gives the most variance between the classes."""
    ordered = np.sort(values.ravel())
    below = np.arange(1, len(ordered))
    low_mean = np.cumsum(ordered)[:-1] / below
    high_mean = (ordered.sum() - np.cumsum(ordered)[:-1]) / (len(ordered) - below)
    best = np.argmax(below * (len(ordered) - below) * (high_mean - low_mean) ** 2)
    return (ordered[best] + ordered[best + 1]) / 2


def box_mask(corners, shape, margin=0.0):
    x0, y0, x1, y1 = corners
    y, x = np.indices(shape) + 0.5
    dx, dy = margin * (x1 - x0), margin * (y1 - y0)
    return (x > x0 - dx) & (x < x1 + dx) & (y > y0 - dy) & (y < y1 + dy)


def paper_pam(oam, boxes):
    w = np.any([box_mask(box[0], oam.shape) for box in boxes], axis=0)
    surest = max(boxes, key=lambda box: box[1])
    kappa = otsu(oam[box_mask(surest[0], oam.shape)])
    return np.maximum(oam * w - kappa, 0)  # Eq. 16


def grown_region(oam, boxes):
    windows = [box_mask(box[0], oam.shape, margin=0.3) for box in boxes]
    return np.any([window & (oam > otsu(oam[window])) for window in windows], axis=0)


def dice(a, b):
    a, b = a > 0, b > 0
    return 2 * (a & b).sum() / (a.sum() + b.sum())
