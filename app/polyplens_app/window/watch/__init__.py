"""The screen for the procedure room."""
