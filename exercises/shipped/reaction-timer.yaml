format: recre-exercise
version: 1
title:
  en: Reaction timer
  fr: Test de réflexes
brief:
  en: >-
    Button A clears the screen. After 1 to 5 seconds, at random, a picture appears. Button B then
    shows the milliseconds since it appeared. If B comes before the picture, show the cross, which
    ends the round.
  fr: >-
    Le bouton A efface l'écran. Après 1 à 5 secondes, au hasard, une image apparaît. Le bouton B
    affiche alors les millisecondes écoulées depuis qu'elle est apparue. Si B arrive avant l'image,
    affiche la croix, ce qui termine la manche.
checks:
  - id: waits
    says:
      en: After A, the screen is dark for 1 to 5 seconds, at random
      fr: Après A, l'écran reste éteint de 1 à 5 secondes, au hasard
    tries:
      - a
      - shows: nothing
        lasts: 1 to 5 s
      - shows: a picture
      - wait 0.8 s
      - b
    gives: different times
  - id: measures
    says:
      en: B shows the milliseconds since the picture
      fr: B affiche les millisecondes écoulées depuis l'image
    points: 2
    steps:
      - a
      - shows: nothing
        lasts: at least 0.5 s
      - shows: a picture
      - wait 0.8 s
      - b
      - shows: 750 to 1150
      - a
      - shows: nothing
        lasts: at least 0.5 s
      - shows: a picture
      - wait 1.5 s
      - b
      - shows: 1450 to 1850
  - id: too-early
    says:
      en: B before the picture shows the cross
      fr: B avant l'image affiche la croix
    steps:
      - a
      - shows: nothing
        lasts: at least 0.5 s
      - wait 0.6 s
      - b
      - shows: cross
  - id: ends
    says:
      en: The cross ends the round, and A starts another
      fr: La croix termine la manche, et A en lance une autre
    steps:
      - a
      - shows: nothing
        lasts: at least 0.5 s
      - wait 0.6 s
      - b
      - shows: cross
      - never: a picture
      - a
      - shows: nothing
        lasts: at least 0.5 s
      - shows: a picture
      - wait 0.8 s
      - b
      - shows: 750 to 1150
