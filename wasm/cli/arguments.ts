import { type Flag, type Flags, UsageError } from "./command";
import { suggestion } from "./suggest";

// node:util's parseArgs would take games such as -1 and -{4|0} for flags.
const FLAG = /^(--[a-z][^=]*|-[a-uw-z]$)(?:=(.*))?/s;

export function flagName(key: string): string {
  return `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

export function valueName({ value }: Flag): string {
  return typeof value === "object" ? value.join("|") : (value ?? "");
}

function readValue(name: string, flag: Flag, text: string | undefined): unknown {
  if (text === undefined) throw new UsageError(`${name} needs a value: ${valueName(flag)}.`);
  const isAllowed = typeof flag.value === "string" || flag.value?.includes(text);
  const value = flag.read ? flag.read(text) : text;
  if (isAllowed && value !== undefined) return value;
  throw new UsageError(`${name} takes ${valueName(flag)}, not "${text}". ${flag.help}.`);
}

function findFlag(name: string, flags: Flags): [key: string, flag: Flag] {
  const entry = Object.entries(flags).find(
    ([key, { short }]) => name === flagName(key) || name === short,
  );
  if (entry) return entry;
  const known = Object.keys(flags).map(flagName);
  throw new UsageError(`There is no flag ${name}.${suggestion(name, known)}`);
}

function checkNeeds(values: Record<string, unknown>, flags: Flags): void {
  for (const [key, { needs }] of Object.entries(flags)) {
    if (needs && key in values && !(needs in values)) {
      throw new UsageError(`${flagName(key)} does nothing without ${flagName(needs)}.`);
    }
  }
}

export function parseArguments(
  args: string[],
  flags: Flags,
): { values: Record<string, unknown>; positionals: string[] } {
  const values: Record<string, unknown> = {};
  const positionals: string[] = [];
  const rest = [...args];
  for (let argument = rest.shift(); argument !== undefined; argument = rest.shift()) {
    const [, name, attached] = FLAG.exec(argument) ?? [];
    if (!name) {
      positionals.push(...(argument === "--" ? rest.splice(0) : [argument]));
      continue;
    }
    const [key, flag] = findFlag(name, flags);
    if (flag.value && key in values) throw new UsageError(`${name} is given twice.`);
    if (!flag.value && attached !== undefined) throw new UsageError(`${name} takes no value.`);
    values[key] = flag.value ? readValue(name, flag, attached ?? rest.shift()) : true;
  }
  checkNeeds(values, flags);
  return { values, positionals };
}
