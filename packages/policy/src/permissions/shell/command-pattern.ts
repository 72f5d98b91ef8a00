// How a rule's pattern meets one command: narrowly to allow it, and widely to restrict it.
import { escapeStars, matchesWildcard, piecesOf } from "../wildcard.js";
import type { Command } from "./script.js";
import { isKnown, programOf } from "./words.js";

/** Variables that cannot make a program run other code. Lower-case names are a script's own, proxies apart. */
const HARMLESS =
  /^(CI|NODE_ENV|LANG|LC_\w+|TZ|TERM|NO_COLOR|FORCE_COLOR|DEBUG|RUST_(LOG|BACKTRACE)|PYTHON(UNBUFFERED|UTF8))=/;
const LOCAL = /^(?!npm_|\w*proxy=|path=)[a-z_][a-z\d_]*=/;

/** The command as an allow rule must spell it. It is empty where there is nothing to allow. */
export function spell({ assignments, words, wrapper }: Command): string {
  const weighty = assignments.filter(({ text }) => !HARMLESS.test(text) && !(words.length === 0 && LOCAL.test(text)));
  if (weighty.length === 0 && wrapper === "transparent") return "";
  return [...weighty, ...words].map(({ text }) => text).join(" ");
}

export const exactRule = (spelling: string): string => `process(${escapeStars(spelling)})`;

/** `git log *` also covers a bare `git log`. Quotes and runs of spaces in a pattern count as they would in a shell. */
export function covers(pattern: string, spelling: string): boolean {
  const plain = pattern.replace(/\s+/g, " ").replace(/(["'])(.*?)\1/g, "$2");
  const text = spelling.normalize();
  return [pattern, plain, plain.replace(/ \*$/, "")].some((each) => matchesWildcard(each, text));
}

/** Package managers that run a program of the project's. One rule allows the pair, but either can be restricted. */
const LAUNCHER =
  /^(npx|pnpx|bunx|uvx|(npm|pnpm|yarn|bundle) (exec|dlx)|(uv|poetry|pipenv|pipx|conda) run|(python[\d.]*|py) -m)$/;

/** What a launcher may be running: `prisma migrate` in `npx --yes prisma@6 migrate`. */
function launchedBy({ words, folders }: Command): Command[] {
  const program = programOf(words[0]);
  const length = LAUNCHER.test(program) ? 1 : LAUNCHER.test(`${program} ${words[1]?.text}`) ? 2 : 0;
  const rest = length > 0 ? words.slice(length) : [];
  return subcommandStarts(rest.map(({ text }) => text)).flatMap((start) => {
    const [first, ...others] = rest.slice(start);
    return first ? { assignments: [], words: [{ text: first.text.replace(/(?<=.)@.*/, "") }, ...others], folders } : [];
  });
}

export const catches = (pattern: string, command: Command): boolean =>
  [command, ...launchedBy(command)].some((each) => catchesDirectly(pattern, each));

/** Catches other spellings too: the program by its path, options before the subcommand, and flags in any order. */
function catchesDirectly(pattern: string, command: Command): boolean {
  const program = programOf(command.words[0]);
  const texts = command.words.slice(1).map(({ text }) => text);
  const lowered = pattern.replace(/^\S+/, (name) => name.toLowerCase());
  if (covers(pattern, spell({ ...command, wrapper: undefined }))) return true;
  return subcommandStarts(texts).some((start) => {
    const rest = texts.slice(start);
    return covers(lowered, [program, ...rest].join(" ")) || hasSameFlags(lowered, program, rest);
  });
}

/** Could the parts that are only known at run time complete what the pattern describes? */
export function mightCatch(pattern: string, { words }: Command): boolean {
  const index = words.findIndex((word) => !isKnown(word));
  const unknown = words[index];
  if (!unknown || index === 0) return false;
  const before = words.slice(1, index).map(({ text }) => text);
  const certain = [programOf(words[0]), ...before, unknown.text.slice(0, unknown.certain)].join(" ");
  return piecesOf(pattern)[0]?.startsWith(certain) ?? false;
}

const MAX_LEADING_OPTIONS = 32;
const isFlag = (text: string): boolean => text.startsWith("-");

/** Where the subcommand may begin in `-C app --no-pager push`. Nothing says which options take a value. */
function subcommandStarts(texts: readonly string[]): number[] {
  const starts = [0];
  for (const [index, text] of texts.slice(0, MAX_LEADING_OPTIONS).entries()) {
    if (!isFlag(text) && !isFlag(texts[index - 1] ?? "")) break;
    starts.push(index + 1);
  }
  return starts;
}

/** `rm -rf*` describes `rm -f -r x`, and `git push --force*` describes `git push origin --force`. */
function hasSameFlags(pattern: string, program: string, texts: readonly string[]): boolean {
  const split = (flag: string): string[] =>
    /^-[a-zA-Z]+\*?$/.test(flag) ? [...flag.slice(1).replace("*", "")].map((letter) => `-${letter}`) : [flag];
  const parts = pattern.split(/\s+/);
  const wanted = parts.filter(isFlag).flatMap(split);
  const given = texts.filter(isFlag).flatMap(split);
  if (wanted.length === 0 || !wanted.every((flag) => given.some((each) => matchesWildcard(flag, each)))) return false;
  const operands = parts.filter((part) => !isFlag(part)).join(" ") + (/\s-\S*\*$/.test(pattern) ? " *" : "");
  return covers(operands, [program, ...texts.filter((text) => !isFlag(text))].join(" "));
}
