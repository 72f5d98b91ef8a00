import PostalMime, { type Address } from "postal-mime";
import { damaged, tooLarge } from "../document-error.js";
import { LIMITS, megabytes } from "../limits.js";
import { addressText, type Mail } from "./mail.js";

const listed = (addresses: (Address | undefined)[] = []): string =>
  addresses
    .flatMap((one) => one?.group ?? one ?? [])
    .map(({ name, address }) => addressText(name, address))
    .join(", ");

/** Reads a MIME message: an .eml file, or a web page that was saved as one file. */
export async function readEml(data: Uint8Array): Promise<Mail> {
  if (data.length > LIMITS.binaryBytes) throw tooLarge(`an e-mail may have ${megabytes(LIMITS.binaryBytes)}`);
  const mail = await PostalMime.parse(data, { forceRfc822Attachments: true });
  if (!mail.from && !mail.subject && !mail.text && !mail.html) throw damaged("it has no sender, subject or text");
  const boundary = /boundary="?([^";]+)/i.exec(
    mail.headers.find(({ key }) => key === "content-type")?.value ?? "",
  )?.[1];
  if (boundary && !Buffer.from(data).includes(`--${boundary.trim()}--`)) throw damaged("it is cut off");
  // The date as it was written has the sender's own time of day.
  const date = mail.headers.find(({ key }) => key === "date")?.value;
  return {
    subject: mail.subject,
    headers: { From: listed([mail.from]), To: listed(mail.to), Cc: listed(mail.cc), Bcc: listed(mail.bcc), Date: date },
    html: mail.html,
    text: mail.text,
    attachments: mail.attachments.map(({ filename, mimeType, content }, at) => ({
      name: filename || `attachment-${at + 1}.${mimeType === "message/rfc822" ? "eml" : mimeType.split("/")[1]}`,
      data: Buffer.from(content as ArrayBuffer),
    })),
  };
}
