"""Estimates the calls that the ladder's loop makes on a board with no answer."""

from __future__ import annotations

import random
import sys

Place = tuple[int, int]

CAP = 3
DIVES = 1000

lines, given, rows, *numbers = map(int, sys.stdin.read().split())
board = set(zip(numbers[::2], numbers[1::2]))
places = [(row, gap) for row in range(1, rows + 1) for gap in range(1, lines)]


def choices(added: list[Place]) -> list[Place]:
    """The rungs that the search would try next, each with a call."""
    if len(added) > min(CAP, given):
        return []
    blocked = {(row, gap + side) for row, gap in [*board, *added] for side in (-1, 0, 1)}
    start = places.index(added[-1]) if added else 0
    return [place for place in places[start:] if place not in blocked]


def dive() -> int:
    added: list[Place] = []
    nodes = width = 1
    while options := choices(added):
        width *= len(options)  # the nodes at this depth, if all are alike
        nodes += width
        added.append(random.choice(options))
    return nodes


print(sum(dive() for _ in range(DIVES)) // DIVES)
