import { createRequire } from "node:module";
import { type Paint, plain, style } from "./style.js";

const SCOPES: [Paint, string][] = [
  [style.magenta, "keyword selector-tag template-tag"],
  [style.green, "string regexp addition"],
  [style.yellow, "number literal symbol bullet"],
  [style.blue, "title section name selector-class selector-id"],
  [style.cyan, "type built_in attr attribute meta variable"],
  [style.red, "deletion"],
  [style.dim, "comment quote"],
];
const PAINTS = new Map(SCOPES.flatMap(([paint, names]) => names.split(" ").map((name) => [name, paint])));

const ENTITIES: Record<string, string> = { "&lt;": "<", "&gt;": ">", "&amp;": "&", "&quot;": '"', "&#x27;": "'" };
/** Some grammars slow down sharply on huge or minified input, which gains nothing from colour. */
const MAX_CHARACTERS = 50_000;

/** The library's own declarations would bring the browser's types into the whole program. */
interface Highlighter {
  getLanguage(name: string): unknown;
  highlight(code: string, options: { language: string; ignoreIllegals: boolean }): { value: string };
}

const require = createRequire(import.meta.url);
let library: Highlighter | undefined;

/** Colours code in a language that is named as Markdown fences name it. Other code stays as it is. */
export function highlight(code: string, language: string | undefined): string {
  if (!language || style.level === 0 || code.length > MAX_CHARACTERS) return code;
  // Drawing cannot wait for an `import()`, and start-up should not pay for the grammars.
  library ??= require("highlight.js/lib/common") as Highlighter;
  if (!library.getLanguage(language)) return code;

  const open: Paint[] = [];
  const html = library.highlight(code, { language, ignoreIllegals: true }).value;
  return html.replace(/<span class="(?:hljs-)?(?<scope>[\w-]+)[^>]*>|<\/span>|[^<]+/g, (piece, scope?: string) => {
    if (scope) open.push(PAINTS.get(scope) ?? plain);
    else if (piece === "</span>") open.pop();
    else return (open.at(-1) ?? plain)(piece.replace(/&[#\w]+;/g, (entity) => ENTITIES[entity] ?? entity));
    return "";
  });
}
