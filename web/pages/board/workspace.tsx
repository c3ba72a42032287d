import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { playMoves } from "../../../wasm/formats/edit";
import { engine } from "../../app/engine";
import { Button } from "../../ui/button";
import { Card } from "../../ui/card";
import { Dialog } from "../../ui/dialog";
import { PlayOut } from "../../views/board/play-out";
import type { Turn } from "../../views/board/use-play-out";
import { BoardPane } from "./board-pane";
import { ExportForm } from "./export-form";
import { type Panel, Panels } from "./panels";
import type { Tool } from "./tools";
import { useAnalysis } from "./use-analysis";
import { useFocus } from "./use-focus";
import type { Game } from "./use-game";
import { useShortcuts } from "./use-window-input";
import { Verdict } from "./verdict";

interface WorkspaceProps {
  game: Game;
  tool: Tool;
  onTool(tool: Tool): void;
  exporting: boolean;
  onExported(): void;
}

/** The board beside its analysis, or a game against the engine in their place. */
export function Workspace({
  game,
  tool,
  onTool,
  exporting,
  onExported,
}: WorkspaceProps): JSX.Element {
  const [playedFrom, setPlayedFrom] = useState<object>();
  const playing = playedFrom === game.script;
  const [panel, setPanel] = useState<Panel>("moves");
  const details = useRef<HTMLDivElement>(null);
  const analysis = useAnalysis(game, playing);
  const focus = useFocus(game, analysis.calculation.answer);
  useShortcuts(game, !playing);

  const onRegion = (region: number): void => {
    focus.selectRegion(region);
    if (panel !== "answer") setPanel("region");
    const top = details.current?.getBoundingClientRect().top ?? 0;
    if (top > innerHeight * 0.7) details.current?.scrollIntoView({ behavior: "smooth" });
  };
  const keep = (turns: readonly Turn[]): void =>
    game.edit(
      playMoves(
        game,
        turns.map(({ player, vertex }) => ({ player, vertex })),
      ),
    );
  const leave = (
    <Button icon="close" onClick={() => setPlayedFrom(undefined)}>
      Back to the analysis
    </Button>
  );
  const focused =
    analysis.report && tool === "inspect" && (panel === "region" || panel === "answer");
  return (
    <>
      {playing ? (
        <Card title="Playing it out" actions={leave}>
          <PlayOut
            engine={engine}
            script={game.script}
            options={analysis.options}
            actions={(turns) => (
              <Button icon="save" disabled={turns.length === 0} onClick={() => keep(turns)}>
                Add to the record
              </Button>
            )}
          />
        </Card>
      ) : (
        <div class="board-workspace">
          <BoardPane
            {...{ game, analysis, tool, onTool, onRegion }}
            focus={focused ? focus.picture : undefined}
          />
          <div class="stack">
            <Verdict game={game} analysis={analysis} onPlayOut={() => setPlayedFrom(game.script)} />
            <div ref={details}>
              <Panels {...{ game, analysis, focus, panel, onRegion }} onPanel={setPanel} />
            </div>
          </div>
        </div>
      )}
      <Dialog title="Export" open={exporting} onClose={onExported}>
        {exporting && <ExportForm game={game} analysis={analysis} />}
      </Dialog>
    </>
  );
}
