"""YOLOv3: its description, layers, box decoding and weight files."""
