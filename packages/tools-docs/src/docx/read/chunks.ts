import { isDocumentError } from "../../document-error.js";
import type { Block } from "../../model/block.js";
import type { Part } from "../../ooxml/relationships.js";
import { descendants } from "../../ooxml/xml.js";

/** Reads a file that lies inside another. */
export type InnerReader = (data: Uint8Array, name: string) => Promise<Block[]>;

/** The blocks of the HTML, RTF, text and Word files that a program has put into a part whole, by their links' ids. */
export async function readChunks(
  part: Part,
  read: InnerReader,
  warnings: Set<string>,
): Promise<Map<string | undefined, Block[]>> {
  const chunks = new Map<string | undefined, Block[]>();
  for (const id of new Set(descendants(part.root, "altChunk").map(({ attributes }) => attributes["r:id"]))) {
    const name = part.byId(id)?.target ?? "";
    try {
      chunks.set(id, await read(await part.zip.bytes(name), name));
    } catch (error) {
      if (!isDocumentError(error)) throw error;
      warnings.add(`A part that was inserted in another format was not read. ${error.message}`);
    }
  }
  return chunks;
}
