import type { Style } from "../../../terminal/style";
import { paint, type Span } from "../../../terminal/text";

/** The rows of every portrait. */
export const PORTRAIT_HEIGHT = 7;

// A tag for pictures: backslashes stay as they are, and the first line break is not a row.
function art(style: Style): (text: TemplateStringsArray) => Span[] {
  return ({ raw }) =>
    raw
      .join("")
      .split("\n")
      .slice(1)
      .map((row) => paint(style, row));
}

/** The hero. */
export const HERO_PORTRAIT = art("cyan")`
      _A_     /
     |-.-|   /
  ___ \_/  _/_
 | + |/ \__/
 \___/| |
     /_^_\
    _|   |_`;

/** The enemy of each tier, from the first. */
export const ENEMY_PORTRAITS = [
  art("yellow")`


    ()_()
    (o o)--"""-.
   =\ . /=      \    _
     "w"\  __(  /\__/
        m m  m m`,
  art("magenta")`

   __     ^ ^     __
 /'  '-._(o o)_.-'  '\
/  .  .  ( w )  .  .  \
\/\/\/\/\/\_/\/\/\/\/\/
          " "
`,
  art("green")`
          o
       .-"""-.   .
     .'       '.
    /  (O) (o)  \
   |    .___.    |
  .'   '     '  . '.
 (__.-.___.--.__.-._)`,
  art("green")`
  __   .---.   __
  \ '-/ \ / \-' /
   '-|  o o  |-'
  |   \ vVVv/
  |   /'---'\
 -+--/|_____|\
  '   _/   \_`,
  art("magenta")`
          |
    __  .-+-.  __
  /'__\/  X  \/__'\
  /'__ \     / __'\
 | /  '(oOOOo)'  \ |
 ' |  / \v v/ \  | '
   '  '       '  '`,
  art("plain")`
       .---.
      | O O |   |
       \ ^ /    |
       |HHH|   -+-
     .--=|=--.__|
    '  (=|=)
       _/ \_`,
  art("cyan")`
       .-""-.
      / _  _ \
  .-.| (o)(o) |.-.
  \  '   __   '  /
   '.   (__)   .'
     \         \
      '^'^'^'^'-'`,
  art("yellow")`
     |\     /|
     | \^^^/ |
    <  >   <  >
 \|/ \  \_/  / \|/
  \\__\ VvV /__//
   '-. '---' .-'
     /_/"""\_\ `,
  art("green")`
  .-.    .,,,.
 (   )  ( o O )
  \ /  (  (_)  )
  | |.--\ ^-^ /--.
  (__     '-'   \ \
     \   (   )  /(_)
      (__)---(__)`,
  art("yellow")`
        .----.
    ____| == |____
   |  _/'----'\_  |
   |_| |  <>  | |_|
   |_| |______| |_|
   [_] |__||__| [_]
      [___][___]`,
  art("magenta")`
  \|/   |VVV|
 -(*)- /(o o)\
   |  | \=+=/ |
   |\_/'-._.-'\
   |_    |    |\
   | /   |    \_)
   |/_/\_|_/\__\ `,
  art("red")`
            /\  /\    /\      /|
          _/ /_/ /   /  \_  _/ |
 ) ) )  _/ @    <   / /\  \/ /\|
( ( ( <:__     _ \_/ /  \ _ /
 ) ) )  VVv\  / \       '/ \__/\
        ^^^/_/   \  ___   ___  >
                 /_/   \_\   \/`,
];
