import pytest

from wordladder import load_words


@pytest.fixture
def read(tmp_path):
    """Save text or bytes as a file, and load it."""

    def load(content, name="list.txt", **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_words(path, **options)

    return load
