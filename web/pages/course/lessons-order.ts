// The second half of the course: choosing between regions.
import type { Lesson } from "./lesson";

const temperature: Lesson = {
  id: "temperature",
  title: "Temperature and the thermograph",
  summary: "One picture that says when to play in a region.",
  body: [
    "Whether a move is worth playing depends on what else there is. The gain of the largest move elsewhere is the *temperature*. It is high in the opening and falls to nothing at the end. Think of it as the price of a move: by playing here you give up that much somewhere else.",
    "A *thermograph* shows what a region is worth at every price. Temperature runs upwards and Black's scores to the left. The left *wall* is the result if Black starts, after paying for the moves, and the right wall is the result if White does.",
    {
      input: "{7 | -3}",
      shows: "thermograph",
      caption: (n) =>
        `At temperature 0 the walls stand at ${n.blackFirst} and ${n.whiteFirst}. They meet at temperature ${n.moveValue}, the move value. Above that neither side wants to play, and one line, the mast, stands at the count.`,
    },
    "A slanting wall means that the starter pays for one move more than the opponent: gote. An upright wall means that they pay for the same number: sente.",
    {
      input: "{{14 | 3} | 0}",
      shows: "thermograph",
      caption: (n) =>
        `Black's wall is upright. White answers below temperature ${n.blackAnsweredBelow}, but cannot afford the reverse sente until it has fallen to ${n.moveValue}. In between, only Black wants to play here.`,
      experiment: "Slide the temperature down from the top, and see what each side should do.",
    },
    "That stretch is why a sente is yours to keep. You need not rush it, and it may serve as a ko threat meanwhile; just play it before the temperature drops to its move value.",
  ],
  practice: { level: "long", task: "biggest", form: "tree" },
};

const order: Lesson = {
  id: "order",
  title: "When the biggest is not best",
  summary: "Move values are a guide; near the end you have to read.",
  body: [
    "Move values assume a board with plenty of moves of every size, so that whatever you leave, you get something nearly as good. With only a few regions left that is no longer so, and it matters who gets which.",
    "Two gotes of about the same size are *miai*: if one player takes one, the other takes the other, and the pair is as good as settled. The real question is then who gets the move after them.",
    {
      input: "{2 | {0 | -20}} + {3 | -3} + {2½ | -2½}",
      toPlay: "black",
      shows: "moves",
      caption: (n) =>
        `The first region is the smallest, with a move value of ${n.moveValue}. But if Black takes a gote, White plays that sente and still gets the other gote. The reverse sente ends best, at ${n.bestScore}.`,
      experiment: "Delete the last region. With no miai, the biggest move is right again.",
    },
    "So use move values to find the two or three candidates. Look for pairs that cancel, and for a sharp drop in size after some move. Then play each candidate out in your head, and compare the final scores.",
  ],
  practice: { level: "order", task: "best", form: "tree" },
};

const lastPoint: Lesson = {
  id: "last-point",
  title: "The last point",
  summary: "Equal moves that are not equally good.",
  body: [
    "At the very end, many moves gain exactly one point. The players take them in turn, so they cancel in pairs, and all that is left to fight for is who takes the last. In a close game that point is the result.",
    "Moves of equal value still differ in what they leave behind. A plain one-point gote leaves nothing. A push into a corridor that ends at a stone to be rescued leaves another one-point move, whereas the block ends the matter. Choosing between them changes how many moves remain, and with that who gets the last.",
    {
      input: "{3 | {2 | 0}} + {2 | 0}",
      toPlay: "white",
      shows: "moves",
      caption: (n) =>
        `Both moves gain ${n.moveValue}. By pushing into the first region White leaves two equal gotes, gets the last of them, and ends at ${n.bestScore}. The other move loses ${n.worstLoss}.`,
      experiment: "Add “+ {2 | 0}”. Does the choice still matter?",
    },
    "A good order of business: set aside pairs of equal gotes, play your sente moves, and push into the opponent's corridors before you block your own. Try to leave an even number of plain gotes. Then check by reading, because one point is all there is.",
  ],
  practice: { level: "last-point", task: "play", form: "board" },
};

export const ORDER_LESSONS = [temperature, order, lastPoint];
