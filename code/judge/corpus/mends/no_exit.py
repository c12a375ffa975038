# run: stress FILE --gen gen.py --runs 60 --slow slow.py => WA
n, room = map(int, input().split())
items = [tuple(map(int, input().split())) for _ in range(n)]
def reaches(i, left, wanted):
    if i == n or left < 0:
        return left >= 0 and wanted <= 0
    return reaches(i + 1, left, wanted) or reaches(i + 1, left - items[i][0], wanted - items[i][1])
for wanted in range(60, 0, -1):
    if reaches(0, room, wanted):
        print(wanted)  # @blame
print(0)
