// Office files as the tasks write and judge them: a Word file as Markdown, and a workbook as CSV.
import { createDocx, createXlsx, isDocumentError, readDocument, toCsv, toText } from "@keelson/tools-docs";

const isOffice = (path: string): boolean => /\.(docx|xlsx)$/i.test(path);

const isWorkbook = (path: string): boolean => /\.xlsx$/i.test(path);

/** The file that this text stands for. */
export async function fileFrom(path: string, text: string): Promise<Uint8Array> {
  if (!isOffice(path)) return Buffer.from(text);
  if (!isWorkbook(path)) return (await createDocx(text)).data;
  return (await createXlsx(await readDocument(Buffer.from(text), { name: "Sheet1.csv" }))).data;
}

/** Text under the name of an Office file is no such file, and reads as empty. */
export async function textFrom(path: string, bytes: Buffer): Promise<string> {
  if (!isOffice(path)) return bytes.toString();
  if (!bytes.subarray(0, 2).equals(Buffer.from("PK"))) return "";
  try {
    return (isWorkbook(path) ? toCsv : toText)(await readDocument(bytes, { name: path }));
  } catch (error) {
    if (isDocumentError(error)) return "";
    throw error;
  }
}
