import { computed } from "@preact/signals";
import { changeRecord, recordsUnder, whenSettled } from "./database";
import { isSameDocument, type PageDocument, readDocument } from "./document-format";
import { isObject } from "./json";

const PREFIX = "v1/position/";
const MOST_REPLACED = 20;

export interface Entry {
  name: string;
  /** In ISO 8601, so that it sorts as text. */
  savedAt: string;
  document: PageDocument;
  /** Kept by the app, when something else took its place on the page. */
  replaced?: true;
}

export interface StoredEntry extends Entry {
  id: string;
}

export function readEntry(value: unknown): Entry | undefined {
  if (!isObject(value)) return;
  const { name, savedAt, replaced } = value;
  const document = readDocument(value.document);
  if (!document || typeof name !== "string" || typeof savedAt !== "string") return;
  if (Number.isNaN(Date.parse(savedAt))) return;
  return { name, savedAt, document, ...(replaced === true && { replaced }) };
}

/** Newest first. */
export const library = computed<StoredEntry[]>(() =>
  recordsUnder(PREFIX)
    .flatMap(([id, value]) => {
      const entry = readEntry(value);
      return entry ? [{ ...entry, id }] : [];
    })
    .sort((a, b) => b.savedAt.localeCompare(a.savedAt)),
);

/** Resolves to whether the entry reached storage. */
export function addEntry(entry: Entry): Promise<boolean> {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return changeRecord(PREFIX + id, () => entry);
}

export function removeEntry(id: string): Promise<boolean> {
  return changeRecord(PREFIX + id, () => undefined);
}

/** Naming a replaced position keeps it for good. */
export function renameEntry(
  { id, savedAt, document }: StoredEntry,
  name: string,
): Promise<boolean> {
  return changeRecord(PREFIX + id, (): Entry => ({ name, savedAt, document }));
}

export function suggestedName({ name, input, page }: PageDocument): string {
  if (name) return name;
  if (page === "board") return "Board position";
  return input.trimStart().split("\n", 1)[0]?.replace(/^#\s*/, "").slice(0, 60) || "Position";
}

export function saveDocument(document: PageDocument, name: string): Promise<boolean> {
  return addEntry({ name, savedAt: new Date().toISOString(), document });
}

/** Keeps a document that is leaving the page, unless the library has it already. */
export async function keepReplaced(document: PageDocument): Promise<void> {
  await whenSettled();
  const entries = library.peek();
  if (!document.input.trim()) return;
  if (entries.some((entry) => isSameDocument(entry.document, document))) return;
  const savedAt = new Date().toISOString();
  await addEntry({ name: suggestedName(document), savedAt, document, replaced: true });
  const oldest = entries.filter((entry) => entry.replaced).slice(MOST_REPLACED - 1);
  for (const { id } of oldest) await removeEntry(id);
}
