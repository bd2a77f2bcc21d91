"""The detector and its explanation, compiled for the CPU or CUDA."""
