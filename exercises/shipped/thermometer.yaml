format: recre-exercise
version: 1
title:
  en: Thermometer
  fr: Thermomètre
brief:
  en: >-
    Button A shows the temperature in degrees Celsius, and button B in degrees Fahrenheit, rounded
    or not. Fahrenheit is Celsius × 9 ÷ 5 + 32.
  fr: >-
    Le bouton A affiche la température en degrés Celsius, et le bouton B en degrés Fahrenheit,
    arrondie ou non. Les Fahrenheit valent Celsius × 9 ÷ 5 + 32.
checks:
  - id: celsius
    says:
      en: A shows the temperature in Celsius
      fr: A affiche la température en Celsius
    steps: [temperature 23, a, shows: 23]
  - id: fahrenheit
    says:
      en: B shows the temperature in Fahrenheit
      fr: B affiche la température en Fahrenheit
    steps: [temperature 23, b, shows: 73 to 74, b, shows: 73 to 74]
  - id: follows
    says:
      en: Both follow the temperature as it changes
      fr: Les deux suivent la température quand elle change
    steps:
      - temperature 20
      - a
      - temperature 37
      - b
      - shows: 98 to 99
      - a
      - shows: 37
      - temperature -4
      - a
      - shows: -4
      - b
      - shows: 24 to 25
