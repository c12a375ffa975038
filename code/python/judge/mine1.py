"""A first try at the ladder. It passes the samples, and it is wrong."""

n, m, h = map(int, input().split())
rung = [[False] * (n + 1) for _ in range(h + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    rung[a][b] = True


def is_free(row: int, gap: int) -> bool:
    return not (rung[row][gap - 1] or rung[row][gap] or rung[row][gap + 1])


def is_solved() -> bool:
    for start in range(1, n + 1):
        line = start
        for row in rung:
            if row[line]:
                line += 1
            elif row[line - 1]:
                line -= 1
        if line != start:
            return False
    return True


def odd_gaps() -> int:
    return sum(sum(column) % 2 for column in zip(*rung))


def search(first: int, left: int) -> bool:
    if odd_gaps() > left:  # each odd gap needs one more rung
        return False
    if left == 0:
        return is_solved()
    for index in range(first, len(places)):
        row, gap = places[index]
        if is_free(row, gap):
            rung[row][gap] = True
            if search(index + 1, left - 1):
                return True
            rung[row][gap] = False
    return False


places = [(row, gap) for row in range(1, h + 1) for gap in range(1, n)]
print(next((rungs for rungs in range(4) if search(0, rungs)), -1))
