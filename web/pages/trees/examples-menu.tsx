import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { openExample } from "../../state/documents";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { type Example, examples } from "./examples";

export function ExamplesMenu(): JSX.Element {
  const [open, setOpen] = useState(false);
  const choose = ({ document }: Example): void => {
    setOpen(false);
    openExample(document);
  };
  return (
    <>
      <Button variant="quiet" icon="course" onClick={() => setOpen(true)}>
        Examples
      </Button>
      <Dialog title="Examples" open={open} onClose={() => setOpen(false)}>
        {Object.entries(examples).map(([topic, list]) => (
          <section key={topic} class="stack tight">
            <h3>{topic}</h3>
            <div class="row">
              {list.map((example) => (
                <Button key={example.title} onClick={() => choose(example)}>
                  {example.title}
                </Button>
              ))}
            </div>
          </section>
        ))}
      </Dialog>
    </>
  );
}
