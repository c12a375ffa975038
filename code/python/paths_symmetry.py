"""Counting paths: reads cases from standard input and prints one answer a line."""

from __future__ import annotations

import sys
from collections.abc import Iterator

OPEN, WALL, START, END = range(4)


class Maze:
    """Cells are numbered from 0 in reading order. In a set of cells, cell i is bit i."""

    def __init__(self, rows: int, cols: int, kinds: list[int]) -> None:
        self.rows, self.cols, self.kinds = rows, cols, kinds
        self.start, self.end = kinds.index(START), kinds.index(END)
        self.open = sum(1 << cell for cell, kind in enumerate(kinds) if kind != WALL)
        self.first_column = sum(1 << (row * cols) for row in range(rows))
        self.last_column = self.first_column << (cols - 1)

    # ANCHOR: shifts
    def shifts(self, cells: int) -> tuple[int, int, int, int]:
        """The whole set moved one cell up, down, left and right, without wrapping round."""
        left, right = (cells & ~self.first_column) >> 1, (cells & ~self.last_column) << 1
        return cells >> self.cols, cells << self.cols, left, right

    def around(self, cells: int) -> int:
        """The open cells next to any of `cells`."""
        up, down, left, right = self.shifts(cells)
        return (up | down | left | right) & self.open
        # ANCHOR_END: shifts


def each(cells: int) -> Iterator[int]:
    """The cells of a set, in reading order."""
    while cells:
        yield (cells & -cells).bit_length() - 1
        cells &= cells - 1


# ANCHOR: mirror
def mirror_of(maze: Maze) -> dict[int, int]:
    """The images of the cells off the axis, in a mirror that leaves the board as it is."""
    rows, cols = maze.rows, maze.cols
    kinds = {divmod(cell, cols): maze.kinds[cell] for cell in each(maze.open)}
    for way in range(4):
        image = {}
        for row, col in kinds:
            down, across = rows - 1 - row, cols - 1 - col
            # Left to right, top to bottom, and across each diagonal.
            image[row, col] = [(row, across), (down, col), (col, row), (across, down)][way]
        moved = {at: to for at, to in image.items() if at != to}
        if moved and all(kinds.get(to) == kinds[at] for at, to in moved.items()):
            return {at[0] * cols + at[1]: to[0] * cols + to[1] for at, to in moved.items()}
    return {}
    # ANCHOR_END: mirror


# ANCHOR: step
def solve(maze: Maze) -> int:
    image = mirror_of(maze)
    off_axis = sum(1 << cell for cell in image)

    # ANCHOR: search
    def search(head: int, free: int) -> int:
        """Counts the ways to finish a walk that stands on `head` and has yet to visit `free`."""
        if not free:
            return int(head == maze.end)
        if head == maze.end:  # rule: end
            return 0

        paths = 0
        for cell in each(maze.around(1 << head) & free):
            twin = image.get(cell, cell) if not off_axis & ~free else cell
            if cell < twin:  # rule: mirror
                continue
            found = search(cell, free & ~(1 << cell))
            paths += 2 * found if twin < cell else found
        return paths
        # ANCHOR_END: search

    return search(maze.start, maze.open & ~(1 << maze.start))
    # ANCHOR_END: step


def main() -> None:
    numbers = iter(map(int, sys.stdin.read().split()))
    for rows in numbers:
        cols = next(numbers)
        print(solve(Maze(rows, cols, [next(numbers) for _ in range(rows * cols)])))


if __name__ == "__main__":
    main()
