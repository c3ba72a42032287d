import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Picture } from "../../views/board/picture";
import { BoardPane } from "./board-pane";
import { type Panel, Panels } from "./panels";
import type { Tool } from "./tools";
import type { Analysis } from "./use-analysis";
import { useFocus } from "./use-focus";
import type { Game } from "./use-game";
import { useShortcuts } from "./use-window-input";
import { Verdict } from "./verdict";

interface StudyProps {
  game: Game;
  analysis: Analysis;
  tool: Tool;
  onTool(tool: Tool): void;
  onPlayOut(): void;
}

/** Where the board and the details do not fit side by side, one has to be fetched. */
function bringIntoView(element?: Element | null): void {
  const { top = 0, bottom = 0 } = element?.getBoundingClientRect() ?? {};
  if (top > innerHeight * 0.7 || bottom < innerHeight * 0.3) element?.scrollIntoView();
}

/** The board beside its analysis. */
export function Study({ onPlayOut, ...props }: StudyProps): JSX.Element {
  const { game, analysis, tool } = props;
  const { report } = analysis;
  const [panel, setPanel] = useState<Panel>("moves");
  const [lit, setLit] = useState<string>();
  const whole = useRef<HTMLDivElement>(null);
  const details = useRef<HTMLDivElement>(null);
  const focus = useFocus(game, analysis.calculation.answer);
  useShortcuts(game);

  const onPanel = (next: Panel): void => {
    setPanel(next);
    setLit(undefined);
    focus.selectRegion(focus.region);
  };
  const onRegion = (region: number): void => {
    onPanel(panel === "answer" ? panel : "region");
    focus.selectRegion(region);
    bringIntoView(details.current);
  };
  const spotlight = {
    message: lit,
    set(message?: string) {
      setLit(message);
      if (message) bringIntoView(whole.current?.querySelector(".board"));
    },
  };
  const standingOut = (): Partial<Picture> | undefined => {
    if (!report || tool === "zone") return undefined;
    const notice = [...report.warnings, ...report.assumptions].find(
      ({ message }) => message === lit,
    );
    if (notice) return { zone: notice.points, regions: [] };
    return tool === "inspect" && (panel === "region" || panel === "answer")
      ? focus.picture
      : undefined;
  };
  return (
    <div ref={whole} class="board-study">
      <BoardPane {...props} focus={standingOut()} onRegion={onRegion} />
      <div class="stack">
        <Verdict {...{ game, analysis, spotlight, onPlayOut }} />
        <div ref={details}>
          <Panels {...{ game, analysis, focus, spotlight, panel, onPanel, onRegion }} />
        </div>
      </div>
    </div>
  );
}
