from avanca import avanca
from salta import salta


def tria_dau(salts, ncaselles, jo, rival, daus):
    def nota(meu):
        meva = salta(salts, avanca(jo, meu, ncaselles))
        seva = salta(salts, avanca(rival, sum(daus) - meu, ncaselles))
        return meva == ncaselles, seva != ncaselles, meva - seva

    return max(daus, key=nota)
