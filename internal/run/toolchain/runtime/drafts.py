"""Runs one of many drafts of a Python program, as drafts.go describes."""

import os
import sys

with open("cleanroom-draft", "rb") as _choice:
    _number, _area = map(int, _choice.read().split())
_bound: int = 1000 + 30 * _area  # of calls in depth, and of rounds of while loops
_left: int = _bound
_set_limit = sys.setrecursionlimit


def _tick() -> bool:
    global _left
    _left -= 1
    if _left < 0:
        os._exit(1)
    return True


def _set_bounded_limit(limit: int, /) -> None:
    _set_limit(min(limit, _bound))


def run(drafts: "list[str]") -> None:
    """Runs the chosen one as a script."""
    sys.setrecursionlimit = _set_bounded_limit
    scope = {"__name__": "__main__", "__file__": __file__, "cleanroom_tick": _tick}
    exec(compile(drafts[_number], __file__, "exec"), scope)  # noqa: S102 - to run it is the point, and this is confined as it would be
