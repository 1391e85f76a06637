"""Knuth's and Hunspell's formats, and the lists that other people wrote."""

import json

import pytest

from wordladder import BadWordList, load_words

GRAPHBASE = "* Some words\nchore 90\nshare*1,,2\nshire+,,40\nshore*7\nshote\n* End\n"


def test_graphbase_ranks_by_class_and_then_by_counts(read):
    words = read(GRAPHBASE)
    assert sorted(words, key=words.rank) == ["shore", "share", "shire", "chore", "shote"]
    assert words.counts == {"chore": 90, "share": 3, "shire": 40, "shore": 7, "shote": 0}
    assert words.notes == ()


def test_stars_may_be_bullets(read):
    assert list(read("Sheet\n* share\n* shore\n* shire\n")) == ["share", "shire", "shore"]


@pytest.mark.parametrize("count", ["", "5\n"])
def test_hunspell_stems(read, count):
    rows = "barn/SM\nborn po:adj\nburn/12,7\tst:burn\ncorn/M\nice cream/S\ntorn/A\n\ta remark\n"
    words = read(count + rows)
    assert list(words) == ["barn", "born", "burn", "corn", "torn"]
    assert [note.kind for note in words.notes] == ["stems", "phrase"]


@pytest.mark.parametrize(
    ("name", "size"),
    [("5lw-s.dat", 12), ("5lw-m.dat", 1390), ("5lw.dat", 8938), ("words.dat", 5757)],
)
def test_the_assignments_lists(reference, name, size):
    words = load_words(reference(name))
    assert (len(words), words.lengths, words.notes) == (size, (5,), ())


def test_the_sample_of_each_form(reference):
    folder = reference("words.dat").parents[2] / "word-lists"
    if not folder.is_dir():
        pytest.skip("there is no folder word-lists beside the reference data")
    for name, expected in json.loads((folder / "expected.json").read_bytes()).items():
        if "error" in expected:
            with pytest.raises(BadWordList):
                load_words(folder / name)
            continue
        words = load_words(folder / name)
        assert list(words) == sorted(expected["words"]), name
        assert words.counts.items() >= expected.get("counts", {}).items(), name
        assert words.definitions.items() >= expected.get("definitions", {}).items(), name
        assert words.notes or "note" not in expected, name
