# 중첩 함수, 맨 except, 탐색 도중의 exit()
def 풀이():
    수 = iter(map(int, open(0).read().split()))
    n, m, h = next(수), next(수), next(수)
    판 = [[False] * n for _ in range(h + 1)]
    for _ in range(m):
        판[next(수)][next(수)] = True

    def 있음(행, 칸):
        try:
            return 판[행][칸]
        except:
            return False

    def 맞음():
        줄 = list(range(n + 1))
        for 행 in 판:
            for 칸 in range(1, n):
                if 행[칸]:
                    줄[칸], 줄[칸 + 1] = 줄[칸 + 1], 줄[칸]
        return 줄 == sorted(줄)

    def 탐색(놓은수, 목표):
        if 놓은수 == 목표:
            if 맞음():
                print(목표)
                exit()
            return
        for 행 in range(1, h + 1):
            for 칸 in range(1, n):
                if 있음(행, 칸 - 1) or 있음(행, 칸) or 있음(행, 칸 + 1):
                    continue
                판[행][칸] = True
                탐색(놓은수 + 1, 목표)
                판[행][칸] = False

    for 목표 in range(4):
        탐색(0, 목표)
    print(-1)


풀이()
