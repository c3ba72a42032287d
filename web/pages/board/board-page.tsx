import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DocumentActions } from "../../share/document-actions";
import { useDocument } from "../../state/documents";
import { openFile } from "../../state/open-file";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { FileButton } from "../../ui/file-button";
import { Notice } from "../../ui/notice";
import { PageHeader } from "../../ui/page-header";
import { FIRST_EXAMPLE } from "./examples";
import { NewBoardForm, PasteForm } from "./open-forms";
import type { Tool } from "./tools";
import { useGame } from "./use-game";
import { useDropAndPaste } from "./use-window-input";
import { Workspace } from "./workspace";
import "./board-page.css";

export function BoardPage(): JSX.Element {
  const [document, change] = useDocument(FIRST_EXAMPLE);
  const game = useGame(document, change);
  const [tool, setTool] = useState<Tool>("inspect");
  const [dialog, setDialog] = useState<"new" | "paste" | "export">();
  const close = (): void => setDialog(undefined);
  const unreadable = typeof game === "string";
  const started = (empty: boolean): void => {
    setTool(empty ? "black" : "inspect");
    close();
  };
  useDropAndPaste();
  const title = document.name ?? (unreadable ? undefined : game.record.info.title);
  return (
    <div class="stack board-page">
      <PageHeader title="Board" lead={title ?? "Open, drop or paste a game, or set up the stones."}>
        <FileButton variant="primary" onFile={openFile} />
        <Button icon="copy" onClick={() => setDialog("paste")}>
          Paste
        </Button>
        <Button icon="plus" onClick={() => setDialog("new")}>
          New
        </Button>
        <Button icon="download" disabled={unreadable} onClick={() => setDialog("export")}>
          Export
        </Button>
        <DocumentActions document={document} />
      </PageHeader>
      {unreadable ? (
        <Notice tone="error">{game} Choose Paste to correct the text.</Notice>
      ) : (
        <Workspace
          game={game}
          tool={tool}
          onTool={setTool}
          exporting={dialog === "export"}
          onExported={close}
        />
      )}
      <Dialog title="New board" open={dialog === "new"} onClose={close}>
        <NewBoardForm onDone={started} />
      </Dialog>
      <Dialog title="Paste a position" open={dialog === "paste"} onClose={close}>
        <PasteForm text={unreadable ? document.input : ""} onDone={() => started(false)} />
      </Dialog>
    </div>
  );
}
