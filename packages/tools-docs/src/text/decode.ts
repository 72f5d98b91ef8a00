import { errorMessage } from "@keelson/core";
import { decodeText as decode } from "@keelson/node";
import { documentError } from "../document-error.js";

export interface Decoded {
  /** Its lines end in `\n`. */
  text: string;
  warnings: string[];
}

/** A file's text, or undefined if it is binary. `setting` names the encoding of files that are not Unicode. */
export async function decodeText(data: Uint8Array, setting: string | undefined): Promise<Decoded | undefined> {
  const decoded = await decode(data, { setting }).catch((error: unknown) => {
    throw documentError("unsupported", errorMessage(error));
  });
  if (!decoded) return undefined;
  const { name, isGuess } = decoded.codec;
  const warnings = isGuess ? [`Read as ${name}. If the text looks wrong, set encoding.`] : [];
  return { text: decoded.text.replace(/\r\n?/g, "\n"), warnings };
}
