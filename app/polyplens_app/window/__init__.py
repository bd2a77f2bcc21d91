"""The Qt window. Its state lives in `polyplens.pipeline` and `polyplens.case`."""
