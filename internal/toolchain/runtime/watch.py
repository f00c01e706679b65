"""Logs the subscripts of a watched Python program, as judge.Source describes."""

import os
from typing import TypeVar

T = TypeVar("T")

_log: int = os.open("cleanroom-watch.log", os.O_WRONLY | os.O_CREAT, 0o600)
_left: int = int(os.environ["CLEANROOM_WATCH"])


def at(site: int, key: T) -> T:
    """Writes a line at once, since the next access may be the last."""
    global _left
    if _left <= 0:
        os._exit(1)
    _left -= 1
    os.write(_log, f"{site} {_show(key)}\n".encode())
    return key


def _show(key: object) -> str:
    if isinstance(key, complex):
        return f"{key.real:.0f} {key.imag:.0f}"
    return repr(key)[:40] if isinstance(key, (int, tuple, list)) else ""
