import { documentError } from "../document-error.js";
import { readHtml } from "../html/read/html.js";
import type { Block } from "../model/block.js";
import { heading, paragraph } from "../model/build.js";
import type { Attachment, Source } from "../read/source.js";

/** An e-mail, from whichever format. */
export interface Mail {
  subject?: string;
  /** Such as From and Date. */
  headers: Record<string, string | undefined>;
  html?: string;
  text?: string;
  attachments: Attachment[];
}

export function mailSource({ subject, headers, html, text = "", attachments }: Mail): Source {
  const lines = Object.entries(headers).flatMap(([name, value]) => (value ? `${name}: ${value}` : []));
  // Only the HTML has the tables, and shows what is struck out.
  const body = html?.trim()
    ? readHtml(html)
    : text
        .replace(/\r\n?/g, "\n")
        .split(/\n\s*\n/)
        .flatMap((part) => (part.trim() ? paragraph(part.trim()) : []));
  const items = attachments.map(({ name, data }) => ({
    blocks: [paragraph(`${name} (${Math.ceil(data.length / 1024)} kB)`)],
  }));
  const listed: Block[] = items.length > 0 ? [heading(2, "Attachments"), { type: "list", ordered: true, items }] : [];
  return {
    blocks: [heading(1, subject || "(no subject)"), paragraph(lines.join("\n")), ...body, ...listed],
    warnings: new Set(items.length > 0 ? ["To read an attachment, set attachment to its name or number."] : []),
    attachments,
  };
}

/** An attachment by its name or its number from 1. */
export function findAttachment(attachments: readonly Attachment[], wanted: string): Attachment {
  const folded = (name: string): string => name.normalize().trim().toLowerCase();
  const found = attachments.find(({ name }) => folded(name) === folded(wanted)) ?? attachments[Number(wanted) - 1];
  if (found) return found;
  const names = attachments.map(({ name }) => `"${name}"`).join(", ");
  throw documentError(
    "not_found",
    `There is no attachment "${wanted}". ${names ? `Use one of: ${names}.` : "The file has none."}`,
  );
}

export const addressText = (name: string | undefined, address: string | undefined): string =>
  name && address && name !== address ? `${name} <${address}>` : ((name || address) ?? "");
