primera = int(input())
segona = int(input())
if primera > segona:
    print(1)
elif segona > primera:
    print(2)
else:
    print("=")
