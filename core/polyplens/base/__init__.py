"""Results, errors, files and threads, which every other package uses."""
