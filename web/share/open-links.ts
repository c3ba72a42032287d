import { openDocument } from "../state/documents";
import { hrefTo } from "../state/router";
import { announceFailure, dismiss } from "../storage/messages";
import { readLink } from "./link";

async function openLink(): Promise<void> {
  try {
    const document = await readLink(location.hash);
    if (!document) return;
    // The address drops the link, or a reload would undo what the user then changes.
    location.replace(hrefTo(document.page));
    openDocument(document);
    dismiss("link");
  } catch (error) {
    announceFailure("link", error);
  }
}

/** Opens the share link in the address, now and whenever one is pasted there. */
export function openLinks(): Promise<void> {
  addEventListener("hashchange", openLink);
  return openLink();
}
