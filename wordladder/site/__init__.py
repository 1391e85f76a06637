"""The game as files: the pages and data that the server serves, and that `publish` writes."""
