"""Archives, files that are no word list, the limits, and any bytes at all."""

import bz2
import gzip
import io
import json
import lzma
import random
import zipfile

import pytest

from wordladder import BadWordList, WordList, load_words
from wordladder.words import collector
from wordladder.words.loading import FORMATS
from wordladder.words.reader import formats, source
from wordladder.words.text import is_word, normalize


def zipped(data, names=("list.txt",), method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name in names:
            archive.writestr(zipfile.ZipInfo(name), data, method)
    return file.getvalue()


PACKERS = [gzip.compress, bz2.compress, lzma.compress, zipped]


@pytest.mark.parametrize("pack", PACKERS)
def test_archives_are_known_by_their_content(read, pack):
    assert list(read(pack(b"barn\nborn\n"))) == ["barn", "born"]


def test_a_zip_made_on_a_mac(read):
    names = ["lists/", "lists/a.txt", "lists/.DS_Store", "__MACOSX/lists/._a.txt"]
    assert list(read(zipped(b"barn", names))) == ["barn"]


@pytest.mark.parametrize("pack", PACKERS)
def test_an_archive_cut_short(read, pack):
    with pytest.raises(BadWordList, match="damaged or cut short"):
        read(pack(b"barn\nborn\n")[:-9])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "holds no words"),
        (b" \n\n", "holds no words"),
        (b"12\n34\n", "holds no words"),
        (b"\xff\xd8\xff\xe0", "a picture"),
        (b"%PDF-1.7", "a PDF"),
        (b"<!DOCTYPE html><p>barn", "a web page"),
        (bytes(range(256)), "not a text file"),
        (zipped(b"", ["[Content_Types].xml", "word/document.xml"]), "a document"),
        (zipped(b"barn", ["a.txt", "b.txt"]), "holds 2 files"),
        (zipped(b"barn", method=zipfile.ZIP_BZIP2), "unpack it"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_word_list_gets_one_sentence(read, content, cause):
    with pytest.raises(BadWordList, match=rf"^Cannot read \S*list.txt: .*{cause}.*\.$"):
        read(content)


def test_a_folder_and_a_missing_file(tmp_path):
    with pytest.raises(BadWordList, match="it is a folder"):
        load_words(tmp_path)
    with pytest.raises(BadWordList, match="no such file"):
        load_words(tmp_path / "absent")


@pytest.mark.parametrize("pack", [bytes, *PACKERS])
def test_the_limit_on_size(read, monkeypatch, pack):
    monkeypatch.setattr(source, "MAX_BYTES", 1 << 20)
    assert list(read(pack(b"barn".ljust(1 << 20, b"\n")))) == ["barn"]
    with pytest.raises(BadWordList, match="limit of 1 MB"):
        read(pack(b"barn".ljust(1 + (1 << 20), b"\n")))


@pytest.mark.parametrize(
    "write",
    [
        "\n".join,
        " ".join,
        ",".join,
        json.dumps,
        lambda words: "Word,Count\n" + "".join(f"{word},1\n" for word in words),
        lambda words: json.dumps([{"word": word, "count": 1} for word in words]),
    ],
)
def test_the_limits_on_words_and_letters(read, monkeypatch, write):
    monkeypatch.setattr(collector, "MAX_WORDS", 200)
    monkeypatch.setattr(formats, "MAX_WORDS", 200)
    assert read(write(["barn"] * 199 + ["a" * 64])).lengths == (4, 64)
    for too_many in 201, 2000:
        with pytest.raises(BadWordList, match="limit of 10,000,000"):
            read(write(["barn"] * too_many))
    with pytest.raises(BadWordList, match="limit of 64 letters"):
        read(write(["barn", "a" * 65]))


def test_progress_is_reported(read):
    reports = []
    read("barn\n" * 150_000, progress=reports.append)
    assert len(reports) > 1
    assert reports[-1] == "100%"


SCRAPS = [
    *("barn", "Born", "BURN", "word", "Word", "count", "rank", "Total", "words", "data", "a", "I"),
    *("é", "e\u0301", "İ", "ß", "काम", "1", "23", "4.5", "1,200", "-7", "1e99", "²", "٣", "1."),
    *("(2)", "9%", "null", "true", "NaN", "\\ud800", "//", "/*", "*/", "sep="),
    *("Week 1", "Week 2", "Name:", "___", "Challenge", "ai", "(ly)", " - ", "n.", "x = ", "the"),
    *'\n\n\n\n\n\r\t\t   ,,;;|::=/.""\'[]{}()*+-•#\ufeff\ufffd',
]


def random_json(rng, depth):
    if depth == 0 or rng.random() < 0.2:
        return rng.choice([*SCRAPS[:20], "a b", "", "\ud800", 1, 2.5, 10**40, None, True])
    items = [random_json(rng, depth - 1) for _ in range(rng.randrange(5))]
    keys = ["word", "words", "count", "rank", "clue", "columns", "data", "barn", "1", ""]
    return items if rng.random() < 0.5 else {rng.choice(keys): item for item in items}


def random_file(rng):
    if rng.random() < 0.1:
        return rng.randbytes(rng.randrange(60))
    if rng.random() < 0.3:
        text = json.dumps(random_json(rng, 4))
    else:
        scraps = [*rng.sample(SCRAPS, rng.randrange(2, 16)), "\n"]
        text = "".join(rng.choices(scraps, k=rng.randrange(40)))
    data = text.encode(rng.choice(["utf-8"] * 6 + ["utf-16", "utf-16-be", "cp1252"]), "replace")
    data = bytearray(rng.choice([bytes] * 20 + [gzip.compress, bz2.compress, zipped])(data))
    if data and rng.random() < 0.15:
        data[rng.randrange(len(data))] = rng.randrange(256)
    return bytes(data)


@pytest.mark.parametrize("seed", range(8))
def test_any_bytes_yield_words_or_bad_word_list(read, seed):
    rng = random.Random(seed)
    options = [{}] * 12 + [{"list_format": name} for name in FORMATS]
    options += [{"column": 2}, {"column": "word"}, {"skip_names": True}, {"language": "tr"}]
    for _ in range(150):
        data = random_file(rng)
        try:
            words = read(data, **rng.choice(options))
        except BadWordList as error:
            assert str(error).isprintable(), data
            continue
        assert words, data
        assert all(is_word(word) and word == normalize(word) for word in words), data
        assert all(word in words and words.rank(word) > 0 for word in words), data
        assert {*words.counts, *words.definitions} <= set(words), data
        assert all(note.isprintable() for note in words.notes), data
        assert WordList(words) == words, data
