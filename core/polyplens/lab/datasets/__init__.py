"""Labelled pictures: masks, YOLO text, COCO JSON and Pascal VOC."""
