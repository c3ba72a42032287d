import type { JSX } from "preact";
import { Disclosure } from "../../ui/disclosure";

const FORMS = {
  "{4 | -1}": "If Black plays, Black gets 4. If White plays, White gets 1.",
  "{{9 | 3} | 0}": "Black's move leaves a follow-up.",
  "{5, {20 | 3} | 0}": "Black has two moves to choose from.",
  "{4 | 0} + ±3": "Two regions. ±3 is short for {3 | -3}.",
  "9 || 8 | 0": "More bars split first, so 8 | 0 is the follow-up.",
  "3½  7/2  W+5": "Scores can be written in any of these ways.",
  "K = {L | 0}\nL = {1 | K}": "Names. Two that lead to each other are a ko.",
  "*  ^  v  tiny(2)": "Infinitesimals: star, up, down and a tiny.",
  "# note": "A comment, to the end of the line.",
};

export function NotationHelp(): JSX.Element {
  return (
    <Disclosure title="Notation">
      <table class="table notation-help">
        <tbody>
          {Object.entries(FORMS).map(([form, meaning]) => (
            <tr key={form}>
              <th scope="row">
                <code>{form}</code>
              </th>
              <td>{meaning}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Disclosure>
  );
}
