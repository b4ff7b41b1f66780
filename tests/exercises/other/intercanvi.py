def intercanvia(t, a, b):
    t[a[0]][a[1]], t[b[0]][b[1]] = t[b[0]][b[1]], t[a[0]][a[1]]
