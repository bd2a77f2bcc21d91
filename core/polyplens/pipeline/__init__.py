"""From a source to results: live (newest frame wins) and offline (every frame)."""
