import { isUtf8 } from "node:buffer";
import { type AgentContext, defineTool, errorMessage, type Tool } from "@keelson/core";
import { z } from "zod";
import type { FileToolOptions } from "../options.js";
import { openFile } from "../read/open.js";
import type { Codec } from "../text/encoding.js";
import { count, sliceWhole, withheldNote } from "../wording.js";
import { nameFilter } from "./name-filter.js";
import { ripgrep } from "./ripgrep.js";
import { IGNORED_HINT, type Scope, scopeOf } from "./scope.js";

const MAX_SHOWN = 100;
const MAX_SHOWN_CHARS = 20_000;
/** The search ends here, since nobody will read the rest. Below it, counts are exact and the order is stable. */
const MAX_COLLECTED = 5000;
const MAX_LINE_CHARS = 300;

const input = z.object({
  pattern: z.string().min(1).describe("Regular expression"),
  path: z.string().optional(),
  glob: z.string().optional().describe("Such as *.ts"),
  literal: z.boolean().optional(),
  ignore_case: z.boolean().optional(),
  context: z.int().min(0).max(20).optional().describe("Lines around a match"),
  files_only: z.boolean().optional(),
  include_ignored: z.boolean().optional(),
});
type Request = z.infer<typeof input>;

interface Line {
  number: string;
  isMatch: boolean;
  bytes: Buffer;
}

interface Hits {
  files: Map<string, Line[]>;
  withheld: Set<string>;
  isCut: boolean;
  notes: string[];
}

export function grep(options: FileToolOptions): Tool {
  return defineTool({
    name: "grep",
    description: "Search the text of files. Gives path:line:text.",
    input,
    readOnly: true,
    access: ({ path }) => ({ reads: [path || "."] }),
    async execute(request, context) {
      const scope = await scopeOf(context.workspace, request.path || ".");
      const codecOf = async (path: string): Promise<Codec | undefined> => {
        const size = (await context.workspace.stat(scope.real(path)))?.size ?? 0;
        return (await openFile(context.workspace, scope.real(path), size, { setting: options.encoding })).codec;
      };
      const hits = await search(request, scope, context);

      const legacy = legacyEncoding(request.pattern, options.encoding);
      if (legacy && !hits.isCut) {
        const more = await search(request, scope, context, legacy);
        for (const [path, lines] of more.files) {
          // Read in the wrong encoding, a Unicode file can match by chance.
          if ((await codecOf(path))?.name.startsWith("utf") === false) hits.files.set(path, lines);
        }
        for (const path of more.withheld) hits.withheld.add(path);
        hits.isCut = more.isCut;
      }
      return report(request, hits, scope, codecOf);
    },
  });
}

/** ripgrep reads UTF-8 and UTF-16. A pattern beyond ASCII takes a second search to be found in older files. */
function legacyEncoding(pattern: string, setting?: string): string | undefined {
  if (!/[^\0-\x7f]/.test(pattern)) return undefined;
  const name = setting?.toLowerCase() ?? (/\p{Script=Hangul}/u.test(pattern) ? "cp949" : undefined);
  const webNames: Record<string, string> = { cp949: "euc-kr", cp932: "shift_jis", cp936: "gbk", cp950: "big5" };
  return name && (webNames[name] ?? name);
}

async function search(request: Request, scope: Scope, context: AgentContext, encoding = "auto"): Promise<Hits> {
  const { workspace, signal } = context;
  const filter = await nameFilter(request.glob);
  const hits: Hits = { files: new Map(), withheld: new Set(), isCut: false, notes: [] };
  let collected = 0;

  const onOutput = (records: Buffer): boolean => {
    // Read as Latin-1, one character is one byte, so lines in any encoding pass through whole.
    const rows = records.toString("latin1").matchAll(/^(?:\.\/)?([^\0\n]+)\0(\d+)([:-])([^\n]*)/gm);
    for (const [, name = "", number = "", mark, text = ""] of rows) {
      const path = Buffer.from(name, "latin1").toString();
      if (!scope.file && !filter.matches(path)) continue;
      if (!scope.file && workspace.withholds(scope.real(path))) {
        hits.withheld.add(path);
        continue;
      }
      hits.isCut = mark === ":" && ++collected > MAX_COLLECTED;
      if (hits.isCut) return false;
      const lines = hits.files.get(path) ?? [];
      lines.push({ number, isMatch: mark === ":", bytes: Buffer.from(text, "latin1") });
      hits.files.set(path, lines);
    }
    return true;
  };

  const args = [
    ...["--line-number", "--with-filename", "--no-heading", "--crlf", "--engine=auto", `--encoding=${encoding}`],
    ...[`--max-columns=${MAX_LINE_CHARS * 3}`, "--max-columns-preview", ...filter.args],
    ...(request.files_only ? ["--max-count=1"] : [`--context=${request.context ?? 0}`]),
    ...(request.literal ? ["--fixed-strings"] : []),
    ...(request.ignore_case ? ["--ignore-case"] : []),
    ...(/\n|(?<!\\)\\n/.test(request.pattern) ? ["--multiline"] : []),
    ...[`--regexp=${request.pattern}`, "--", `./${scope.file ?? ""}`],
  ];
  const includeIgnored = request.include_ignored;
  hits.notes = await ripgrep({ args, cwd: scope.cwd, includeIgnored, signal, onOutput, separator: "\n" }).catch(
    (error: unknown) => {
      const cause = /^error: (.*)/m.exec(errorMessage(error))?.[1];
      throw cause ? new Error(`The pattern is not a regular expression: ${cause}. Correct it, or set literal.`) : error;
    },
  );
  return hits;
}

async function report(
  request: Request,
  { files, withheld, isCut, notes }: Hits,
  scope: Scope,
  codecOf: (path: string) => Promise<Codec | undefined>,
) {
  const rows: string[] = [];
  let shown = 0;
  let chars = 0;
  const isFull = (): boolean => shown >= MAX_SHOWN || chars >= MAX_SHOWN_CHARS;
  for (const path of [...files.keys()].sort()) {
    if (isFull()) break;
    const display = scope.display(path);
    let codec: Codec | undefined;
    for (const { number, isMatch, bytes } of files.get(path) ?? []) {
      if (isFull()) break;
      const isPlain = request.files_only || isUtf8(bytes);
      if (!isPlain) codec ??= await codecOf(path);
      const text = ((!isPlain && codec?.decode(bytes)) || bytes.toString()).trimEnd();
      const clipped = text.length > MAX_LINE_CHARS ? `${sliceWhole(text, 0, MAX_LINE_CHARS)} […]` : text;
      const row = request.files_only ? display : [display, number, clipped].join(isMatch ? ":" : "-");
      rows.push(row);
      chars += row.length;
      if (isMatch) shown++;
    }
  }

  const total = [...files.values()].flat().filter(({ isMatch }) => isMatch).length;
  const inFiles = count(files.size, "file");
  const found = request.files_only ? inFiles : `${count(total, "match", "matches")} in ${inFiles}`;
  const summary = isCut ? `over ${found}` : found;
  if (total === 0) rows.push(`No matches. ${request.include_ignored || scope.file ? "" : IGNORED_HINT}`.trim());
  if (shown < total || isCut) rows.push(`[Cut: ${shown} shown of ${summary}. Narrow the pattern, path or glob.]`);
  return { content: [...rows, ...withheldNote(withheld.size), ...notes].join("\n"), details: { summary } };
}
