"""A classifier's maps by any method, all on one scale."""

from torch import Tensor
from torch.nn.functional import interpolate

from polyplens.base.results import Floats
from polyplens.models.classifier.description import SIZE
from polyplens.models.classifier.network import Classifier
from polyplens.models.explain.baselines import baseline_maps
from polyplens.models.explain.class_methods import CLASS_METHODS
from polyplens.models.explain.mcam import m_cam, posigrad_cam

_OURS = {"m-cam": m_cam, "posigrad-cam": posigrad_cam}


def class_maps(classifier: Classifier, features: Tensor, chosen: int, method: str) -> Floats:
    """(batch, height, width) at the input's size, each from 0 to 1 as `grad-cam` scales them."""
    if name := CLASS_METHODS[method].in_grad_cam:
        coarse = baseline_maps(name, classifier.memory, features, chosen)
    else:
        coarse = _OURS[method](classifier, features, chosen)
    maps = interpolate(coarse[:, None], SIZE[::-1], mode="bilinear")[:, 0]
    maps = maps - maps.amin((1, 2), keepdim=True)
    return (maps / maps.amax((1, 2), keepdim=True).clamp_min(1e-12)).cpu().numpy()
