"""The ladder puzzle: reads cases from standard input and prints one answer a line."""

from __future__ import annotations

import sys

# board[row][gap] is a rung. Row 0 and gaps 0 and N stay empty, so edges need no test.
Board = list[list[bool]]

CAP = 3


# ANCHOR: is_free
def is_free(board: Board, row: int, gap: int) -> bool:
    """A rung fits where there is none, and none on either side."""
    rungs = board[row]
    return not (rungs[gap - 1] or rungs[gap] or rungs[gap + 1])
    # ANCHOR_END: is_free


def all_places(board: Board) -> list[tuple[int, int]]:
    """Every place for a rung, free or not, in reading order."""
    lines = len(board[0]) - 1
    return [(row, gap) for row in range(1, len(board)) for gap in range(1, lines)]


# ANCHOR: list
def list_candidates(board: Board) -> list[tuple[int, int]]:
    """The places that the given rungs leave free."""
    return [place for place in all_places(board) if is_free(board, *place)]  # rule: candidate-list
    # ANCHOR_END: list


# ANCHOR: follow
def follow(board: Board, line: int) -> int:
    """Where the line that starts at `line` ends."""
    for rungs in board:
        if rungs[line - 1]:
            line -= 1
        elif rungs[line]:
            line += 1
    return line
    # ANCHOR_END: follow


# ANCHOR: check
def every_line_returns(board: Board) -> bool:
    """Follows one line at a time, and stops at the first that ends elsewhere."""
    lines = range(1, len(board[0]))
    return all(follow(board, line) == line for line in lines)  # rule: early-exit
    # ANCHOR_END: check


# ANCHOR: step
def solve(board: Board, given: int) -> int:
    places = list_candidates(board)
    best = sys.maxsize

    # ANCHOR: search
    def search(start: int, placed: int) -> None:
        """Tries the ways to add rungs at places[start:]."""
        nonlocal best
        if placed > CAP:  # rule: cap
            return
        if placed > given:  # rule: given-rungs, proved only for a cap of 3 or less
            return
        if placed >= best:  # rule: best-so-far
            return

        if every_line_returns(board):
            best = min(best, placed)
            return

        for index in range(start, len(places)):
            row, gap = places[index]
            if is_free(board, row, gap):
                board[row][gap] = True  # choose
                search(index + 1, placed + 1)  # explore
                board[row][gap] = False  # undo
        # ANCHOR_END: search

    search(0, 0)
    return best if best <= CAP else -1
    # ANCHOR_END: step


def main() -> None:
    numbers = iter(map(int, sys.stdin.read().split()))
    for lines in numbers:
        given, rows = next(numbers), next(numbers)
        board = [[False] * (lines + 1) for _ in range(rows + 1)]
        for _ in range(given):
            row, gap = next(numbers), next(numbers)
            board[row][gap] = True
        print(solve(board, given))


if __name__ == "__main__":
    main()
