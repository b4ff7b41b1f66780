text = "Ho" + "la"
print(text)
