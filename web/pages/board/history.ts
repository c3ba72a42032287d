import { historyOf } from "../../state/history";
import { isSameDocument, type PageDocument } from "../../storage/document-format";
import { FIRST_EXAMPLE } from "./examples";

function withoutPlace(document: PageDocument): PageDocument {
  const options = { ...document.options, move: undefined, path: undefined, toPlay: undefined };
  return { ...document, options };
}

/** Stepping through a game is not a change for Undo to take back. */
export const history = historyOf(
  FIRST_EXAMPLE,
  (from, to) => !isSameDocument(withoutPlace(from), withoutPlace(to)),
);
