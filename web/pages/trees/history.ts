import { signal } from "@preact/signals";
import { documents } from "../../state/documents";
import type { PageDocument } from "../../storage/document-format";
import { firstExample } from "./examples";

const MAX_STEPS = 100;
/** Keystrokes that follow each other this closely are undone together. */
const TYPING_PAUSE_MS = 800;

const past = signal<PageDocument[]>([]);
const future = signal<PageDocument[]>([]);
let present = documents.trees.peek() ?? firstExample.document;
let typedAt = Number.NEGATIVE_INFINITY;

// Watching the document itself also catches examples, files and links that replace it.
documents.trees.subscribe((document) => {
  if (!document || document === present) return;
  past.value = [...past.peek(), present].slice(-MAX_STEPS);
  future.value = [];
  present = document;
  typedAt = Number.NEGATIVE_INFINITY;
});

function show(document: PageDocument): void {
  present = document;
  documents.trees.value = document;
}

function travel(from: typeof past, to: typeof past): void {
  const document = from.value.at(-1);
  if (!document) return;
  from.value = from.value.slice(0, -1);
  to.value = [...to.value, present];
  typedAt = Number.NEGATIVE_INFINITY;
  show(document);
}

/** The tree page's one history, of typing and of edits to the drawing alike. */
export const history = {
  canUndo: (): boolean => past.value.length > 0,
  canRedo: (): boolean => future.value.length > 0,
  undo: (): void => travel(past, future),
  redo: (): void => travel(future, past),

  type(input: string): void {
    const document = { ...present, input };
    if (performance.now() - typedAt < TYPING_PAUSE_MS) show(document);
    else documents.trees.value = document;
    typedAt = performance.now();
  },
};

/** Ctrl+Z and its kin, except in the small fields, which have a history of their own. */
export function undoByKey(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  if (event.target instanceof HTMLInputElement && event.target.type === "text") return;
  const key = event.key.toLowerCase();
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) history.redo();
  else history.undo();
}
