import { Parser } from "htmlparser2";
import { tooLarge } from "../../document-error.js";
import { LIMITS } from "../../limits.js";
import { treeBuilder, type XmlElement } from "../../ooxml/xml.js";

/** A page as the same kind of tree that XML gives. Entities are decoded, and nothing is fetched or run. */
export function parseHtml(html: string): XmlElement {
  const builder = treeBuilder();
  /** For each open element, whether it is in the tree. */
  const opened: boolean[] = [];
  let depth = 0;
  const parser = new Parser({
    onopentag(name, attributes) {
      if (opened.length >= LIMITS.htmlNesting)
        throw tooLarge(`its HTML nests more than ${LIMITS.htmlNesting} levels deep`);
      // Old pages leave thousands of tags such as <font> unclosed. Past some depth, only their text is kept.
      const isKept = depth < LIMITS.nesting;
      opened.push(isKept);
      if (!isKept) return builder.text(" ");
      depth++;
      builder.open(name, attributes);
    },
    ontext: builder.text,
    onclosetag(name) {
      if (!opened.pop()) return;
      depth--;
      builder.close(name);
    },
  });
  parser.end(html);
  return builder.top;
}
