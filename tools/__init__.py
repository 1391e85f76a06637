"""Scripts that rebuild the built-in data. They are not part of the installed package."""
