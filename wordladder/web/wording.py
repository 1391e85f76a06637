"""The engine's advice names the command line's flags, which mean nothing on a page."""

import re

_PLAIN = {
    r"; (open it without|name it with|name that with) --words.*": ", which this server lacks.",
    r", or give this short list with --theme.*": ".",
    r"there are some with --tier accepted": "try another length or difficulty",
    r"without --length, --steps, --difficulty and --unique": "with fewer choices made",
    r"without --unique": "with clues",
    r"without --difficulty": "of another difficulty",
    r"with --rules weighted": "under weighted rules",
    r"; --unique avoids that": "",
    r"name a TrueType font that has it with --font FILE": "leave that character out",
    r"(?<= )--(?=length|steps|rules)": "",
}


def without_flags(message: str) -> str:
    if "--" in message:
        for flags, plain in _PLAIN.items():
            message = re.sub(flags, plain, message)
    return message
