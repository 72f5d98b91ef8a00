import type { Block, Note } from "../../model/block.js";
import { paragraph } from "../../model/build.js";
import type { ChartCells } from "../../ooxml/drawing/chart.js";
import { EMBEDDED_OBJECT } from "../../ooxml/drawing/graphics.js";
import { shapeReader, shapesOf } from "../../ooxml/drawing/shapes.js";
import { type Links, openPart } from "../../ooxml/relationships.js";
import { child, children, descendants, type XmlElement } from "../../ooxml/xml.js";
import type { Zip } from "../../ooxml/zip.js";
import { unescapeText } from "./strings.js";

/** What floats over a sheet's cells: charts, pictures, text boxes and comments. */
export async function readOverlay(
  zip: Zip,
  sheet: Links,
  book: Links,
  warnings: Set<string>,
  cells?: ChartCells,
): Promise<Block[]> {
  if (sheet.ofType("oleObject").length + sheet.ofType("package").length > 0) warnings.add(EMBEDDED_OBJECT);
  const drawing = await openPart(zip, sheet.ofType("drawing")[0]);
  const readShape = drawing && (await shapeReader(drawing, warnings, cells));
  const shapes = shapesOf(drawing).flatMap((shape) => readShape?.(shape) ?? []);
  const threads = await readThreads(zip, sheet, book);
  // Excel repeats each thread as a note, for older versions.
  const threaded = new Set(threads.map(({ label }) => label));
  const notes = readNotes(await zip.xml(sheet.ofType("comments")[0])).filter(({ label }) => !threaded.has(label));
  return [...shapes, ...notes, ...threads];
}

/** A font, a size, a colour, or a field such as the page number. `&&` is an ampersand. */
const PRINT_CODE = /&(?:"[^"]*"|\d+|K[\dA-F+-]{6}|.)/g;

/** A printed header or footer, if it says more than the page number. */
export function marginNotes(margins: Record<"header" | "footer", string>): Note[] {
  return (["header", "footer"] as const).flatMap((kind): Note[] => {
    const text = margins[kind]
      .replace(PRINT_CODE, (code) => (code === "&&" ? "&" : " "))
      .replace(/\s+/g, " ")
      .trim();
    return /^(?:page|of|페이지|쪽|[\s/-])*$/i.test(text) ? [] : [{ type: "note", kind, blocks: [paragraph(text)] }];
  });
}

function comment({ attributes }: XmlElement, author: string | undefined, text: string): Note {
  const blocks = [paragraph(unescapeText(text).trim())];
  return { type: "note", kind: "comment", label: attributes.ref, ...(author && { author }), blocks };
}

function readNotes(root: XmlElement | undefined): Note[] {
  const authors = children(child(root, "authors"), "author");
  return descendants(root, "comment").map((note) => {
    const runs = descendants(child(note, "text"), "t", "rPh").filter(({ name }) => name === "t");
    return comment(note, authors[Number(note.attributes.authorId)]?.text.trim(), runs.map(({ text }) => text).join(""));
  });
}

async function readThreads(zip: Zip, sheet: Links, book: Links): Promise<Note[]> {
  const posts = children(await zip.xml(sheet.ofType("threadedComment")[0]), "threadedComment");
  if (posts.length === 0) return [];
  const people = children(await zip.xml(book.ofType("person")[0]), "person");
  const names = new Map(people.map(({ attributes }) => [attributes.id, attributes.displayName]));
  return posts.map((post) => comment(post, names.get(post.attributes.personId), child(post, "text")?.text ?? ""));
}
