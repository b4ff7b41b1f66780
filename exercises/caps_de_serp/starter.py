def caps(salts):
    pass


if __name__ == "__main__":
    print(caps({26: 13, 3: 11, 17: 4}))
