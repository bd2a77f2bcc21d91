"""The frame classifier: DenseNet-121 and the bias-reducing memory of M-CAM."""
