format: recre-exercise
version: 1
kind: functions
game: daleks
title:
  en: Write Daleks
  fr: Écrire les Daleks
brief:
  en: >-
    Write the rules of Daleks in Python. The Daleks run blindly at the Doctor, who survives by making them crash into each other.
  fr: >-
    Écris en Python les règles des Daleks. Ils foncent aveuglément sur le Docteur, qui survit en les faisant s'écraser les uns contre les autres.
checks:
  - { id: distance, points: 2 }
  - { id: neighbour, points: 2 }
  - { id: dalek_step, points: 2 }
  - { id: can_step, points: 2 }
  - { id: can_land, points: 2 }
  - { id: zap, points: 3 }
  - { id: crash, points: 4 }
  - { id: daleks_turn, points: 3 }
