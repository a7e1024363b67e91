format: recre-exercise
version: 1
kind: functions
game: snakes
title:
  en: Write snakes and ladders
  fr: Écrire serpents et échelles
brief:
  en: >-
    Write the rules of snakes and ladders in Python. Players take turns to roll a die, ladders lead up, snakes lead down, and the first on the last tile wins.
  fr: >-
    Écris en Python les règles de serpents et échelles. Chacun lance le dé à son tour, les échelles font monter, les serpents font descendre, et le premier sur la dernière case gagne.
checks:
  - { id: next_player, points: 2 }
  - { id: make_tile, points: 2 }
  - { id: jump, points: 2 }
  - { id: bounce, points: 3 }
  - { id: winner, points: 3 }
  - { id: landing, points: 4 }
  - { id: play_turn, points: 4 }
