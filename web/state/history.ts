import { signal } from "@preact/signals";
import type { PageDocument } from "../storage/document-format";
import { documents } from "./documents";

const MOST_UNDOS = 200;

type IsStep = (from: PageDocument, to: PageDocument) => boolean;

/**
 * Undo and redo for the page of `example`. It watches the document itself, so it also catches the
 * examples, files and links that replace it. A change that is no step joins the one before.
 */
export function historyOf(example: PageDocument, isStep: IsStep) {
  const current = documents[example.page];
  const past = signal<PageDocument[]>([]);
  const future = signal<PageDocument[]>([]);
  let present = current.peek() ?? example;

  current.subscribe((document) => {
    if (!document || document === present) return;
    if (isStep(present, document)) {
      past.value = [...past.peek(), present].slice(-MOST_UNDOS);
      future.value = [];
    }
    present = document;
  });

  function travel(from: typeof past, to: typeof past): void {
    const target = from.peek().at(-1);
    if (!target) return;
    from.value = from.peek().slice(0, -1);
    to.value = [...to.peek(), present];
    present = target;
    current.value = target;
  }

  return {
    canUndo: (): boolean => past.value.length > 0,
    canRedo: (): boolean => future.value.length > 0,
    undo: (): void => travel(past, future),
    redo: (): void => travel(future, past),

    /** Ctrl+Z and its kin, except in dialogs and small fields, which have a history of their own. */
    followKey(event: KeyboardEvent): void {
      const { ctrlKey, metaKey, altKey, shiftKey, target } = event;
      const key = event.key.toLowerCase();
      if (!(ctrlKey || metaKey) || altKey || (key !== "z" && key !== "y")) return;
      if (target instanceof Element && target.closest("input[type=text], dialog")) return;
      event.preventDefault();
      if (key === "y" || shiftKey) travel(future, past);
      else travel(past, future);
    },
  };
}
