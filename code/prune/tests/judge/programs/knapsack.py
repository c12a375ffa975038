n, room = map(int, input().split())
items = [tuple(map(int, input().split())) for _ in range(n)]
best = 0


def search(index, room, value):
    global best
    best = max(best, value)
    if index == n:
        return
    if value + sum(worth for _, worth in items[index + 1 :]) < best:  # cut
        return
    if value < 0:  # cut
        return
    if items[index][0] <= room:
        search(index + 1, room - items[index][0], value + items[index][1])
    search(index + 1, room, value)


search(0, room, 0)
print(best)
