"""Speed, memory and puzzle quality, each against a peer or a baseline in the same run."""
