import json

import pytest

from wordladder import BadWordList

WORDS = ["barn", "born", "burn"]
COUNTS = {"barn": 30, "born": 20, "burn": 10}
CLUES = {"barn": "a farm building", "born": "brought to life", "burn": "be on fire"}
RECORDS = [{"id": n, "word": w, "count": COUNTS[w], "clue": CLUES[w]} for n, w in enumerate(WORDS)]
PAIRS = [[word, count] for word, count in COUNTS.items()]

PLAIN = [
    WORDS,
    [*WORDS, None, 7],
    {"words": WORDS},
    {"name": "farm", "language": "en", "words": WORDS, "version": 2},
    {"meta": {"by": "me"}, "tags": ["farm"], "data": {"words": WORDS}},
    {"description": "Some words", "nouns": WORDS},
    {"solutions": WORDS[:1], "allowed": WORDS[1:]},
    {"4": WORDS, "5": []},
    {"en": {"easy": WORDS[:1], "hard": WORDS[1:]}},
    {"easy": {"4": WORDS[:1]}, "hard": {"4": WORDS[1:]}},
    dict(enumerate(WORDS)),
    dict.fromkeys(WORDS),
    dict.fromkeys(WORDS, True),
    {word: {} for word in WORDS},
    {word: [] for word in WORDS},
    [WORDS[:2], WORDS[2:]],
    [[word] for word in WORDS],
    [{"text": word} for word in WORDS],
    [{"lang": "en", "name": word} for word in WORDS],
    [{"topic": "farm", "words": WORDS[:1]}, {"topic": "life", "words": WORDS[1:]}],
    {"results": [{"entry": {"word": word}} for word in WORDS], "total": 3},
]
COUNTED = [
    COUNTS,
    RECORDS,
    PAIRS,
    {"words": COUNTS},
    {"count": 3, "items": RECORDS},
    {str(record["id"]): record for record in RECORDS},
    {word: {"freq": count} for word, count in COUNTS.items()},
    [{word: count} for word, count in COUNTS.items()],
    [{"Word": word, "Frequency": str(count)} for word, count in COUNTS.items()],
    [[count, word] for word, count in PAIRS],
    [["word", "count"], *PAIRS],
    {"columns": ["word", "count"], "index": [0, 1, 2], "data": PAIRS},
    {"word": WORDS, "count": list(COUNTS.values())},
    {"word": dict(enumerate(WORDS)), "count": dict(enumerate(COUNTS.values()))},
]
DEFINED = [
    CLUES,
    RECORDS,
    list(CLUES.items()),
    {word: [clue, "another meaning"] for word, clue in CLUES.items()},
    {word: {"definition": clue, "pos": "noun"} for word, clue in CLUES.items()},
    {word: {"word": word, "meanings": [{"def": clue}]} for word, clue in CLUES.items()},
    {word: [{"pos": "noun", "definition": clue}] for word, clue in CLUES.items()},
    [{"word": word, "definitions": [clue]} for word, clue in CLUES.items()],
]


@pytest.mark.parametrize("value", PLAIN + COUNTED + DEFINED, ids=json.dumps)
@pytest.mark.parametrize("indent", [None, 2])
def test_shapes(read, value, indent):
    words = read(json.dumps(value, indent=indent))
    assert list(words) == WORDS
    assert words.counts == (COUNTS if value in COUNTED else {})
    if value in DEFINED:
        assert words.definitions == CLUES


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(map(json.dumps, RECORDS)),
        "\r\n".join(map(json.dumps, PAIRS)) + "\r\n\r\n",
        "['barn', 'born', 'burn',]",
        "{'barn', 'born', 'burn'}",
        '```json\n["barn", "born", "burn"]\n```\n',
        'const WORDS = [\n  "barn",\n  "born",\n  "burn",\n];\n',
        '// farm words\nexport default ["barn", "born", "burn"]',
        'WORDS = [\n    "barn",  # a building\n    "born",\n    "burn",\n]\n',
    ],
)
def test_json_lines_and_code(read, text):
    assert list(read(text)) == WORDS


def test_words_that_are_also_usual_keys(read):
    keys = ["barn", "count", "data", "list", "word", "words"]
    for value in 1, "some meaning", {"count": 1}:
        assert list(read(json.dumps(dict.fromkeys(keys, value)))) == keys
    assert list(read('{"word": 3, "count": 2}')) == ["count", "word"]


def test_one_record(read):
    assert read(json.dumps(RECORDS[0])).counts == {"barn": 30}


def test_choosing_a_key(read):
    pairs = json.dumps([{"en": "barn", "de": "Scheune"}, {"en": "corn", "de": "Mais"}])
    assert list(read(pairs, column="de")) == ["mais", "scheune"]
    assert read(pairs).notes[0].example == "en"
    assert list(read('{"easy": ["barn"], "hard": ["born"]}', column="hard")) == ["born"]
    with pytest.raises(BadWordList, match="column="):
        read(pairs, column="fr")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[\n"barn",\n"born"\n"burn"]', "broken at line 4"),
        ('["barn", "bo', "broken at line 1"),
        ('{"word": "barn"}\n{"word": "born"}\n{"word"\n', "broken at line 3"),
        ("[" * 100_000, "nested too deeply"),
        ("[]", "no words"),
        ('{"words": []}', "no words"),
    ],
    ids=lambda text: text[:20],
)
def test_bad_json(read, text, cause):
    with pytest.raises(BadWordList, match=cause):
        read(text)


@pytest.mark.parametrize(
    "shape",
    [
        lambda words: words,
        lambda words: {"name": "farm", "words": words, "version": 2},
        lambda words: {"data": {"first": words[::2], "second": words[1::2]}},
        lambda words: dict.fromkeys(words, 'a, "b", {c},'),
        lambda words: [{"word": w, "senses": [{"a": 1}, {"a": 2}]} for w in words],
        lambda words: [["word", "count"], *([w, 1] for w in words)],
    ],
)
@pytest.mark.parametrize("indent", [None, 1])
def test_json_longer_than_a_piece(read, monkeypatch, shape, indent):
    monkeypatch.setattr("wordladder.words.reader.decoding._PIECE", 1000)
    words = [a + b + c for a in "abcdefghijkl" for b in "mnopqrstuvwx" for c in "abcdefghijkl"]
    assert list(read(json.dumps(shape(words), indent=indent))) == words
