from core.taulers import TaulerSE as TaulerSE
