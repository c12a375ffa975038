# run: stress FILE --gen gen.py --runs 60 --slow slow.py => WA
n, room = map(int, input().split())
items = [tuple(map(int, input().split())) for _ in range(n)]
best = 0
taken = []
def go(start):
    global best
    if sum(w for w, _ in taken) <= room:
        best = max(best, sum(v for _, v in taken))
    for i in range(start, n):
        taken.append(items[i])
        go(i + 1)  # @blame
go(0)
print(best)
