"""A sequence that makes each entry when it is asked for, so that its length costs no memory."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

Entry = TypeVar("Entry")
Source = TypeVar("Source")


class OnDemand(Sequence[Entry]):
    def __init__(self, length: int, make: Callable[[int], Entry]) -> None:
        self._rows, self._make = range(length), make

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, index: Any) -> Any:
        return self._make(self._rows[index])


def mapped(change: Callable[[Source], Entry], entries: Sequence[Source]) -> OnDemand[Entry]:
    return OnDemand(len(entries), lambda row: change(entries[row]))


def joined(parts: Sequence[Sequence[Entry]]) -> OnDemand[Entry]:
    def entry(row: int) -> Entry:
        for part in parts:
            if row < len(part):
                break
            row -= len(part)
        return part[row]

    return OnDemand(sum(map(len, parts)), entry)
