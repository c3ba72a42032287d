export interface Term {
  name: string;
  meaning: string;
  /** A position in tree notation that shows it. */
  example?: string;
}

export const chapters: Record<string, Term[]> = {
  "Measuring a position": [
    {
      name: "Region",
      meaning:
        "A part of the board whose play does not touch the rest. The whole endgame is the sum of its regions, and each move is made in just one of them.",
      example: "{4 | 0} + {2 | -1}",
    },
    {
      name: "Zone",
      meaning:
        "The points of a board that you mark as being in question. Only they are searched, as in a book's problem.",
    },
    {
      name: "Count",
      meaning:
        "What a region is worth on average before anyone has played in it. If Black can make 4 points and White can make it 0, the count is Black 2.",
      example: "{4 | 0}",
    },
    {
      name: "Move value",
      meaning:
        "What one move in a region gains, also called its miai value. It is the number to compare between regions, whatever their types.",
    },
    {
      name: "Deiri value",
      meaning:
        "The size that most books give: the gap between the two outcomes. It is twice the move value for a gote, the same for a sente, and three times for a simple ko.",
    },
    {
      name: "Gain",
      meaning: "How far one move shifts the count in favour of the player who makes it.",
    },
    {
      name: "Stops",
      meaning:
        "The two local scores that best play reaches when nothing else is left on the board: one if Black starts, one if White does.",
    },
    {
      name: "Follow-up",
      meaning: "The play that is left in a region after a move there. A large one is a threat.",
      example: "{{6 | 4} | 0}",
    },
  ],
  "Types of endgame": [
    {
      name: "Gote",
      meaning: "Whoever plays here first gives up the turn: the opponent has no need to answer.",
      example: "{3 | -2}",
    },
    {
      name: "Sente",
      meaning:
        "One player's move threatens more than it gains, so the opponent answers. The exchange leaves the count as it was, and that player keeps the turn.",
      example: "{{12 | 2} | 0}",
    },
    {
      name: "Reverse sente",
      meaning: "A move that takes away the opponent's sente. It gains the whole move value.",
    },
    {
      name: "Ambiguous",
      meaning:
        "On the border between gote and sente: the follow-up is worth just as much as the move, and both ways of counting agree.",
      example: "{{6 | 2} | 0}",
    },
    {
      name: "Double sente",
      meaning:
        "No region is this by itself. Both players' moves can need an answer, but only while the rest of the board is small enough, so Yose gives those two temperatures.",
      example: "{{10 | 2} | {0 | -8}}",
    },
    {
      name: "Ko",
      meaning:
        "A capture that could be undone at once, but for the rule against it. The two outcomes of a simple ko lie three moves apart, which is why the half-point ko gains ⅓ a move.",
      example: "K = {L | 0}; L = {1 | K}",
    },
    {
      name: "Komaster",
      meaning:
        "The player who has enough threats to win every ko fight. Unless you name one, Yose assumes that nobody has any threats.",
    },
  ],
  "Choosing a move": [
    {
      name: "Temperature",
      meaning: "What a move gains elsewhere on the board. It falls as the game nears its end.",
    },
    {
      name: "Environment",
      meaning:
        "The rest of the board, described by a list of simple gotes or by its temperature alone.",
    },
    {
      name: "Loss",
      meaning:
        "How much worse the final score is after a move than after the best one, with perfect play from then on. The biggest move can have a loss.",
      example: "{2 || 0 | -20} + ±3 + ±2½",
    },
    {
      name: "Miai",
      meaning:
        "Two places of the same size. If one player takes one, the other takes the other, so together they are as good as settled.",
      example: "{4 | 0} + {4 | 0}",
    },
    {
      name: "Proved, estimated",
      meaning:
        "An answer is proved when every line that could matter was checked. It is estimated when time ran out or something had to be guessed.",
    },
    {
      name: "Last point",
      meaning:
        "Tedomari: the last move that gains anything. Late in a close game, the order of equal moves decides who gets it.",
    },
  ],
  Theory: [
    {
      name: "Thermograph",
      meaning:
        "A picture of a region at every temperature. Scores run across, with Black's to the left, and temperature runs up.",
      example: "{{8 | {{7 | {1 | -3}} | -1}} | -3}",
    },
    {
      name: "Wall, scaffold, mast",
      meaning:
        "Tax every move by the temperature. A player's scaffold is the result if they must start, and their wall the result if they may. The two walls join at the move value, and the mast rises from there at the count.",
    },
    {
      name: "Canonical form",
      meaning:
        "The smallest tree that plays the same in every sum. It drops dominated options, which another option always matches, and bypasses reversible ones, which the opponent can answer at once at no cost.",
      example: "{{10 | {3 | 0}} | 0, 2}",
    },
    {
      name: "Difference game",
      meaning:
        "One position beside another with its colours swapped. Who wins it tells which is better for Black. If whoever starts wins, the two are confused: which is better depends on the rest of the board.",
    },
    {
      name: "Cooling, chilling",
      meaning:
        "Cooling taxes every move by a fixed amount, and chilling is cooling by 1. It turns one-point moves into infinitesimals.",
    },
    {
      name: "Infinitesimal",
      meaning:
        "A position worth less than any fraction of a point, such as star (∗), up (↑) or a tiny. It matters only for who moves last.",
      example: "↑ + *",
    },
    {
      name: "Atomic weight",
      meaning:
        "Roughly how many ups an infinitesimal is worth. With 2 or more, Black gets the last move whoever starts.",
    },
  ],
};
