import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button";
import "./answer.css";

const FIRST_ROWS = 6;
const MAX_MORE_ROWS = 100;

interface LongTableProps<Item> {
  caption: ComponentChildren;
  /** The cells of the heading row. */
  head: ComponentChildren;
  items: readonly Item[];
  row(item: Item, index: number): JSX.Element;
}

/** A table that shows its first rows, and more on request. */
export function LongTable<Item>({ caption, head, items, row }: LongTableProps<Item>): JSX.Element {
  const [limit, setLimit] = useState(FIRST_ROWS);
  // A button in place of a single row would save nothing.
  const shown = items.length === limit + 1 ? items : items.slice(0, limit);
  const hidden = items.length - shown.length;
  const more = Math.min(hidden, MAX_MORE_ROWS);
  return (
    <div class="answer-table">
      <table class="table">
        <caption>{caption}</caption>
        <thead>
          <tr>{head}</tr>
        </thead>
        <tbody>{shown.map(row)}</tbody>
      </table>
      {hidden > 0 && (
        <Button variant="quiet" icon="plus" onClick={() => setLimit(limit + more)}>
          Show {more === hidden ? `the other ${more}` : `${more} more of ${items.length}`}
        </Button>
      )}
    </div>
  );
}
