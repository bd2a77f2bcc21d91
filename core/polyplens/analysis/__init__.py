"""Runs the detector and the tracker over a video's frames."""
