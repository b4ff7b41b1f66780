def canvia(joies, a, b):
    joies[b], joies[a] = joies[a], joies[b]
