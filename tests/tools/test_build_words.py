import gzip
from importlib.util import find_spec

import pytest

from tools import build_words, missing_words, sources, wordnet
from wordladder.words import builtin

needs_sources = pytest.mark.skipif(
    not (
        sources.SCOWL.exists()
        and (wordnet.WORDNET / "index.sense").exists()
        and find_spec("symspellpy")
        and find_spec("spellchecker")
    ),
    reason="needs Debian's scowl, wordnet-base and wordnet-sense-index, and the data extra",
)
BUILT = {"accepted/03.txt": "cat\n", "definitions/03.tsv.gz": "cat\t\ta pet\t\n"}


@needs_sources
def test_the_shipped_data_is_what_the_sources_build(python):
    result = python("-m", "tools.build_words", "--check", PYTHONHASHSEED="random")
    assert (result.returncode, result.stderr) == (0, "")


@needs_sources
def test_each_kind_of_missing_word_is_proposed_and_every_real_proposal_is_decided(monkeypatch):
    stem, variant, regional, frequent = "morph", "poxy", "loch", "psi"
    lacking = {stem, variant, regional, frequent}
    words = set(builtin.builtin_words()) - lacking
    monkeypatch.setattr(missing_words, "builtin_words", lambda: words)
    assert missing_words.proposals() == lacking


@needs_sources
def test_forms_are_traced_to_real_bases_only():
    lexicon = wordnet.WordNet()
    expected = {"cares": {"care"}, "hoped": {"hope"}, "hopped": {"hop"}, "went": {"go"}}
    expected |= {word: set() for word in ("his", "bus", "red", "ring", "seed")}
    assert {word: {base for base, _ in lexicon.bases(word)} for word in expected} == expected
    assert lexicon.senses("paris") == []


@pytest.fixture
def data(tmp_path, monkeypatch):
    """A freshly built data folder of two small files."""
    monkeypatch.setattr(builtin, "DATA", str(tmp_path))
    monkeypatch.setattr(build_words, "build", lambda: BUILT)
    assert build_words.main([]) == 0
    return tmp_path


def test_check_names_changed_missing_and_left_over_files_and_writes_nothing(data, capsys):
    (data / "accepted/03.txt").write_text("cot\n")
    (data / "accepted/04.txt").write_text("cold\n")
    (data / "definitions/03.tsv.gz").unlink()
    assert build_words.main(["--check"]) == 1
    assert "accepted/03.txt, accepted/04.txt, definitions/03.tsv.gz" in capsys.readouterr().err
    assert (data / "accepted/03.txt").read_text() == "cot\n"
    assert build_words.main([]) == 0
    assert build_words.main(["--check"]) == 0


def test_the_same_text_packed_differently_is_not_stale(data):
    path = data / "definitions/03.tsv.gz"
    assert path.read_bytes()[4:8] == bytes(4)  # no timestamp
    path.write_bytes(gzip.compress(gzip.decompress(path.read_bytes()), compresslevel=0))
    assert build_words.main(["--check"]) == 0


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("cat\n", "cat is not under"),
        ("[esay]\ncat\n", "cat is not under"),
        ("[easy]\ncat\n[common]\ncat\n", "cat is listed under two"),
    ],
)
def test_a_mistake_in_a_label_file_is_named(tmp_path, monkeypatch, text, complaint):
    monkeypatch.setattr(sources, "LABELS", tmp_path)
    (tmp_path / "3.txt").write_text(text)
    with pytest.raises(SystemExit, match=complaint):
        sources.labelled_groups("*.txt", "easy", "common")
