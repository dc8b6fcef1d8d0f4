"""Maps requests to equivalent command lines. Together they use every route and parameter."""

SAMPLES = {
    "ladder?from=cold&to=warm": "cold warm",
    "ladder?from=C%4FLD&to=w4rm": "COLD w4rm",
    "ladder?from=cold&to=warmer": "cold warmer",
    "ladder?from=caf%C3%A9&to=cake&require=both": "café cake --require both",
    "ladder?from=cold&to=warm&avoid=cord&avoid=word": "cold warm --avoid cord --avoid word",
    "ladder?from=cold&to=warm&via=bolt&via=boat": "cold warm --via bolt --via boat",
    "ladder?from=black&to=white&top=1": "black white --top 1",
    "ladder?from=black&to=white&prefer=common": "black white --prefer common",
    "ladder?from=black&to=white&cost=rarity": "black white --cost rarity",
    "ladder?from=black&to=white&cost=alphabet": "black white --cost alphabet",
    "ladder?from=black&to=white&cost=frequency": "black white --cost frequency",
    "ladder?from=cold&to=warm&avoid=cold&require=allowed":
        "cold warm --avoid cold --require allowed",
    "hint?from=cold&to=warm&prefer=common": "--hint cold warm --prefer common",
    **{f"{route}&only-familiar=false&avoid-sensitive=false": command for route, command in {
        "ladder?from=cat&to=dog": "cat dog", "check?word=cat": "--check cat",
        "distances?word=zebra": "--distances zebra",
        **{f"{name}?from=cat&to=dog": f"--{name} cat dog"
           for name in ("length", "count", "all", "hint")}}.items()},
    "ladder?from=cold&to=warm&tiles=true": "cold warm --tiles",
    "length?from=cold&to=warm": "--length cold warm",
    "length?from=cold&to=warm&via=bolt&avoid=bold&top=20000&require=end&prefer=common&cost=rarity":
        "--length cold warm --via bolt --avoid bold --top 20000 --require end --prefer common "
        "--cost rarity",
    "measures?word=cold&word=c0ld": "--measures cold c0ld",
    "measures?word=salt&all-measures=true": "--measures salt --all-measures",
    "nearest?word=laddr": "--nearest laddr",
    "nearest?word=cold&limit=3": "--nearest cold --limit 3",
    "nearest?word=clod&typos=true": "--nearest clod --typos",
    "components?limit=2": "--components --limit 2",
    "cut-words": "--cut-words",
    "cut-words?limit=2": "--cut-words --limit 2",
    "verify": "--verify",
    "all?from=work&to=play": "--all work play",
    "all?from=work&to=play&limit=2&format=json": "--all work play --limit 2",
    "all?from=work&to=play&via=pork&avoid=peak&top=20000&require=end":
        "--all work play --via pork --avoid peak --top 20000 --require end",
    "count?from=work&to=play": "--count work play",
    "count?from=work&to=play&via=pork&avoid=peak&top=20000&require=end":
        "--count work play --via pork --avoid peak --top 20000 --require end",
    "hint?from=work&to=play": "--hint work play",
    "hint?from=work&to=play&via=word&avoid=pork&top=20000&require=end":
        "--hint work play --via word --avoid pork --top 20000 --require end",
    "check?word=cat&word=cot&word=dot": "--check cat cot dot",
    "check?word=cat&word=dog": "--check cat dog",
    "check?word=cat&word=cot&word=dot&avoid=cot&top=20000&require=both":
        "--check cat cot dot --avoid cot --top 20000 --require both",
    "check?from=cold&to=warm&word=COLD,CORD,CARD,WARD,WARM":
        "--check --from cold --to warm COLD,CORD,CARD,WARD,WARM",
    "check?from=cold&to=warm&word=cold+-%3E+cord&word=zzz&tiles=true":
        "--check --from cold --to warm 'cold -> cord' zzz --tiles",
    "check?from=cold&to=warm&word=": "--check --from cold --to warm",
    "check?word=head&word=heal&word=teal&word=tell&word=tall&word=tail":
        "--check head heal teal tell tall tail",
    "contains?word=Cold": "--contains Cold",
    "contains?word=xyzzy": "--contains xyzzy",
    "contains?word=cold&tiles=true": "--contains cold --tiles",
    "neighbors?word=cold&tiles=true": "--neighbors cold --tiles",
    "define?word=Cold": "--define Cold",
    "neighbors?word=cold": "--neighbors cold",
    "distances?word=cold": "--distances cold",
    "distances?word=cold&avoid=cord&top=1&require=both&limit=100000":
        "--distances cold --avoid cord --top 1 --require both",
    "puzzle?steps=4&letters=3&seed=7&number=3":
        "--puzzle --steps 4 --letters 3 --seed 7 --number 3",
    "puzzle?steps=4&to=warm&top=20000&unique=true&date=2027-01-31":
        "--puzzle --steps 4 --to warm --top 20000 --unique --date 2027-01-31",
    "puzzle?steps=200&letters=3": "--puzzle --steps 200 --letters 3",
    "puzzle?steps=3-5&letters=3&seed=1&format=json": "--puzzle --steps 3-5 --letters 3 --seed 1",
    "schedule?date=2027-01-01&until=2027-01-09&week=3,4,4,5,5,6,5&letters=4&seed=3&format=json":
        "--schedule - --date 2027-01-01 --until 2027-01-09 --week 3,4,4,5,5,6,5 --letters 4 "
        "--seed 3",
    "schedule?published=2027-01-01+cat+cot+dot&until=2027-01-04&steps=5&to=warm&top=20000"
    "&unique=true&no-repeat=5&min-detour=1&pair=head+tail":
        "--schedule - --published '2027-01-01 cat cot dot' --until 2027-01-04 --steps 5 --to warm "
        "--top 20000 --unique --no-repeat 5 --min-detour 1 --pair 'head tail'",
    "puzzle?steps=4&letters=3-4&seed=1&skip=5&avoid=cat&difficulty=2-30&min-detour=1":
        "--puzzle --steps 4 --letters 3-4 --seed 1 --skip 5 --avoid cat --difficulty 2-30 "
        "--min-detour 1",
    "schedule?date=2027-01-01&steps=4&letters=4&avoid=cold&difficulty=2-30":
        "--schedule - --date 2027-01-01 --steps 4 --letters 4 --avoid cold --difficulty 2-30",
    "schedule?published=2027-01-01+cat+cot+dot&show=true":
        "--schedule - --published '2027-01-01 cat cot dot' --show",
    "stats": "--stats",
    "info": "--info",
}
