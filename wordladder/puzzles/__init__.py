"""A puzzle and its id, how hard it is, making batches of them, and the daily."""
