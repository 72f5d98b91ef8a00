import { markChanged, type Story } from "../../edit/story.js";
import { childOf, childrenOf, detach, type Element, findAll, insertAfter, serialised } from "../../ooxml/dom.js";
import {
  attribute,
  copyOf,
  inlinesOf,
  insertBefore,
  inside,
  is,
  MARKS,
  make,
  parentOf,
  propertiesOf,
  put,
  removeProperties,
  renamed,
  setAttributes,
} from "./wordml.js";

type Kind = "ins" | "del" | "moveFrom" | "moveTo";
export type Side = "after" | "before";

/** Makes the smallest changes, either directly or as Word's tracked changes. */
export interface Tracker {
  isOn: boolean;
  /** The attributes that sign a change or a comment, with an id that nothing else in the file has. */
  signature(): { id: number; author: string; date: string };
  /** Puts runs beside a run, a link or another child of a paragraph. */
  insertRuns(anchor: Element, side: Side, runs: Element[]): void;
  /** `then` is given what stands in the place of the last run, so that it can put others there. */
  deleteRuns(runs: Element[], then?: (place: Element) => void): void;
  /** Marks a whole paragraph, row, cell or table, if changes are tracked. */
  mark(block: Element, kind: Kind): void;
  /** Changes the properties of a paragraph, a run or a cell. */
  reformat(owner: Element, change: (properties: Element) => void): void;
  /** Splitting a run copies the record of a tracked change to its format. Each copy needs an id of its own. */
  renumber(paragraph: Element): void;
}

function idsFor(stories: Story[]): () => number {
  let taken: Set<number> | undefined;
  let last = 0;
  return () => {
    if (!taken) {
      taken = new Set();
      for (const piece of stories.flatMap(({ root }) => [...serialised(root)])) {
        for (const [, id] of piece.matchAll(/[: ]id=["'](\d+)/g)) taken.add(Number(id));
      }
    }
    while (taken.has(++last));
    return last;
  };
}

export function trackerFor(stories: Story[], author: string, isOn: boolean): Tracker {
  const nextId = idsFor(stories);
  const date = new Date().toISOString().replace(/\.\d+/, "");
  const signature: Tracker["signature"] = () => ({ id: nextId(), author, date });

  function wrap(run: Element, kind: Kind): Element {
    const previous = run.previousSibling as Element | null;
    const continues =
      previous &&
      is(previous, kind) &&
      attribute(previous, "author") === author &&
      attribute(previous, "date") === date;
    const wrapper = continues ? previous : make(parentOf(run), kind, signature());
    if (!continues) insertBefore(run, wrapper);
    wrapper.appendChild(run);
    for (const text of kind === "del" ? childrenOf(run) : []) {
      if (is(text, "t", "instrText")) renamed(text, is(text, "t") ? "delText" : "delInstrText");
    }
    return wrapper;
  }

  /** One insertion cannot hold another, so an earlier one is split where the new one goes. */
  function outsideInsertion(anchor: Element, side: Side): Element {
    const parent = parentOf(anchor);
    if (!is(parent, "ins", "moveTo")) return anchor;
    const rest = setAttributes(parent.cloneNode(false) as Element, { id: nextId() });
    const others = childrenOf(parent);
    const at = others.indexOf(anchor);
    for (const other of side === "after" ? others.slice(at + 1) : others.slice(0, at)) rest.appendChild(other);
    if (rest.firstChild) (side === "after" ? insertAfter : insertBefore)(parent, rest);
    return parent;
  }

  function markOne(unit: Element, kind: Kind): void {
    const isAdded = kind === "ins" || kind === "moveTo";
    if (is(unit, "tr")) put(propertiesOf(unit), make(unit, isAdded ? "ins" : "del", signature()));
    else {
      const mark = propertiesOf(propertiesOf(unit));
      if (!childOf(mark, "del") && !childOf(mark, "moveFrom")) put(mark, make(unit, kind, signature()));
      for (const inline of inlinesOf(unit)) wrap(inline, kind);
    }
  }

  return {
    isOn,
    signature,
    insertRuns(anchor, side, runs) {
      markChanged(anchor);
      // Untracked text must not become part of someone's tracked insertion.
      if (runs.length > 0) (side === "after" ? insertAfter : insertBefore)(outsideInsertion(anchor, side), ...runs);
      if (isOn) for (const run of runs) wrap(run, "ins");
    },
    deleteRuns(runs, then) {
      const last = runs.at(-1);
      if (!last) return;
      markChanged(last);
      // As in Word, an author's own insertion simply goes.
      const goes = (run: Element): boolean =>
        !isOn || (is(parentOf(run), "ins") && attribute(parentOf(run), "author") === author);
      const gone = runs.filter(goes);
      const places = runs.map((run) => (goes(run) ? run : wrap(run, "del")));
      then?.(places.at(-1) as Element);
      gone.forEach(detach);
    },
    mark(block, kind) {
      if (!isOn) return;
      if (is(block, "tc")) put(propertiesOf(block), make(block, kind === "ins" ? "cellIns" : "cellDel", signature()));
      const units = (holder: Element): Element[] =>
        is(holder, "p") ? [holder] : [...(is(holder, "tr") ? [holder] : []), ...childrenOf(holder).flatMap(units)];
      for (const unit of units(block)) markOne(unit, kind);
    },
    reformat(owner, change) {
      const properties = propertiesOf(owner);
      const record = `${properties.localName}Change`;
      if (isOn && !inside(properties, record)) {
        const old = copyOf(properties);
        removeProperties(old, ...MARKS, "rPr", "sectPr");
        put(properties, make(owner, record, signature(), old));
      }
      change(properties);
      markChanged(owner);
    },
    renumber(paragraph) {
      const seen = new Set<string | undefined>();
      for (const record of findAll(paragraph, "rPrChange")) {
        if (seen.size === seen.add(attribute(record, "id")).size) setAttributes(record, { id: nextId() });
      }
    },
  };
}

/** Will a paragraph, a row or a cell go when its tracked change is accepted? */
export const isMarkedDeleted = (owner: Element | undefined): boolean =>
  childrenOf(is(owner, "p") ? inside(owner, "pPr", "rPr") : childOf(owner, `${owner?.localName}Pr`)).some((mark) =>
    is(mark, "del", "moveFrom", "cellDel"),
  );
