"""Logs the subscripts of a watched Python program, as source.Compiled describes."""

import os

TYPE_CHECKING = False  # to import typing takes longer than most runs
if TYPE_CHECKING:
    from typing import TypeVar

    T = TypeVar("T")

_log: int = os.open("cleanroom-watch.log", os.O_WRONLY | os.O_CREAT, 0o600)
with open("cleanroom-watch.bound", "rb") as _bound:
    _left: int = int(_bound.read())


def at(site: int, key: "T") -> "T":
    """Writes a line at once, since the next access may be the last."""
    global _left
    if _left <= 0:
        os._exit(1)
    _left -= 1
    os.write(_log, f"{site} {key if type(key) is int else _show(key)}\n".encode())
    return key


def _show(key: object) -> str:
    if isinstance(key, complex):
        return f"{key.real:.0f} {key.imag:.0f}"
    return repr(key)[:40] if isinstance(key, (int, tuple, list)) else ""
