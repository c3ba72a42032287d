import type { DocumentOptions, PageDocument } from "../../storage/document-format";

export interface Example {
  title: string;
  document: PageDocument;
}

function example(title: string, lines: string[], options: DocumentOptions = {}): Example {
  return { title, document: { version: 1, page: "trees", input: lines.join("\n"), options } };
}

export const blank = example("New", ["{1 | -1}"]).document;

export const firstExample = example("The smallest move first", [
  "# Is the biggest move best?",
  "{2|{0|-20}} + {3|-3} + {2½|-2½}",
]);

export const examples: Record<string, Example[]> = {
  "One region": [
    example("A simple gote", ["# Black gets 4, or White gets 1.", "{4 | -1}"]),
    example("Gote with a follow-up", [
      "# After Black's move, 2 more points are open.",
      "{{7 | 5} | 0}",
    ]),
    example("Sente", ["# Black's move threatens 10 more points.", "{{13 | 3} | 0}"]),
    example("Double sente?", [
      "# Both threaten more. When is each answered?",
      "{{12 | 2} | {-1 | -9}}",
    ]),
    example("Gote or sente option", ["# Black has two ways to play.", "{6, {16 | 4} | 0}"]),
    example("A long sequence", [
      "# The last two moves are too small to play yet.",
      "{14 | {9 | 0} + {1 | 0} + {1 | 0}}",
    ]),
    example("A wall with two bends", ["{{8 | {{7 | {1 | -3}} | -1}} | -3}"]),
  ],
  Ko: [
    example("The half-point ko", [
      "# Black takes (K to L), and White may take back.",
      "K = {L | 0}",
      "L = {1 | K}",
    ]),
    example("A two-stage ko", ["K = {L | 0}", "L = {M | K}", "M = {12 | L}"]),
    example(
      "An approach ko",
      [
        "# Black needs an approach move. Try each komaster.",
        "K = {L | 0}",
        "L = {M | K}",
        "M = {30 | N}",
        "N = {M | 0}",
      ],
      { komaster: "black" },
    ),
    example("A ko and a threat", ["K + {{20 | 0} | 0} + ±1", "K = {L | -3}", "L = {6 | K}"]),
  ],
  "Move order": [
    firstExample,
    example("Simple gotes", ["# Here the largest is always right.", "±5 + ±3½ + ±3 + ±1"]),
    example(
      "Here or elsewhere?",
      ["# Other gotes are listed under Environment.", "{{19 | 2} | {-9 | -12}}"],
      { gotes: "9, 8, 2" },
    ),
    example("Eight tangled regions", [
      "{{14 | 5} | {1 | -4}} + {7 || 2 | -9}",
      "{{9 | {6 | 1}} | -2} + {4, {15 | 2} | -3}",
      "{{11 | 3} | -1} + {3 | {-2 | {-5 | -16}}}",
      "{{8 | 6} | {0 | -7}} + ±2½",
    ]),
  ],
  Theory: [
    example("Options that do not matter", [
      "# See the Simplest form tab.",
      "{{10 | {3 | 0}} | 0, 2}",
    ]),
    example("The last point", [
      "# Simplify the whole sum to see who gets it.",
      "{2 | 0} + {1 | {0 | -6}} + {{4 | 1} | 0}",
    ]),
    example("Infinitesimals", ["↑ + ↑ + * + miny(2)"]),
  ],
};
