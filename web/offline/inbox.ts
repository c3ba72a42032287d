// Where the service worker leaves a shared file for the page that it then opens.
import { createStore, del, get, set } from "idb-keyval";

/** The address, within the site, that other apps post to. */
export const SHARE_TARGET = "receive";

const store = createStore("yose-inbox", "files");

export function leaveInInbox(file: File): Promise<void> {
  return set("file", file, store);
}

async function waitingFile(): Promise<File | undefined> {
  try {
    return await get("file", store);
  } catch {
    // Where storage is blocked, nothing can have been left.
  }
}

/** The file stays until `open` has dealt with it. */
export async function emptyInbox(open: (file: File) => Promise<void>): Promise<void> {
  const file = await waitingFile();
  if (!file) return;
  await open(file);
  await del("file", store);
}
