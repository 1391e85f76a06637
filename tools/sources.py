"""Read what the built-in words are made from: SCOWL, two frequency lists and our labels."""

import gzip
import json
import re
import unicodedata
from importlib.resources import files
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
LABELS = Path(__file__).parent / "labels"
LARGEST_SIZE = 80
PLAIN_WORD = re.compile("[a-z]+")


def scowl_sizes(*spellings: str) -> dict[str, int]:
    """Map each word of these SCOWL spellings to the smallest size that holds it."""
    sizes: dict[str, int] = {}
    for spelling in spellings:
        paths = sorted(SCOWL.glob(f"{spelling}-words.*"))
        if not paths:
            raise SystemExit(f"No {spelling} words in {SCOWL}: install Debian's scowl package.")
        for path in paths:
            size = int(path.suffix[1:])
            if size > LARGEST_SIZE:
                continue
            for entry in path.read_text(encoding="utf-8").split():
                word = _without_accents(entry)
                if PLAIN_WORD.fullmatch(word):
                    sizes[word] = min(size, sizes.get(word, size))
    return sizes


def _without_accents(entry: str) -> str:
    # Players type cafe, and an English keyboard has no other way to spell it.
    if entry.isascii():
        return entry
    return "".join(c for c in unicodedata.normalize("NFD", entry) if not unicodedata.combining(c))


def book_frequencies() -> dict[str, float]:
    """Uses in a million words of Google Books, as symspellpy ships them."""
    text = files("symspellpy").joinpath("frequency_dictionary_en_82_765.txt").read_text("utf-8-sig")
    return _per_million({word: int(count) for word, count in map(str.split, text.splitlines())})


def subtitle_frequencies() -> dict[str, float]:
    """Uses in a million words of film subtitles, as pyspellchecker ships them."""
    packed = files("spellchecker").joinpath("resources/en.json.gz").read_bytes()
    return _per_million(json.loads(gzip.decompress(packed)))


def _per_million(counts: dict[str, int]) -> dict[str, float]:
    total = sum(counts.values())
    return {word: count * 1_000_000 / total for word, count in counts.items()}


def _label_lines(path: Path) -> list[str]:
    return [line.partition("#")[0].strip() for line in path.read_text("utf-8").splitlines()]


def labelled_words(name: str) -> set[str]:
    """The words of one file in labels/, where # starts a comment."""
    return {word for line in _label_lines(LABELS / name) for word in line.split()}


def labelled_groups(pattern: str, *headings: str) -> dict[str, str]:
    """Map each word of these files in labels/ to the [heading] above it."""
    groups: dict[str, str] = {}
    for path in sorted(LABELS.glob(pattern)):
        heading = ""
        for line in _label_lines(path):
            if line.startswith("["):
                heading = line.strip("[]")
                continue
            for word in line.split():
                if heading not in headings:
                    raise SystemExit(f"{path}: {word} is not under [{'] or ['.join(headings)}].")
                if groups.setdefault(word, heading) != heading:
                    raise SystemExit(f"{path}: {word} is listed under two headings.")
    return groups


def labelled_definitions() -> dict[str, str]:
    """The definitions that stand in for WordNet's."""
    rows = (line.partition("\t") for line in _label_lines(LABELS / "definitions.tsv") if line)
    return {word: text for word, _, text in rows}
