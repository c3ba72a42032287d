import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { chooseGame, pointName, readInput, scriptOf } from "../../../wasm/formats";
import type { Engine } from "../../../wasm/methods";
import type { Input, Point } from "../../../wasm/types/common";
import type { BoardScript, RecordOptions } from "../../../wasm/types/position";
import { Notice } from "../../ui/notice";
import { useCalculation } from "../../ui/use-calculation";
import { BoardView, type BoardViewProps } from "./board-view";

/** The script of a diagram or record; null for trees, and for text that cannot be read. */
export function useScript(
  input: Input,
  { game, path, move }: RecordOptions = {},
): BoardScript | null {
  return useMemo(() => {
    try {
      const reading = readInput(input);
      if (reading.kind === "trees") return null;
      return scriptOf(chooseGame(reading.games, game), { path, move });
    } catch {
      return null;
    }
  }, [input, game, String(path), move]);
}

export function lastMoveOf({ frame, steps }: BoardScript): Point | null {
  const last = steps.at(-1);
  return last?.kind === "move" && last.vertex ? pointName(frame, last.vertex) : null;
}

export const NO_STONES = { black: [], white: [] };

interface PositionViewProps extends RecordOptions, Omit<BoardViewProps, "frame" | "stones"> {
  engine: Engine;
  /** A diagram or a record. */
  input: Input;
}

/** The board of an input, with its moves played. */
export function PositionView(props: PositionViewProps): JSX.Element {
  const { engine, input, game, path, move, ...view } = props;
  const script = useScript(input, { game, path, move });
  const replay = useCalculation(script && (() => engine.replay(script)), [script]);
  if (!script) return <Notice tone="error">This is not a diagram or a game record.</Notice>;
  const stones = replay.answer?.position ?? NO_STONES;
  return <BoardView frame={script.frame} stones={stones} lastMove={lastMoveOf(script)} {...view} />;
}
