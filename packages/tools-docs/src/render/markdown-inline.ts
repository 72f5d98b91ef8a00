import type { Inline, TextRun } from "../model/inline.js";
import { safeHref } from "./link.js";

/** Only what would turn into markup, since a model copies this text into its edits. */
const MARKUP =
  /[*`]|\\(?=[!-/:-@[-`{-~]|$)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|~(?=~)|<(?=[A-Za-z/!?])|&(?=#?\w{1,32};)|\](?=[(:]|$)|\[(?=\^)/gu;
const MAY_BE_MARKUP = /[*`\\_~<&[\]]/;

export const escapeText = (text: string): string => (MAY_BE_MARKUP.test(text) ? text.replace(MARKUP, "\\$&") : text);

/** Keeps the lines of a paragraph from starting a heading, a list or a quote. */
export const escapeLineStarts = (text: string): string =>
  text
    .replace(/^[ \t]+/gm, "")
    .replace(/^(?=#{1,6}(?:\s|$)|>|[-+](?:\s|$)|[-=]+$)/gm, "\\")
    .replace(/^(\d{1,9})(?=[.)](?:\s|$))/gm, "$1\\");

/** A row of a pipe table, from cells that are Markdown already. */
export function tableRow(cells: readonly string[]): string {
  const fit = (cell: string): string => (/[|\r\n]/.test(cell) ? oneCell(cell) : cell);
  return `|${cells.map((cell) => (cell ? ` ${fit(cell)} ` : " ")).join("|")}|`;
}

const oneCell = (cell: string): string => cell.replaceAll("|", "\\|").replace(/\\?[\r\n]+/g, "<br>");

export const tableHead = (cells: readonly string[]): string => `${tableRow(cells)}\n|${"-|".repeat(cells.length)}`;

/** A run of backticks that is longer than any in the text. */
export function fenceFor(text: string, least: number): string {
  return "`".repeat((text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length + 1), least));
}

const destination = (href: string): string =>
  href.replace(/[\s()<>\\]/g, (mark) => (mark === "(" ? "%28" : mark === ")" ? "%29" : encodeURIComponent(mark)));

const label = (markdown: string): string => markdown.replace(/(?<!\\)[[\]]/g, "\\$&");

export function markdownLink(markdown: string, href: string | undefined): string {
  const safe = safeHref(href);
  return safe && safe !== markdown ? `[${label(markdown)}](${destination(safe)})` : markdown;
}

export function inlineMarkdown(content: readonly Inline[]): string {
  return joinRuns(content).map(oneInline).join("").trim();
}

function oneInline(inline: Inline): string {
  switch (inline.type) {
    case "text":
      return runMarkdown(inline);
    case "image":
      return `![${label(escapeText(inline.alt.replace(/\s+/g, " ") || "image"))}](${destination(safeHref(inline.src) ?? "")})`;
    case "badge":
      return `**${escapeText(inline.text)}**`;
    case "icon":
      return escapeText(inline.emoji);
    case "math":
      return `$${inline.latex.replace(/<(?=[A-Za-z/!?])/g, "< ").replaceAll("](", "] (")}$`;
    case "note_ref":
      return `[^${noteName(inline.label)}]`;
  }
}

export const noteName = (name: string): string => name.replace(/[^\p{L}\p{N}]/gu, "-");

const SHOWN = ["bold", "italic", "strike", "hidden", "code", "script", "href", "change"] as const;

/** Word splits text at every spelling mark and edit. Runs that look alike here become one. */
function joinRuns(content: readonly Inline[]): Inline[] {
  const joined: Inline[] = [];
  for (const inline of content) {
    const last = joined.at(-1);
    if (inline.type === "text" && last?.type === "text" && SHOWN.every((key) => last[key] === inline[key])) {
      joined[joined.length - 1] = { ...last, text: last.text + inline.text };
    } else joined.push(inline);
  }
  return joined;
}

function runMarkdown(run: TextRun): string {
  // Emphasis marks only count when they touch a word.
  const words = run.text.trim();
  if (!words) return run.change === "deleted" ? "" : run.text;
  let text = run.code ? codeSpan(words) : escapeText(words);
  if (run.script) text = scripted(text, run.script);
  if (run.italic) text = `*${text}*`;
  if (run.bold) text = `**${text}**`;
  if (run.strike) text = `~~${text}~~`;
  text = markdownLink(text, run.href);
  if (run.hidden) text = `<span hidden>${text}</span>`;
  if (run.change) text = run.change === "inserted" ? `<ins>${text}</ins>` : `<del>${text}</del>`;
  const start = run.text.length - run.text.trimStart().length;
  return run.text.slice(0, start) + text + run.text.slice(start + words.length);
}

function codeSpan(text: string): string {
  const fence = fenceFor(text, 1);
  const space = fence.length > 1 ? " " : "";
  return fence + space + text.replaceAll("\n", " ") + space + fence;
}

function scripted(text: string, script: "sub" | "super"): string {
  if (/^(st|nd|rd|th|®|™)$/.test(text)) return text;
  return script === "sub" ? `<sub>${text}</sub>` : `<sup>${text}</sup>`;
}
