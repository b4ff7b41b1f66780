def sobren(casella, dau, ncaselles):
    pass


def rebota(casella, dau, ncaselles):
    pass


if __name__ == "__main__":
    print(sobren(18, 5, 20))
    print(rebota(18, 5, 20))
