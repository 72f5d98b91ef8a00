// What counts as a secret in a text: values that are known to be one, and well-known shapes.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { isSecretName } from "./secret-names.js";

/** A value to keep out of texts. */
export interface Secret {
  value: string;
  /** What may be shown in its place, such as the name of its variable. */
  label: string;
  /** It is short or an everyday word, and so it counts only where it follows its label. */
  isWeak?: boolean;
}

const TOKEN =
  /\b(?:(?:sk-|[sr]k_(?:live|test)_|whsec_|gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|(?:hf|npm)_(?=[A-Za-z0-9]{20})|pypi-|AIza|GOCSPX-|ya29\.|SG\.)(?=[\w.-]{0,80}[\dA-Z])[\w-]{16,}(?:\.[\w-]{16,})?|A[KS]IA[0-9A-Z]{16}\b)|(?<=\bBearer )(?=[\w.~+/=-]{0,80}\d)[\w.~+/=-]{16,}|(?<=\/hooks\.slack\.com\/services\/|\/api\/webhooks\/)[\w/-]{20,}|(?<=:\/\/)[\da-f]{32,64}(?=@)/g;
const URL_PASSWORD = /:\/\/[^\s/:@]{0,100}:(?![$<{%*[])([^\s/@"']{1,200})@([\w.-]{0,80})/g;
/** A password that is set in a configuration file, a connection string or code. */
const SET_PASSWORD =
  /\b([\w.-]{0,60}?(?:passw(?:or)?d|pwd|_pass|secret(?:_?key)?|(?:api|access)_?key|_token))(?:["']?[ \t]*(?:=>|[=:])[ \t]*|["'],[ \t]*)(?:["']([^\s"'$<{]{8,200})["']|([^\s"'$<{([,;]{8,200})(?=;|[ \t]*$))/gim;
const KEY_EDGE = /-----(BEGIN|END) [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g;
const MAX_KEY_CHARS = 16_000;
const ASSIGNMENT =
  /([\w.-]{1,80})["']?[ \t]*[=:][ \t]*(?!\/\/)(?:"((?:\\.|[^"\\\n])*)"|'([^'\n]*)'|([^\s"'{[][^\r\n]*))|\b(password)[ \t]+(\S+)|<([\w.-]+)>([^<\n]+)</g;

/** It shows nothing of a long random value, and tells two apart. */
const fingerprinted = (value: string): Secret => ({
  value,
  label: createHash("sha256").update(value).digest("hex").slice(0, 8),
});

/** A name has words and numbers between its dashes. A key has a long stretch, or keeps changing between kinds of sign. */
const looksRandom = (value: string): boolean =>
  /[^_-]{20}/.test(value) ||
  (value.length >= 10 && (value.match(/\d(?=[a-zA-Z])|[a-zA-Z](?=\d)|[a-z](?=[A-Z])/g)?.length ?? 0) >= 3);

const randomIn = (text: string): string[] => (text.match(/[\w+-]+={0,2}/g) ?? []).filter(looksRandom);

function named(label: string, value: string): Secret[] {
  const isReference =
    /^(\$\{?\w+\}?|true|false|null|none|[|>]-?)?$/i.test(value) || (isAbsolute(value) && existsSync(value));
  return isReference ? [] : [{ label, value, isWeak: value.length < 6 || /^(\d{1,8}|[A-Z]?[a-z]{1,11})$/.test(value) }];
}

/** The values of the variables that are named like keys, and the secrets inside connection strings and URLs. */
export const secretsInEnvironment = (environment: NodeJS.ProcessEnv = process.env): Secret[] =>
  Object.entries(environment).flatMap(([name, value = ""]) => {
    if (isSecretName(name)) return named(name, value.trim());
    const inUrl = /^https?:\/\//.test(value) ? randomIn(value.replace(/^.*?\/\/(?:[^/@]*$|[^/@]*\/)?/, "")) : [];
    return [
      ...inUrl.filter((piece) => piece.length >= 16).map((piece) => ({ label: name, value: piece })),
      ...secretsByShape(value),
    ];
  });

/**
 * The secrets in a file that is meant to hold some. A value that is named like a key or looks random counts anywhere,
 * and another only beside its name. Settings such as `PORT=3000` are left out, since they also stand in ordinary code.
 */
export function secretsInFile(text: string): Secret[] {
  const found = secretsByShape(text);
  const rest = text
    .replace(/^\s*[#;].*$/gm, (comment) => (/[=:]/.test(comment) ? comment : ""))
    .replace(ASSIGNMENT, (...match) => {
      const [name = "", written = ""] = match.slice(1, 9).filter((group) => group !== undefined);
      const value = match[4] ? written.replace(/\s+#.*|[\s,;]+$/, "") : written;
      if (isSecretName(name) && !value.includes("PRIVATE KEY")) found.push(...named(name, value));
      else if (!/^([\d.]*|[a-z]{1,11})$/.test(value) && !value.includes("PRIVATE KEY")) {
        found.push(...randomIn(value).map((piece) => ({ label: name, value: piece })));
        found.push(...named(name, value).map((secret) => ({ ...secret, isWeak: true })));
      }
      return "";
    });
  return found.concat(randomIn(rest).map(fingerprinted));
}

/** Private keys line by line, vendors' tokens, and passwords in URLs or beside their names. */
export function secretsByShape(text: string): Secret[] {
  const edges = [...text.matchAll(KEY_EDGE)];
  // A page or a clipped output may show only one edge of a key.
  const keys = edges.flatMap(({ 0: edge, 1: side, index }, n) => {
    if (side === "END") return n > 0 ? [] : text.slice(Math.max(0, index - MAX_KEY_CHARS), index + edge.length);
    return text.slice(index + edge.length, Math.min(index + MAX_KEY_CHARS, (edges[n + 1]?.index ?? Infinity) + 8));
  });
  return [
    ...[...keys.flatMap(linesOfKey), ...(text.match(TOKEN) ?? [])].map(fingerprinted),
    ...[...text.matchAll(URL_PASSWORD)].flatMap(([, value = "", host]) => named(`password.${host}`, value)),
    ...[...text.matchAll(SET_PASSWORD)].flatMap(([, label = "", quoted, bare = ""]) => {
      // Without a digit it is a placeholder or a type, and so are bare names such as `this.pw2` and `Uint8Array`.
      const isLiteral =
        /\d/.test(quoted ?? bare) &&
        !/^[a-z]\w*([._]\w+)+$/i.test(bare) &&
        !/^[A-Z][a-z]+\d{1,3}([A-Z][a-z]+)+$/.test(bare);
      return isLiteral ? named(label, quoted ?? bare).map((secret) => ({ ...secret, isWeak: true })) : [];
    }),
  ];
}

function linesOfKey(text: string): string[] {
  const runs = text.replace(/\\[rn]/g, " ").match(/[A-Za-z0-9+/]{8,}={0,2}/g) ?? [];
  const isFull = (run = ""): boolean => run.length >= 40;
  // The last line is shorter than the others.
  return runs.filter((run, n) => isFull(run) || (isFull(runs[n - 1]) && /\d|=|[a-z][A-Z].*[a-z][A-Z]/.test(run)));
}

const escaped = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");

/** The text with each known secret, and each that shows by its shape, replaced by what `replace` returns. */
export function replaceSecrets(text: string, known: readonly Secret[], replace: (secret: Secret) => string): string {
  const present = [...known.filter(({ value }) => text.includes(value)), ...secretsByShape(text)];
  if (present.length === 0) return text;
  const byValue = new Map(present.toReversed().map((secret) => [secret.value, secret]));
  const patterns = present
    .sort((a, b) => b.value.length - a.value.length)
    .map(({ value, label, isWeak }) => {
      const lead = label.startsWith("password.") ? `(?<=://[^\\s/:@]{0,100}:)${escaped(value)}(?=@)|` : "";
      return isWeak ? `${lead}(?<=${escaped(label)}["']?[ \\t=:>,]{1,8}["']?)${escaped(value)}(?!\\w)` : escaped(value);
    });
  return text.replace(new RegExp([...new Set(patterns)].join("|"), "g"), (value) =>
    replace(byValue.get(value) as Secret),
  );
}
