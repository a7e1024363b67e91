# A rubric for `recre check --rubric`. Whatever is left out stays as in the usual assignment.
# Un barème pour `recre check --rubric`. Ce qui est omis reste comme dans le devoir habituel.
format: recre-rubric
version: 1

outOf: 20

# Each criterion's share of the mark. / La part de chaque critère dans la note.
weights:
  blocks: 1
  order: 2
  score: 0.5

# Criteria that are not marked. / Les critères qui ne sont pas notés.
drop: [python]

# What the assignment asks for. / Ce que demande le sujet.
brief:
  easy:
    shown: 2 # pictures in a round / images par manche
    rounds: 3 # rounds to win / manches pour gagner
    pictures: [Heart, Duck, House, Square]
  hard:
    shown: 4
    rounds: 3
    pictures: [Heart, Duck, House, Square, Ghost, Umbrella]
  seconds: 3 # for each picture / par image
  mistakes: 3 # wrong picks that end the game / erreurs qui terminent la partie
  messages:
    incorrect: Faux
    gameOver: Perdu
    win: Bravo!
    exit: Salut
