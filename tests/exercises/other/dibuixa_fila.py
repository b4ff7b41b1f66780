llarg = int(input("Caselles? "))
on = int(input("Fitxa? "))
print("." * (on - 1) + "X" + "." * (llarg - on))
