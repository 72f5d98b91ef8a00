import { decodeText } from "@keelson/node";
import { counted } from "../wording.js";
import type { Answer } from "./request.js";

const BINARY = /^(image\/(?!svg)|audio|video|font)|pdf|zip|officedocument/i;
const CHARSET = /charset=["']?([\w-]+)/i;
/** Where a page names its own encoding. */
const HEAD_BYTES = 1024;
const MAX_HTML_DEPTH = 200;

async function readable(html: string, base: URL): Promise<string> {
  const { convert } = await import("html-to-text");
  const pathRewrite = (path: string): string => URL.parse(path, base.href)?.href ?? path;
  const headings = ["h1", "h2", "h3", "h4", "h5", "h6"].map((selector) => ({
    selector,
    options: { uppercase: false },
  }));
  return convert(html, {
    wordwrap: false,
    limits: { maxDepth: MAX_HTML_DEPTH },
    selectors: [
      ...headings,
      { selector: "a", options: { pathRewrite, hideLinkHrefIfSameAsText: true } },
      { selector: "img", format: "skip" },
      { selector: "table", format: "dataTable", options: { uppercaseHeaderCells: false } },
    ],
  });
}

/** A reply's body as a model can read it. */
export async function textOfBody({ url, response, body }: Answer, raw?: boolean): Promise<string> {
  const type = response.headers.get("content-type") ?? "";
  const isHtml = /html/i.test(type);
  const named = CHARSET.exec(`${type} ${isHtml ? body.toString("latin1", 0, HEAD_BYTES) : ""}`)?.[1];
  const text = BINARY.test(type) ? undefined : (await decodeText(body, { argument: named }))?.text;
  if (text === undefined) return `[${counted(body.length, "byte")} that are not text. Set output to save them.]`;
  return isHtml && !raw ? readable(text, url) : text;
}
