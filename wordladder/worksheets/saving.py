"""Write a file whole or not at all."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterable
from contextlib import suppress

from wordladder.errors import BadRequest
from wordladder.messages import Message, Option
from wordladder.phrasing import printable


def check_destination(path: str, inputs: Iterable[str] = ()) -> None:
    """Refuse, before any work, a path that cannot be written or is one of the run's `inputs`."""
    target = os.path.realpath(path)
    folder = os.path.dirname(target)
    exists = os.path.exists(target)
    if os.path.isdir(target) or not os.path.basename(path):
        raise _refusal(path, "it is a folder")
    if not os.path.isdir(folder):
        raise _refusal(path, "its folder does not exist")
    if os.path.exists(path) and not os.path.isfile(path):
        raise _refusal(path, "it is not an ordinary file")
    if exists and any(os.path.exists(one) and os.path.samefile(one, target) for one in inputs):
        raise _refusal(path, "this command also reads it")
    if not os.access(folder, os.W_OK) or (exists and not os.access(target, os.W_OK)):
        raise _refusal(path, "permission denied")


def save(path: str, data: bytes) -> None:
    """Write beside the file and then replace it, keeping its permissions and any link to it."""
    target = os.path.realpath(path)
    draft = os.path.join(os.path.dirname(target), f".wordladder-{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            with suppress(OSError):  # There may be no old file, and some disks have no modes.
                shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    except OSError as error:
        raise _refusal(path, str(error.strerror or error).lower()) from None
    finally:
        with suppress(OSError):
            os.remove(draft)


def _refusal(path: str, cause: str) -> BadRequest:
    advice = ("give ", Option("out"), " another file")
    return BadRequest(Message(f"Cannot write {printable(path)}: {cause}", advice))
