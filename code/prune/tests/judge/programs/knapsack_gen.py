import random

n = random.randint(1, 10)
print(n, random.randint(1, 30))
for _ in range(n):
    print(random.randint(1, 20), random.randint(1, 100))
