// Keeps what each page shows. sessionStorage has this tab's document, for a reload; localStorage has
// the latest from any tab, for the next visit. Both are written at once, as a crash gives no notice.
import { computed, type Signal, signal } from "@preact/signals";
import {
  type DocumentPage,
  isSameDocument,
  type PageDocument,
  readDocument,
} from "../storage/document-format";
import { parseJson } from "../storage/json";
import { keepReplaced } from "../storage/library";
import { announce, dismiss, storageTrouble } from "../storage/messages";
import { download } from "../ui/download";
import { documents } from "./documents";

const unkeptPages = signal<DocumentPage[]>([]);

export const hasUnkeptDocuments = computed(() => unkeptPages.value.length > 0);

/** Even naming a storage throws where it is blocked. */
function read(storage: "sessionStorage" | "localStorage", key: string): string | null {
  try {
    return window[storage].getItem(key);
  } catch {
    return null;
  }
}

function parse(text: string | null): PageDocument | undefined {
  return text === null ? undefined : readDocument(parseJson(text));
}

function reportKept(page: DocumentPage): void {
  unkeptPages.value = unkeptPages.peek().filter((other) => other !== page);
  dismiss(`unkept-${page}`);
}

function reportUnkept({ page, input }: PageDocument, error: unknown): void {
  unkeptPages.value = [...new Set([...unkeptPages.peek(), page])];
  announce({
    topic: `unkept-${page}`,
    tone: "warning",
    text: `${storageTrouble(error)}, so this position lasts only until the tab closes.`,
    action: { label: "Download it", run: () => download("position.txt", input) },
  });
}

function keepOtherTabs(theirs: PageDocument | undefined, ours: PageDocument): void {
  if (!theirs || isSameDocument(theirs, ours)) return;
  keepReplaced(theirs);
  announce({
    topic: "tabs",
    tone: "info",
    text: "You changed this page in another tab too. Each tab keeps its own position, and the other one is also in the Library.",
  });
}

function keep(page: DocumentPage, current: Signal<PageDocument | null>): void {
  const key = `yose.v1.current.${page}`;
  let lastSeen = read("sessionStorage", key) ?? read("localStorage", key);
  current.value = parse(lastSeen) ?? null;
  let isRestoring = true;
  current.subscribe((document) => {
    if (!document) return;
    const text = JSON.stringify(document);
    try {
      sessionStorage.setItem(key, text);
      if (isRestoring) return;
      const latest = localStorage.getItem(key);
      if (latest !== lastSeen) keepOtherTabs(parse(latest), document);
      localStorage.setItem(key, text);
      lastSeen = text;
      reportKept(page);
    } catch (error) {
      if (!isRestoring) reportUnkept(document, error);
    }
  });
  isRestoring = false;
}

/** Restores each page's document, and from then on stores every change to it. */
export function keepDocuments(): void {
  for (const [page, current] of Object.entries(documents)) keep(page as DocumentPage, current);
}
