// A MakeCode program that calls much of what the virtual board models, and puts all it learns on
// the LEDs, so that any board can run it and be compared.

import { DIFFERENCES, EARLY_READS } from "./differences";

/** Expressions whose values the tour shows, each as a 25-bit checksum of its text. */
const EXPRESSIONS = [
  "[3, 1, 2].sort((a, b) => b - a).join()",
  "[10, 9, 1].sort().join()",
  "[1, 2, 3].map((n, i) => n * i).filter((n) => n > 0).join()",
  "[1, 2, 3].reduce((sum, n) => sum + n, 10)",
  "[[1, 2].some((n) => n > 1), [1, 2].every((n) => n > 1)].join() + [1, 2].find((n) => n > 1)",
  "edited()",
  '["b".compare("a"), "a".compare("a"), "a".compare("b")].join()',
  '"".isEmpty() + "Hello".substr(1, 3).toUpperCase() + "a,b".split(",")[1]',
  "[Math.idiv(-7, 2), Math.constrain(9, 0, 5), Math.clamp(1, 4, 0), Math.round(-2.5)].join()",
  "[Math.map(5, 0, 10, 100, 200), Math.roundWithPrecision(0.0004, 2) * 10000].join()",
  "[music.beat(BeatFraction.Sixteenth), music.beat(BeatFraction.Breve), music.tempo()].join()",
  "[big.width(), big.height(), big.pixelBrightness(0, 0), big.pixelBrightness(9, 9)].join()",
  ...DIFFERENCES.map(([expression]) => expression),
];

/** The program. It ends on a skull, then counts presses: A, long A and A+B each have a row. */
export const TOUR = `
${EARLY_READS}
const big = images.createBigImage(\`
    # . . . . # # # # .
    . # . . . . . . # .
    . . # . . . . # . .
    . . . # . . # . . .
    . . . . # # . . . #
    \`)
function edited() {
    const list = [1, 2, 3, 4]
    list.insertAt(1, 9)
    list.set(0, list.removeAt(2))
    return list.removeElement(4) + " " + list.removeElement(4) + " " + list.join()
}
function showValue(value: any) {
    const text = "" + value
    let sum = 1
    for (let i = 0; i < text.length; i++) sum = (sum * 31 + text.charCodeAt(i)) % 33554393
    basic.clearScreen()
    for (let bit = 0; bit < 25; bit++) if ((sum >> bit) & 1) led.plot(bit % 5, Math.idiv(bit, 5))
    basic.pause(120)
}
function listen(button: number, event: number, row: number) {
    let count = 0
    control.onEvent(button, event, () => led.plot(count++, row))
}

basic.pause(600)
basic.showIcon(IconNames.Duck)
basic.showArrow(ArrowNames.SouthWest)
basic.showString("A")
basic.showNumber(42)
big.showImage(3)
big.showImage(7, 300)
big.scrollImage(1, 120)
big.scrollImage(3, 120)
led.toggleAll()
basic.pause(120)

control.inBackground(() => basic.showIcon(IconNames.Sad))
basic.showIcon(IconNames.Happy)
basic.showIcon(IconNames.Meh)
basic.pause(900)
control.inBackground(() => { basic.pause(1000); led.stopAnimation() })
basic.showString("Stop")

let turns = 0
let handled = 0
basic.forever(() => { turns += 1 })
basic.showIcon(IconNames.Ghost, 492)
showValue(turns)
control.onEvent(5000, 1, () => { handled += 1 })
basic.pause(1)
for (let i = 0; i < 20; i++) control.raiseEvent(5000, 1)
basic.pause(60)
showValue(handled)
control.onEvent(5000, 2, () => { if (handled++ < 11) basic.pause(300) })
for (let i = 0; i < 20; i++) { control.raiseEvent(5000, 2); basic.pause(1) }
basic.pause(300)
showValue(handled)
${EXPRESSIONS.map((expression) => `showValue(${expression})`).join("\n")}

listen(Button.A, 3, 0)
listen(Button.A, 4, 1)
listen(Button.AB, 3, 2)
basic.showIcon(IconNames.Skull)
basic.clearScreen()
`;
