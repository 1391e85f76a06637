"""From lines to rows: strip comments, bullets and numbers, and note what stood around each."""

import re
from dataclasses import dataclass
from itertools import pairwise

_COMMENT = re.compile(r" *(?:#(?![,;\t]|\d+[.):]? )|//|```|%|;+ +\w|;;; )")
_MARKER = re.compile(
    r"""(?: [-*+>=~]+ \s+ | \[[ xX]?\] \s* | (?![│\ufffd])[·\u2020-\U0010ffff](?<!\w) \s*
          | (?: [–—]+ \s+ | [oØüvq] \t ) (?=[^\W\d]+\s*$)  # Word's bullets, without their font
          | [(\[]? \d+ (?:[)\]、\ufe0f]|\.[)-]?(?!\d)|:(?=\s)) \s* | \#\d+[.):]? \s+ )+""",
    re.VERBOSE,
)
# These begin real entries too ("-ing", "3-D", "E. coli"), so they count only in company.
_DOUBTFUL_MARKER = re.compile(
    r"""[-+>~–—]++ (?!(\w{1,6})\ +\w+\1\b)  # but not an ending and its words: -at cat
      | \*(?!.*\*) | \d+-(?!\d) | [oØü]\s+(?=[^\W\d]) | \\item\s | No\.\ ?\d+\s
      | [^\w\s"'`*|│,;#(\[]+ \s | \(? (?:[a-zA-Z]{1,2}|[ivxlc]+|[IVXLC]+) (?:\)|\.\s)""",
    re.VERBOSE,
)
_UNMARKED = re.compile(r'"?[^\W_]{2,}+(?![.):\]、]|-\D)').match  # a quick test that most rows pass
_QUOTED_CELL = re.compile(r'(?<![^,;\t\n])"(?:[^"]++|"")*+"(?![^,;\t\n])')


@dataclass
class Row:
    text: str
    marker: str  # the bullet or number that stood before it
    opens_block: bool  # it stands at the top, or below an empty line
    underlined: bool = False


def lines_of(text: str) -> list[str]:
    if '"' in text:  # A spreadsheet's cell may hold line ends, in a sentence or in a list of words.
        text = _QUOTED_CELL.sub(lambda c: c[0].replace("\n", " " if " " in c[0] else ", "), text)
    return re.sub(r"(?s)\A\s*/\*.*?\*/", "", text).split("\n") if "/*" in text else text.split("\n")


def has_doubtful_markers(lines: list[str], *, short: bool) -> bool:
    bare = [line.lstrip() for line in lines if any(map(str.isalnum, line))]
    doubtful = [bool(_DOUBTFUL_MARKER.match(line)) and not _MARKER.match(line) for line in bare]
    marked = sum(doubtful) + sum(bool(_MARKER.match(line)) for line in bare)
    return marked * 2 > len(bare) or (short and any(map(all, pairwise(doubtful))))


def placed_rows(lines: list[str], doubtful_markers: bool) -> list[Row]:
    rows: list[Row] = []
    gap = True
    for line in lines:
        marker, bare = _unmarked(line, doubtful_markers)
        # A list may stand in columns: "1. barn 4. corn", or with a wide gap before each bullet.
        like = re.sub(r"\d+", r"\\d+", re.sub(r"[a-z]", "[a-z]", re.escape(marker.strip())))
        before = r"[\s,;]++" if "\\d" in like else r"(?:\t| \s)\s*+"
        texts = re.split(rf"(?<![\s,;:]){before}{like}\s*(?=[^\W\d])", bare) if like else [bare]
        rows += [Row(text, marker, gap) for text in texts if text]
        if not gap and not bare and line.startswith(("---", "===")):
            rows[-1].underlined = rows[-1].opens_block
        gap = not bare
    return rows


def bare_rows(lines: list[str], doubtful_markers: bool) -> list[str]:
    """A quicker `placed_rows` that gives only the texts, for the bulk of a long list."""
    rows = [
        line.rstrip() if line.isalpha() or _UNMARKED(line) else _unmarked(line, doubtful_markers)[1]
        for line in filter(None, lines)
    ]
    return list(filter(None, rows))


def _unmarked(line: str, doubtful_markers: bool) -> tuple[str, str]:
    bare = line.lstrip()
    marker = _MARKER.match(bare) or (doubtful_markers and _DOUBTFUL_MARKER.match(bare))
    # Without a marker, a leading tab stays: it is an empty first column.
    text = bare[marker.end() :].strip() if marker else line.lstrip(" ").rstrip()
    is_empty = _COMMENT.match(line) or not any(map(str.isalnum, text))
    return marker[0] if marker else "", "" if is_empty else text
