// Files that the platform hands to the installed app: opened with it, or shared to it.
import { emptyInbox } from "./inbox";

declare global {
  interface Window {
    launchQueue?: {
      setConsumer(consume: (launch: { files: FileSystemFileHandle[] }) => void): void;
    };
  }
}

async function open(file: File): Promise<void> {
  const { openFile } = await import("../state/open-file");
  await openFile(file);
}

export function openReceivedFiles(): void {
  emptyInbox(open);
  window.launchQueue?.setConsumer(async ({ files: [handle] }) => {
    if (handle) await open(await handle.getFile());
  });
}
