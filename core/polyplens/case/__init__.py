"""A reviewed procedure: what the model said, and what the clinician decided."""
