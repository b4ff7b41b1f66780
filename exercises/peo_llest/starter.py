class PeoLlest:
    def falten(self):
        pass

    def guanya_amb(self, dau):
        pass


if __name__ == "__main__":
    p = PeoLlest(20)
    p.mou(6)
    print(p.casella, p.falten(), p.guanya_amb(3))
