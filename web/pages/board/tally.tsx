import type { JSX } from "preact";
import type { Player } from "../../../wasm/types/common";
import type { Report } from "../../../wasm/types/report";
import { useNumbers } from "../../ui/numbers";

type Rows = Record<string, (player: Player, rival: Player) => number | string>;

/** What has been counted outside the regions, for checking against one's own count. */
export function Tally({ report: { survey, position } }: { report: Report }): JSX.Element | null {
  const { amount } = useNumbers();
  if (!survey || !position || survey.stage === "open") return null;
  const deadOf = (player: Player) =>
    position[player].filter((point) => survey.dead.includes(point));
  const taken: Rows = {
    "Dead stones to take": (_, rival) => deadOf(rival).length,
    Prisoners: (player) => survey.prisoners[player],
  };
  const living: Rows = { Stones: (player) => position[player].length - deadOf(player).length };
  const rows: Rows = {
    "Settled territory": (player) => survey.territory[player].length,
    ...(survey.rules === "area" ? living : taken),
    Komi: (player) => (player === "white" ? amount(position.komi) : ""),
  };
  return (
    <table class="table">
      <thead>
        <tr>
          <th scope="col">On the board so far</th>
          <th scope="col" class="numeric">
            Black
          </th>
          <th scope="col" class="numeric">
            White
          </th>
        </tr>
      </thead>
      <tbody>
        {Object.entries(rows).map(([title, count]) => (
          <tr key={title}>
            <th scope="row">{title}</th>
            <td class="numeric">{count("black", "white")}</td>
            <td class="numeric">{count("white", "black")}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
