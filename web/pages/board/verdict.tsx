import type { JSX } from "preact";
import { Button } from "../../ui/button";
import { CalculationStatus } from "../../ui/calculation-status";
import { Card } from "../../ui/card";
import { classes } from "../../ui/classes";
import { Notice } from "../../ui/notice";
import { Segmented } from "../../ui/segmented";
import { playerOptions } from "../../ui/stone";
import { Recommendation } from "../../views/answer/recommendation";
import { isTooOpen } from "../../views/board/report-picture";
import { BoardNotices, type Spotlight } from "./notices";
import { Terms } from "./terms";
import type { Analysis } from "./use-analysis";
import type { Game } from "./use-game";

interface VerdictProps {
  game: Game;
  analysis: Analysis;
  spotlight: Spotlight;
  onPlayOut(): void;
}

/** The best move and the expected result, with the terms that they rest on. */
export function Verdict({ game, analysis, spotlight, onPlayOut }: VerdictProps): JSX.Element {
  const { calculation, report } = analysis;
  const { answer, failure, stale } = calculation;
  const { result } = game.record.info;
  const warnings = (report ?? game.script).warnings.filter(({ code }) => code !== "collection");
  return (
    <Card>
      <div class={classes("board-verdict", stale && "board-stale")}>
        {failure && <Notice tone="error">{failure.message}</Notice>}
        {!failure && !answer && <p class="muted">Counting…</p>}
        {!failure && answer && !isTooOpen(answer) && <Recommendation report={answer} />}
        {!failure && answer && isTooOpen(answer) && (
          <p role="status">
            <strong>This is not an endgame yet.</strong> The borders are too open to count. Go to a
            later move, add stones, or paint a zone to have one place searched.
          </p>
        )}
      </div>
      <CalculationStatus calculation={calculation} finished={report?.work.finished} />
      <div class="row fields">
        <Segmented
          label="To play"
          value={game.toPlay}
          options={playerOptions}
          onChange={(toPlay) => game.setOptions({ toPlay })}
        />
        <Button
          icon="play"
          class="no-print"
          disabled={!answer || isTooOpen(answer)}
          onClick={onPlayOut}
        >
          Play it out
        </Button>
        {result && <span class="muted">Recorded result: {result}</span>}
      </div>
      <Terms game={game} />
      <BoardNotices tone="warning" notices={warnings} spotlight={spotlight} />
    </Card>
  );
}
