import { type Flag, type Flags, UsageError } from "./command";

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
  throw new UsageError(`${name} takes ${valueName(flag)}, not "${text}".`);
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
    const entry = Object.entries(flags).find(
      ([key, { short }]) => name === flagName(key) || name === short,
    );
    if (!entry) throw new UsageError(`There is no flag ${name}.`);
    const [key, flag] = entry;
    if (!flag.value && attached !== undefined) throw new UsageError(`${name} takes no value.`);
    values[key] = flag.value ? readValue(name, flag, attached ?? rest.shift()) : true;
  }
  return { values, positionals };
}
