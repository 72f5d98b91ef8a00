import { bounded, child, children, setting, type XmlElement } from "../../ooxml/xml.js";
import { numeral } from "../../read/numerals.js";
import { inherited, isSet, type Styles } from "./styles.js";

/** Counts a paragraph, given with its styles, and tells its place in its list. A bullet has no marker. */
export type Numbering = (owners: readonly XmlElement[]) => { level: number; marker?: string } | undefined;

interface List {
  levels: (XmlElement | undefined)[];
  /** Lists that share an abstract definition share their counts: that is how Word continues a list. */
  counts: (number | undefined)[];
  /** Start values that this list forces, each once, when it first uses the level. */
  restarts: Map<number, number>;
}

const DEEPEST = 8;
const MAX_START = 1e9;
const levelOf = (value: string | undefined): number => bounded(value, 0, DEEPEST);
const startOf = (level: XmlElement | undefined): number => bounded(setting(level, "start"), 0, MAX_START);

export function readNumbering(root: XmlElement | undefined, styles: Styles): Numbering {
  const lists = readLists(root, styles);
  return (owners) => {
    const list = lists.get(inherited(owners, "pPr", "numPr", "numId")?.attributes.val ?? "");
    if (!list) return undefined;
    const level = levelFor(owners, list);
    const definition = list.levels[level];
    if (!definition) return undefined;
    advance(list, level);
    if (setting(definition, "numFmt") === "bullet") return { level };
    const marker = markerOf(list, definition);
    return marker ? { level, marker } : undefined;
  };
}

/** A style need not state its level, if a level names the style. */
function levelFor(owners: readonly XmlElement[], { levels }: List): number {
  for (const owner of owners) {
    const stated = setting(owner, "pPr", "numPr", "ilvl");
    if (stated !== undefined) return levelOf(stated);
    const { styleId } = owner.attributes;
    const linked = styleId ? levels.findIndex((level) => setting(level, "pStyle") === styleId) : -1;
    if (linked >= 0) return linked;
  }
  return 0;
}

function advance({ levels, counts, restarts }: List, level: number): void {
  const current = counts[level];
  counts[level] = restarts.get(level) ?? (current === undefined ? startOf(levels[level]) : current + 1);
  restarts.delete(level);
  // A level that was skipped counts as begun.
  for (let above = 0; above < level; above++) {
    counts[above] = restarts.get(above) ?? counts[above] ?? startOf(levels[above]);
    restarts.delete(above);
  }
  for (let below = level + 1; below <= DEEPEST; below++) {
    if (level < Number(setting(levels[below], "lvlRestart") ?? below)) counts[below] = undefined;
  }
}

function markerOf({ levels, counts }: List, definition: XmlElement): string {
  const isLegal = isSet(child(definition, "isLgl"));
  const pattern = setting(definition, "lvlText") ?? "";
  const filled = pattern.replace(/%([1-9])/g, (_, digit: string) => {
    const level = Number(digit) - 1;
    const style = setting(levels[level], "numFmt");
    if (style === "none") return "";
    return numeral(counts[level] ?? startOf(levels[level]), isLegal && style !== "decimalZero" ? "decimal" : style);
  });
  return filled.trim();
}

function readLists(root: XmlElement | undefined, styles: Styles): Map<string | undefined, List> {
  const abstracts = new Map(children(root, "abstractNum").map((node) => [node.attributes.abstractNumId, node]));
  const instances = new Map(children(root, "num").map((node) => [node.attributes.numId, node]));
  const abstractOf = (instance: XmlElement | undefined): XmlElement | undefined =>
    abstracts.get(setting(instance, "abstractNumId"));
  const sharedCounts = new Map<XmlElement | undefined, List["counts"]>();
  const lists = new Map<string | undefined, List>();

  for (const [id, instance] of instances) {
    // A definition may only point at a list style, whose own list has the levels.
    const listStyle = styles(setting(abstractOf(instance), "numStyleLink"))[0];
    const abstract = abstractOf(instances.get(setting(listStyle, "pPr", "numPr", "numId") ?? id));
    const list: List = { levels: [], counts: sharedCounts.get(abstract) ?? [], restarts: new Map() };
    for (const level of children(abstract, "lvl")) list.levels[levelOf(level.attributes.ilvl)] = level;
    for (const override of children(instance, "lvlOverride")) {
      const level = levelOf(override.attributes.ilvl);
      list.levels[level] = child(override, "lvl") ?? list.levels[level];
      const start = setting(override, "startOverride");
      if (start !== undefined) list.restarts.set(level, bounded(start, 0, MAX_START));
    }
    sharedCounts.set(abstract, list.counts);
    lists.set(id, list);
  }
  return lists;
}
