// From the protocol's many reply shapes and position encodings to one plain form.
import { fileURLToPath } from "node:url";
import type * as Lsp from "vscode-languageserver-protocol";
import { columnsOf } from "./mentions.js";
import { linesOf, readSource } from "./source-files.js";

/** A place in a file. Lines and characters count from 1, and a character is a Unicode code point. */
export interface Place {
  path: string;
  line: number;
  character: number;
}

/** Something that a server found. Its `path` is absolute, or a URI where it is no file. */
export interface Hit extends Place {
  /** The whole line. */
  source: string;
  /** For a symbol, its kind and name, such as `method Cart.total`. */
  label?: string;
}

/** A diagnostic. Hints are left out. */
export interface Problem extends Hit {
  severity: "error" | "warning" | "info";
  message: string;
}

/** A hit, still in the server's terms. */
export interface Found {
  uri: string;
  position?: Lsp.Position;
  /** Given where `position` is the start of a whole declaration, so that the hit can point at the name in it. */
  name?: string;
  label?: string;
}

const widthOf = (character: string, encoding: string): number =>
  encoding === "utf-8" ? Buffer.byteLength(character) : encoding === "utf-32" ? 1 : character.length;

export function toPosition(text: string, { line, character }: Place, encoding: string): Lsp.Position {
  const lines = linesOf(text);
  const source = lines[line - 1];
  if (source === undefined) {
    throw new Error(`There is no line ${line}. The file ends at line ${linesOf(text.trimEnd()).length}.`);
  }
  const before = Array.from(source).slice(0, Math.max(0, character - 1));
  return { line: line - 1, character: before.reduce((sum, each) => sum + widthOf(each, encoding), 0) };
}

export function placeIn(lines: readonly string[], position: Lsp.Position, encoding: string): Omit<Hit, "path"> {
  const source = lines[position.line];
  if (source === undefined) return { line: position.line + 1, character: position.character + 1, source: "" };
  let [character, units] = [1, 0];
  for (const each of source) {
    units += widthOf(each, encoding);
    if (units > position.character) break;
    character++;
  }
  return { line: position.line + 1, character, source };
}

export const pathOf = (uri: string): string =>
  uri.startsWith("file:") ? fileURLToPath(uri).replace(/^[a-z]:/, (drive) => drive.toUpperCase()) : uri;

export async function toHits(found: readonly Found[], encoding: string): Promise<Hit[]> {
  const files = new Map<string, string[]>();
  const hits = new Map<string, Hit>();
  for (const { uri, position = { line: 0, character: 0 }, name, label } of found) {
    const path = pathOf(uri);
    // A hit in an archive or in a file that has just gone still has a place.
    const lines = files.get(path) ?? (await readSource(path).then(linesOf, () => []));
    files.set(path, lines);
    const hit = { path, ...placeIn(lines, position, encoding), ...(label ? { label } : {}) };
    if (name) hit.character = columnsOf(name, hit.source).find((column) => column >= hit.character) ?? hit.character;
    hits.set(JSON.stringify([path, position.line, position.character, label]), hit);
  }
  return [...hits.values()];
}

export type Locations = Lsp.Location | (Lsp.Location | Lsp.LocationLink)[] | null;
export type AnySymbol = Lsp.DocumentSymbol | Lsp.SymbolInformation | Lsp.WorkspaceSymbol;

export const fromLocations = (reply: Locations): Found[] =>
  [reply ?? []]
    .flat()
    .map((each) =>
      "targetUri" in each
        ? { uri: each.targetUri, position: each.targetSelectionRange.start }
        : { uri: each.uri, position: each.range.start },
    );

const KINDS = (
  "symbol file module namespace package class method property field constructor enum interface function variable " +
  "constant string number boolean array object key null member struct event operator type"
).split(" ");
const labelOf = (kind: number, name: string): string => `${KINDS[kind] ?? "symbol"} ${name}`;

export function fromSymbols(symbols: readonly AnySymbol[] | null, uri = "", prefix = ""): Found[] {
  return (symbols ?? []).flatMap((symbol) => {
    if ("location" in symbol) {
      const { location, containerName, kind, name } = symbol;
      const position = "range" in location ? location.range.start : undefined;
      return {
        uri: location.uri,
        position,
        name,
        label: labelOf(kind, containerName ? `${containerName}.${name}` : name),
      };
    }
    const name = prefix + symbol.name;
    const own = { uri, position: symbol.selectionRange.start, label: labelOf(symbol.kind, name) };
    return [own, ...fromSymbols(symbol.children ?? [], uri, `${name}.`)];
  });
}

export const fromItem = ({ uri, selectionRange, kind, name }: Lsp.CallHierarchyItem): Found => ({
  uri,
  position: selectionRange.start,
  label: labelOf(kind, name),
});

export const fromIncomingCall = ({ from, fromRanges }: Lsp.CallHierarchyIncomingCall): Found[] =>
  (fromRanges.length > 0 ? fromRanges : [from.selectionRange]).map(({ start }) => ({
    ...fromItem(from),
    position: start,
  }));

export const fromOutgoingCall = ({ to }: Lsp.CallHierarchyOutgoingCall): Found[] => [fromItem(to)];

export const fromHover = (reply: Lsp.Hover | null): string =>
  [reply?.contents ?? []]
    .flat()
    .map((part) => (typeof part === "string" ? part : part.value))
    .join("\n\n")
    .trim();
