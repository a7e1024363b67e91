// The shapes are those of MakeCode, which has them from MicroPython (both MIT licence).

/** The built-in icons, five rows each, in the order of `IconNames`. */
export const ICONS: Readonly<Record<string, string>> = {
  Heart: ".#.#. ##### ##### .###. ..#..",
  SmallHeart: "..... .#.#. .###. ..#.. .....",
  Yes: "..... ....# ...#. #.#.. .#...",
  No: "#...# .#.#. ..#.. .#.#. #...#",
  Happy: "..... .#.#. ..... #...# .###.",
  Sad: "..... .#.#. ..... .###. #...#",
  Confused: "..... .#.#. ..... .#.#. #.#.#",
  Angry: "#...# .#.#. ..... ##### #.#.#",
  Asleep: "..... ##.## ..... .###. .....",
  Surprised: ".#.#. ..... ..#.. .#.#. ..#..",
  Silly: "#...# ..... ##### ...## ...##",
  Fabulous: "##### ##.## ..... .#.#. .###.",
  Meh: "##.## ..... ...#. ..#.. .#...",
  TShirt: "##.## ##### .###. .###. .###.",
  Rollerskate: "...## ...## ##### ##### .#.#.",
  Duck: ".##.. ###.. .#### .###. .....",
  House: "..#.. .###. ##### .###. .#.#.",
  Tortoise: "..... .###. ##### .#.#. .....",
  Butterfly: "##.## ##### ..#.. ##### ##.##",
  StickFigure: "..#.. ##### ..#.. .#.#. #...#",
  Ghost: ".###. #.#.# ##### ##### #.#.#",
  Sword: "..#.. ..#.. ..#.. .###. ..#..",
  Giraffe: "##... .#... .#... .###. .#.#.",
  Skull: ".###. #.#.# ##### .###. .###.",
  Umbrella: ".###. ##### ..#.. #.#.. ###..",
  Snake: "##... ##.## .#.#. .###. .....",
  Rabbit: "#.#.. #.#.. ####. ##.#. ####.",
  Cow: "#...# #...# ##### .###. ..#..",
  QuarterNote: "..#.. ..#.. ..#.. ###.. ###..",
  EigthNote: "..#.. ..##. ..#.# ###.. ###..",
  EighthNote: "..#.. ..##. ..#.# ###.. ###..",
  Pitchfork: "#.#.# #.#.# ##### ..#.. ..#..",
  Target: "..#.. .###. ##.## .###. ..#..",
  Triangle: "..... ..#.. .#.#. ##### .....",
  LeftTriangle: "#.... ##... #.#.. #..#. #####",
  Chessboard: ".#.#. #.#.# .#.#. #.#.# .#.#.",
  Diamond: "..#.. .#.#. #...# .#.#. ..#..",
  SmallDiamond: "..... ..#.. .#.#. ..#.. .....",
  Square: "##### #...# #...# #...# #####",
  SmallSquare: "..... .###. .#.#. .###. .....",
  Scissors: "##..# ##.#. ..#.. ##.#. ##..#",
};

/** The icons that MicroPython draws in its own way. */
export const MICROPYTHON_ICONS: Readonly<Record<string, string>> = {
  Silly: "#...# ..... ##### ..#.# ..###",
  Meh: ".#.#. ..... ...#. ..#.. .#...",
  Ghost: "##### #.#.# ##### ##### #.#.#",
  Umbrella: ".###. ##### ..#.. #.#.. .##..",
};

/** The built-in arrows, in the order of `ArrowNames`. */
export const ARROWS: Readonly<Record<string, string>> = {
  North: "..#.. .###. #.#.# ..#.. ..#..",
  NorthEast: "..### ...## ..#.# .#... #....",
  East: "..#.. ...#. ##### ...#. ..#..",
  SouthEast: "#.... .#... ..#.# ...## ..###",
  South: "..#.. ..#.. #.#.# .###. ..#..",
  SouthWest: "....# ...#. #.#.. ##... ###..",
  West: "..#.. .#... ##### .#... ..#..",
  NorthWest: "###.. ##... #.#.. ...#. ....#",
};
