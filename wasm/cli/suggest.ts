const MOST_SLIPS = 2;

/** How many letters must be added, dropped or changed to turn one word into the other. */
function distance(from: string, to: string): number {
  let row = [...Array(to.length + 1).keys()];
  for (const [i, letter] of [...from].entries()) {
    const above = row;
    row = [i + 1];
    for (const [j, other] of [...to].entries()) {
      const changed = (above[j] ?? 0) + (letter === other ? 0 : 1);
      row.push(Math.min(changed, (above[j + 1] ?? 0) + 1, (row[j] ?? 0) + 1));
    }
  }
  return row[to.length] ?? 0;
}

/** A question to end a message with, if a known word is close to the one that was typed. */
export function suggestion(typed: string, known: string[]): string {
  const [nearest] = known
    .map((word) => ({ word, slips: distance(typed.toLowerCase(), word) }))
    .filter(({ slips }) => slips <= MOST_SLIPS)
    .sort((a, b) => a.slips - b.slips);
  return nearest ? ` Did you mean ${nearest.word}?` : "";
}
