"""One module for each subcommand, with `register` and `run`."""
