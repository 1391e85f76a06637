"""Print the libraries that pyproject.toml asks for, with those of any extras named."""

import sys
import tomllib
from pathlib import Path

if __name__ == "__main__":
    text = (Path(__file__).parent.parent / "pyproject.toml").read_text(encoding="utf-8")
    project = tomllib.loads(text)["project"]
    extras = [line for name in sys.argv[1:] for line in project["optional-dependencies"][name]]
    print("\n".join(project["dependencies"] + extras))
