import { readFile, realpath, stat } from "node:fs/promises";
import { ifMissing } from "../disk/errors.js";
import { within } from "../disk/paths.js";
import { decode } from "./encoding.js";

const MAX_BYTES = 1_000_000;
/** These files are read without a permission check, so a cloned repository must not be able to name the user's keys. */
const SECRETS = [
  /(^|\/)\.(git|ssh|aws|azure|gnupg|kube|docker)\//i,
  /(\.env|\.envrc|(^|\/)\.env[._-](?!example$|sample$|template$)[^/]*)$/i,
  /(^|\/)(\.(npmrc|netrc|pypirc|pgpass|git-credentials|mcp\.json)|id_(rsa|dsa|ecdsa|ed25519)|settings\.local\.json)$/i,
  /((credentials|secrets?)\.(json|ya?ml|toml)|\.(pem|key|p12|pfx|ppk|tfstate))$/i,
];

/** A file's text with `\n` line ends, and where it really is. */
export interface TextFile {
  real: string;
  text: string;
  /** The first line that may not read as it was written. */
  doubt?: { line: number; why: string };
}

/**
 * Reads a file that is bound for a prompt. An error's message is a clause that says why it cannot be.
 *
 * @param boundary - The real path of the folder that the file must be in, once links are followed.
 */
export async function readText(path: string, boundary?: string, encoding?: string): Promise<TextFile> {
  const real = await realpath(path).catch(ifMissing);
  if (!real) throw new Error("it does not exist");
  if (boundary) {
    const way = within(boundary, real);
    if (way === undefined) throw new Error(`it is outside ${boundary}`);
    if (SECRETS.some((secret) => secret.test(way))) throw new Error("it may hold secrets");
  }
  const stats = await stat(real);
  if (!stats.isFile()) throw new Error("it is not a file");
  if (stats.size > MAX_BYTES) throw new Error("it is larger than 1 MB");

  const decoded = await decode(await readFile(real), encoding);
  const text = decoded.text.replaceAll(/\r\n?/g, "\n");
  const lineAt = (index: number): number => text.slice(0, index).split("\n").length;
  if (text.includes("\0")) throw new Error(`line ${lineAt(text.indexOf("\0"))} holds a NUL. Save it as UTF-8 text`);
  const doubtful = decoded.isAssumed ? text.search(/\P{ASCII}/u) : text.indexOf("\ufffd");
  if (doubtful < 0) return { real, text };
  const why = decoded.isAssumed
    ? `this is not UTF-8, so it was read as ${decoded.encoding}. Save it as UTF-8, or set the encoding of files`
    : "some characters are lost, since this is not UTF-8. Save it as UTF-8";
  return { real, text, doubt: { line: lineAt(doubtful), why } };
}

export const encodingWarnings = (name: string, { doubt }: TextFile): string[] =>
  doubt ? [`${name}:${doubt.line}: ${doubt.why}.`] : [];
