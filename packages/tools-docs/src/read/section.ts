import { documentError } from "../document-error.js";
import type { Block } from "../model/block.js";
import { inlineText } from "../model/inspect.js";

const MAX_LISTED = 40;
const NUMBER = /^(?:\d+(?:\.\d+)*[.)]?|[IVX]+[.)]|[A-Z가-하][.)])\s+/;

/** A block, with the page of a PDF that it is on. */
interface Placed {
  block: Block;
  page?: number;
}

/** What a block is called, if a section starts at it. */
export function headingOf(block: Block): { level: number; title: string } | undefined {
  if (block.type === "slide") return { level: 1, title: block.title ?? "" };
  if (block.type !== "heading") return undefined;
  return {
    level: block.level,
    title: `${block.number ?? ""} ${inlineText(block.content)}`.replace(/\s+/g, " ").trim(),
  };
}

const folded = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s#:]|\.$/g, "");

/** The heading that fits a name best, and all up to the next heading of its rank. */
export function sectionOf(blocks: readonly Block[], name: string): Block[] {
  const placed = blocks.flatMap((block): Placed[] =>
    block.type === "page" ? block.blocks.map((inner) => ({ block: inner, page: block.number })) : [{ block }],
  );
  const headings = placed.map(({ block }) => headingOf(block));
  const start = startOf(placed, name);
  if (start < 0) {
    const titles = headings.flatMap((heading) => (heading?.title ? [`"${heading.title}"`] : []));
    const listed = titles.slice(0, MAX_LISTED).join(", ") + (titles.length > MAX_LISTED ? ", …" : "");
    const advice = titles.length > 0 ? `Its headings are: ${listed}.` : "It has no headings. Read it without section.";
    throw documentError("not_found", `The document has no section "${name}". ${advice}`);
  }
  const rank = headings[start]?.level ?? Number.POSITIVE_INFINITY;
  const end = headings.findIndex((heading, index) => index > start && heading !== undefined && heading.level <= rank);
  return onPages(placed.slice(start, end < 0 ? undefined : end));
}

function startOf(placed: readonly Placed[], name: string): number {
  const wanted = folded(name);
  const isExact = (title: string): boolean =>
    [title, title.replace(NUMBER, ""), NUMBER.exec(title)?.[0].trim() ?? ""].some((form) => folded(form) === wanted);
  const titleOf = (block: Block): string => headingOf(block)?.title ?? "";
  const tests: ((block: Block) => boolean)[] = [
    (block) => isExact(titleOf(block)),
    (block) => folded(titleOf(block)).includes(wanted),
    // Some authors make a heading by hand, from a line of ordinary text.
    (block) => block.type === "paragraph" && isExact(inlineText(block.content).trim().split("\n", 1)[0] ?? ""),
  ];
  return tests.map((test) => placed.findIndex(({ block }) => test(block))).find((index) => index >= 0) ?? -1;
}

function onPages(placed: readonly Placed[]): Block[] {
  const blocks: Block[] = [];
  for (const { block, page } of placed) {
    const last = blocks.at(-1);
    if (page === undefined) blocks.push(block);
    else if (last?.type === "page" && last.number === page) last.blocks.push(block);
    else blocks.push({ type: "page", number: page, blocks: [block] });
  }
  return blocks;
}
