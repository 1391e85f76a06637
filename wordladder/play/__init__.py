"""A game as a puzzle and a list of actions; hints, score, review and streaks.

Nothing here reads a clock or does input or output, so every front end shares it.
"""
