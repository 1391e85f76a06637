"""Print the libraries that pyproject.toml asks for, with those of any extras named.

With --lowest, each is pinned to the lowest version that is declared for it.
"""

import sys
import tomllib
from pathlib import Path

if __name__ == "__main__":
    text = (Path(__file__).parent.parent / "pyproject.toml").read_text(encoding="utf-8")
    project = tomllib.loads(text)["project"]
    names = [name for name in sys.argv[1:] if name != "--lowest"]
    extras = [line for name in names for line in project["optional-dependencies"][name]]
    lines = "\n".join(project["dependencies"] + extras)
    print(lines.replace(">=", "==") if "--lowest" in sys.argv else lines)
