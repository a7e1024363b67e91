format: recre-exercise
version: 1
title:
  en: Rock, paper, scissors
  fr: Pierre, feuille, ciseaux
brief:
  en: >-
    Each shake shows one of three different pictures, at random.
  fr: >-
    Chaque secousse affiche une image parmi trois images différentes, au hasard.
checks:
  - id: picture
    says:
      en: Each shake shows a picture
      fr: Chaque secousse affiche une image
    steps:
      - repeat: 20
        steps: [shake, shows: a picture]
  - id: three
    says:
      en: Three different pictures come up, at random
      fr: Trois images différentes sortent, au hasard
    points: 2
    tries: [shake, shows: a picture]
    gives: 3 different
