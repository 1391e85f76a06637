"""The command line: parse a command, and start what it names in `run/`."""
