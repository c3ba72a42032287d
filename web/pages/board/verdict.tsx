import type { JSX } from "preact";
import type { Report } from "../../../wasm/types/report";
import { Button } from "../../ui/button";
import { CalculationStatus } from "../../ui/calculation-status";
import { Card } from "../../ui/card";
import { classes } from "../../ui/classes";
import { Notice, NoticeList } from "../../ui/notice";
import { Recommendation } from "../../views/answer/recommendation";
import { Terms } from "./terms";
import type { Analysis } from "./use-analysis";
import type { Game } from "./use-game";

interface VerdictProps {
  game: Game;
  analysis: Analysis;
  onPlayOut(): void;
}

export function isUncounted({ survey, regions }: Report): boolean {
  return survey?.stage === "open" && regions.length === 0;
}

/** The best move and the expected result, with the terms that they rest on. */
export function Verdict({ game, analysis, onPlayOut }: VerdictProps): JSX.Element {
  const { calculation, report } = analysis;
  const { answer, failure, stale } = calculation;
  const { result } = game.record.info;
  const warnings = (report ?? game.script).warnings.filter(({ code }) => code !== "collection");
  return (
    <Card>
      <div class={classes("board-verdict", stale && "board-stale")}>
        {failure && <Notice tone="error">{failure.message}</Notice>}
        {!failure && !answer && <p class="muted">Counting…</p>}
        {!failure && answer && !isUncounted(answer) && <Recommendation report={answer} />}
        {!failure && answer && isUncounted(answer) && (
          <p role="status">
            <strong>This is not an endgame yet.</strong> The borders are too open to count. Go to a
            later move, add stones, or paint a zone to have one place searched.
          </p>
        )}
      </div>
      <CalculationStatus calculation={calculation} finished={report?.work.finished} />
      <Terms game={game} />
      <div class="row">
        <Button
          icon="play"
          class="no-print"
          disabled={!answer || isUncounted(answer)}
          onClick={onPlayOut}
        >
          Play it out against Yose
        </Button>
        {result && <span class="muted">Recorded result: {result}</span>}
      </div>
      <NoticeList tone="warning" notices={warnings} />
    </Card>
  );
}
