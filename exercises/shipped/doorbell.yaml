format: recre-exercise
version: 1
title:
  en: Doorbell
  fr: Sonnette
brief:
  en: >-
    Two boards run the same program. Button A on one makes the other show the heart. The board that
    was pressed shows no heart.
  fr: >-
    Deux cartes ont le même programme. Le bouton A de l'une fait afficher le cœur à l'autre. La
    carte sur laquelle on appuie n'affiche pas de cœur.
checks:
  - id: rings
    says:
      en: A makes the other board show the heart
      fr: A fait afficher le cœur à l'autre carte
    steps:
      - wait 10 s
      - never: heart
        board: 2
      - a
      - shows: heart
        board: 2
  - id: both-ways
    says:
      en: The other board can ring back
      fr: L'autre carte peut sonner à son tour
    steps:
      - a
      - 2: a
      - shows: heart
  - id: pressed
    says:
      en: The pressed board shows no heart
      fr: La carte sur laquelle on appuie n'affiche pas de cœur
    steps:
      - a
      - never: heart
      - shows: anything
        board: 2
