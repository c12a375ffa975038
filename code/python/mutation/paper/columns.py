"""Down each column in turn, on one flat list, with a `continue` for each reason to pass a size."""


def main():
    sheet = [int(bit) for _ in range(10) for bit in input().split()]
    stock = [0, 5, 5, 5, 5, 5]
    best = 26

    def search(at, used):
        nonlocal best
        while at < 100 and not sheet[at % 10 * 10 + at // 10]:
            at += 1
        if at == 100:
            best = min(best, used)
        if at == 100 or used + 1 >= best:
            return
        c, r = divmod(at, 10)
        for k in range(5, 0, -1):
            if r + k > 10 or c + k > 10:
                continue
            square = [(r + i) * 10 + c + j for i in range(k) for j in range(k)]
            if not all(sheet[cell] for cell in square):
                continue
            if stock[k] == 0:
                continue
            for cell in square:
                sheet[cell] = 0
            stock[k] -= 1
            search(at + k, used + 1)
            stock[k] += 1
            for cell in square:
                sheet[cell] = 1

    search(0, 0)
    print(best if best < 26 else -1)


if __name__ == "__main__":
    main()
