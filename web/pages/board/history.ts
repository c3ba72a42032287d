import { signal } from "@preact/signals";
import { documents } from "../../state/documents";
import { isSameDocument, type PageDocument } from "../../storage/document-format";
import { FIRST_EXAMPLE } from "./examples";

const MOST_UNDOS = 200;

export const past = signal<PageDocument[]>([]);
export const future = signal<PageDocument[]>([]);

let present = documents.board.peek() ?? FIRST_EXAMPLE;

/** Stepping through a game is not a change for Undo to take back. */
function withoutPlace(document: PageDocument): PageDocument {
  const options = { ...document.options, move: undefined, path: undefined, toPlay: undefined };
  return { ...document, options };
}

documents.board.subscribe((document) => {
  const next = document ?? FIRST_EXAMPLE;
  if (!isSameDocument(withoutPlace(present), withoutPlace(next))) {
    past.value = [...past.peek().slice(1 - MOST_UNDOS), present];
    future.value = [];
  }
  present = next;
});

function travel(from: typeof past, to: typeof past): void {
  const target = from.peek().at(-1);
  if (!target) return;
  to.value = [...to.peek(), present];
  from.value = from.peek().slice(0, -1);
  present = target;
  documents.board.value = target;
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);
