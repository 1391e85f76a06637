"""Move rules, the graph that they make of a word list, and the searches on it."""
