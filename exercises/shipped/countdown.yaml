format: recre-exercise
version: 1
title:
  en: Countdown
  fr: Compte à rebours
brief:
  en: >-
    Each press of button A counts down from 5 to 1, with 0.7 to 1.5 seconds for each number, then
    plays a sound and shows GO.
  fr: >-
    Chaque appui sur le bouton A compte à rebours de 5 à 1, avec 0,7 à 1,5 seconde pour chaque
    nombre, puis joue un son et affiche GO.
checks:
  - id: counts
    says:
      en: A counts down from 5 to 1
      fr: A compte à rebours de 5 à 1
    steps: [a, never: [0, 6 to 10], shows: 5, shows: 4, shows: 3, shows: 2, shows: 1]
  - id: pace
    says:
      en: Each number takes 0.7 to 1.5 seconds
      fr: Chaque nombre dure de 0,7 à 1,5 seconde
    steps:
      - a
      - shows: 5
        lasts: 0.7 to 1.5 s
      - shows: 4
        lasts: 0.7 to 1.5 s
      - shows: 3
        lasts: 0.7 to 1.5 s
      - shows: 2
        lasts: 0.7 to 1.5 s
      - shows: 1
        lasts: 0.7 to 1.5 s
  - id: go
    says:
      en: Then it shows GO
      fr: Puis il affiche GO
    steps: [a, shows: 1, shows: GO]
  - id: sound
    says:
      en: A sound plays at the end
      fr: Un son est joué à la fin
    steps:
      - a
      - shows: 1
        lasts: at least 0.3 s
      - plays: a sound
  - id: again
    says:
      en: It counts each time that A is pressed, and only then
      fr: Il compte à chaque appui sur A, et seulement alors
    steps:
      - never: 2 to 4
      - repeat: 3
        steps: [a, shows: 5, shows: 4, shows: 3, shows: 2, shows: 1]
      - wait 10 s
      - never: 2 to 4
