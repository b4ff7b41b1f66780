class Fitxa:
    def __init__(self, color):
        pass

    def avanca(self, dau):
        pass


if __name__ == "__main__":
    f = Fitxa("blau")
    f.avanca(4)
    print(f.color, f.casella)
