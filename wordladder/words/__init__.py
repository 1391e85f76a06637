"""Word lists: the built-in one with its tiers and clues, and any that a user brings."""
