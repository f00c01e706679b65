"""Logs the subscripts of a watched Python program, as judge.Source describes."""

import os
from typing import TypeVar

T = TypeVar("T")

_log: int = os.open("cleanroom-watch.log", os.O_WRONLY | os.O_CREAT, 0o600)
_left: int = int(os.environ["CLEANROOM_WATCH"])


def at(site: int, key: T) -> T:
    """Writes a line at once, since the next access may be the last."""
    global _left
    if _left > 0:
        _left -= 1
        shown = repr(key)[:40] if isinstance(key, (int, tuple, list)) else ""
        os.write(_log, f"{site} {shown}\n".encode())
    return key
