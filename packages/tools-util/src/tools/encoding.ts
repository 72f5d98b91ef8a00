import { defineTool, type Tool } from "@keelson/core";
import { BOM, codecNamed, decodeText, unencodable } from "@keelson/node";
import { z } from "zod";
import type { UtilityOptions } from "../options.js";
import { save, saveFields } from "../save.js";
import { bytesOf, readsOf, sourceFields } from "../source.js";
import { clip } from "../wording.js";

/** Excel needs the mark to open a CSV as UTF-8. */
const WITH_BOM = /[-_ ](bom|sig)$/i;
const SAMPLE_CHARS = 200;

/** It throws rather than write a question mark in place of a character. */
async function encodeWhole(text: string, target: string): Promise<Buffer> {
  const codec = await codecNamed(target.replace(WITH_BOM, ""));
  const lost = unencodable(text, codec);
  if (!lost) return codec.encode(WITH_BOM.test(target) ? BOM + text : text);
  throw new Error(`${target} cannot hold "${lost}". Nothing was written. Choose another encoding, such as utf-8.`);
}

function percentEncode(bytes: Buffer): string {
  const escaped = (character: string): string => `%${Buffer.from(character, "latin1").toString("hex").toUpperCase()}`;
  return bytes.toString("latin1").replace(/[^\w.~-]/g, escaped);
}

function percentDecode(bytes: Buffer): Buffer {
  const unescaped = (escaped: string): string => Buffer.from(escaped.slice(1), "hex").toString("latin1");
  return Buffer.from(bytes.toString("latin1").replace(/%[\da-f]{2}/gi, unescaped), "latin1");
}

export function encodingTool(options: UtilityOptions): Tool {
  return defineTool({
    name: "encoding",
    description: "Detect or convert the character encoding of a file, or URL-encode or decode a text.",
    input: z.lazy(() =>
      z.object({
        action: z.enum(["detect", "convert", "url_encode", "url_decode"]),
        ...sourceFields,
        from: z.string().optional().describe("The default is a guess"),
        to: z.string().optional().describe("Such as cp949, utf-8 (the default), or utf-8-bom for Excel"),
        ...saveFields,
      }),
    ),
    readOnly: { when: ({ output }) => !output },
    access: ({ path, output }) => ({ ...readsOf(path), writes: output ? [output] : [] }),
    async execute({ action, from, to, output, overwrite, ...source }, { workspace }) {
      const given = await bytesOf(source, workspace);
      const bytes = action === "url_decode" ? percentDecode(given) : given;
      const isTyped = !source.path && action !== "url_decode";
      const argument = isTyped ? "utf-8" : from?.replace(WITH_BOM, "");
      const decoded = await decodeText(bytes, { argument, setting: options.encoding });
      if (!decoded) throw new Error("It does not look like text. If it is, name its encoding in from.");
      const {
        text,
        codec: { name: found },
      } = decoded;
      if (action === "detect") {
        const mark = bytes.toString("utf8", 0, 3) === BOM ? ", with a byte-order mark" : "";
        return `${found}${mark}. Read so, it begins:\n${text.slice(0, SAMPLE_CHARS)}`;
      }
      const isDamaged = text.includes("\ufffd") && !bytes.includes("\ufffd");
      if (isDamaged) throw new Error(`It is not valid ${found}. Name its encoding in from.`);

      const target = to || "utf-8";
      const result = action === "url_encode" ? percentEncode(await encodeWhole(text, target)) : text;
      if (output)
        return save(await encodeWhole(result, target), { output, overwrite }, workspace, `From ${found} to ${target}.`);
      if (action === "convert")
        throw new Error("Say where to save it, in output. To replace the file, also set overwrite.");
      return clip(result, "Set output to save it all.");
    },
  });
}
