#!/bin/bash
# Prints answers.txt.

ask() {
  echo "> $*"
  ladder-query -i index.ladder --format tsv "$@"
  echo "status $?"
}

# Words of three letters have a table and next hops, and those of four have labels.
ask tall ette
ask tall lllle
ask tale elllla
ask eat llell
ask tate atell
ask --length tate elllla
ask --count tate elllla
ask --all eat llell
ask --hint tate elllla
ask --avoid eate tate elllla
ask BAEREN baeten
ask --neighbors bären
ask --contains baeren
ask --define eat
ask --define tall
ask --only-familiar eat tall
ask --avoid-sensitive eat tall
ask --puzzle --steps 2 --seed 1 --number 3
