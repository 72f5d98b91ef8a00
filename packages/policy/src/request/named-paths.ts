// The files that a text names. A word that is an existing path needs no grammar, so this holds in any language.
import { parse } from "node:path";
import type { Workspace } from "@keelson/core";
import { plainPath } from "../turn/effect.js";
import { speaksOf, wordsOf } from "./words.js";

/** Past this, a request is pasted material. */
const SCANNED_CHARS = 1500;
const LONGEST_NAME = 120;

const WORD = /[\p{L}\p{N}_.][\p{L}\p{N}_./\\:~+@-]*/gu;
/** The end of a file's name, or the whole of a name that begins with a dot. */
const EXTENSION = /(?:(?<![\p{L}\p{N}_])\.[a-z]+(?:[-_][a-z\d]+)+|\.[a-z][a-z\d]{0,9})(?![a-z\d_]|\.[a-z])/giu;
/** A name may hold spaces, and in these scripts it may follow another word with no space at all. */
const NAME_START =
  /(?<![\p{L}\p{N}_./\\-])[\p{L}\p{N}_./]|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|(?<=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\w.]/gu;
const LAST_WORD = /[\p{L}\p{N}_./\\-]*$/u;
/** Unquoted, a name goes back only over words that begin with a capital or a digit. */
const TITLED_NAME = /(?<=^|\s)(?:[\p{Lu}\p{N}][\p{L}\p{N}_-]* ){1,3}[\p{L}\p{N}_./\\-]+$/u;
const QUOTED_NAME = /(?<=["`'“‘«「《] ?)[^\s"`'“”‘’«»「」《》][^"`'“”‘’«»「」《》]*$/u;
/** Formats that results are saved in. Source code is left out, since "Node.js" and "os.path" name no file. */
const OUTPUT = /[^.]\.(docx|xlsx|pptx|pdf|hwpx|csv|tsv|md|html|txt|json|ya?ml|xml)$/i;

export interface NamedPaths {
  /** Files of the workspace, in the text's order. */
  existing: string[];
  /** What looks like a file's name, and is not there as it is spelt. */
  missing: string[];
  /** The missing names, each in every way that it may begin: nothing says whether "Q3" belongs to "Q3 report.docx". */
  spellings: string[];
  folders: string[];
}

/** Could a missing name be a file that is to be made? */
export const isOutputName = (name: string): boolean => OUTPUT.test(name);

/** Either may be the longer: a path has folders, and a name may have run into the word before it. */
export function isSameFile(path: string, name: string): boolean {
  const [one, other] = [plainPath(path).toLowerCase(), plainPath(name).toLowerCase()];
  const [long, short] = one.length >= other.length ? [one, other] : [other, one];
  return long.endsWith(short) && !/[a-z\d_-]$/.test(long.slice(0, -short.length));
}

/** Does the request have the file's name, though without its ending? A short one must be a word: "dev" is not in "devrait". */
export function spellsName(request: string, path: string): boolean {
  const { name } = parse(path);
  const isShort = /^[a-z]{2,4}$/i.test(name);
  const isWord = (): boolean => new RegExp(`(?<![a-z])${name}(e?s)?(?![a-z])`, "i").test(wordsOf(request).join(" "));
  return name.length > 1 && speaksOf(request, name) && (!isShort || isWord());
}

/** Does the request have any word of the file's name? */
export const hintsAtName = (request: string, path: string): boolean =>
  request.includes(parse(path).base) || wordsOf(parse(path).name).some((word) => spellsName(request, word));

/** What a request says of the contents of files. Their names would match their titles. */
export const withoutNames = (request: string, paths: readonly string[]): string =>
  paths.reduce((rest, path) => rest.replaceAll(path, " "), request);

/** The ways in which a name may begin, from the text that ends with it and the character after it. */
function spellingsOf(word: string, lead: string, next: string): string[] {
  const quoted = /["`'”’»」》]/.test(next) && QUOTED_NAME.exec(lead)?.[0];
  if (quoted) return [quoted];
  const phrase = TITLED_NAME.exec(lead)?.[0] ?? word;
  // Whoever puts a space before a name has shown where it begins.
  const isSetApart = lead.slice(0, -word.length).endsWith(" ");
  const starts = [...phrase.matchAll(NAME_START)].map(({ index }) => phrase.slice(index));
  return starts.filter((name) => name.length >= word.length || (!isSetApart && !name.startsWith(".")));
}

export async function namedPaths(whole: string, workspace: Workspace): Promise<NamedPaths> {
  const text = whole
    .slice(0, SCANNED_CHARS)
    .normalize("NFC")
    .replace(/\b[a-z]+:\/\/\S+/gi, "");

  async function firstFile(names: readonly string[]): Promise<string | undefined> {
    for (const name of names) {
      // What cannot be a path, or leads outside the workspace, names none of its files.
      const found = await workspace.stat(name).catch(() => undefined);
      if (found?.type === "file") return (await workspace.locate(name)).display;
    }
    return undefined;
  }

  const [existing, missing] = [new Set<string>(), new Set<string>()];
  const spellings: string[] = [];
  for (const { 0: extension, index } of text.matchAll(EXTENSION)) {
    const end = index + extension.length;
    const lead = text.slice(Math.max(text.lastIndexOf("\n", index) + 1, end - LONGEST_NAME), end);
    const names = [...lead.matchAll(NAME_START)].map((start) => lead.slice(start.index));
    const found = await firstFile(names);
    if (found) existing.add(found);
    // An e-mail address ends like a file's name.
    else if (!/\w@[a-z][\w.-]*$/i.test(lead)) {
      const word = LAST_WORD.exec(lead)?.[0] ?? "";
      missing.add(plainPath(word));
      spellings.push(...spellingsOf(word, lead, text.charAt(end)));
    }
  }
  // Such as README for README.md.
  for (const [word] of text.matchAll(/(?<![\w./-])[A-Z]{4,}(?![\w-]|\.\w)/g)) {
    const found = await firstFile([`${word}.md`]);
    if (found) existing.add(found);
  }
  // Such as Makefile.
  for (const word of new Set(text.match(WORD))) {
    const found = await firstFile([word.replace(/[.:]+$/, "")]);
    if (found) existing.add(found);
  }
  const folders: string[] = [];
  // A folder's name may run into a word of a script with no spaces.
  for (const word of new Set([...(text.match(WORD) ?? []), ...(text.match(/\w[\w./-]*/g) ?? [])])) {
    const name = plainPath(word).replace(/[./:]+$/, "");
    if (name && (await workspace.stat(name).catch(() => undefined))?.type === "folder") folders.push(name);
  }
  return { existing: [...existing], missing: [...missing], spellings, folders };
}

/** After a Latin letter, the mark is an apostrophe. */
const QUOTED = /(?:["`“‘«「]|(?<!\p{sc=Latin})')\s*([^"`'“”‘’«»「」\n]{2,200}?)\s*["`'”’»」]/gu;

/** What the text puts in quotation marks, of any language. */
export const quotedIn = (text: string): string[] => [...text.matchAll(QUOTED)].map(([, quoted = ""]) => quoted);
