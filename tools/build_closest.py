"""List the related pairs whose link is plainest, which the generator draws before the others.

They are those whose ends lie close in Explosion's word vectors (CC0). This needs spaCy, and its
model en_core_web_lg 3.8. A pair added to the table since is drawn with the others.
"""

import spacy

from wordladder.puzzles.related import CLOSEST, related_pairs

LEAST_COSINE = 0.42  # A little under half of the table is as close.
HEADER = "# The related pairs that are drawn first. Made by `python -m tools.build_closest`.\n"


def main() -> None:
    vocabulary = spacy.load("en_core_web_lg").vocab
    lines = [
        f"{start} {goal}\n"
        for start, goal in related_pairs()
        if vocabulary[start].similarity(vocabulary[goal]) >= LEAST_COSINE
    ]
    CLOSEST.write_text(HEADER + "".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
