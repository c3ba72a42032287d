import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PageDocument } from "../storage/document-format";
import { saveDocument, suggestedName } from "../storage/library";
import { announce } from "../storage/messages";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { NameForm } from "./name-form";
import { ShareForm } from "./share-form";

/** The Save and Share buttons of a page, with their dialogs. */
export function DocumentActions({ document }: { document: PageDocument }): JSX.Element {
  const [dialog, setDialog] = useState<"save" | "share">();
  const close = (): void => setDialog(undefined);
  const save = async (name: string): Promise<void> => {
    close();
    if (!(await saveDocument(document, name))) return;
    announce({ topic: "library", tone: "success", text: `Saved in the Library as “${name}”.` });
  };
  return (
    <>
      <Button icon="save" onClick={() => setDialog("save")}>
        Save
      </Button>
      <Button icon="share" aria-label="Share and embed" onClick={() => setDialog("share")}>
        <span>
          Share <span class="wide-only">and embed</span>
        </span>
      </Button>
      <Dialog title="Save in the Library" open={dialog === "save"} onClose={close}>
        <NameForm suggestion={suggestedName(document)} onName={save} />
      </Dialog>
      <Dialog title="Share and embed" open={dialog === "share"} onClose={close}>
        <ShareForm document={document} />
      </Dialog>
    </>
  );
}
