"""The networks, their explanations and their weight files."""
