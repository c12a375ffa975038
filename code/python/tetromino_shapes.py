"""Put each of the 19 shapes at each position, and sum it."""

from __future__ import annotations

import sys
from typing import Callable

Grid = list[list[int]]

# ANCHOR: shapes
Shape = list[tuple[int, int]]  # four (down, right) offsets

PIECES = [
    [(0, 0), (0, 1), (0, 2), (0, 3)],  # I
    [(0, 0), (0, 1), (1, 0), (1, 1)],  # O
    [(0, 0), (0, 1), (0, 2), (1, 0)],  # L
    [(0, 1), (0, 2), (1, 0), (1, 1)],  # S
    [(0, 0), (0, 1), (0, 2), (1, 1)],  # T
]


def turn_and_mirror() -> list[Shape]:
    """Each piece turned four ways, mirrored or not, without the repeats."""
    shapes: list[Shape] = []
    for piece in PIECES:
        for start in (piece, moved(piece, lambda down, right: (down, 3 - right))):
            shape = start
            for _ in range(4):
                if shape not in shapes:
                    shapes.append(shape)
                shape = moved(shape, lambda down, right: (right, 3 - down))
    return shapes


def moved(shape: Shape, to: Callable[[int, int], tuple[int, int]]) -> Shape:
    """Moves each cell, pushes the shape into the corner, and sorts it so that repeats are equal."""
    cells = [to(down, right) for down, right in shape]
    top = min(down for down, _ in cells)
    left = min(right for _, right in cells)
    return sorted((down - top, right - left) for down, right in cells)
    # ANCHOR_END: shapes


# ANCHOR: step
def solve(grid: Grid) -> int:
    best = -1
    for shape in turn_and_mirror():
        height = max(down for down, _ in shape) + 1
        width = max(right for _, right in shape) + 1
        (r0, c0), (r1, c1), (r2, c2), (r3, c3) = shape
        for row in range(len(grid) - height + 1):
            w, x, y, z = grid[row + r0], grid[row + r1], grid[row + r2], grid[row + r3]
            for col in range(len(grid[0]) - width + 1):
                sum = w[col + c0] + x[col + c1] + y[col + c2] + z[col + c3]
                best = max(best, sum)
    return best
    # ANCHOR_END: step


def main() -> None:
    lines = (line for line in sys.stdin if line.strip())
    for header in lines:
        rows, _ = map(int, header.split())
        print(solve([list(map(int, next(lines).split())) for _ in range(rows)]))


if __name__ == "__main__":
    main()
