import { isUtf8 } from "node:buffer";
import { defineTool, type Tool } from "@keelson/core";
import { z } from "zod";
import { save, saveFields } from "../save.js";
import { bytesOf, readsOf, sourceFields, textIn } from "../source.js";
import { clip, counted } from "../wording.js";

/** Node's decoder skips what it does not know, and would turn any text into some bytes. */
function fromBase64(text: string): Buffer {
  const digits = text.replace(/^\s*data:[^,]*;base64,|\s/g, "").replace(/={1,2}$/, "");
  const stray = /[^\w+/-]/u.exec(digits)?.[0];
  if (stray) throw new Error(`This is not Base64: it holds "${stray}".`);
  if (digits.length % 4 === 1) throw new Error("This is not whole Base64: it ends in the middle of a byte.");
  return Buffer.from(digits, "base64");
}

export function base64Tool(): Tool {
  return defineTool({
    name: "base64",
    description: "Encode a text or a file as Base64, or decode it.",
    input: z.lazy(() => z.object({ action: z.enum(["encode", "decode"]), ...sourceFields, ...saveFields })),
    readOnly: { when: ({ output }) => !output },
    access: ({ path, output }) => ({ ...readsOf(path), writes: output ? [output] : [] }),
    async execute({ action, output, overwrite, ...source }, { workspace }) {
      const result =
        action === "encode"
          ? Buffer.from((await bytesOf(source, workspace)).toString("base64"))
          : fromBase64(await textIn(source, workspace, {}));
      if (output) return save(result, { output, overwrite }, workspace);
      if (isUtf8(result)) return clip(result.toString(), "Set output to save it all.");
      return `It decodes to ${counted(result.length, "byte")} that are not UTF-8 text. Set output to save them.`;
    },
  });
}
