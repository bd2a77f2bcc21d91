"""Accuracy and faithfulness on labelled pictures."""
