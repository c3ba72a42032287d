import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { decimal, exactKomi, parseKomi } from "../../../wasm/formats/komi";
import { Select } from "../../ui/select";
import { TextField } from "../../ui/text-field";
import type { Game } from "./use-game";

const PLAYERS = [
  { value: "black", label: "Black" },
  { value: "white", label: "White" },
] as const;
const RULES = [
  { value: "territory", label: "Territory" },
  { value: "area", label: "Area" },
] as const;
const KOMASTERS = [{ value: "none", label: "Nobody" }, ...PLAYERS] as const;
const LARGEST_KOMI = 250;

function komiOf(text: string): string | undefined {
  const komi = /^[-−\d\s.,/½¼¾]*$/.test(text) ? parseKomi(text) : undefined;
  return komi === undefined || Math.abs(komi) > LARGEST_KOMI ? undefined : exactKomi(komi);
}

function KomiField({ game: { record, edit } }: { game: Game }): JSX.Element {
  const [text, setText] = useState(decimal(record.komi));
  useEffect(() => {
    if (komiOf(text) !== record.komi) setText(decimal(record.komi));
  }, [record.komi]);
  const type = (typed: string): void => {
    setText(typed);
    const komi = komiOf(typed);
    if (komi && komi !== record.komi) edit({ record: { ...record, komi } });
  };
  const error = komiOf(text) || /^[-−]?$/.test(text) ? undefined : "Such as 6.5";
  return <TextField label="Komi" value={text} onInput={type} error={error} />;
}

/** What the count depends on, beside the stones. */
export function Terms({ game }: { game: Game }): JSX.Element {
  const { setOptions, toPlay, record } = game;
  const { rules = record.rules, komaster = "none" } = game.document.options;
  return (
    <div class="board-terms">
      <Select
        label="To play"
        value={toPlay}
        options={PLAYERS}
        onChange={(toPlay) => setOptions({ toPlay })}
      />
      <Select
        label="Rules"
        value={rules}
        options={RULES}
        onChange={(rules) => setOptions({ rules })}
      />
      <KomiField game={game} />
      <Select
        label="Komaster"
        value={komaster}
        options={KOMASTERS}
        onChange={(komaster) => setOptions({ komaster })}
      />
    </div>
  );
}
