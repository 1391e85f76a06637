"""The programs of two course assignments, word for word: `proj5`, `neighbors` and `wordgame`.

`grading/` marks students' own, and `tracing/` shows the searches at work.
"""
