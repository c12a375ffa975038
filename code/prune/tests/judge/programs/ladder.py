# Right, but for the cut that is commented as the fault.
import sys

input = sys.stdin.readline


def main():
    n, m, h = map(int, input().split())
    rung = [[0] * (n + 1) for _ in range(h + 1)]
    for _ in range(m):
        a, b = map(int, input().split())
        rung[a][b] = 1

    def free(row, gap):
        return not any(rung[row][gap - 1 : gap + 2])

    def misplaced():
        ends = list(range(n + 2))
        for row in rung:
            for gap in range(1, n):
                if row[gap]:
                    ends[gap], ends[gap + 1] = ends[gap + 1], ends[gap]
        return sum(end != start for start, end in enumerate(ends))

    def search(first, left):
        global 호출
        호출 += 1
        wrong = misplaced()
        if wrong == 0:
            print(goal)
            exit()
        if wrong > 2 * left or wrong > left + 1:  # FAULT
            return
        for row in range(first, h + 1):
            for gap in range(1, n):
                if free(row, gap) and (row == 1 or not free(row - 1, gap)):
                    rung[row][gap] = 1
                    search(row, left - 1)
                    rung[row][gap] = 0

    for goal in range(4):
        search(1, goal)
    print(-1)


호출 = 0
try:
    main()
except ValueError:
    pass
