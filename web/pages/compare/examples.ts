import type { PageDocument } from "../../storage/document-format";

function comparing(input: string, against: string): PageDocument {
  return { version: 1, page: "compare", input, options: { against } };
}

export const firstExample = comparing("{{6 | 2} | 0}", "{3 | 0}");

export const examples: Record<string, PageDocument> = {
  "A follow-up or a sure thing": firstExample,
  "Three gotes or one": comparing("±1 + ±2 + ±4", "±3"),
  Miai: comparing("{4 | 0} + {4 | 0}", "4"),
  "Up and zero": comparing("↑", "0"),
  "Up and star": comparing("↑", "*"),
};
