// Where MakeCode on a V1 is not JavaScript. The tour runs each of these in QEMU too.

/** The start of a program that uses names above their declarations, and what the cases call. */
export const EARLY_READS = `
function readEarly() { return [late, Size.Large, LIMIT, TWICE, BELOW].map((n) => "" + n).join() + WORD + FLAG }
const early = readEarly()
let late = 7
enum Size { Small, Large }
const LIMIT = 5
const TWICE = 2 * LIMIT
const BELOW = -1
const WORD = "word"
const FLAG = true
function changed(change: (list: number[]) => void) {
    const list = [1, 2, 3]
    change(list)
    return list.length + ":" + list.join()
}
class Pet {
    toString() { return "Rex".toUpperCase() }
}
function appended(value: number) {
    let text = "="
    text += value
    return text
}
`;

/** Expressions, and their values as text. */
export const DIFFERENCES = [
  ["early", "undefined,1,5,10,-1undefinedtrue"],
  ["[1, 2, 3][3 / 2]", "2"],
  ["changed((list) => { list[3 / 2] = 9 })", "3:1,9,3"],
  ["changed((list) => { list[2.5] += list.get(0.5) })", "3:1,2,4"],
  ['"abc"[9] + "|" + "abc"[1.5]', "|b"],
  ["0.1 + 0.2", "0.3"],
  ["1 / 3", "0.33333333333333"],
  ["convertToText(-200 / 3)", "-66.6666666666667"],
  ["`${2 / 300}`", "0.0066666666666667"],
  ["appended(0.1 * 3) + (1.1 * 3).toString() + [0.7 + 0.1].join()", "=0.33.30.8"],
  ["changed((list) => list.insertAt(7, 9))", "8:1,2,3,,,,,9"],
  ["changed((list) => list.insertAt(-1, 9))", "3:1,2,3"],
  ['[parseFloat(""), parseFloat("x"), parseFloat("2.5 m")].join()', "0,NaN,2.5"],
  ["[1, 2, 3]", "[Object]"],
  ["`${new Pet()} ` + new Pet()", "REX REX"],
  ['"abab".replace("b", "$&") + "abab".replaceAll("a", "$$")', "a$&ab$$b$$b"],
];
