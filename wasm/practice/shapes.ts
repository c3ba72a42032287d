// Boundaries that come up in games, drawn side by side. Black's wall is on the left and White's on
// the right; `-` and `|` are edges of the board. A digit under a column lets it repeat up to that
// many times. A shape need only come out at its level in some of its sizes.
import type { RegionKind } from "./trees";

export const SHAPES: Record<RegionKind, string> = {
  gote: `
    XXXO   XXXXO   XXXXOOO   XXXXOO   XXXXOO   XXXXO
    XO.O   X.O.O   XO..X.O   XXXO.O   X.XO.O   XXO.O
    ----   -----   -------   XO.XXO   XXXOOO   XOOXO
     4       3               ------            XXXXO
                                                 2

    XXXOO   XXXXOO   XXXOOO   XXXXOOO   XXXO   |XXXO   |OOXO
    XO.XO   X.O.XO   XO.X.O   X.O.X.O   XO.O   |O.OO   |O..O
    XXOOO   XXXOOO   XXOOOO   XXXOOOO   XXXO   +----   +----
     3 3      2 3     3 2       2 2      4      3
  `,
  "follow-up": `
    XXXO   XXXXO   XXXXXO   XXXXXO   XXXXXOO   XXXXXOO   XXXXXOOOO
    X..O   XO..O   XO.O.O   X..O.O   XO.O.XO   X..O.XO   XO.O.X.XO
    ----   -----   ------   ------   XXXXOOO   XXXXOOO   XXXXOOOOO
      2     2       2 3        3      2 3 2       2 2       2 2

    XXXXXO   XXXXXO   XXXXO   |XXXXO   XXXXXO
    XO.O.O   X.XO.O   X.XXO   |O.O.O   XXOXXO
    XXXXXO   X..OXO   X.O.O   +-----   XO.O.O
     2 3     ------   -----    2 2     ------
  `,
  sente: `
    XXXXXO   XXXXXXO   XXXXXO   XXXXXXO   XXXXXO   XXXXXXXO   |XXXXO
    XOO..O   XOOO.OO   XOO..O   XOO.O.O   XOOXXO   XOOO.O.O   |OO..O
    ------   XXXX..O   XXXXXO   XXXXXXO   XO...O   --------   +-----
      3      -------     3        4       ------      3         3

    XXXXOOO   XXXXOOOO   XXXXXOOO   XXXXOOO
    XXXO.OO   XXXXO.OO   XXXXO.OO   XXX.O.O
    X....OO   X......O   X.....OO   X.....O
    -------   --------   --------   -------
  `,
  long: `
    XXXXOOOO   XXXOOO   XXXXOOOO   XXXXOOO   XXXXOOO   XXXXXOOO
    X......O   X....O   XO.....O   X.XXO.O   X..XOOO   XX.XXOOO
    --------   ------   --------   X.....O   X.....O   X......O
     2    2              2   2     -------   -------   --------

    |XXXOOO   |XXOOOO   XXXXXOOOO
    |.....O   |.....O   X.XXXOO.O
    +------   +------   X.......O
       2         2      ---------
  `,
  ko: `
    XXOO   XXXOO   XXXXOO   XXXOOO   XXXXO   XXXXXO   |XOO   XXXXOO   XXXXXOO
    XO.O   XXXOO   X.XO.O   XO.O.O   XO.OO   X.OOXO   |O.O   XOOXOO   X.OOXOO
    ----   X.X.O   ------   ------   XXOOO   XXOXXO   +---   X.XO.O   XXXO.OO
           -----                             XO.OOO          ------   -------
                                             ------

    XXXXXO   XXXXXXO   XXXXOOO
    X.OOXO   X.OOOXO   X.OXOOO
    XXXOXO   XXXXOXO   XXO.OOO
    XXO.OO   XXXO.OO   XO.OOOO
    XXXOOO   -------   -------
      3        3
  `,
  "last-point": `
    XXXO   XXXO   XXXXO   XXXXO   XXXXXO   XXXXXO   XXXXO
    XO.O   XO.O   XO..O   XO..O   XOO..O   XOO..O   X...O
    ----   XXXO   -----   XXXXO   ------   XXXXXO   XXXXO
                     3       3      3        3        2
  `,
};
