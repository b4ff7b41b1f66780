def salta(salts, on):
    return salts.get(on, on)
