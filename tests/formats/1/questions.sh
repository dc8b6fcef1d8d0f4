#!/bin/bash
# Prints answers.txt.

ask() {
  echo "> $*"
  ladder-query -i index.ladder --format tsv "$@"
  echo "status $?"
}

ask hit cog
ask kite stab
ask cold warm
ask cold zebra
ask КИТ ток
ask --neighbors λόγοσ
ask --neighbors tac
ask --neighbors cafè
ask --contains loge
ask --all cube slot
ask --count kite east
ask --hint cat dog
ask --check cat act acts cast
ask --distances warm
ask --top 40 kite dog
ask --prefer common cube slot
ask --cost rarity hit cog
ask --cost alphabet hit cog
ask --avoid hot --via goat hit cog
ask --puzzle --steps 4 --seed 1 --number 3
ask --puzzle --steps 3 --unique --top 40 --date 2027-01-01 --number 3
