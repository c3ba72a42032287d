import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { engine } from "../../state/engine";
import { dropMistake, mistakes } from "../../state/mistakes";
import { hrefTo } from "../../state/router";
import { Button } from "../../ui/button";
import { Card } from "../../ui/card";
import { Notice } from "../../ui/notice";
import { PageHeader } from "../../ui/page-header";
import { ProblemView } from "../../views/problem/problem-view";

export function MistakeRound(): JSX.Element {
  const [turn, setTurn] = useState(0);
  const saved = mistakes.value;
  const index = turn % saved.length;
  const mistake = saved[index];
  return (
    <div class="stack study">
      <PageHeader title="Your own mistakes" lead={mistake && `${index + 1} of ${saved.length}`} />
      {mistake ? (
        <Card title={mistake.title}>
          <ProblemView
            key={turn}
            engine={engine}
            options={{ position: mistake.position, task: "best" }}
          />
        </Card>
      ) : (
        <Notice>
          None are saved. Open one of your games on <a href={hrefTo("board")}>the board</a> and
          review it: its mistakes can be sent here as problems.
        </Notice>
      )}
      <div class="row no-print">
        {mistake && (
          <>
            <Button icon="next" onClick={() => setTurn(turn + 1)}>
              {saved.length > 1 ? "Next mistake" : "Try it again"}
            </Button>
            <Button icon="trash" onClick={() => dropMistake(mistake)}>
              I have learnt this one
            </Button>
          </>
        )}
        <a class="button button-quiet" href={hrefTo("practice")}>
          All levels
        </a>
      </div>
    </div>
  );
}
