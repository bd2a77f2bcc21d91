"""Augmentation, losses and the training loop."""
