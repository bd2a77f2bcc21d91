"""The screen for reviewing a recording."""
