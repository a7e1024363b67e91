format: recre-exercise
version: 1
title:
  en: Counter
  fr: Compteur
brief:
  en: >-
    Show 0 at the start. Button A adds 1 and button B takes 1 away, but the count never goes below
    0. Show the count after each press.
  fr: >-
    Affiche 0 au départ. Le bouton A ajoute 1 et le bouton B retire 1, mais le compte ne descend
    jamais sous 0. Affiche le compte après chaque appui.
checks:
  - id: start
    says:
      en: It shows 0 at the start
      fr: Il affiche 0 au départ
    steps: [shows: 0]
  - id: adds
    says:
      en: A adds 1
      fr: A ajoute 1
    steps:
      - a
      - shows: 1
      - a
      - shows: 2
      - repeat: 9
        steps: [a]
      - shows: 11
  - id: takes-away
    says:
      en: B takes 1 away
      fr: B retire 1
    steps: [a, a, a, b, shows: 2, b, shows: 1, a, shows: 2, b, b, shows: 0]
  - id: floor
    says:
      en: It never goes below 0
      fr: Il ne descend jamais sous 0
    steps: [b, never: -9 to -1, shows: 0, b, shows: 0, a, shows: 1, b, b, shows: 0, a, shows: 1]
