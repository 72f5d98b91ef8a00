import { decodeText } from "@keelson/node";

/** The text of a file, without its byte-order mark. */
export async function decode(bytes: Uint8Array, name: string, setting?: string): Promise<string> {
  const decoded = await decodeText(bytes, { setting });
  if (!decoded) throw new Error(`${name} is not a text file. If it is a document, use document_read.`);
  return decoded.text;
}
