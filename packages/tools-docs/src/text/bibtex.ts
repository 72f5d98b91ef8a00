import { type Creator, parse } from "@retorquere/bibtex-parser";
import { damaged } from "../document-error.js";
import type { Block } from "../model/block.js";
import { referenceBlocks } from "./reference.js";

const MAX_REPORTED = 5;

export function readBibtex(text: string, warnings: Set<string>): Block[] {
  const { entries, errors } = parse(text, {
    sentenceCase: false,
    english: false,
    caseProtection: false,
    unsupported: (_node, tex) => tex,
  });
  const problems = errors.map(({ error }) => error.replace(/\s+/g, " ").slice(0, 200));
  if (entries.length === 0 && text.trim()) throw damaged(problems[0] ?? "it holds no BibTeX entry");
  if (problems.length > 0) {
    warnings.add(
      `${problems.length} of the entries may be missing or cut short: ${problems.slice(0, MAX_REPORTED).join("; ")}`,
    );
  }
  return entries.flatMap(({ key, type, fields: { title, ...fields } }) => {
    const others = Object.entries(fields).map(([name, value]): [string, string] => [name, fieldText(value)]);
    return referenceBlocks(fieldText(title ?? key), [["key", key], ["type", type], ...others]);
  });
}

function fieldText(value: string | string[] | Creator[]): string {
  const texts = [value].flat().map((part) => (typeof part === "string" ? part : nameOf(part)));
  // The parser gives LaTeX's emphasis as tags, and its accents as combining marks.
  return texts
    .join("; ")
    .replace(/<\/?(?:i|b|em|sup|sub|span|code|a|p|br)\b[^<>]*>/g, "")
    .normalize();
}

function nameOf({ name, prefix, lastName, suffix, firstName }: Creator): string {
  return name ?? [[prefix, lastName].filter(Boolean).join(" "), suffix, firstName].filter(Boolean).join(", ");
}
