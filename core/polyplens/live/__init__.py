"""Watching and recording a procedure as it happens."""
