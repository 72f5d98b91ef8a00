import { errorMessage } from "@keelson/core";
import { decodeText } from "@keelson/node";
import { usageError } from "./exit.js";
import { printError } from "./output/plain-text.js";

/** Reads piped input as a file is read. `setting` names the encoding of what is not Unicode. */
export async function pipedText(bytes: Buffer, setting?: string): Promise<string> {
  const decoded = await decodeText(bytes, { setting }).catch((error: unknown) => {
    throw usageError(`Piped input cannot be read: ${errorMessage(error)}`);
  });
  if (!decoded) throw usageError("The piped input is not text. Name its file instead.");
  if (decoded.text.includes("\ufffd") && !bytes.includes("\ufffd")) {
    printError(`Warning: Some piped input is not valid ${decoded.codec.name}. Name its encoding in files.encoding.`);
  }
  return decoded.text;
}
