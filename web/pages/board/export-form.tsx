import type { JSX } from "preact";
import { writeDiagram, writeSgf } from "../../../wasm/formats";
import { diagramOfReport, withAnalysis } from "../../../wasm/formats/annotate";
import { Button } from "../../ui/button";
import { CopyButton } from "../../ui/copy-button";
import { download, SGF_TYPE } from "../../ui/download";
import { TextField } from "../../ui/text-field";
import { NO_STONES } from "../../views/board/position-view";
import type { Analysis } from "./use-analysis";
import type { Game } from "./use-game";

export function ExportForm({ game, analysis }: { game: Game; analysis: Analysis }): JSX.Element {
  const { report, replay, options } = analysis;
  const { frame } = game.record;
  const record = { ...game.record, rules: options.rules ?? game.record.rules };
  const name = game.document.name ?? "position";
  const diagram = report
    ? diagramOfReport(frame, report)
    : writeDiagram({ frame, ...(replay.answer?.position ?? NO_STONES), toPlay: game.toPlay });
  const saveAnalysed = (): void => {
    if (!report) return;
    download(
      `${name} with values.sgf`,
      writeSgf(withAnalysis({ ...game, record }, report)),
      SGF_TYPE,
    );
  };
  return (
    <>
      <div class="row">
        <Button variant="primary" icon="download" disabled={!report} onClick={saveAnalysed}>
          SGF with values and variations
        </Button>
        <Button icon="download" onClick={() => download(`${name}.sgf`, writeSgf(record), SGF_TYPE)}>
          Plain SGF
        </Button>
      </div>
      <TextField
        label="Diagram for Sensei's Library and forums"
        multiline
        readOnly
        rows={Math.min(frame.height + 3, 14)}
        value={diagram}
        onInput={() => {}}
      />
      <div>
        <CopyButton text={diagram}>Copy the diagram</CopyButton>
      </div>
      <p class="muted">A region's tree and thermograph can be saved as SVG from the Tree tab.</p>
    </>
  );
}
