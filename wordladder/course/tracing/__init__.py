"""Follow the textbook searches step by step, and show the steps."""
