"""The endoscope's field of view within a picture."""
