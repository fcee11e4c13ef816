"""Dice and shuffles from a keyed hash: the same on every Python, and unguessable from past rolls."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")
SEED_BYTES = 16


def seed_hash(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


class Chance:
    def __init__(self, seed: bytes, counter: int = 0) -> None:
        self.seed = seed
        self.counter = counter

    @classmethod
    def named(cls, *name: object) -> "Chance":
        """Chance with no secret, for simulations, previews and tests."""
        return cls(bytes(SEED_BYTES)).fork(*name)

    def fork(self, *name: object) -> "Chance":
        """An independent stream, from which this one cannot be worked out."""
        label = "/".join(map(str, name)).encode()
        return Chance(hashlib.blake2b(label, key=self.seed, digest_size=SEED_BYTES, person=b"fork").digest())

    def below(self, bound: int) -> int:
        # 128 bits make the bias of the remainder immeasurable.
        digest = hashlib.blake2b(self.counter.to_bytes(8), key=self.seed, digest_size=16).digest()
        self.counter += 1
        return int.from_bytes(digest) % bound

    def die(self, faces: int = 6) -> int:
        return self.below(faces) + 1

    def highest_roller(self, players: int, faces: int = 6) -> int:
        """Who starts. Those who tie roll again."""
        seats = list(range(players))
        while len(seats) > 1:
            rolls = {seat: self.die(faces) for seat in seats}
            seats = [seat for seat in seats if rolls[seat] == max(rolls.values())]
        return seats[0]

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pile = list(items)
        for last in range(len(pile) - 1, 0, -1):
            other = self.below(last + 1)
            pile[last], pile[other] = pile[other], pile[last]
        return pile
