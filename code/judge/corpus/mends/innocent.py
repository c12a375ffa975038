# run: judge ladder FILE => WA => No mend was found
n, m, h = map(int, input().split())
rungs = [tuple(map(int, input().split())) for _ in range(m)]
gaps = sorted({g for _, g in rungs})
rows = [{r for r, x in rungs if x == g} for g in gaps]
def mend():
    room = {}
    for k, taken in enumerate(rows):
        if len(taken) % 2 == 0:
            continue
        room[k] = set(range(1, h + 1)) - taken
        if k > 0:
            room[k].difference_update(rows[k - 1])
    if not all(room.values()):
        return -1
    for k in room:
        if k + 1 in room:
            if len(room[k] | room[k + 1]) < 2:
                return -1
            return
    return len(room) if len(room) < 4 else -1
print(mend())
