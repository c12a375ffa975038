"""Seeds a generator's `random`, and records or replays what it draws."""

from __future__ import annotations

import random
from collections.abc import Callable
from typing import Any

from .probes import Stop

# A generator that redraws until it has different values never ends on the zeros after a replay.
MOST_EXTRA = 20_000


class Draws:
    """A draw is a whole number below 2**53, and a lower one gives a lower value."""

    def __init__(self, seed: int, plan: Any) -> None:  # noqa: ANN401
        self.given: list[int] | None = plan["replay"] if isinstance(plan, dict) else None
        self.made: list[int] = []
        kind = random.Random
        bits, fraction, sow, draw = kind.getrandbits, kind.random, kind.seed, self.draw

        def below(it: random.Random, bound: int) -> int:
            tries = iter(lambda: bits(it, bound.bit_length()), None)
            return bound and draw(bound, lambda: next(value for value in tries if value < bound))

        methods: dict[str, Any] = {
            "seed": lambda it, a=None, version=2: sow(it, seed if a is None else a, version)
        }
        if plan != "fresh":
            methods.update(
                _randbelow=below,
                getrandbits=lambda it, count: draw(1 << count, lambda: bits(it, count)),
                random=lambda it: draw(2**53, lambda: int(fraction(it) * 2**53)) / 2**53,
            )
        for name, method in methods.items():
            setattr(kind, name, method)
            vars(random)[name] = getattr(vars(random)["_inst"], name)
        random.seed()

    def draw(self, bound: int, fresh: Callable[[], int]) -> int:
        spare, count = max(0, (bound - 1).bit_length() - 53), len(self.made)
        if self.given is None:
            value = fresh()
        elif count > len(self.given) + MOST_EXTRA:
            raise Stop
        else:
            value = min(self.given[count] << spare if count < len(self.given) else 0, bound - 1)
        self.made.append(value >> spare)
        return value
