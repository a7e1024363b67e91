format: recre-exercise
version: 1
title:
  en: Dice
  fr: Dé
brief:
  en: >-
    Each shake shows a digit from 1 to 6, at random. All six are equally likely.
  fr: >-
    Chaque secousse affiche un chiffre de 1 à 6, au hasard. Les six ont les mêmes chances de sortir.
checks:
  - id: rolls
    says:
      en: Each shake shows a digit from 1 to 6
      fr: Chaque secousse affiche un chiffre de 1 à 6
    steps:
      - repeat: 30
        steps: [shake, shows: 1 to 6]
  - id: random
    says:
      en: All six come up, at random
      fr: Les six sortent, au hasard
    tries: [shake, shows: 1 to 6]
    gives: all
  - id: fair
    says:
      en: All six are equally likely
      fr: Les six ont les mêmes chances
    tries: [shake, shows: 1 to 6]
    gives: all equally
