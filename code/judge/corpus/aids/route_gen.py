from random import randint

n = randint(2, 6)
print(n)
for a in range(n):
    print(*(randint(1, 20) * (a != b) for b in range(n)))
