"""The evidence for a frame classifier and its explanations."""
