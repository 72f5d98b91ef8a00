import { type AgentContext, defineTool, type Tool, type ToolOutput } from "@keelson/core";
import { z } from "zod";
import { extensionOf } from "../formats/names.js";
import { createDocx, createHtml, createPptx, reviewDocument } from "../library.js";
import { counted } from "../model/counted.js";
import type { DocumentToolOptions } from "../options.js";
import type { Draft } from "../report/draft.js";
import { DOCUMENT_KINDS, planDocument } from "../report/plan.js";
import type { ReportOptions } from "../report/report.js";
import { layoutFields } from "./create.js";
import { loadFile } from "./load-file.js";
import { type Made, outputPath, saveFile } from "./save.js";
import { imagesNamed, readText, SYNTAX } from "./source.js";

const MAX_FINDINGS = 40;

const drafts = (): Promise<typeof import("../report/draft.js")> => import("../report/draft.js");
const finalPath = (path: string): string => outputPath(path, "docx", "html", "pptx", "md");

/** The sections wait on disk, so they outlast compaction and a restart. */
const draftPath = (path: string): string => `${finalPath(path)}.draft`;

async function storedText(path: string, context: AgentContext): Promise<string> {
  return (await context.workspace.stat(draftPath(path))) ? readText(draftPath(path), context) : "";
}

/** Saves a draft, and says what is left to do. */
async function saveDraft(path: string, draft: Draft, { workspace }: AgentContext): Promise<string> {
  const { storedDraft, isWritten } = await drafts();
  await workspace.write(draftPath(path), storedDraft(draft));
  const list = draft.sections.map((section) => `- [${isWritten(section) ? "x" : " "}] ${section.heading}`);
  const next = draft.sections.every(isWritten)
    ? "Add another section, or call document_assemble without `section` and `markdown` to make the file."
    : "Write the next one with document_assemble.";
  return [`Sections of ${finalPath(path)}:`, ...list, next].join("\n");
}

export function documentPlan(): Tool {
  return defineTool({
    name: "document_plan",
    description: "Get an outline for a long document. With `path`, also start its draft for document_assemble.",
    input: z.object({ kind: z.enum(DOCUMENT_KINDS), title: z.string().optional(), path: z.string().optional() }),
    readOnly: { when: ({ path }) => !path },
    access: ({ path }) => (path ? { writes: [draftPath(path)] } : {}),
    async execute({ kind, title, path }, context) {
      const plan = planDocument(kind, title);
      const outline = plan.map(({ heading, guidance }, index) => `${index + 1}. ${heading}: ${guidance}`).join("\n");
      if (!path) return `${outline}\nAdapt it, and write one section at a time with document_assemble.`;
      const { parseDraft, isWritten } = await drafts();
      const stored = parseDraft(await storedText(path, context));
      if (stored.sections.some(isWritten)) {
        return `${draftPath(path)} has text already, and was kept.\n${await saveDraft(path, stored, context)}`;
      }
      const front = title ? `---\ntitle: ${JSON.stringify(title)}\n---` : "";
      const sections = plan.map(({ heading, guidance }) => ({ heading, body: `<!-- ${guidance} -->` }));
      await saveDraft(path, { front, sections }, context);
      return `${outline}\nStarted ${draftPath(path)}. Write one section at a time with document_assemble.`;
    },
  });
}

export function documentAssemble(): Tool {
  return defineTool({
    name: "document_assemble",
    description:
      "Write a long .docx, .html, .pptx or .md in parts. Give `section` and `markdown` to add or replace one section. Then give only `path` and the layout to make the file.",
    input: z.object({
      path: z.string(),
      section: z.string().optional().describe("Its heading"),
      markdown: z.string().optional().describe(SYNTAX),
      ...layoutFields,
    }),
    async access({ path, section }, context) {
      const draft = draftPath(path);
      if (section) return { reads: [draft], writes: [draft] };
      // A draft outside the workspace cannot be read before the call is approved.
      const text = (await context.workspace.locate(draft)).inside ? await storedText(path, context) : "";
      return { reads: [draft, ...(await imagesNamed(text))], writes: [finalPath(path)] };
    },
    async execute({ path, section, markdown, ...layout }, context) {
      const { parseDraft, withSection } = await drafts();
      const draft = parseDraft(await storedText(path, context));
      if (!section && !markdown) return finish(finalPath(path), draft, layout, context);
      if (!section?.trim()) throw new Error("section: give the heading that this text goes under.");
      if (markdown === undefined) throw new Error('markdown: give the text of the section, or "" to remove it.');
      return saveDraft(path, withSection(draft, section, markdown), context);
    },
  });
}

async function finish(
  path: string,
  draft: Draft,
  layout: ReportOptions,
  { workspace }: AgentContext,
): Promise<ToolOutput> {
  const { draftText, isWritten, withOwnFootnotes } = await drafts();
  const sections = withOwnFootnotes(draft.sections.filter(isWritten));
  if (sections.length === 0)
    throw new Error(`No section of ${path} has been written. Give \`section\` and \`markdown\` first.`);
  const made = await make(extensionOf(path), draftText({ ...draft, sections }), { ...layout, workspace });
  const unwritten = draft.sections.filter((section) => !isWritten(section));
  const warnings = unwritten.map(({ heading }) => `"${heading}" was never written, and is left out.`);
  return saveFile(workspace, path, { ...made, warnings: [...warnings, ...(made.warnings ?? [])] });
}

async function make(extension: string, markdown: string, options: ReportOptions): Promise<Made> {
  if (extension === "docx") return createDocx(markdown, options);
  if (extension === "html") return createHtml(markdown, options);
  if (extension === "pptx") return createPptx(markdown, options);
  const warnings: string[] = [];
  const data = (await import("../markdown/portable.js")).portableMarkdown(markdown, (text) => warnings.push(text));
  return { data, warnings };
}

async function markdownOf(draft: string, context: AgentContext): Promise<string> {
  const { draftText, parseDraft } = await drafts();
  return draftText(parseDraft(await readText(draft, context)));
}

export function documentReview({ encoding }: DocumentToolOptions): Tool {
  return defineTool({
    name: "document_review",
    description: "Check a document for placeholders, empty sections, formula errors, broken references and overflow.",
    input: z.object({ path: z.string() }),
    readOnly: true,
    access: ({ path }) => ({ reads: [path] }),
    async execute({ path }, context) {
      const source = path.endsWith(".draft")
        ? await markdownOf(path, context)
        : await loadFile(context.workspace, path);
      const findings = await reviewDocument(source, { name: path, encoding, signal: context.signal });
      const summary = counted(findings.length, "finding");
      if (findings.length === 0) return { content: `No problems were found in ${path}.`, details: { summary } };
      const lines = findings.slice(0, MAX_FINDINGS).map(({ where, message }) => `- ${where}: ${message}`);
      const rest = findings.length > MAX_FINDINGS ? [`… and ${findings.length - MAX_FINDINGS} more.`] : [];
      return { content: [`${summary} in ${path}:`, ...lines, ...rest].join("\n"), details: { summary } };
    },
  });
}
