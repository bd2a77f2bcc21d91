"""Analysing many files without a window."""
