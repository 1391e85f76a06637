"""The programs of two course assignments, word for word: `proj5`, `neighbors` and `wordgame`."""
