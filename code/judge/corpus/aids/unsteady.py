import os

print(input(), os.urandom(8).hex())
