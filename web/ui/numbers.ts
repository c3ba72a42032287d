import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Exact } from "../../wasm/types/common";
import { formatExact, formatScore, type NumberStyle } from "../../wasm/wording/numbers";

export const NumberStyleContext = createContext<NumberStyle>("fractions");

export interface Numbers {
  style: NumberStyle;
  /** "2½" */
  amount(value: Exact | null): string;
  /** "White 2½" */
  score(value: Exact | null): string;
  /** "W+2½", for drawings. */
  tag(value: Exact | null): string;
}

/** Writes numbers in the way that the reader has chosen. */
export function useNumbers(): Numbers {
  const style = useContext(NumberStyleContext);
  return {
    style,
    amount: (value) => formatExact(value, style),
    score: (value) => formatScore(value, style),
    tag: (value) => formatScore(value, style).replace(/^(.)\w+ /, "$1+"),
  };
}
