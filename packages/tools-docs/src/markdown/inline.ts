import { unescape as percentDecode } from "node:querystring";
import type { Token } from "markdown-it";
import type { Image, Inline, TextRun, Tone } from "../model/inline.js";
import { inlineText } from "../model/inspect.js";
import { safeHref } from "../render/link.js";
import { emojiOf } from "./icons.js";
import { markdown } from "./syntax.js";

/** Hears what the parser could not take as it was written. */
export type Warn = (warning: string) => void;

type Format = Omit<TextRun, "type" | "text">;

const FORMATS: Record<string, Format> = {
  strong: { bold: true },
  em: { italic: true },
  s: { strike: true },
  u: { underline: true },
  mark: { highlight: true },
  sub: { script: "sub" },
  sup: { script: "super" },
};

const TONE_WORDS: Record<Tone, string[]> = {
  info: ["info", "note", "important", "blue"],
  tip: ["tip", "success", "hint", "green"],
  warning: ["warning", "warn", "yellow", "orange"],
  danger: ["danger", "caution", "error", "red"],
};

export const toneOf = (word: string): Tone | undefined =>
  (Object.keys(TONE_WORDS) as Tone[]).find((tone) => TONE_WORDS[tone].includes(word.trim().toLowerCase()));

/** A line this long was wrapped by an editor. A shorter one, as in an address, was ended on purpose. */
const WRAPPED_LINE = 60;

export function toInlines(source: Token | undefined, warn: Warn): Inline[] {
  const content: Inline[] = [];
  const open = new Map<string, Format>();
  const lines = source?.content.split("\n") ?? [];
  let line = 0;
  const addText = (text: string, format?: Format): void => {
    if (text) content.push(Object.assign({ type: "text", text }, ...open.values(), format));
  };

  for (const token of source?.children ?? []) {
    const [, name = "", edge] = /^(.+)_(open|close)$/.exec(token.type) ?? [];
    if (edge === "open") open.set(name, FORMATS[name] ?? linkFormat(token));
    else if (edge === "close") open.delete(name);
    else if (token.type === "softbreak") addText((lines[line++]?.length ?? 0) >= WRAPPED_LINE ? " " : "\n");
    else if (token.type === "hardbreak") addText("\n");
    else if (token.type === "code_inline") addText(token.content, { code: true });
    else if (token.type === "image") content.push(image(token));
    else if (token.type === "badge") content.push(badge(token.content));
    else if (token.type === "footnote_ref") content.push({ type: "note_ref", label: token.meta.label });
    else if (token.type === "icon") content.push(icon(token.content, warn));
    else addText(token.content);
  }
  return content;
}

/** The words of a line of Markdown, for the places that hold only plain text. */
export const plainText = (source: string, warn: Warn): string =>
  inlineText(toInlines(markdown.parseInline(source.trim(), {})[0], warn));

function linkFormat(token: Token): Format {
  const href = safeHref(token.attrGet("href") ?? undefined);
  return href ? { href } : {};
}

function image(token: Token): Image {
  const caption = token.attrGet("title");
  const src = percentDecode(token.attrGet("src") ?? "");
  return { type: "image", alt: token.content, ...(src && { src }), ...(caption && { caption }) };
}

/** The tone may come before or after the text. */
function badge(argument: string): Inline {
  const [, first = "", rest = ""] = /^(\w+)\s*[:|]\s*(.+)$/.exec(argument) ?? [];
  const [, start = "", last = ""] = /^(.+?)\s*[:|]\s*(\w+)$/.exec(argument) ?? [];
  if (toneOf(first)) return { type: "badge", text: rest, tone: toneOf(first) };
  return toneOf(last) ? { type: "badge", text: start, tone: toneOf(last) } : { type: "badge", text: argument };
}

function icon(name: string, warn: Warn): Inline {
  const emoji = emojiOf(name);
  if (emoji) return { type: "icon", name, emoji };
  warn(`There is no icon "${name}", so it stays as text. Use an emoji's name, such as checkmark, warning or chart_up.`);
  return { type: "text", text: `{icon:${name}}` };
}
