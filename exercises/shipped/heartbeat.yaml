format: recre-exercise
version: 1
title:
  en: Heartbeat
  fr: Cœur qui bat
brief:
  en: >-
    Show the big heart, then the small heart, for ever. Each stays for 0.3 to 1.5 seconds.
  fr: >-
    Affiche le grand cœur, puis le petit cœur, sans jamais t'arrêter. Chacun reste de 0,3 à 1,5
    seconde.
checks:
  - id: hearts
    says:
      en: The big heart, then the small heart
      fr: Le grand cœur, puis le petit cœur
    steps: [shows: heart, shows: small heart]
  - id: pace
    says:
      en: Each heart stays for 0.3 to 1.5 seconds
      fr: Chaque cœur reste de 0,3 à 1,5 seconde
    steps:
      - shows: heart
        lasts: 0.3 to 1.5 s
      - shows: small heart
        lasts: 0.3 to 1.5 s
  - id: for-ever
    says:
      en: It still beats ten minutes later
      fr: Il bat encore dix minutes plus tard
    steps: [wait 600 s, shows: heart, shows: small heart, shows: heart, shows: small heart]
