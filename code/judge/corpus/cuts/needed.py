# run: stress FILE --gen gen.py --runs 60 => error => nothing on it can be switched off
n, room = map(int, input().split())
items = [tuple(map(int, input().split())) for _ in range(n)]
best = 0
def go(i, left):
    if i == n:  # cut
        return 0
    return max(go(i + 1, left), items[i][1] + go(i + 1, left - items[i][0]) if items[i][0] <= left else 0)
print(go(0, room))
