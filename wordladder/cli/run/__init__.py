"""One module for each command, with a `run(options)`. Only the one asked for is imported."""
