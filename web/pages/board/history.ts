import { signal } from "@preact/signals";
import { documents, type PageDocument } from "../../app/documents";

const MOST_UNDOS = 200;

/** Null stands for the example that the page opens on. */
type Stack = (PageDocument | null)[];

export const past = signal<Stack>([]);
export const future = signal<Stack>([]);

/** Call this before a change that Undo should take back. Stepping through a game is not one. */
export function rememberForUndo(): void {
  past.value = [...past.peek().slice(1 - MOST_UNDOS), documents.board.peek()];
  future.value = [];
}

function travel(from: typeof past, to: typeof past): void {
  const target = from.peek().at(-1);
  if (target === undefined) return;
  to.value = [...to.peek(), documents.board.peek()];
  from.value = from.peek().slice(0, -1);
  documents.board.value = target;
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);
