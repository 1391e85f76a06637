"""A base for immutable values on the solver's start-up path.

Importing `dataclasses` takes longer than starting Python, so the few values that `solve` needs
use this instead. Everything else uses frozen dataclasses.
"""


class Frozen:
    """Compared, hashed and shown by the attributes that `__init__` put in `vars(self)`."""

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} is immutable")

    def __delattr__(self, name: str) -> None:
        raise AttributeError(f"{type(self).__name__} is immutable")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({fields})"
