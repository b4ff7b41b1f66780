from core.iserps import iter_serps as iter_serps
