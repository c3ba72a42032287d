import type { JSX } from "preact";
import type { Problem } from "../../../wasm/types/problem";
import { CertaintyBadge } from "../../ui/badge";
import { Stone } from "../../ui/stone";

function convention({ form, task, position }: Problem): string {
  if (form === "tree") return "Black's moves go left and White's right.";
  if (task === "value") return "Count the shaded points: 1 for territory, 2 for a captured stone.";
  if (task === "biggest") return "Compare what one move gains in each place.";
  return position.zone ? "Only the shaded points are in play." : "Territory and prisoners count.";
}

export function Question({ problem }: { problem: Problem }): JSX.Element {
  const { task, toPlay, question, certainty } = problem;
  return (
    <div>
      <p class="problem-question" role="status">
        {(task === "best" || task === "play") && <Stone player={toPlay} />} {question}{" "}
        {certainty !== "proved" && <CertaintyBadge certainty={certainty} />}
      </p>
      <p class="muted">{convention(problem)}</p>
    </div>
  );
}
