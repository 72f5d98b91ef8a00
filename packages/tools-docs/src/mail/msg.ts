import { decompressRTF } from "@kenjiuno/decompressrtf";
import iconv from "iconv-lite";
import { parseApart } from "../parse-apart.js";
import { blocksText } from "../render/text.js";
import { readRtf } from "../rtf/read.js";
import { addressText, type Mail } from "./mail.js";

/** Outlook's own numbers for some code pages. */
const ENCODINGS: Record<number, string | undefined> = {
  65001: "utf8",
  51949: "cp949",
  51932: "eucjp",
  28591: "latin1",
  20127: "latin1",
};

function decoded(bytes: Uint8Array, codePage = 1252): string {
  const encoding = ENCODINGS[codePage] ?? `cp${codePage}`;
  return iconv.decode(Buffer.from(bytes), iconv.encodingExists(encoding) ? encoding : "cp1252");
}

/** Reads an Outlook message. */
export async function readMsg(data: Buffer, signal?: AbortSignal): Promise<Mail> {
  const { fields, files } = await parseApart("outlook", data, signal);
  // The subject's stream ends in 001E if the texts are in a code page, and in 001F if they are Unicode.
  const isUnicode = !/__substg1\.0_(0037|1000)001E/.test(data.toString("utf16le"));
  const text = (stored = ""): string =>
    (isUnicode
      ? stored
      : decoded(Buffer.from(stored, "latin1"), fields.messageCodepage ?? fields.internetCodepage)
    ).replace(/\0+$/, "");
  const recipients = (type: string): string =>
    (fields.recipients ?? [])
      .filter(({ recipType = "to" }) => recipType === type)
      .map(({ name, smtpAddress, email }) => addressText(text(name), smtpAddress ?? email))
      .join(", ");
  const { body, compressedRtf } = fields;
  const rtf = !body && compressedRtf ? blocksText(readRtf(Buffer.from(decompressRTF([...compressedRtf])))) : undefined;
  return {
    subject: text(fields.subject),
    headers: {
      From: addressText(text(fields.senderName), fields.senderSmtpAddress ?? fields.senderEmail),
      To: recipients("to"),
      Cc: recipients("cc"),
      Bcc: recipients("bcc"),
      Date: fields.clientSubmitTime ?? fields.messageDeliveryTime,
    },
    html: fields.html ? decoded(fields.html, fields.internetCodepage) : text(fields.bodyHtml),
    text: rtf ?? text(body),
    attachments: files.map(({ fileName, content }) => ({ name: text(fileName), data: content })),
  };
}
