print(100000)
