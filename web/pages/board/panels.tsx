import type { JSX } from "preact";
import type { Report } from "../../../wasm/types/report";
import { Card } from "../../ui/card";
import { classes } from "../../ui/classes";
import { NoticeList } from "../../ui/notice";
import { Tabs } from "../../ui/tabs";
import { MoveTable } from "../../views/answer/move-table";
import { RegionTable } from "../../views/answer/region-table";
import { RegionPanel } from "./region-panel";
import type { Analysis } from "./use-analysis";
import type { Focus } from "./use-focus";
import type { Game } from "./use-game";

export type Panel = "moves" | "region" | "answer" | "review" | "indices";

interface PanelsProps {
  game: Game;
  analysis: Analysis;
  focus: Focus;
  panel: Panel;
  onPanel(panel: Panel): void;
  onRegion(region: number): void;
}

function Moves({
  report,
  onRegion,
}: {
  report: Report;
  onRegion(region: number): void;
}): JSX.Element {
  return (
    <Card>
      <RegionTable report={report} onSelectRegion={onRegion} />
      <MoveTable report={report} />
    </Card>
  );
}

/** The details of the answer, a tab for each way of looking at it. */
export function Panels({
  game,
  analysis,
  focus,
  panel,
  onPanel,
  onRegion,
}: PanelsProps): JSX.Element {
  const { answer, stale } = analysis.calculation;
  const ofRegions = (render: (report: Report) => JSX.Element) => () => (
    <div class={classes("stack", stale && "board-stale")}>
      {answer?.regions.length ? render(answer) : <p class="muted">There are no regions to show.</p>}
      {panel === "moves" && <NoticeList notices={answer?.assumptions ?? []} />}
    </div>
  );
  const tabs = [
    {
      id: "moves",
      label: "Moves",
      render: ofRegions((report) => <Moves {...{ report, onRegion }} />),
    },
    {
      id: "region",
      label: "Tree",
      render: ofRegions((report) => <RegionPanel {...{ game, report, focus }} />),
    },
  ] as const;
  return <Tabs label="Analysis" tabs={tabs} value={panel} onChange={onPanel} />;
}
