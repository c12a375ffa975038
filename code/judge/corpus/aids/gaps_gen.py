from random import randint

n = randint(3, 5)
print(n)
for a in range(n):
    print(*(randint(1, 9) * (b == a + 1 or a != b and randint(0, 1)) for b in range(n)))
