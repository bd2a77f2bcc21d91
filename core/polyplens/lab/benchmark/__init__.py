"""Timing of the stages, the peers and whole programs."""
