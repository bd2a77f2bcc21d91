"""Traces the graph, gradients and all, into an ONNX file that runs without torch.

Run as a program, so that the memory of torch and its exporter goes back to the system.
"""

import json
import sys
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from torch import Tensor
from torch._decomp import core_aten_decompositions
from torch.fx.experimental.proxy_tensor import make_fx
from torch.nn import functional as F

from polyplens.base.errors import PolyplensError
from polyplens.engine.graph import DetectionGraph
from polyplens.models.explain.settings import ExplainSettings
from polyplens.models.weights import load_network

aten = torch.ops.aten


def export_graph(graph: DetectionGraph, path: Path) -> None:
    width, height = graph.description.input_size
    example = torch.zeros(1, height, width, 3, dtype=torch.uint8)
    # ONNX has no backward operators. Forward ones stay whole, which the compiler fuses better.
    decompositions: dict[Any, Any] = {
        operator: rule
        for operator, rule in core_aten_decompositions().items()
        if "backward" in str(operator)
    }
    decompositions |= {
        aten.upsample_bilinear2d.default: _bilinear,
        aten.upsample_bilinear2d.vec: _bilinear,
        aten.convolution_backward.default: _convolution_backward,
        aten.upsample_nearest2d_backward.default: _upsample_backward,
        aten.avg_pool2d_backward.default: _average_pool_backward,
        aten.max_pool2d_with_indices_backward.default: _max_pool_backward,
        aten.replication_pad2d_backward.default: _replication_backward,
    }
    traced = make_fx(graph, decompositions)(example)
    traced.graph.eliminate_dead_code()
    traced.recompile()
    # OpenVINO folds constants and fuses when it compiles, faster than the exporter would.
    torch.onnx.export(traced.eval(), (example,), path, external_data=False, optimize=False)


def _bilinear(maps: Tensor, size: list[int], *_: object) -> Tensor:
    """As two matrix products. The exporter's own gathers would take a fifth of the graph's time."""
    rows, columns = (
        torch.tensor(cv2.resize(np.eye(old, dtype=np.float32), (old, new)))
        for old, new in zip(maps.shape[2:], size, strict=True)
    )
    return rows @ (maps @ columns.T)


def _convolution_backward(
    gradient: Tensor,
    source: Tensor,
    weight: Tensor,
    _bias_sizes: object,
    stride: list[int],
    padding: list[int],
    _dilation: object,
    _transposed: object,
    _output_padding: object,
    groups: int,
    _wanted: object,
) -> tuple[Tensor, None, None]:
    if stride[0] == 1 and groups == 1:  # As a plain convolution, which has the fastest kernels.
        return F.conv2d(gradient, weight.transpose(0, 1).flip(2, 3), padding=padding), None, None
    spare = [(side - 1) % stride[0] for side in source.shape[2:]]
    return F.conv_transpose2d(gradient, weight, None, stride, padding, spare, groups), None, None


def _upsample_backward(gradient: Tensor, size: list[int], source: list[int], *_: object) -> Tensor:
    factor = size[0] // source[2]
    return F.avg_pool2d(gradient, factor) * factor**2


def _average_pool_backward(gradient: Tensor, _: Tensor, kernel: list[int], *__: object) -> Tensor:
    return F.interpolate(gradient / kernel[0] ** 2, scale_factor=float(kernel[0]))


def _max_pool_backward(gradient: Tensor, source: Tensor, *rest: Any) -> Tensor:
    winners = rest[-1].flatten(2)
    spread = torch.zeros_like(source).flatten(2).scatter_add(2, winners, gradient.flatten(2))
    return spread.view(source.shape)


def _replication_backward(gradient: Tensor, source: Tensor, padding: list[int]) -> Tensor:
    for axis, before in ((3, padding[0]), (2, padding[2])):
        size = source.shape[axis]
        origin = (torch.arange(gradient.shape[axis]) - before).clamp(0, size - 1)
        copies = (origin[:, None] == torch.arange(size)).float()
        gradient = (gradient.transpose(axis, 3) @ copies).transpose(axis, 3)
    return gradient


if __name__ == "__main__":
    model, settings_json, target = sys.argv[1:]
    settings = json.loads(settings_json)
    try:
        explain = ExplainSettings(**settings) if settings else None
        export_graph(DetectionGraph(load_network(Path(model)), explain), Path(target))
    except PolyplensError as error:
        sys.exit(str(error))
