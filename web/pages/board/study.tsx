import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { engine } from "../../state/engine";
import { type Focus, useFocus } from "../../views/board/use-focus";
import { mistakeAfter, pictureOfMistake } from "../../views/review/review-view";
import type { Reviewer } from "../../views/review/use-review";
import { BoardPane, type Highlight } from "./board-pane";
import { type Panel, Panels } from "./panels";
import type { Tool } from "./tools";
import type { Analysis } from "./use-analysis";
import type { Game } from "./use-game";
import { useShortcuts } from "./use-window-input";
import { Verdict } from "./verdict";

interface StudyProps {
  game: Game;
  analysis: Analysis;
  reviewer: Reviewer;
  tool: Tool;
  onTool(tool: Tool): void;
  onPlayOut(): void;
}

/** Where the board and the details do not fit side by side, one has to be fetched. */
function bringIntoView(element?: Element | null): void {
  const { top = 0, bottom = 0 } = element?.getBoundingClientRect() ?? {};
  if (top > innerHeight * 0.7 || bottom < innerHeight * 0.3) element?.scrollIntoView();
}

interface Attention {
  panel: Panel;
  /** The message of the notice whose points stand out. */
  lit?: string;
  focus: Focus;
}

/** What goes with the details that are open beside the board. */
function highlightOf(props: StudyProps, attention: Attention): Highlight | undefined {
  const { game, analysis, reviewer, tool } = props;
  const { panel, lit, focus } = attention;
  const { warnings = [], assumptions = [] } = analysis.report ?? {};
  const notice = [...warnings, ...assumptions].find(({ message }) => message === lit);
  if (notice && tool !== "zone") return { zone: notice.points, regions: [] };
  if (tool !== "inspect") return undefined;
  if (panel === "region" || panel === "answer") return analysis.report && focus.picture;
  const isOnLine =
    String(reviewer.subject?.path ?? []) === String(game.document.options.path ?? []);
  const mistake = reviewer.review && isOnLine && mistakeAfter(reviewer.review, game.move);
  if (panel === "review" && mistake)
    return { ...pictureOfMistake(mistake), values: [], regions: [] };
}

/** The board beside its analysis. */
export function Study(props: StudyProps): JSX.Element {
  const { game, analysis, reviewer } = props;
  const [panel, setPanel] = useState<Panel>("moves");
  const [lit, setLit] = useState<string>();
  const whole = useRef<HTMLDivElement>(null);
  const details = useRef<HTMLDivElement>(null);
  const focus = useFocus(engine, game.script, analysis.calculation.answer);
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
  const onReview = (): void => {
    if (!reviewer.subject) reviewer.start?.();
    onPanel("review");
    bringIntoView(details.current);
  };
  const spotlight = {
    message: lit,
    set(message?: string) {
      setLit(message);
      if (message) bringIntoView(whole.current?.querySelector(".board"));
    },
  };
  return (
    <div ref={whole} class="board-study">
      <BoardPane
        {...props}
        highlight={highlightOf(props, { panel, lit, focus })}
        onRegion={onRegion}
      />
      <div class="stack">
        <Verdict {...{ ...props, spotlight, onReview }} />
        <div ref={details}>
          <Panels {...{ ...props, focus, spotlight, panel, onPanel, onRegion }} />
        </div>
      </div>
    </div>
  );
}
