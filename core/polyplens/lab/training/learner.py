"""One optimisation step, and the state that a checkpoint must hold."""

import copy
import math
from functools import lru_cache, partial

import torch
from torch import Tensor, nn

from polyplens.base.errors import PolyplensError
from polyplens.lab.training.batches import Batch, Regions
from polyplens.lab.training.checkpoint import optimiser_state, restore_optimiser
from polyplens.lab.training.detection_loss import detection_loss, frame_loss
from polyplens.lab.training.hardware import bfloat16_if_native
from polyplens.lab.training.heatmap_loss import heatmap_loss
from polyplens.lab.training.recipe import Recipe
from polyplens.lab.training.teacher import Imitation, taught_layers
from polyplens.models.detector.decode import BoxDecoder
from polyplens.models.detector.network import Convolution, Network
from polyplens.models.detector.transformer import Dinov2
from polyplens.models.explain.oam import cells_over_tau, importance_weights, object_activation_map

_WEIGHT_DECAY = 0.05
_WARM_UP_SHARE = 0.03
_AVERAGED_SHARE = 0.04  # The moving average looks back over this much of the run.
_LARGEST_GRADIENT = 10.0
_FRAME_WEIGHT = 0.3
_TEACHER_WEIGHT = 6.0
_FROZEN_BLOCKS = 3
_TRANSFORMER_PACE, _PACE_PER_BLOCK = 0.07, 0.85  # The last block's, and each earlier one's share.
_TRANSFORMER_WAIT = 0.05  # Share of a run. A new neck's gradients would only spoil its features.


class Learner:
    """Trains `network`. `average`, the moving average of its weights, is the result."""

    def __init__(
        self,
        network: Network,
        recipe: Recipe,
        steps: int,
        pretrained: bool,
        imitation: Imitation | None = None,
    ) -> None:
        self.network = network.to(memory_format=torch.channels_last).train()
        self.average = copy.deepcopy(network).eval().requires_grad_(False)
        self._recipe, self._steps = recipe, steps
        if pretrained:
            _freeze_stem(network)
        self._blocks = _tuned_blocks(network) if pretrained else nn.Sequential()
        self._imitation, groups = imitation, _parameter_groups(network, self._blocks)
        if imitation:
            groups.append({"params": list(imitation.parameters()), "pace": 2.0})
        self._optimiser = torch.optim.AdamW(groups, fused=True)
        self._decoder = lru_cache(1)(partial(BoxDecoder, network.description))

    def learn(self, batch: Batch, step: int) -> dict[str, float]:
        """Takes step number `step` and returns its losses."""
        batch = Batch(*(part.to(self.network.mean.device, non_blocking=True) for part in batch))
        self._blocks.requires_grad_(step >= _TRANSFORMER_WAIT * self._steps)
        losses = self._losses(batch)
        self._optimiser.zero_grad()
        weights = {
            "detection": 1,
            "heatmap": self._recipe.heatmap_weight,
            "teacher": _TEACHER_WEIGHT,
        }
        torch.stack([weights[name] * loss for name, loss in losses.items()]).sum().backward()
        size = nn.utils.clip_grad_norm_(self.network.parameters(), _LARGEST_GRADIENT, foreach=True)
        if not size.isfinite():
            raise PolyplensError(f"training diverged at step {step}; try a lower --learning-rate")
        progress = (step + 1) / self._steps
        schedule = min(progress / _WARM_UP_SHARE, 0.505 + 0.495 * math.cos(math.pi * progress))
        for group in self._optimiser.param_groups:
            group["lr"] = self._recipe.learning_rate * group["pace"] * schedule
        self._optimiser.step()
        self._update_average(step)
        return {name: loss.item() for name, loss in losses.items()}

    def _losses(self, batch: Batch) -> dict[str, Tensor]:
        description = self.network.description
        device = batch.pictures.device
        height, width = batch.pictures.shape[1:3]
        shaping = self._recipe.heatmap_weight > 0
        tap_layers = description.taps[description.default_taps] if shaping else ()
        taught = taught_layers(description) if self._imitation else ()
        losses = {}
        with bfloat16_if_native(device):
            pictures = batch.pictures.permute(0, 3, 1, 2).float()
            outputs, tapped = self.network(pictures, (*taught, *tap_layers))
            features, taps = tapped[: len(taught)], tapped[len(taught) :]
            if self._imitation:
                losses["teacher"] = self._imitation(*features, batch.lessons)
        decoder = self._decoder((width, height)).to(device)
        predictions, boxed = decoder.flatten(outputs), ~batch.unboxed
        detection, positive = detection_loss(
            predictions, decoder, batch.boxes, batch.classes, self._recipe.loss, boxed
        )
        if self._recipe.loss == "giou" or batch.unboxed.any():
            frames = frame_loss(predictions, decoder, positive, batch.boxes, batch.unboxed)
            detection = detection + _FRAME_WEIGHT * frames
        if not shaping:
            return {"detection": detection, "heatmap": detection.new_zeros(()), **losses}
        # The cells that should fire count in xi too, or an early map would be empty.
        cells = cells_over_tau(outputs, description)
        wanted = positive.split([chosen[0].numel() for chosen in cells], dim=1)
        cells = [chosen | more.view_as(chosen) for chosen, more in zip(cells, wanted, strict=True)]
        rows, columns = batch.regions.shape[2:]
        oam = object_activation_map(taps, importance_weights(outputs, taps, cells), (columns, rows))
        heatmap = heatmap_loss(oam, Regions(*batch.regions.unbind(1)), batch.outlined)
        return {"detection": detection, "heatmap": heatmap, **losses}

    @torch.no_grad()
    def _update_average(self, step: int) -> None:
        memory = max(min(_AVERAGED_SHARE * self._steps, 0.2 * step), 1)
        pairs = zip(
            *(net.state_dict().values() for net in (self.average, self.network)), strict=True
        )
        for averaged, current in pairs:
            if current.is_floating_point():
                averaged.lerp_(current, 1 / memory)

    def state(self) -> dict[str, Tensor]:
        tensors = optimiser_state(self._optimiser)
        for prefix, module in self._modules().items():
            tensors |= module.state_dict(prefix=prefix)
        return tensors

    def _modules(self) -> dict[str, nn.Module]:
        modules = {
            "network/": self.network,
            "average/": self.average,
            "imitation/": self._imitation,
        }
        return {prefix: module for prefix, module in modules.items() if module}

    def restore(self, tensors: dict[str, Tensor]) -> None:
        for prefix, module in self._modules().items():
            module.load_state_dict({name: tensors[prefix + name] for name in module.state_dict()})
        restore_optimiser(self._optimiser, tensors)


