import { childrenOf, createLike, type Element, findAll, insertAfter } from "../../ooxml/dom.js";
import { xmlSafe } from "../../ooxml/markup.js";
import { textElement } from "../../ooxml/runs.js";

/** Writes Word's tracked changes, and keeps their ids apart across the parts of one document. */
export interface Revisions {
  /** Marks runs as deleted, and puts others after them as inserted. */
  track(deleted: Element[], inserted: Element[], author: string): void;
  /** Splitting a run copies the record of a tracked change to its format. Each copy needs an id of its own. */
  renumber(paragraph: Element): void;
}

export function revisionsFor(roots: Element[]): Revisions {
  let lastId = 0;
  for (const element of roots.flatMap((root) => findAll(root, "*"))) {
    lastId = Math.max(lastId, Number(element.getAttributeNS(element.namespaceURI, "id")) || 0);
  }
  const date = new Date().toISOString().replace(/\.\d+/, "");

  function set(element: Element, name: string, value: string): void {
    element.setAttributeNS(element.namespaceURI, `${element.prefix ?? "w"}:${name}`, value);
  }

  function numbered(element: Element): Element {
    set(element, "id", String(++lastId));
    return element;
  }

  function mark(kin: Element, name: "ins" | "del", author: string): Element {
    const element = numbered(createLike(kin, name));
    set(element, "author", xmlSafe(author));
    set(element, "date", date);
    return element;
  }

  function markDeleted(run: Element, author: string): Element {
    const deletion = mark(run, "del", author);
    insertAfter(run, deletion);
    deletion.appendChild(run);
    for (const text of childrenOf(run, "t"))
      run.replaceChild(textElement(run, text.textContent ?? "", "delText"), text);
    return deletion;
  }

  /** One insertion cannot hold another, so an earlier one is split where the new one goes. */
  function outsideInsertion(deletion: Element): Element {
    const parent = deletion.parentNode as Element;
    if (parent.localName !== "ins" && parent.localName !== "moveTo") return deletion;
    const rest = numbered(parent.cloneNode(false) as Element);
    while (deletion.nextSibling) rest.appendChild(deletion.nextSibling);
    if (rest.firstChild) insertAfter(parent, rest);
    return parent;
  }

  return {
    track(deleted, inserted, author) {
      const last = deleted.map((run) => markDeleted(run, author)).at(-1);
      if (!last || inserted.length === 0) return;
      const insertion = mark(last, "ins", author);
      for (const run of inserted) insertion.appendChild(run);
      insertAfter(outsideInsertion(last), insertion);
    },
    renumber: (paragraph) => findAll(paragraph, "rPrChange").forEach(numbered),
  };
}
