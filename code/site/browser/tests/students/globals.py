import sys
input = sys.stdin.readline

def check():
    for i in range(n):
        k = i
        for j in range(h):
            if a[j][k]:
                k += 1
            elif k > 0 and a[j][k - 1]:
                k -= 1
        if k != i:
            return False
    return True

def odd():
    return sum(sum(a[j][i] for j in range(h)) % 2 for i in range(n))

def dfs(cnt, x):
    global ans
    if cnt >= ans or cnt + odd() > 3:
        return
    if check():
        ans = cnt
        return
    for i in range(x, h):
        for j in range(n - 1):
            if free(i, j) and (i == 0 or not free(i - 1, j)):
                a[i][j] = 1
                dfs(cnt + 1, i)
                a[i][j] = 0

def free(i, j):
    return not a[i][j] and not a[i][j + 1] and not a[i][j - 1]

n, m, h = map(int, input().split())
a = [[0] * n for _ in range(h)]
for _ in range(m):
    x, y = map(int, input().split())
    a[x - 1][y - 1] = 1
ans = 4
dfs(0, 0)
print(ans if ans < 4 else -1)
