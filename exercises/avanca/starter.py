def avanca(casella, dau, ncaselles):
    pass


if __name__ == "__main__":
    print(avanca(18, 5, 20))
