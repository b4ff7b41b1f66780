def avanca(on, passos, ultima):
    return on + min(passos, ultima - on)
