"""The searches as a textbook gives them: adjacency lists, a queue, and a heap with handles."""
