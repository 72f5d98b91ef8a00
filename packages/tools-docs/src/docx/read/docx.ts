import { damaged } from "../../document-error.js";
import type { Block, Note } from "../../model/block.js";
import { loadGraphics } from "../../ooxml/drawing/graphics.js";
import { openPart, type Part } from "../../ooxml/relationships.js";
import { child, children, type XmlElement } from "../../ooxml/xml.js";
import type { Zip } from "../../ooxml/zip.js";
import { type FlatBlock, nestLists } from "../../read/lists.js";
import type { Source } from "../../read/source.js";
import { blockElements, readBlock, readBlocks } from "./blocks.js";
import { type InnerReader, readChunks } from "./chunks.js";
import { readNumbering } from "./numbering.js";
import type { NoteKind, Story } from "./story.js";
import { readStyles } from "./styles.js";

const LABEL_PREFIXES: Record<NoteKind, string> = { footnote: "", endnote: "e", comment: "c" };

type Shared = Pick<Story, "styles" | "numbering" | "warnings" | "cite"> & { readInner: InnerReader };

export async function openDocx(zip: Zip, main: string, readInner: InnerReader): Promise<Source> {
  const part = await openPart(zip, main);
  const body = child(part?.root, "body");
  if (!part || !body) throw damaged(`${main} has no body`);
  const styles = readStyles(await zip.xml(part.ofType("styles")[0]));
  const numbering = readNumbering(await zip.xml(part.ofType("numbering")[0]), styles);
  const notes = noteKeeper();
  const shared: Shared = { styles, numbering, warnings: new Set(), cite: notes.cite, readInner };
  for (const kind of ["footnote", "endnote", "comment"] as const) {
    const source = await openPart(zip, part.ofType(`${kind}s`)[0]);
    if (source) notes.add(kind, source.root, await storyOf(source, shared));
  }

  const story = await storyOf(part, shared);
  const flat: FlatBlock[] = [];
  for (const node of blockElements(body)) {
    const citedBefore = notes.cited.length;
    const blocks = readBlock(node, story);
    // Notes end the section that cites them, so that a part of a long document has its own.
    if (blocks[0]?.type === "heading") flat.push(...notes.cited.splice(0, citedBefore).map((read) => read()));
    flat.push(...blocks);
  }
  const [headers, footers] = [await margins(part, "header", shared), await margins(part, "footer", shared)];
  return { blocks: [...headers, ...nestLists(flat), ...notes.remaining(), ...footers], warnings: shared.warnings };
}

async function storyOf(part: Part, shared: Shared): Promise<Story> {
  const story: Story = {
    ...shared,
    links: part,
    graphics: await loadGraphics(part, shared.warnings),
    chunks: await readChunks(part, shared.readInner, shared.warnings),
    fields: [],
    blocksIn: (container) => readBlocks(container, { ...story, fields: [] }),
  };
  return story;
}

interface NoteKeeper {
  add(kind: NoteKind, root: XmlElement, story: Story): void;
  cite: Story["cite"];
  /** The notes that are cited and not yet placed. Each is read when it is placed, since it may cite others. */
  cited: (() => Note)[];
  /** Those, and the comments that nothing cites. */
  remaining(): Note[];
}

/** Labels notes in the order of their references, as Word does. */
function noteKeeper(): NoteKeeper {
  const known = new Map<string, { kind: NoteKind; node: XmlElement; story: Story; label?: string }>();
  const counts = { footnote: 0, endnote: 0, comment: 0 };
  const cited: (() => Note)[] = [];
  const cite: Story["cite"] = (kind, id) => {
    const note = known.get(`${kind} ${id}`);
    if (!note || note.label) return note?.label;
    const label = LABEL_PREFIXES[kind] + ++counts[kind];
    const { author } = note.node.attributes;
    cited.push(() => ({
      type: "note",
      kind,
      label,
      ...(author && { author }),
      blocks: note.story.blocksIn(note.node),
    }));
    note.label = label;
    return label;
  };
  return {
    cite,
    cited,
    add(kind, root, story) {
      for (const node of children(root, kind)) known.set(`${kind} ${node.attributes.id}`, { kind, node, story });
    },
    remaining() {
      for (const { kind, node } of known.values()) if (kind === "comment") cite(kind, node.attributes.id);
      return Array.from(cited, (read) => read());
    },
  };
}

/** Each different header or footer, once. Every section of a document may have up to three. */
async function margins(main: Part, kind: "header" | "footer", shared: Shared): Promise<Block[]> {
  const different = new Map<string, Block>();
  for (const name of main.ofType(kind)) {
    const part = await openPart(main.zip, name);
    const blocks = part ? readBlocks(part.root, await storyOf(part, shared)) : [];
    if (blocks.length > 0) different.set(JSON.stringify(blocks), { type: "note", kind, blocks });
  }
  return [...different.values()];
}
