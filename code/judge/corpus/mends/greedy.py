# run: stress FILE --gen gen.py --runs 60 --slow slow.py => WA => No mend was found
n, room = map(int, input().split())
items = [tuple(map(int, input().split())) for _ in range(n)]
best = 0
for weight, value in sorted(items, key=lambda it: -it[1] / it[0]):
    if weight <= room:
        room, best = room - weight, best + value
print(best)
