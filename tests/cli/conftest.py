import json
from types import SimpleNamespace

import pytest

from wordladder.cli.main import main


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """Run a command in this process, in a folder that holds a small list, six.txt."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "six.txt").write_text("cold\ncord\ncard\nward\nwarm\nword\n")

    def run(line):
        status = main(line.split())
        out, err = capsys.readouterr()
        objects = [json.loads(row) for row in out.splitlines()] if "--json" in line else []
        return SimpleNamespace(status=status, out=out, err=err, json=objects)

    return run
