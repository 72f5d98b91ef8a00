import type { Block } from "../../model/block.js";
import { paragraph, textRun, textTable } from "../../model/build.js";
import { inlineText, walkBlocks } from "../../model/inspect.js";
import type { Annotation } from "./load.js";

/** What lies over a page and is no part of its text: form fields, comments, and links that hide their address. */
export function readAnnotations(annotations: readonly Annotation[], page: readonly Block[]): Block[] {
  const fields = new Map<string, string>();
  const comments: Block[] = [];
  const urls = new Set<string>();
  for (const {
    subtype,
    url,
    pushButton,
    fieldName = "",
    alternativeText,
    fieldValue,
    contentsObj,
    titleObj,
  } of annotations) {
    const value = [fieldValue ?? []].flat().join(", ");
    if (url) urls.add(url);
    else if (subtype === "Widget") {
      const name = alternativeText || fieldName;
      if (!pushButton && !fields.get(name)) fields.set(name, value === "Off" ? "" : value);
    } else if (contentsObj?.str && subtype !== "Popup" && subtype !== "Link") {
      comments.push({
        type: "note",
        kind: "comment",
        author: titleObj?.str || undefined,
        blocks: [paragraph(contentsObj.str)],
      });
    }
  }
  const shown = [...walkBlocks(page)].map((block) => ("content" in block ? inlineText(block.content) : "")).join("");
  const hidden = [...urls].filter((url) => !shown.includes(url.replace(/^\w+:\/*|\/$/g, "")));
  const links = hidden.flatMap((href) => [textRun(" "), { ...textRun(href), href }]);
  return [
    ...(fields.size > 0 ? [textTable([["Form field", "Value"], ...fields])] : []),
    ...(links.length > 0 ? [{ type: "paragraph" as const, content: [textRun("Links:"), ...links] }] : []),
    ...comments,
  ];
}
