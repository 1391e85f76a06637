"""What is said of the entries that a reader left out, and of its guesses and doubts."""

from wordladder.errors import BadWordList
from wordladder.messages import Message, Note, Option, Phrase, leave_out
from wordladder.phrasing import counted, listed, quoted

_EVERY_WORD = ("read every word with ", Option("list_format", "words"))
_OTHER_COLUMN = ("choose another with ", Option("column"))
_OTHER_ENCODING = ("if that is wrong, name it with ", Option("encoding"))
_STEMS = "Read only the stems of a Hunspell dictionary, not their inflections"

# kind: (the sentence, with {n} entries and the examples {e}; then the ways to change the outcome)
WORDING: dict[str, tuple[str, *tuple[Phrase, ...]]] = {
    "encoding": ("Guessed the encoding {place}, which gives {e}", _OTHER_ENCODING),
    "wide": ("Guessed the encoding {place}", _OTHER_ENCODING),
    "column": ("Took the words from {place}, such as {e}", _OTHER_COLUMN),
    "key": ("Took the words from {e} in the JSON", _OTHER_COLUMN),
    "layout": (
        "Took every word of rows such as {e}",
        ("for the first of each, use ", Option("list_format", "table")),
    ),
    "stems": (_STEMS,),
    "bare stems": (_STEMS, "put its .aff file beside it, to leave out stems that are no words"),
    "sheets": ("Read the words of several sheets, such as {e}", "hide any that is not wanted"),
    "title": (
        "Left out {n} as headings, labels or instructions, such as {e}",
        "write any that is a word like the other words",
        _EVERY_WORD,
    ),
    "phrase": (
        "Left out {n} of several words, such as {e}",
        "put commas between separate words",
        _EVERY_WORD,
    ),
    "not-a-word": ("Left out {n} with more than letters, such as {e}",),
    "no-word": ("Left out {n} with nothing in the column of words, such as {e}", _OTHER_COLUMN),
    "unused": (
        "Left out {n} in other columns that could be words, such as {e}",
        ("take one of those with ", Option("column")),
        _EVERY_WORD,
    ),
    "keys": (
        "Left out {n} as the names of groups, such as {e}",
        ("if those are the words, use ", Option("column", "keys")),
    ),
    "flagged": ("Left out {n} that the dictionary marks as no words, such as {e}",),
    "forms": ("Read {n} as several words each, such as {e}",),
    "not-clues": (
        "Made no clues of texts such as {e}, which do not look like meanings, so any clues are the "
        "built-in ones",
        'if they are meanings, head their column "meaning"',
    ),
    "damaged": (
        "Left out {n} with unreadable bytes, such as {e}",
        ("name the encoding with ", Option("encoding")),
    ),
    "names-skipped": (
        "Left out {n} with a capital, such as {e}",
        ("to keep them, ", leave_out("skip_names")),
    ),
    "names": (
        "Kept {n} with a capital, such as {e}, which may be names",
        ("leave them out with ", Option("skip_names", True)),
    ),
    "turkish": (
        "Read {n} with a dotted İ, such as {e}, without Turkish case",
        ("for that use ", Option("language", "tr")),
    ),
}
# Programs rely on a note's kind and flag; these do not follow from the wording.
_KINDS = {"wide": "encoding", "key": "column", "bare stems": "stems"}
_OPTIONS = {"stems": "list_format", "turkish": "language tr"}


def note_of(name: str, entries: int, examples: list[str], place: str = "") -> Note:
    sentence, *advice = WORDING[name]
    shown = listed([quoted(example) for example in dict.fromkeys(examples)])
    text = sentence.format(n=counted(entries, "entry", "entries"), e=shown, place=place) + "."
    kind = _KINDS.get(name, name)
    options = [option.name for option in Note(text, *advice).options]
    option = _OPTIONS.get(kind) or "".join(options[:1])
    return Note(text, *advice, kind=kind, entries=entries, example=examples[0], option=option)


def no_such_column(wanted: str) -> BadWordList:
    advice = ("give ", Option("column"), " a heading, a key of JSON or a number from 1")
    return BadWordList(Message(f"it has no column {quoted(wanted)} of words", advice))


def column_of_names(heading: str) -> BadWordList:
    cause = f"its column {quoted(heading)} seems to hold names, and no column is headed as words"
    return BadWordList(Message(cause, 'head one "word"', ("name one with ", Option("column"))))


def which_column(one: str, other: str) -> BadWordList:
    cause = f"its words could be in the column {quoted(one)} or {quoted(other)}"
    return BadWordList(Message(cause, 'head it "word"', ("name it with ", Option("column"))))
