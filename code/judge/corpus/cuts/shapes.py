# run: stress FILE --gen gen.py --runs 60 => AC
n, room = map(int, input().split())
items = [tuple(map(int, input().split())) for _ in range(n)]
best = 0
def hopeful(i, value):
    return value + sum(v for w, v in items[i:] if w <= room) > best  # cut 1 @fires
def go(i, left, value):
    global best
    best = max(best, value)
    if i == n or not hopeful(i, value):
        return
    if not (left < min(w for w, _ in items[i:] if w > 0)):  # cut: 가지치기 @fires
        if items[i][0] <= left:
            go(i + 1, left - items[i][0], value + items[i][1])
        go(i + 1, left, value)  # cute
go(0, room, 0)
print(best)
