import type { Block } from "../model/block.js";
import type { Document } from "../model/document.js";
import { sectionOf } from "../read/section.js";
import type { ReadOptions, Source } from "../read/source.js";
import { openFormat, pickedFile } from "./formats.js";
import { explained } from "./unreadable.js";

/**
 * Reads an office document, a PDF, an e-mail, a web page or a text file. It rejects with a `DocumentError` that
 * names the cause, such as a password, and says what to do.
 */
export async function readDocument(data: Uint8Array, options: ReadOptions = {}): Promise<Document> {
  const source = await openSource(data, options);
  try {
    const blocks = await collect(source.blocks);
    return source.warnings.size > 0 ? { blocks, warnings: [...source.warnings] } : { blocks };
  } finally {
    await source.close?.();
  }
}

/**
 * Reads a file block by block, so that a large workbook or PDF is never held whole, and leaving the loop ends the work.
 * A long sheet comes as several blocks of one name, each with some of its rows. The last has its merges and comments.
 */
export async function* streamDocument(
  data: Uint8Array,
  options: ReadOptions & { onWarning?(text: string): void } = {},
): AsyncGenerator<Block, void> {
  const source = await openSource(data, options);
  try {
    yield* source.blocks;
  } finally {
    for (const warning of source.warnings) options.onWarning?.(warning);
    await source.close?.();
  }
}

/** Opens a file. Whatever a parser trips over, now or while the blocks are read, is reported as damage. */
export async function openSource(data: Uint8Array, options: ReadOptions): Promise<Source> {
  if (!(data instanceof Uint8Array)) throw new TypeError("Pass the file's bytes, as readFile(path) gives them.");
  const { section, signal } = options;
  const explain = (error: unknown): never => {
    signal?.throwIfAborted();
    throw explained(error);
  };
  const source = await pickedFile(data, options)
    .then((file) => openFormat(file.data, { ...options, name: file.name }))
    .catch(explain);
  async function* blocks(): AsyncGenerator<Block> {
    try {
      for await (const block of section?.trim() ? sectionOf(await collect(source.blocks), section) : source.blocks) {
        signal?.throwIfAborted();
        yield block;
      }
    } catch (error) {
      explain(error);
    }
  }
  return { ...source, blocks: blocks() };
}

/** All blocks, with the bands of each sheet joined. */
async function collect(stream: Source["blocks"]): Promise<Block[]> {
  const blocks: Block[] = [];
  for await (const block of stream) {
    const last = blocks.at(-1);
    if (block.type === "sheet" && last?.type === "sheet" && last.name === block.name) {
      last.rows.push(...block.rows);
      Object.assign(last, block, { rows: last.rows });
    } else blocks.push(block);
  }
  return blocks;
}
