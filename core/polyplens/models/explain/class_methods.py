"""The ways to explain a frame classifier. Importing this does not load torch."""

from typing import NamedTuple


class ClassMethod(NamedTuple):
    title: str
    in_grad_cam: str | None = None  # Its class in the `grad-cam` package.


CLASS_METHODS = {
    "m-cam": ClassMethod("M-CAM"),
    "posigrad-cam": ClassMethod("PosiGrad-CAM"),
    "grad-cam": ClassMethod("Grad-CAM", "GradCAM"),
    "grad-cam++": ClassMethod("Grad-CAM++", "GradCAMPlusPlus"),
    "eigen-cam": ClassMethod("Eigen-CAM", "EigenCAM"),
    "eigengrad-cam": ClassMethod("EigenGrad-CAM", "EigenGradCAM"),
    "ablation-cam": ClassMethod("Ablation-CAM", "AblationCAM"),
}
