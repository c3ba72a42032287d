// Evaluates the arithmetic of a worked answer as it is printed, sharing no code with its wording.
type Fraction = [numerator: bigint, denominator: bigint];

const NUMBER = /^(\d+)?(?:([½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞])|([⁰¹²³⁴-⁹]+⁄[₀-₉]+))?/u;

export function fraction(exact: string): Fraction {
  const [numerator = "", denominator = "1"] = exact.split(/[/⁄]/);
  return [BigInt(numerator), BigInt(denominator)];
}

export function plus([a, b]: Fraction, [c, d]: Fraction, factor = 1): Fraction {
  return [a * d + BigInt(factor) * c * b, b * d];
}

export function relation(a: Fraction, b: Fraction): "<" | "=" | ">" {
  const [difference] = plus(a, b, -1);
  if (difference === 0n) return "=";
  return difference < 0n ? "<" : ">";
}

class Reader {
  constructor(public rest: string) {}

  take(token: string): boolean {
    const found = this.rest.startsWith(token);
    if (found) this.rest = this.rest.slice(token.length);
    return found;
  }

  sum(): Fraction {
    let value = this.product();
    for (;;) {
      if (this.take(" + ")) value = plus(value, this.product());
      else if (this.take(" − ")) value = plus(value, this.product(), -1);
      else return value;
    }
  }

  product(): Fraction {
    const [a, b] = this.atom();
    const divides = this.take(" ÷ ");
    if (!divides && !this.take(" × ")) return [a, b];
    const [c, d] = this.atom();
    return divides ? [a * d, b * c] : [a * c, b * d];
  }

  atom(): Fraction {
    if (this.take("−")) return plus([0n, 1n], this.atom(), -1);
    if (this.take("max(") || this.take("(")) return this.largest();
    const [text = "", whole = "0", glyph, digits] = NUMBER.exec(this.rest) ?? [];
    if (!text || !this.take(text)) throw new Error(`No number at "${this.rest}".`);
    return plus(fraction(whole), fraction((glyph ?? digits ?? "0").normalize("NFKC")));
  }

  largest(): Fraction {
    let best = this.sum();
    while (this.take(", ")) {
      const next = this.sum();
      if (relation(next, best) === ">") best = next;
    }
    if (!this.take(")")) throw new Error(`No closing bracket at "${this.rest}".`);
    return best;
  }
}

export function evaluate(expression: string): Fraction {
  const reader = new Reader(expression);
  const value = reader.sum();
  if (reader.rest) throw new Error(`"${reader.rest}" is left over in "${expression}".`);
  return value;
}
