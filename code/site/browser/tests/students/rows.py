n, m = map(int, input().split())
sums = []
for _ in range(n):
    row = list(map(int, input().split()))
    for j in range(m - 3):
        sums.append(sum(row[j:j + 4]))
print(max(sums))