def _freeze_stem(network: Network) -> None:
    """The layers finer than stride 8 cost a third of a step, and their edges need no relearning."""
    stride = 1
    for layer, module in zip(network.description.layers, network.layers, strict=True):
        stride *= layer.stride
        if stride >= 8:
            return
        module.eval().requires_grad_(False)


def _tuned_blocks(network: Network) -> nn.Sequential:
    """Freezes a pretrained transformer but for its later blocks, which are returned."""
    for module in network.layers:
        if isinstance(module, Dinov2):
            return module.requires_grad_(False).blocks[_FROZEN_BLOCKS:].requires_grad_(True)
    return nn.Sequential()


def _parameter_groups(network: Network, blocks: nn.Sequential) -> list[dict[str, object]]:
    block_paces = {
        parameter: _TRANSFORMER_PACE * _PACE_PER_BLOCK**depth
        for depth, block in enumerate(reversed(blocks))
        for parameter in block.parameters()
    }
    groups: dict[tuple[float, float], list[Tensor]] = {}
    for index, module in enumerate(network.layers):
        # Pretrained layers, and those without batch norm to steady them, learn more slowly.
        steady = isinstance(module, Convolution) and isinstance(module.norm, nn.BatchNorm2d)
        pace = 1.0 if steady and index >= network.description.backbone_layers else 0.4
        for parameter in module.parameters():
            if parameter.requires_grad:
                decay = _WEIGHT_DECAY if parameter.dim() > 1 else 0.0
                groups.setdefault((block_paces.get(parameter, pace), decay), []).append(parameter)
    return [
        {"params": parameters, "pace": pace, "weight_decay": decay}
        for (pace, decay), parameters in groups.items()
    ]
