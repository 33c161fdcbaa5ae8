"""The base of the immutable values that a ruling makes, reads and replaces by the thousand."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal, Self

from msgspec import Struct


class Frozen(Struct, frozen=True):
    """Written like a NamedTuple, and several times as quick. It cannot be indexed or unpacked.

    `gc=False` is for a kind that can be part of no cycle. Where `isinstance` would fail, `type(x) is` is far quicker.
    """

    if TYPE_CHECKING:

        def _replace(self, **changes: Any) -> Self: ...
        def __bool__(self) -> Literal[True]: ...

    else:
        _replace = Struct.__replace__
