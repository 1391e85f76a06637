import pytest

from wordladder import load_words
from wordladder.words.builtin import blocked_words
from wordladder.words.spelling import near_spellings
from wordladder.words.wordlist import WordList


@pytest.mark.parametrize(
    ("typed", "meant", "others"),
    [
        ("mere", "mère", "merde mare mer mire emre"),
        ("eleve", "élève", "elevee leve"),
        ("mére", "mère", "mare mer mire"),
        ("zolw", "żółw", "zole zol"),
        ("cafè", "cafe", "caf cafa"),
        ("éééééééééééééééééééééééééééééé", "e" * 30, "èêë" * 10 + "x"),
    ],
)
@pytest.mark.parametrize("filler", [0, 26])
def test_a_word_that_differs_only_in_accents_is_suggested_first(typed, meant, others, filler):
    # Short lists are scanned, and long ones are probed.
    far = [chr(ord("а") + n) * len(typed) for n in range(filler)]
    words = WordList({meant: 1} | dict.fromkeys([*others.split(), *far], 100))
    assert near_spellings(typed, words)[0] == meant


@pytest.mark.parametrize("typed", ["dámn", "dman", "bitchh", "shiit", "sexx", "stupd", "wnak"])
def test_no_filtered_or_blocked_word_is_suggested(typed):
    words = load_words()
    found = near_spellings(typed, words)
    assert found
    assert [w for w in found if words.is_filtered(w) or w in blocked_words(len(w))] == []


def test_no_word_that_a_user_hides_is_suggested(tmp_path):
    path = tmp_path / "mots.txt"
    path.write_text("mère\nmerde\nmare\n", encoding="utf-8")
    assert near_spellings("mere", load_words(path)) == ("mère", "mare", "merde")
    assert near_spellings("mere", load_words(path, hide=["merde", "mère"])) == ("mare",)
