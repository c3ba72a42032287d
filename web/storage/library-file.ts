// The file that the library is exported to and imported from.
import { whenSettled } from "./database";
import { isSameDocument } from "./document-format";
import { isObject, parseJson } from "./json";
import { addEntry, type Entry, library, readEntry } from "./library";
import { allProgress, mergeProgress } from "./progress";

const FORMAT = "yose-library";
const VERSION = 1;

export interface Imported {
  added: number;
  /** Positions that the library had already. */
  known: number;
  /** The places in the file, from 1, of positions that could not be read. */
  damaged: number[];
}

export function exportLibrary(): string {
  const positions = library.value.map(({ id: _, ...entry }) => entry);
  const file = { format: FORMAT, version: VERSION, positions, progress: allProgress() };
  return JSON.stringify(file, null, 2);
}

function refusal(reason: string): Error {
  return new Error(`${reason} Nothing was imported, and your library is unchanged.`);
}

function readFile(text: string): { positions: unknown[]; progress: Record<string, unknown> } {
  const file = parseJson(text);
  if (file === undefined && text.includes(FORMAT)) {
    throw refusal("This library file is damaged or cut short.");
  }
  if (!isObject(file) || file.format !== FORMAT) {
    throw refusal("This is not a library file from Yose. Game records open on the Board page.");
  }
  const { version, positions, progress } = file;
  if (typeof version === "number" && version > VERSION) {
    throw refusal("This file comes from a newer version of Yose: update the app to read it.");
  }
  if (version !== VERSION || !Array.isArray(positions) || !isObject(progress)) {
    throw refusal("This library file is damaged.");
  }
  return { positions, progress };
}

function isKnown({ name, document }: Entry): boolean {
  return library.value.some((own) => own.name === name && isSameDocument(own.document, document));
}

/** Only adds: nothing in the library is replaced or removed. Throws if the file is unreadable. */
export async function importLibrary(text: string): Promise<Imported> {
  const { positions, progress } = readFile(text);
  const imported: Imported = { added: 0, known: 0, damaged: [] };
  await whenSettled();
  for (const [index, value] of positions.entries()) {
    const entry = readEntry(value);
    if (!entry) imported.damaged.push(index + 1);
    else if (isKnown(entry)) imported.known++;
    else {
      await addEntry(entry);
      imported.added++;
    }
  }
  await mergeProgress(progress);
  return imported;
}
