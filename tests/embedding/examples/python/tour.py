import wordladder

english = wordladder.open()  # The bundled dictionary
print(english.shortest("cold", "warm"))
print(english.shortest("cold", "warm", avoid=["card"], prefer="common"))
print("warm" in english, english.count("work", "play"))
print(english.check(["cat", "cot", "dog"]).reason)

index = wordladder.build(["hot", "dot", "dog", "lot", "log"])
for ladder in index.all("hit", "cog"):
    print(" -> ".join(ladder))

index.save("example.ladder")
print(wordladder.open("example.ladder").length_each([("hit", "cog"), ("hit", "xyz")]))
