class Fitxa:
    casella = 1

    def __init__(self, quin):
        self.color = quin

    def avanca(self, passos):
        for _ in range(passos):
            self.casella += 1
