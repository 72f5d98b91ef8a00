import type { AgentContext } from "@keelson/core";
import { z } from "zod";

/** This is all that a model is told of the syntax. */
export const SYNTAX = `Front matter: title, subtitle, author, date. {icon:checkmark} {badge:text} \\pagebreak. Blocks, closed by :::
::: info|tip|warning|danger|highlight Title
::: kpi (lines: label | value | change | good or bad)
::: timeline (lines: when | title | text)
::: chart bar|line|pie Title (a table)
::: columns (parted by |||)`;

/** The check is no `pattern`, from which llama.cpp would have to build a grammar for the whole text. */
export const markdownField = z
  .string()
  .refine((text) => text.trim() !== "", "Give the document's text.")
  .describe(SYNTAX);

/** The image files that Markdown names, for a tool's `access`. */
export async function imagesNamed(markdown: string): Promise<string[]> {
  if (!markdown.includes("![")) return [];
  const { parseMarkdown } = await import("../markdown/parse.js");
  return (await import("../report/images.js")).imagePaths(parseMarkdown(markdown));
}

/** A text file of the workspace, in whichever encoding it was saved, with its own line ends. */
export async function readText(path: string, { workspace }: AgentContext, encoding?: string): Promise<string> {
  const data = await (await import("./load-file.js")).loadFile(workspace, path);
  const decoded = await (await import("../text/decode.js")).decodeText(Buffer.from(data), encoding);
  if (!decoded) throw new Error(`${path} is neither text nor a DOCX file.`);
  return Buffer.from(data).includes("\r") ? decoded.text.replaceAll("\n", "\r\n") : decoded.text;
}
