import type { FormatEditor } from "../../edit/editor.js";
import { literally, notFound } from "../../edit/find.js";
import { DRAWING_LINKS, replaceInPart, type Swap } from "../../edit/replace.js";
import { counted } from "../../model/counted.js";
import { ancestor, childOf, detach, type Element, insertAfter } from "../../ooxml/dom.js";
import { reachable } from "../../ooxml/links.js";
import { revisionsFor } from "./tracking.js";

export const editor: FormatEditor = {
  guide: "{find, replace}: replaces text",
  open: async (file, { trackChanges, author = "Keelson" }) => ({
    apply: {
      async replace({ find, replace }) {
        const types = ["header", "footer", "footnotes", "endnotes", ...(trackChanges ? [] : DRAWING_LINKS)];
        const parts = await reachable(file, file.main, (type) => types.includes(type));
        const revisions = revisionsFor(await Promise.all(parts.map(file.read)));
        const swap: Swap = (old, fresh) => {
          const first = old[0] as Element;
          const paragraph = ancestor(first, "p") as Element;
          detach(childOf(childOf(ancestor(first, "sdt"), "sdtPr"), "dataBinding"));
          if (trackChanges) revisions.track(old, fresh, author);
          else {
            insertAfter(first, ...fresh);
            old.forEach(detach);
          }
          revisions.renumber(paragraph);
        };
        let count = 0;
        for (const part of parts) count += await replaceInPart(file, part, literally(find, replace), swap);
        if (count === 0) throw notFound(find);
        return counted(count, "replacement");
      },
    },
    finish: async () => ({ changes: [], warnings: [] }),
  }),
};
