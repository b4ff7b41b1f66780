def passos(casella, dau, ncaselles):
    pass


if __name__ == "__main__":
    for casella in passos(18, 5, 20):
        print(casella)
