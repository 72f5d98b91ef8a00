import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import { errorMessage } from "@keelson/core";
import { codecFor, codecNamed } from "@keelson/node";
import yauzl, { type Entry, type ZipFile } from "yauzl";

/** A file in an archive. */
export interface Member {
  /** With forward slashes. It is as the archive gives it, and may lead anywhere. */
  name: string;
  size: number;
  isLink: boolean;
  read(): Promise<Buffer>;
}

const UTF8_FLAG = 0x800;
const UNICODE_PATH_FIELD = 0x7075;
const [FILE_TYPE, LINK] = [0o170000, 0o120000];

const declaresUnicode = ({ generalPurposeBitFlag, extraFields }: Entry): boolean =>
  (generalPurposeBitFlag & UTF8_FLAG) !== 0 || extraFields.some(({ id }) => id === UNICODE_PATH_FIELD);

async function contentOf(zip: ZipFile, entry: Entry, name: string): Promise<Buffer> {
  if (entry.isEncrypted()) throw new Error(`${name} has a password. Ask the user to unpack the archive.`);
  try {
    // The reader fails as soon as the data outgrows the size that the archive declared.
    const bytes = await buffer(await zip.openReadStreamPromise(entry));
    if (crc32(bytes) !== entry.crc32) throw new Error("its checksum is wrong");
    return bytes;
  } catch (error) {
    throw new Error(`${name} cannot be unpacked: ${errorMessage(error)}. Nothing was written.`, { cause: error });
  }
}

async function entriesOf(bytes: Buffer, path: string): Promise<{ zip: ZipFile; entries: Entry[] }> {
  try {
    const zip = await yauzl.fromBufferPromise(bytes, { decodeStrings: false });
    const entries: Entry[] = [];
    for await (const entry of zip.eachEntry()) entries.push(entry);
    return { zip, entries };
  } catch (error) {
    throw new Error(`${path} is not a whole zip archive: ${errorMessage(error)}`, { cause: error });
  }
}

/** The files of an archive. Windows writes their names in its own code page, and does not say which. */
export async function openArchive(bytes: Buffer, path: string, encoding?: string): Promise<Member[]> {
  const { zip, entries } = await entriesOf(bytes, path);
  const undeclared = entries.flatMap((entry) => (declaresUnicode(entry) ? [] : [entry.fileNameRaw, Buffer.from("\n")]));
  const codec = (await codecFor(Buffer.concat(undeclared), { setting: encoding })) ?? (await codecNamed("cp437"));
  return entries.flatMap((entry) => {
    const { generalPurposeBitFlag: flags, fileNameRaw: raw, extraFields } = entry;
    const written = declaresUnicode(entry)
      ? yauzl.getFileNameLowLevel(flags, raw, extraFields, false)
      : codec.decode(raw);
    const name = written.replaceAll("\\", "/").normalize();
    if (name.endsWith("/") || name.startsWith("__MACOSX/")) return [];
    const isLink = ((entry.externalFileAttributes >>> 16) & FILE_TYPE) === LINK;
    return { name, size: entry.uncompressedSize, isLink, read: () => contentOf(zip, entry, name) };
  });
}
