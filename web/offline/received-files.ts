// Files that the platform hands to the installed app: opened with it, or shared to it.
import { openFile } from "../state/open-file";
import { emptyInbox } from "./inbox";

declare global {
  interface Window {
    launchQueue?: {
      setConsumer(consume: (launch: { files: FileSystemFileHandle[] }) => void): void;
    };
  }
}

export function openReceivedFiles(): void {
  emptyInbox(openFile);
  window.launchQueue?.setConsumer(async ({ files: [handle] }) => {
    if (handle) await openFile(await handle.getFile());
  });
}
