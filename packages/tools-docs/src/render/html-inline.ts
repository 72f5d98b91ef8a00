import type { Image, Inline, TextRun } from "../model/inline.js";
import { isEmbeddedImage, safeHref } from "./link.js";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

/** Makes text safe both between tags and in a quoted attribute. */
export const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (mark) => ENTITIES[mark] ?? mark);

export const textHtml = (text: string): string => escapeHtml(text).replaceAll("\n", "<br>");

type Attributes = Record<string, string | number | undefined>;

/** An element around HTML. Its attributes are escaped, and undefined ones are left out. */
export function tag(name: string, attributes: Attributes, html: string): string {
  return `${openTag(name, attributes)}${html}</${name}>`;
}

function openTag(name: string, attributes: Attributes): string {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  return `<${name}${given.map(([key, value]) => ` ${key}="${escapeHtml(String(value))}"`).join("")}>`;
}

/** An element around text, or nothing if there is no text. */
export const textTag = (name: string, className: string | undefined, text: string | undefined): string =>
  text ? tag(name, { class: className }, textHtml(text)) : "";

export function linkHtml(html: string, href: string | undefined): string {
  const safe = safeHref(href);
  return safe ? tag("a", { href: safe }, html) : html;
}

export const inlineHtml = (content: readonly Inline[]): string => content.map(oneInline).join("");

function oneInline(inline: Inline): string {
  switch (inline.type) {
    case "text":
      return runHtml(inline);
    case "image":
      return imageHtml(inline);
    case "badge":
      return textTag("span", `badge badge-${inline.tone ?? "neutral"}`, inline.text);
    case "icon":
      return tag("span", { class: "icon", role: "img", "aria-label": inline.name }, escapeHtml(inline.emoji));
    case "math":
      return textTag("code", "math", inline.latex);
    case "note_ref":
      return tag("sup", { class: "note-ref" }, linkHtml(escapeHtml(inline.label), `#note-${inline.label}`));
  }
}

/** A page must load nothing, so a picture that is not embedded shows as its description. */
export function imageHtml({ src, alt, width }: Image): string {
  if (src && isEmbeddedImage(src)) return openTag("img", { src, alt, width });
  return textTag("span", "image-missing", alt || "Image");
}

function runHtml(run: TextRun): string {
  const wrappers = [
    run.code && "code",
    run.script && (run.script === "sub" ? "sub" : "sup"),
    run.italic && "em",
    run.bold && "strong",
    run.underline && "u",
    run.strike && "s",
    run.highlight && "mark",
    run.change && (run.change === "inserted" ? "ins" : "del"),
  ];
  const html = wrappers.reduce<string>((inner, name) => (name ? tag(name, {}, inner) : inner), textHtml(run.text));
  return linkHtml(html, run.href);
}
