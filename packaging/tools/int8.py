"""Rewrites a graph's wide convolutions to work in 8 bits. `packaging/tools/make_graph.py` runs it.

NNCF's one scale for each tensor cost the shipped detector 0.11 of Dice. Here each input channel
has its own, and the later weights make up for each one's rounding, as in GPTQ.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from polyplens.base.results import Pixels
from polyplens.engine.runtime import import_openvino

_LEVELS = 255
_LARGEST_WEIGHT = 63  # Without VNNI, a processor adds two products in 16 bits.
_LEAST_INPUTS = 80  # Narrower layers lose the most precision and gain the least time.
_LEAST_OUTPUTS = 32  # This leaves out the layers that give the boxes and scores.
_HEADROOM = 1.1
_PATCHES_PER_PICTURE = 32
_DAMPING = 0.03


@dataclass
class _Inputs:
    """What one convolution read from each calibration picture."""

    lows: list[np.ndarray] = field(default_factory=list)
    highs: list[np.ndarray] = field(default_factory=list)
    patches: list[np.ndarray] = field(default_factory=list)

    def note(self, planes: np.ndarray, kernel: int, rng: np.random.Generator) -> None:
        self.lows.append(planes.min((1, 2)))
        self.highs.append(planes.max((1, 2)))
        windows = sliding_window_view(planes, (kernel, kernel), (1, 2))
        rows, columns = rng.integers(windows.shape[1:3], size=(_PATCHES_PER_PICTURE, 2)).T
        self.patches.append(windows[:, rows, columns].swapaxes(0, 1).reshape(len(rows), -1))

    def grid(self) -> tuple[np.ndarray, np.ndarray]:
        """Each channel's step, and the level that stands for zero."""
        low = _HEADROOM * np.min(self.lows, axis=0).clip(None, 0)
        span = _HEADROOM * np.max(self.highs, axis=0).clip(0) - low
        # A channel that stayed quiet here may not stay so on other pictures.
        step = np.maximum(span, 0.1 * np.median(span) + 1e-9) / _LEVELS
        return step, np.rint(-low / step)


def quantise(graph: Any, pictures: Iterable[Pixels]) -> None:
    """Changes an OpenVINO model in place. `pictures` are at its input size."""
    openvino = import_openvino()
    passes = import_module("openvino.passes")
    folding = passes.Manager()
    folding.register_pass(passes.ConstantFolding())  # The backward pass's kernels are computed.
    folding.run_passes(graph)
    layers = [node for node in graph.get_ordered_ops() if _is_wide_convolution(node)]
    probe = openvino.Model([each.input_value(0) for each in layers], graph.get_parameters()).clone()
    compiled = openvino.Core().compile_model(probe, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    request, rng = compiled.create_infer_request(), np.random.default_rng(0)
    seen = [_Inputs() for _ in layers]
    for picture in pictures:
        request.infer(picture[None], share_outputs=True)
        for layer, inputs, tensor in zip(layers, seen, request.output_tensors, strict=True):
            inputs.note(tensor.data[0], layer.input(1).get_shape()[2], rng)
    for layer, inputs in zip(layers, seen, strict=True):
        layer.output(0).replace(_in_8_bits(layer, inputs).output(0))
    graph.validate_nodes_and_infer_types()


def _is_wide_convolution(node: Any) -> bool:
    if node.get_type_name() != "Convolution":
        return False
    outputs, *inputs = node.input(1).get_shape()
    return bool(outputs >= _LEAST_OUTPUTS and np.prod(inputs) >= _LEAST_INPUTS)


def _in_8_bits(layer: Any, inputs: _Inputs) -> Any:
    op = import_openvino().opset13
    kernels = layer.input_value(1).get_node().get_data()
    step, zero = inputs.grid()
    steps, zeros = (np.repeat(each, kernels[0, 0].size) for each in (step, zero))
    # The weights take up each channel's step, so the convolution reads bare levels.
    exact = kernels.reshape(len(kernels), -1) * steps
    scale = np.abs(exact).max(1, keepdims=True).clip(1e-12) / _LARGEST_WEIGHT
    patches = np.concatenate(inputs.patches) / steps
    whole = _rounded(exact / scale, patches)
    bias = (exact - whole * scale) @ patches.mean(0) - (whole * scale) @ zeros

    def by_channel(values: Any) -> np.ndarray:
        return np.asarray(values, np.float32).reshape(1, -1, 1, 1)

    source, padding = layer.input_value(0), list(layer.get_pads_begin())
    if zero.any() and any(padding):  # The convolution would pad with level 0, which is not zero.
        border = np.array([0, 0, *padding])
        source, padding = op.pad(source, border, border, "constant"), [0, 0]
    ends = (-zero * step, (_LEVELS - zero) * step, 0, _LEVELS)
    levels = op.fake_quantize(source, *map(by_channel, ends), _LEVELS + 1)
    stored = op.convert(op.constant(whole.reshape(kernels.shape).astype(np.int8)), "f32")
    weights = op.multiply(stored, by_channel(scale).swapaxes(0, 1))
    summed = op.convolution(levels, weights, layer.get_strides(), padding, padding, [1, 1])
    return op.add(summed, by_channel(bias))


def _rounded(weights: np.ndarray, patches: np.ndarray) -> np.ndarray:
    """Whole numbers that give nearly the same sums on inputs like `patches`."""
    covariance = np.cov(patches.T)
    covariance += np.eye(len(covariance)) * (_DAMPING * covariance.diagonal().mean() + 1e-9)
    upper = np.linalg.cholesky(np.linalg.inv(covariance)).T
    columns = weights.T.copy()
    for index, column in enumerate(columns):
        whole = np.rint(column).clip(-_LARGEST_WEIGHT, _LARGEST_WEIGHT)
        later = slice(index + 1, None)
        columns[later] -= np.outer(upper[index, later], (column - whole) / upper[index, index])
        columns[index] = whole
    return columns.T
