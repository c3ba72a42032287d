// Boundaries that come up in games, drawn side by side. Black's wall is on the left and White's on
// the right; `-` and `|` are edges of the board. A digit under a column lets it repeat up to that
// many times. A shape need only come out at its level in some of its sizes.
import type { RegionKind } from "./trees";

export const SHAPES: Record<RegionKind, string> = {
  gote: `
    |XXXO   XXXO   XXXXO   XXXOO   XXXXOO   XXXXOOO
    |O.OO   XO.O   X.O.O   XO.XO   X.O.XO   X.O.X.O
    +----   ----   -----   XXOOO   XXXOOO   XXXOOOO
     3       4       3      3 3      2 3      2 2

    XXXO   |XXXXO   XXXXO   XXXXXO   XXXXO   XXXXO
    XO.O   |OOXXO   XXO.O   XOOOXO   XXO.O   X.XXO
    XXXO   |.O.OO   XOOXO   X....O   X.OXO   XXO.O
     4     +-----   XXXXO   ------   -----   -----
             2        2                2      22
  `,
  "follow-up": `
    |XXXXO   XXXXO   XXXXXO   XXXXXO   XXXXXOO   XXXXXOO   XXXXXOOOO   XXXXXO   XXXXXO
    |O.O.O   X...O   XO.O.O   X..O.O   XO.O.XO   X..O.XO   XO.O.X.XO   XO.O.O   X.XO.O
    +-----   -----   ------   ------   XXXXOOO   XXXXOOO   XXXXOOOOO   XXXXXO   X..OXO
     2 2              2 3        3      2 3 2       2 2       2 2       2 3     ------

    XXXXO   XXXXXO   XXXXOO   XXXXO   XXXXXXO   XXXOOO   XXXXOOO   XXXOOO
    X.XXO   XXOXXO   XXXO.O   XXO.O   XOOO.OO   X..XOO   XX.O.OO   X.XOOO
    X.O.O   XO.O.O   XO.XXO   X...O   XXXX..O   X....O   X..XO.O   X..O.O
    -----   ------   ------   -----   -------   ------   -------   ------
      2
  `,
  sente: `
    |XXXXO   XXXXXO   XXXXXXO   XXXXXO   XXXXXXXXO   XXXXO   XXXXO
    |OO..O   XOO..O   XOO.O.O   XOO..O   XOOOO.O.O   X..XO   XO.XO
    +-----   ------   XXXXXXO   XXXXXO   ---------   X...O   X...O
      3        3        4         3         3        -----   -----

    XXXXOOO   XXXXXOO   XXXXXXXXO   XXXXOOOO   XXXXXXXO   XXXXXXXO
    X..XOOO   XOOOXOO   XOOOXXOXO   XXXOOXOO   XOOOXXXO   XOOOOXXO
    X...O.O   X.....O   XXXOO.O.O   X.X..X.O   XOO.OO.O   XOOO.O.O
    -------   -------   ---------   --------   XXXXXXXO   XXXXXOXO
                2        2                      22        XXXXXXXO
                                                           2
  `,
  long: `
    XXXXOOOO   XXXXOOOO   |XXXOOOO   XXXXOOOO   XXXOOOO   XXXXOOOO   XXXXOOOO   XXXOOOO
    X......O   XO.....O   |..XO..O   X..XO..O   X.XO..O   X..XO.XO   X..X.O.O   X..X.OO
    --------   --------   |......O   X......O   X.....O   X......O   X......O   X.....O
     2    2     2   2     +-------   --------   -------   --------   --------   -------

    XXXOOOOO   XXXOOOOO   XXXXOOO   XXOOO   XXXOOOO   XXXXOO   XXXXXOOOO
    X.XOXXXO   X.XOOXOO   X.XO.XO   XO.XO   XX.O..O   X.XOOO   XOOOXXO.O
    X......O   X......O   X...O.O   X.O.O   X..XO.O   X....O   X.......O
    --------   --------   -------   -----   -------   ------   ---------
  `,
  ko: `
    |XOO   XXOO   XXOO   XXXXOO   XXOOO   XXXOOO
    |O.O   XO.O   XO.O   X..XOO   XO.OO   XX.XOO
    +---   ----   XXOO   X.XO.O   XXO.O   X.XO.O
                         ------   -----   ------

    XXXOOOO   XXXXXO   XXXXXXO   XXXXXO   XXXXOOO   XXXXXO
    XX.XOOO   X.OOXO   X.OOOXO   X.OOXO   X.OXOOO   X.OXXO
    X.XOO.O   XXOXXO   XXXXOXO   XXXOXO   XXO.OOO   XXOOXO
    -------   XO.OOO   XXXO.OO   XXO.OO   XO.OOOO   XO.OOO
              ------   -------   XXXOOO   -------   ------
                 2       3
  `,
  "last-point": `
    XXXO   XXXO   XXXXO   XXXXO   XXXXXO   XXXXXO   XXXXO
    XO.O   XO.O   XO..O   XO..O   XOO..O   XOO..O   X...O
    ----   XXXO   -----   XXXXO   ------   XXXXXO   XXXXO
                     3       3      3 2      3 2      2
  `,
};
