"""The boxes again, with each run of cells in a row summed by one subtraction."""

from __future__ import annotations

import sys
from itertools import accumulate

Grid = list[list[int]]


# ANCHOR: runs
def runs_of(grid: Grid) -> Grid:
    """For each row, the sum of its first 0, 1, 2, ... cells."""
    return [list(accumulate(row, initial=0)) for row in grid]
    # ANCHOR_END: runs


# ANCHOR: step
def straight(runs: Grid) -> int:
    best = -1
    for p in runs:
        for c in range(len(p) - 4):
            sum = p[c + 4] - p[c]
            best = max(best, sum)
    return best


def square(runs: Grid) -> int:
    best = -1
    for r in range(len(runs) - 1):
        p, q = runs[r], runs[r + 1]
        for c in range(len(p) - 2):
            sum = p[c + 2] - p[c] + q[c + 2] - q[c]
            best = max(best, sum)
    return best


def wide(grid: Grid, runs: Grid) -> int:
    best = -1
    for r in range(len(grid) - 1):
        up, down = grid[r], grid[r + 1]
        p, q = runs[r], runs[r + 1]
        for c in range(len(up) - 2):
            top = p[c + 3] - p[c]
            bottom = q[c + 3] - q[c]
            # Three in a row and the best of the other row: an L, a J or a T.
            hanging = top + max(down[c], down[c + 1], down[c + 2])
            standing = bottom + max(up[c], up[c + 1], up[c + 2])
            s = p[c + 3] - p[c + 1] + q[c + 2] - q[c]
            z = p[c + 2] - p[c] + q[c + 3] - q[c + 1]
            best = max(best, hanging, standing, s, z)
    return best


def solve(grid: Grid) -> int:
    best = -1
    transposed = [list(column) for column in zip(*grid)]
    for side in (grid, transposed):
        runs = runs_of(side)
        best = max(best, straight(runs), wide(side, runs))
        if side is grid:
            best = max(best, square(runs))  # its own transpose
    return best
    # ANCHOR_END: step


def main() -> None:
    lines = (line for line in sys.stdin if line.strip())
    for header in lines:
        rows, _ = map(int, header.split())
        print(solve([list(map(int, next(lines).split())) for _ in range(rows)]))


if __name__ == "__main__":
    main()
