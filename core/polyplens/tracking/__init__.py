"""Identity and smoothing over time."""
