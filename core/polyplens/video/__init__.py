"""Files, devices and streams in; files out."""
