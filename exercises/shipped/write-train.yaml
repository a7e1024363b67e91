format: recre-exercise
version: 1
kind: functions
game: train
title:
  en: Write the robot train
  fr: Écrire le petit train robot
brief:
  en: >-
    Write the rules of the robot train in Python. It must take every crate to the warehouse and come back to its garage, without running out of energy.
  fr: >-
    Écris en Python les règles du petit train robot. Il doit porter toutes les caisses à l'entrepôt puis rentrer au garage, sans tomber en panne d'énergie.
checks:
  - { id: cell_cost, points: 2 }
  - { id: journey_cost, points: 2 }
  - { id: destination, points: 2 }
  - { id: crates_to_load, points: 2 }
  - { id: unload, points: 2 }
  - { id: after_order, points: 3 }
  - { id: travel, points: 3 }
  - { id: read_orders, points: 4 }
