format: recre-exercise
version: 1
title:
  en: Night light
  fr: Veilleuse
brief:
  en: >-
    All 25 LEDs are on while the light level is under 50, and all are off otherwise.
  fr: >-
    Les 25 LED sont allumées tant que le niveau de lumière est inférieur à 50, et toutes éteintes
    sinon.
checks:
  - id: dark
    says:
      en: All the LEDs are on in the dark
      fr: Toutes les LED sont allumées dans le noir
    steps:
      - light 5
      - stays: "##### ##### ##### ##### #####"
  - id: changes
    says:
      en: They go off in the light, and on again in the dark
      fr: Elles s'éteignent à la lumière, et se rallument dans le noir
    steps:
      - light 200
      - stays: nothing
      - light 0
      - shows: "##### ##### ##### ##### #####"
      - light 255
      - stays: nothing
      - light 20
      - shows: "##### ##### ##### ##### #####"
  - id: threshold
    says:
      en: They are on at 49, and off at 50
      fr: Elles sont allumées à 49, et éteintes à 50
    steps:
      - light 50
      - stays: nothing
      - light 49
      - stays: "##### ##### ##### ##### #####"
      - light 50
      - stays: nothing
