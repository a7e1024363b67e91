# A rubric for Récré. Whatever is left out stays as in the usual assignment.
# Un barème pour Récré. Ce qui est omis reste comme dans le devoir habituel.

format: recre-rubric
version: 1
outOf: 20 # Marks are out of / Note sur
weights:
  compiles: 1
  blocks: 2
  readme: 1
  python: 1
  menu: 1
  difficulty: 1
  default-easy: 1
  easy-round: 1
  hard-round: 1
  two-seconds: 1
  easy-list: 1
  hard-list: 1
  order: 1
  incorrect: 1
  game-over: 1
  easy-win: 1
  hard-win: 1
  score: 1
  exit: 1
brief:
  easy:
    shown: 2 # Pictures in a round on Easy / Images par manche en Easy
    rounds: 2 # Rounds to win on Easy / Manches pour gagner en Easy
    pictures: [Heart, Diamond, Happy, Square] # The list on Easy / La liste en Easy
  hard:
    shown: 3 # Pictures in a round on Hard / Images par manche en Hard
    rounds: 3 # Rounds to win on Hard / Manches pour gagner en Hard
    pictures: [Heart, Diamond, Happy, Square, LeftTriangle, Giraffe] # The list on Hard / La liste en Hard
  seconds: 2 # Seconds for each picture / Secondes par image
  mistakes: 2 # Wrong picks that end the game / Mauvais choix qui terminent la partie
  messages:
    incorrect: Incorrect # Message for a wrong pick / Message d'un mauvais choix
    gameOver: Game over # Message for a lost game / Message d'une partie perdue
    win: Congratulations! # Message for a won game / Message d'une partie gagnée
    exit: Bye # Message on leaving / Message de sortie
drop: [] # Criteria that are not marked / Critères qui ne sont pas notés
