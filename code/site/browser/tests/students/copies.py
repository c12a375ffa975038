import sys
import threading
from copy import deepcopy


class Solver:
    def __init__(self):
        n, m, h = map(int, sys.stdin.buffer.readline().split())
        self.n, self.best = n, 4
        self.places = [(row, gap) for row in range(h) for gap in range(1, n)]
        self.given = [[0] * (n + 1) for _ in range(h)]
        for _ in range(m):
            row, gap = map(int, sys.stdin.buffer.readline().split())
            self.given[row - 1][gap] = 1

    def solved(self, board):
        for start in range(1, self.n + 1):
            line = start
            for row in board:
                line += row[line] - row[line - 1]
            if line != start:
                return False
        return True

    def search(self, board, first, count):
        if count > 3:
            return
        if self.solved(board):
            self.best = min(self.best, count)
        for index in range(first, len(self.places)):
            row, gap = self.places[index]
            if not any(board[row][gap - 1 : gap + 2]):
                new = deepcopy(board)
                new[row][gap] = 1
                self.search(new, index + 1, count + 1)


def main():
    solver = Solver()
    solver.search(solver.given, 0, 0)
    sys.stdout.write(f"{solver.best if solver.best < 4 else -1}\n")


threading.stack_size(1 << 26)
threading.Thread(target=main).start()
