"""Going through a recorded procedure."""
