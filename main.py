# The menu: D sets the difficulty, S starts a game, X exits.
def runMenu():
    global menuChoice, difficulty, running
    menuChoice = choose(menuLetters, menuChoice)
    if menuChoice == 0:
        difficulty = choose(difficultyLetters, difficulty)
    elif menuChoice == 1:
        playGame()
    else:
        showMessage("Bye", 0)
        running = False
# One game: rounds follow each other until all are done, or until the second mistake.
def playGame():
    global score, mistakes, roundsLeft
    applyDifficulty()
    score = 0
    mistakes = 0
    while roundsLeft > 0 and mistakes < 2:
        dealPictures()
        showPictures()
        askForPictures()
        roundsLeft += -1
    showResult()
# Easy (0) is 2 rounds of 2 pictures out of 4. Hard (1) is 3 rounds of 3 out of 6.
def applyDifficulty():
    global pictures, picturesPerRound, roundsLeft
    pictures = [images.icon_image(IconNames.HEART),
        images.icon_image(IconNames.DIAMOND),
        images.icon_image(IconNames.HAPPY),
        images.icon_image(IconNames.SQUARE)]
    if difficulty == 0:
        picturesPerRound = 2
        roundsLeft = 2
    else:
        pictures.append(images.icon_image(IconNames.LEFT_TRIANGLE))
        pictures.append(images.icon_image(IconNames.GIRAFFE))
        picturesPerRound = 3
        roundsLeft = 3
# Picks the round's pictures at random, all different. An answer is a place in the list.
def dealPictures():
    global answers, candidate
    answers = []
    while len(answers) < picturesPerRound:
        candidate = randint(0, len(pictures) - 1)
        if answers.index_of(candidate) < 0:
            answers.append(candidate)
# Shows each picture for 2 seconds, after a short blank. Presses made meanwhile are dropped.
def showPictures():
    global presses
    for answer in answers:
        basic.clear_screen()
        basic.pause(300)
        draw(pictures[answer])
        basic.pause(2000)
    basic.show_string("?")
    presses = []
# The player picks the pictures in order. After a mistake the same one is asked again.
def askForPictures():
    while len(answers) > 0 and mistakes < 2:
        if choose(pictures, 0) == answers[0]:
            answers.shift()
            rightPick()
        else:
            wrongPick()
# A point and a tick. A quick player need not wait for the tick to end.
def rightPick():
    global score, notes
    score += 1
    notes = [784]
    draw(images.icon_image(IconNames.YES))
    pauseUnlessPressed(400)
    # A+B only ends the tick, so that a double click does not pick the heart too.
    if presses.index_of("A+B") == 0:
        presses.shift()
# Mistakes add up over the whole game.
def wrongPick():
    global mistakes, notes
    mistakes += 1
    notes = [196]
    showMessage("Incorrect", 0)
# Says how the game ended, then shows the score.
def showResult():
    global notes
    if mistakes < 2:
        notes = [523, 659, 784, 1047]
        showMessage("Congratulations!", 0)
    else:
        notes = [330, 262, 196, 131]
        showMessage("Game over", 0)
    showMessage(convert_to_text(score), 1000)
# Every list works this way: A goes back, B goes on, both wrap round, and A+B selects.
def choose(choices: List[Image], first: number):
    global place, lastPress
    place = first
    lastPress = ""
    while lastPress != "A+B":
        draw(choices[place])
        lastPress = nextPress()
        if lastPress == "A":
            place = (place + len(choices) - 1) % len(choices)
        elif lastPress == "B":
            place = (place + 1) % len(choices)
    return place
# Draws without waiting. "show icon" and "show string" would hold up the next press.
def draw(picture: Image):
    picture.show_image(0, 0)
# Shows a message, then waits extraTime ms. A press ends it and does nothing else.
def showMessage(message: str, extraTime: number):
    global scrolling, presses
    basic.clear_screen()
    scrolling = True
    basic.show_string(message)
    scrolling = False
    # The simulator wipes the LEDs just after a message is stopped. Let it, before drawing again.
    basic.pause(1)
    pauseUnlessPressed(extraTime)
    basic.clear_screen()
    presses = []
# Waits for a press, and takes the oldest one from the queue.
def nextPress():
    while len(presses) == 0:
        basic.pause(1)
    return presses.shift()
# A pause that a press cuts short. The press stays in the queue.
def pauseUnlessPressed(duration: number):
    global deadline
    deadline = input.running_time() + duration
    while len(presses) == 0 and input.running_time() < deadline:
        basic.pause(1)
# The buttons only join a queue, so they are never busy and never miss a press.
def queuePress(button: str):
    if running:
        presses.append(button)
    if scrolling:
        led.stop_animation()

def on_button_pressed_a():
    queuePress("A")
input.on_button_pressed(Button.A, on_button_pressed_a)

def on_button_pressed_b():
    queuePress("B")
input.on_button_pressed(Button.B, on_button_pressed_b)

def on_button_pressed_ab():
    queuePress("A+B")
input.on_button_pressed(Button.AB, on_button_pressed_ab)

# A button that was held down sends event 4, a long click, in place of a press.

def on_microbit_id_button_a():
    queuePress("A")
control.on_event(EventBusSource.MICROBIT_ID_BUTTON_A,
    4,
    on_microbit_id_button_a)

def on_microbit_id_button_b():
    queuePress("B")
control.on_event(EventBusSource.MICROBIT_ID_BUTTON_B,
    4,
    on_microbit_id_button_b)

def on_microbit_id_button_ab():
    queuePress("A+B")
control.on_event(EventBusSource.MICROBIT_ID_BUTTON_AB,
    4,
    on_microbit_id_button_ab)

menuChoice = 0
difficulty = 0
picturesPerRound = 0
roundsLeft = 0
score = 0
mistakes = 0
candidate = 0
place = 0
deadline = 0
lastPress = ""
scrolling = False
pictures: List[Image] = []
answers: List[number] = []
presses: List[str] = []
notes: List[number] = []
running = True
# D, S and X, as the board's font draws them.
menuLetters = [images.create_image("""
        # # # . .
        # . . # .
        # . . # .
        # . . # .
        # # # . .
        """),
    images.create_image("""
        . # # # .
        # . . . .
        . # # . .
        . . . # .
        # # # . .
        """),
    images.create_image("""
        # . . # .
        # . . # .
        . # # . .
        # . . # .
        # . . # .
        """)]
# E for easy and H for hard.
difficultyLetters = [images.create_image("""
        # # # # .
        # . . . .
        # # # . .
        # . . . .
        # # # # .
        """),
    images.create_image("""
        # . . # .
        # . . # .
        # # # # .
        # . . # .
        # . . # .
        """)]
# The game. It has a loop of its own because "forever" rests 20 ms between turns.

def on_forever():
    while running:
        runMenu()
basic.forever(on_forever)

# The sound. Notes play here, beside the game, so they never delay the display.

def on_forever2():
    while len(notes) > 0:
        music.play_tone(notes.shift(), 120)
basic.forever(on_forever2)
