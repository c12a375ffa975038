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


# ANCHOR: cycles
class Cycles:
    """The ladder as a permutation, and what its cycles say about the rungs still needed."""

    def __init__(self, board: Board) -> None:
        lines = len(board[0]) - 1
        # For each row, which line is at each position.
        self.orders: list[list[int]] = []
        order = list(range(lines + 1))
        for rungs in board:
            self.orders.append(order.copy())
            for gap in range(1, lines):
                if rungs[gap]:
                    order[gap], order[gap + 1] = order[gap + 1], order[gap]

        self.cycle = [0] * (lines + 1)  # for each line, the smallest line in its cycle
        self.need = lines  # N minus the number of cycles
        for first in range(1, lines + 1):
            if self.cycle[first] == 0:
                self.need -= 1  # one more cycle: walk around it
                line = first
                while self.cycle[line] == 0:
                    self.cycle[line] = first
                    line = order[line]

    def need_with(self, row: int, gap: int) -> int:
        """What `need` would be with a rung at this free place."""
        a, b = self.orders[row][gap], self.orders[row][gap + 1]
        if self.cycle[a] == self.cycle[b]:
            return self.need - 1  # it splits their cycle
        return self.need + 1  # it joins two cycles
        # ANCHOR_END: cycles


# ANCHOR: step
def solve(board: Board, given: int) -> int:
    places = list_candidates(board)

    # ANCHOR: search
    def search(start: int, left: int) -> bool:
        """Adds exactly `left` rungs from places[start:], and keeps them if they solve it."""
        if left == 0:
            return every_line_returns(board)

        cycles = Cycles(board)
        for index in range(start, len(places)):
            row, gap = places[index]
            if not is_free(board, row, gap):
                continue
            if row > 1 and is_free(board, row - 1, gap):  # rule: slide
                continue  # it slides up
            if cycles.need_with(row, gap) > left - 1:  # rule: cycle-bound
                continue
            board[row][gap] = True  # choose
            if search(index + 1, left - 1):
                return True
            board[row][gap] = False  # undo
        return False
        # ANCHOR_END: search

    need = Cycles(board).need
    for rungs in range(len(places) + 1):
        if rungs > CAP:  # rule: cap
            break
        if rungs > given:  # rule: given-rungs, proved only for a cap of 3 or less
            break
        if need > rungs:  # rule: cycle-bound
            continue
        if need % 2 != rungs % 2:  # rule: parity
            continue
        if search(0, rungs):
            return rungs  # every smaller number has failed
    return -1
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
