# run: stress FILE --gen gen.py --runs 60 --slow slow.py => WA
n, room = map(int, input().split())
items = [tuple(map(int, input().split())) for _ in range(n)]
best = 0
def go(i, left, value):
    global best
    best = max(best, value)
    if i == n:
        return
    if items[i][0] < left:  # @blame
        go(i + 1, left - items[i][0], value + items[i][1])
    go(i + 1, left, value)
go(1, room, 0)  # @blame
print(best)
