format: recre-exercise
version: 1
title:
  en: Step counter
  fr: Podomètre
brief:
  en: >-
    Show 0 at the start. Each shake adds 1 and shows the count. Button B sets it back to 0, and
    shows that.
  fr: >-
    Affiche 0 au départ. Chaque secousse ajoute 1 et affiche le compte. Le bouton B le remet à 0, et
    l'affiche.
checks:
  - id: start
    says:
      en: It shows 0 at the start
      fr: Il affiche 0 au départ
    steps: [shows: 0]
  - id: counts
    says:
      en: Each shake adds 1
      fr: Chaque secousse ajoute 1
    points: 2
    steps:
      - shake
      - shows: 1
      - shake
      - shows: 2
      - repeat: 9
        steps: [shake]
      - shows: 11
  - id: resets
    says:
      en: B sets the count back to 0
      fr: B remet le compte à 0
    steps: [shake, shake, shake, b, shows: 0, shake, shows: 1, shake, b, shows: 0]
