"""What a watched copy calls. `src/edit/probes.rs` puts the calls in, and says what each does."""

from __future__ import annotations

import functools
import inspect
import random
import signal
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from .states import CONTAINERS, States

T = TypeVar("T")

STEPS_A_LOOK = 1024


class Stop(BaseException):
    """Ends a run from outside. It is raised at every later step, so no `except` can carry on."""


class Probes:
    def __init__(self, watch: dict[str, Any], wraps: bool) -> None:
        self.watch, self.wraps = watch, wraps
        self.hits = [0] * watch["counters"]
        self.stopped = False
        self.left = self.granted = self.calls = 0
        self.deadline = time.perf_counter() + watch["seconds"]
        self.levels: list[float] = []
        self.tries: list[float] = []
        self.weights = [1.0]
        self.depths: dict[int, list[int]] = {}
        self.toss = random.Random(watch["seed"]).random
        self.states = States() if watch["states"] else None
        if self.states and hasattr(signal, "setitimer") and sys.platform != "emscripten":
            # This reaches a program that is asleep, or waiting.
            signal.signal(signal.SIGALRM, lambda *_: self.stop())
            signal.setitimer(signal.ITIMER_REAL, watch["seconds"] + 0.5)

    def stop(self) -> None:
        self.stopped, self.left = True, 0
        raise Stop

    def refuel(self) -> int:
        more: int = min(STEPS_A_LOOK, self.watch["steps"] - self.granted)
        if self.stopped or not more or time.perf_counter() > self.deadline:
            self.stop()
        self.granted += more
        return more

    def names(self) -> dict[str, object]:
        hits, states, forced = self.hits, self.states, dict(self.watch["on"])

        def step(counter: int) -> None:
            self.left = (self.left or self.refuel()) - 1
            hits[counter] += 1

        def turns(counter: int, items: Iterable[T]) -> Iterator[T]:
            for item in items:
                step(counter)
                yield item

        def test(counter: int, value: object) -> bool:
            outcome = counter + 1 if value else counter
            hits[outcome] += 1
            if states and states.branch:
                states.branch[3][outcome] = states.branch[3].get(outcome, 0) + 1
            return forced[counter] == 2 if counter in forced else outcome > counter

        def copied(counter: int, value: T) -> T:
            if len(self.weights) > 1 and isinstance(value, CONTAINERS):
                hits[counter] += 1
                hits[counter + 1] += sum(
                    len(it) if isinstance(it, CONTAINERS) else 1 for it in value
                )
            return value

        probes = [step, turns, test, copied, self.call]
        return {f"_prune_{it.__name__}": it for it in probes}

    def enter(self) -> bool:
        """Counts a recursive call, and says whether it is to be made."""
        depth, chances, weight = len(self.weights) - 1, self.watch["chances"], self.weights[-1]
        if depth == len(self.levels):
            self.levels.append(0)
            self.tries.append(0)
        self.levels[depth] += weight
        self.calls += 1
        if self.watch["crowd"]:
            chance = chances[depth] if depth < len(chances) else 1
            self.tries[depth] += chance
            chance *= min(1, self.watch["crowd"] / self.tries[depth])
            if self.toss() >= chance:
                return False
            weight /= chance
        self.weights.append(weight)
        return True

    def call(self, counter: int, recursive: int) -> Callable[[Any], Any]:
        def decorate(function: Any) -> Any:  # noqa: ANN401
            depths, states, weights = self.depths.setdefault(counter, []), self.states, self.weights
            active, last = 0, 0

            def watched(*args: Any, **keys: Any) -> object:  # noqa: ANN401
                nonlocal active, last
                if recursive and not self.enter():
                    return 0 if isinstance(last, (int, float)) else last
                if active == len(depths):
                    depths.append(0)
                depths[active] += 1
                active += 1
                call = (
                    states
                    and states.room
                    and states.enter(counter, function, args, keys, recursive * self.calls)
                )
                try:
                    last = function(*args, **keys)
                    return last
                finally:
                    active -= 1
                    if recursive:
                        weights.pop()
                    if states and call:
                        states.leave(call, self.calls)

            def generated(*args: Any, **keys: Any) -> Iterator[object]:  # noqa: ANN401
                if self.enter():
                    try:
                        yield from function(*args, **keys)
                    finally:
                        weights.pop()

            is_lazy = recursive and inspect.isgeneratorfunction(function)
            return functools.wraps(function)(generated if is_lazy else watched)

        return decorate

    def counts(self) -> dict[str, object]:
        if self.states and hasattr(signal, "setitimer") and sys.platform != "emscripten":
            signal.setitimer(signal.ITIMER_REAL, 0)
        counts = {name: getattr(self, name) for name in ("stopped", "hits", "levels", "depths")}
        return {
            **counts,
            "steps": self.granted - self.left,
            **(self.states.report() if self.states else {}),
        }
