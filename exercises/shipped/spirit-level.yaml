format: recre-exercise
version: 1
title:
  en: Spirit level
  fr: Niveau
brief:
  en: >-
    Tilted well to the left, show the west arrow. Tilted well to the right, show the east arrow.
    Lying flat, show nothing.
  fr: >-
    Quand la carte penche nettement à gauche, affiche la flèche ouest. Quand elle penche nettement à
    droite, affiche la flèche est. À plat, n'affiche rien.
checks:
  - id: left
    says:
      en: Tilted left, it shows the west arrow
      fr: Penchée à gauche, elle affiche la flèche ouest
    steps: [left, never: east, shows: west, right, left, shows: west]
  - id: right
    says:
      en: Tilted right, it shows the east arrow
      fr: Penchée à droite, elle affiche la flèche est
    steps: [right, never: west, shows: east, left, right, shows: east]
  - id: flat
    says:
      en: Lying flat, it shows nothing
      fr: À plat, elle n'affiche rien
    steps:
      - left
      - shows: anything
      - flat
      - stays: nothing
      - right
      # No table is perfectly level.
      - tilt 8 -8
      - stays: nothing
