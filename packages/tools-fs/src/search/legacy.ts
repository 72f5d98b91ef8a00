// ripgrep reads UTF-8 and UTF-16. A pattern beyond ASCII takes a second search to be found in older files.
import { codecNamed } from "@keelson/node";
import type { GrepRequest } from "./grep-search.js";
import { nameFilter } from "./name-filter.js";
import { ripgrep } from "./ripgrep.js";
import type { Scope } from "./scope.js";

/** The names must fit on a Windows command line. */
const MAX_NAME_CHARS = 24_000;
const WEB_NAMES: Record<string, string> = { cp949: "euc-kr", cp932: "shift_jis", cp936: "gbk", cp950: "big5" };

/** The encodings in which files are guessed to be, by the script that calls for them. The first that fits holds. */
const BY_SCRIPT: [RegExp, string[]][] = [
  [/\p{Script=Hangul}/u, ["cp949"]],
  [/[\p{Script=Hiragana}\p{Script=Katakana}]/u, ["cp932", "euc-jp"]],
  [/\p{Script=Han}/u, ["gbk", "big5", "cp932", "euc-jp", "cp949"]],
  [/\p{Script=Cyrillic}/u, ["windows-1251"]],
  [/[\xc0-\xff€]/, ["windows-1252"]],
];

/** The encodings of the further searches, as ripgrep names them. */
export function legacyEncodings(pattern: string, setting?: string): string[] {
  if (!/\P{ASCII}/u.test(pattern)) return [];
  const names = setting ? [setting.toLowerCase()] : BY_SCRIPT.find(([script]) => script.test(pattern))?.[1];
  return (names ?? []).map((name) => WEB_NAMES[name] ?? name);
}

/**
 * The files that hold a word which every match needs, in any encoding, so that the searches need not each read
 * the whole tree. Undefined where the pattern has no such word, or too many files do.
 */
export async function likelyFiles(
  request: GrepRequest,
  encodings: readonly string[],
  scope: Scope,
  signal: AbortSignal,
): Promise<string[] | undefined> {
  const { pattern, literal, include_ignored: includeIgnored } = request;
  const hasOptionalParts = !literal && /[|[?*{]/.test(pattern.replace(/(\.|\\[a-z])\*/gi, ""));
  // Letters without case, so that ignore_case makes no difference.
  const word = /\p{Lo}+/u.exec(pattern)?.[0];
  if (scope.file || hasOptionalParts || !word) return undefined;

  const spellings = [
    Buffer.from(word.normalize()),
    Buffer.from(word.normalize("NFD")),
    ...(await Promise.all(encodings.map(async (name) => (await codecNamed(name)).encode(word)))),
  ];
  const patterns = spellings.map((bytes) => `--regexp=(?-u)${bytes.toString("hex").replace(/../g, "\\x$&")}`);
  const args = ["--files-with-matches", ...(await nameFilter(request.glob)).args, ...patterns, "--", "./"];
  let names = "";
  const onOutput = (records: Buffer): boolean => {
    names += records;
    return names.length <= MAX_NAME_CHARS;
  };
  const notes = await ripgrep({ args, cwd: scope.cwd, includeIgnored, signal, onOutput, separator: "\0" });
  return names.length > MAX_NAME_CHARS || notes.length > 0 ? undefined : names.split("\0").slice(0, -1);
}
