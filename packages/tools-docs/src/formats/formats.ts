import { tooLarge } from "../document-error.js";
import { LIMITS, megabytes } from "../limits.js";
import type { Attachment, ReadOptions, Source } from "../read/source.js";
import { extensionOf, FORMATS, type Format, isBinaryExtension } from "./names.js";
import { recognise } from "./recognise.js";

export function checkFileSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes) throw tooLarge(`it is larger than ${megabytes(LIMITS.fileBytes)}`);
}

/** Opens a file by what it holds, whatever its name says. */
export async function openFormat(data: Uint8Array, options: ReadOptions): Promise<Source> {
  checkFileSize(data.length);
  const extension = extensionOf(options.name);
  const { format, open } = await recognise(Buffer.from(data.buffer, data.byteOffset, data.length), options);
  const source = await open();
  const { label, extensions, pickedBy }: Format = FORMATS[format];
  const isText = !isBinaryExtension(extensions[0] ?? "");
  if (extension && !extensions.includes(extension) && (!isText || isBinaryExtension(extension))) {
    const advice = `Rename it to .${extensions[0] ?? "txt"}, or get another copy if that is not what you expected.`;
    source.warnings.add(
      `The file is misnamed: it is not a .${extension} file but ${label}, and was read as such. ${advice}`,
    );
  }
  for (const option of ["pages", "sheet"] as const) {
    if (options[option] && option !== pickedBy)
      source.warnings.add(`"${option}" was ignored, since ${label} has none.`);
  }
  return source;
}

/** The file itself, or the attachment that is asked for. Each `/` in that leads into an attached mail. */
export async function pickedFile(
  data: Uint8Array,
  { attachment = "", name, signal }: ReadOptions,
): Promise<Attachment> {
  let file = { name: name ?? "", data };
  for (const step of String(attachment).split("/").filter(Boolean)) {
    const source = await openFormat(file.data, { name: file.name, signal });
    await source.close?.();
    file = (await import("../mail/mail.js")).findAttachment(source.attachments ?? [], step);
  }
  return file;
}
