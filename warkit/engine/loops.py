"""Noticing that a game has come back to an earlier position."""

from array import array
from collections.abc import Iterable, Sequence, Sized
from hashlib import blake2b

from .dealing import Piece

_BETWEEN_PILES = b"\xff\xff"  # No level is this high.


class LoopWatch:
    """Remembers a 16-byte digest of each position, never the position itself.

    It mirrors the piles' levels in packed arrays, so that even 2,000 cards hash in microseconds.
    """

    def __init__(self, piles: Iterable[Iterable[Piece]]) -> None:
        self._mirrors = [_packed(pile) for pile in piles]
        self._first_seen: dict[bytes, int] = {}

    def note_pickup(self, seat: int, pieces: Iterable[Piece]) -> None:
        self._mirrors[seat].extend(_packed(pieces))

    def loop_length(self, rounds: int, piles: Sequence[Sized], carried: Iterable[Piece]) -> int:
        """How many rounds ago the cards last lay like this, or 0 if they never have."""
        for mirror, pile in zip(self._mirrors, piles, strict=True):
            del mirror[: len(mirror) - len(pile)]
        position = _BETWEEN_PILES.join([*self._mirrors, _packed(carried)])
        digest = blake2b(position, digest_size=16).digest()
        return rounds - self._first_seen.setdefault(digest, rounds)


def _packed(pieces: Iterable[Piece]) -> "array[int]":
    return array("H", [piece.level for piece in pieces])
