"""The supplement's five baselines, as the `grad-cam` package computes them."""

from types import ModuleType, SimpleNamespace

import torch
from torch import Tensor, nn

from polyplens.base.errors import PolyplensError

_ABLATED_AT_ONCE = 4  # The package scans the whole batch for each channel, so small is fast.


def baseline_maps(name: str, head: nn.Module, features: Tensor, chosen: int) -> Tensor:
    """`name` is one of the package's classes. `head` takes the features to class logits.

    The package is given the head alone. Its maps are the same, without a run of the encoder
    for each of Ablation-CAM's 1,024 channels.
    """
    package, tap = grad_cam_package(), _Tap()
    options = {}
    if name == "AblationCAM":
        options = {"ablation_layer": package.AblationLayer(), "batch_size": _ABLATED_AT_ONCE}
    method = getattr(package, name)(nn.Sequential(tap, head), [tap], **options)
    with torch.no_grad():
        logits = head(features)[:, chosen]
    # Ablation-CAM divides by the score, so a negative logit would turn its map inside out.
    targets = [lambda found, own=own: found[chosen] - own + 1 for own in logits]
    with torch.enable_grad():
        return torch.from_numpy(method(features.detach().contiguous().requires_grad_(), targets))


class _Tap(nn.Module):
    def forward(self, features: Tensor) -> Tensor:
        return features.clone()


def grad_cam_package() -> ModuleType:
    try:
        import pytorch_grad_cam
    except (ImportError, RuntimeError) as error:
        raise PolyplensError(
            f"the grad-cam package cannot be loaded ({error}); "
            "install torch and torchvision together, from one source"
        ) from error
    # It would draw a progress bar for every picture, and has no switch for that.
    pytorch_grad_cam.ablation_cam.tqdm = SimpleNamespace(tqdm=iter)
    return pytorch_grad_cam  # type: ignore[no-any-return]
