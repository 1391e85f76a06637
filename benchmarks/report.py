"""One measured figure beside its target."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass


@dataclass(frozen=True)
class Row:
    work: str
    measured: float
    target: float | None  # None where the figure is only reported
    _: KW_ONLY
    at_most: bool
    unit: str = "×"
    detail: str = ""

    @property
    def verdict(self) -> str:
        if self.target is None:
            return ""
        met = self.measured <= self.target if self.at_most else self.measured >= self.target
        bound = "at most" if self.at_most else "at least"
        return f"{'met' if met else 'MISSED'}: {bound} {self.target:g}"


def print_rows(rows: Iterable[Row]) -> None:
    for row in rows:
        figure = f"{row.measured:8.2f} {row.unit:<2}"
        print(f"  {row.work:<58}{figure}  {row.verdict:<22}{row.detail}", flush=True)


def skipped(reason: str) -> None:
    print(f"  Skipped: {reason}.", flush=True)
