"""The game in a terminal: read a line, hand it to the engine, save, and draw.

No rule of the game lives here.
"""
