format: recre-exercise
version: 1
title:
  en: Moods
  fr: Humeurs
brief:
  en: >-
    Button A shows the happy face, and button B the sad one. The face stays until the next press.
  fr: >-
    Le bouton A affiche le visage souriant, et le bouton B le visage triste. Le visage reste jusqu'à
    l'appui suivant.
checks:
  - id: happy
    says:
      en: A shows the happy face
      fr: A affiche le visage souriant
    steps: [a, shows: happy]
  - id: sad
    says:
      en: B shows the sad face
      fr: B affiche le visage triste
    steps: [b, shows: sad]
  - id: changes
    says:
      en: Each press changes the face
      fr: Chaque appui change le visage
    steps: [a, b, shows: sad, a, shows: happy, a, shows: happy, b, b, shows: sad]
  - id: stays
    says:
      en: The face stays until the next press
      fr: Le visage reste jusqu'à l'appui suivant
    steps:
      - a
      - stays: happy
        for: 65 s
      - b
      - stays: sad
        for: 65 s
