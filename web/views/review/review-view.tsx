import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Engine } from "../../../wasm/methods";
import type { ProblemPosition } from "../../../wasm/types/problem";
import type { Review, ReviewedMove, ReviewOptions } from "../../../wasm/types/review";
import { describeLoss, mistakesIn } from "../../../wasm/wording/review";
import { Button } from "../../ui/button";
import { download } from "../../ui/download";
import { Notice } from "../../ui/notice";
import { Progress } from "../../ui/progress";
import { Select } from "../../ui/select";
import { useCalculation } from "../../ui/use-calculation";
import { PositionView, useScript } from "../board/position-view";
import { IndexCharts, ScoreChart } from "./review-charts";
import { AllMoves, Mistakes, Totals } from "./review-tables";
import "./review.css";

const LENGTHS = [30, 60, 100, 150].map((value) => ({ value, label: `The last ${value}` }));
const PACES = [
  { value: 300, label: "Quick" },
  { value: 1500, label: "Thorough" },
];

interface ReviewViewProps extends Pick<ReviewOptions, "rules" | "komi" | "game" | "path"> {
  engine: Engine;
  /** The text of a record. */
  input: string;
  /** How many moves have been played on the board that goes with this view. */
  move?: number;
  onMove(move: number): void;
  onPractise?(mistakes: { title: string; position: ProblemPosition }[]): void;
}

/** On a phone the large board is out of sight, so the chosen mistake has a diagram of its own. */
function MistakeDiagram({
  mistake,
  ...props
}: ReviewViewProps & { mistake: ReviewedMove }): JSX.Element {
  const { engine, input, game, path, move } = props;
  const better = mistake.better?.point;
  const points = [mistake.point, better].flatMap((point) => point ?? []);
  const caption = `${mistake.point ? "1 was played" : "A pass was played"}, and ${better ? "A" : "a pass"} is better.`;
  return (
    <figure class="review-diagram">
      <PositionView
        {...{ engine, input, game, path, move }}
        small
        label={caption}
        crop={points}
        sequence={mistake.point ? [mistake] : []}
        labels={better ? { [better]: "A" } : {}}
      />
      <figcaption class="muted">{caption}</figcaption>
    </figure>
  );
}

function Results({ review, ...props }: ReviewViewProps & { review: Review }): JSX.Element {
  const { input, rules, komi, game, path, move, onMove, onPractise } = props;
  const { sgf } = review;
  const mistakes = mistakesIn(review);
  const chosen = mistakes.find(({ number }) => number - 1 === move);
  const problems = mistakes.map((mistake) => ({
    title: `Move ${mistake.number}: ${describeLoss({ ...mistake, better: undefined })}`,
    position: { input, rules, komi, game, path, move: mistake.number - 1, toPlay: mistake.player },
  }));
  return (
    <>
      <Totals review={review} />
      <ScoreChart {...{ review, move, onMove }} />
      <Mistakes {...{ mistakes, move, onMove }} />
      {chosen && <MistakeDiagram {...props} mistake={chosen} />}
      <IndexCharts {...{ review, move, onMove }} />
      <AllMoves moves={review.moves} {...{ move, onMove }} />
      <div class="row no-print">
        {onPractise && problems.length > 0 && (
          <Button icon="practice" onClick={() => onPractise(problems)}>
            Practise these mistakes
          </Button>
        )}
        {sgf && (
          <Button
            icon="download"
            onClick={() => download("review.sgf", sgf, "application/x-go-sgf")}
          >
            Save as commented SGF
          </Button>
        )}
      </div>
    </>
  );
}

/** Reviews a record's endgame when asked to, and shows what it finds as it goes. */
export function ReviewView(props: ReviewViewProps): JSX.Element {
  const { engine, input, rules, komi, game, path } = props;
  const script = useScript(input, { game, path });
  const played = script?.steps.filter(({ kind }) => kind === "move").length ?? 0;
  const [length, setLength] = useState(60);
  const [pace, setPace] = useState(300);
  // A request is only good for the record that it was made for.
  const record = useMemo(() => ({}), [script, rules, komi]);
  const [request, setRequest] = useState<{ record: object; from: number; time: number }>();
  const wanted = request?.record === record && { from: request.from, time: request.time };
  const { answer, busy, stale, stopped, failure, cancel } = useCalculation<Review>(
    wanted
      ? (controls) => engine.review(input, { ...controls, ...wanted, rules, komi, game, path })
      : null,
    [request],
  );
  if (played === 0) return <p class="muted">Open a game record to review its endgame.</p>;

  const start = (): void => {
    const moves = Math.min(length, played);
    setRequest({ record, from: played - moves + 1, time: moves * pace });
  };
  const review = stale ? undefined : answer;
  const { done = 0, total = 1 } = review?.progress ?? {};
  return (
    <div class="stack">
      <div class="row fields no-print">
        <Select<number> label="Moves" value={length} options={LENGTHS} onChange={setLength} />
        <Select<number> label="Depth" value={pace} options={PACES} onChange={setPace} />
        <Button
          variant={busy ? undefined : "primary"}
          icon={busy ? "stop" : "play"}
          onClick={busy ? cancel : start}
        >
          {busy ? "Stop" : "Review the endgame"}
        </Button>
      </div>
      {busy && <Progress label="Reviewing" fraction={done / total} />}
      {failure && <Notice tone="error">{failure.message}</Notice>}
      {stopped && <Notice>Stopped. These are the last {review?.moves.length ?? 0} moves.</Notice>}
      {!wanted && (
        <p class="muted">
          Finds what each move lost, and the better move. You can go on using the board meanwhile.
        </p>
      )}
      {review && review.moves.length > 0 && <Results {...props} review={review} />}
    </div>
  );
}
