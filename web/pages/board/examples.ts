import type { PageDocument } from "../../app/documents";

function example(name: string, input: string, options: PageDocument["options"] = {}): PageDocument {
  return { version: 1, page: "board", name, input, options };
}

export const FIRST_EXAMPLE = example(
  "A 9×9 endgame",
  `$$B
$$ +-------------------+
$$ | . . . . . . . . . |
$$ | . . X X O O . . . |
$$ | . X . X X O . O . |
$$ | . . X X O O . . . |
$$ | . X X O O . O . . |
$$ | . X O O X O O O . |
$$ | . X X O X X X O . |
$$ | . . X X . . X X O |
$$ | . . . . . . . . . |
$$ +-------------------+`,
);

export const EXAMPLES = [FIRST_EXAMPLE];
