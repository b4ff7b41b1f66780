def salta(salts, casella):
    pass


if __name__ == "__main__":
    print(salta({3: 11, 17: 4}, 17))
