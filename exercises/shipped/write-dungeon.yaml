format: recre-exercise
version: 1
kind: functions
game: dungeon
title:
  en: Write the dungeon
  fr: Écrire le donjon
brief:
  en: >-
    Write the rules of the dungeon in Python. A hero fights eleven monsters and then a boss, with three spells and a bag of potions.
  fr: >-
    Écris en Python les règles du donjon. Un héros affronte onze monstres puis un boss, avec trois sorts et un sac de potions.
checks:
  - { id: full_hp, points: 1 }
  - { id: boss_blow, points: 2 }
  - { id: attack_damage, points: 2 }
  - { id: heal, points: 2 }
  - { id: regenerate, points: 2 }
  - { id: enemy_damage, points: 3 }
  - { id: enemy_attack, points: 4 }
  - { id: drink, points: 4 }
