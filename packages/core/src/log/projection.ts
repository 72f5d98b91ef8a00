import type { Message } from "../messages/message.js";
import type { Entry } from "./entry.js";

/** A message as the model now sees it, with the entry that put it there. */
export interface ViewItem {
  readonly id: number;
  readonly origin: string;
  readonly pin?: string;
  readonly message: Message;
}

/** What a model sees of a log: its messages, with every replacement applied in order. */
export function project(entries: Iterable<Entry>): ViewItem[] {
  const view: ViewItem[] = [];
  for (const entry of entries) applyEntry(view, entry);
  return view;
}

/** Brings a view up to date with one more entry, in place. It throws if a replacement does not fit the view. */
export function applyEntry(view: ViewItem[], entry: Entry): void {
  const positionOf = (id: number): number => {
    const position = view.findLastIndex((item) => item.id === id);
    if (position < 0) throw misfit(entry, `entry ${id} is not in the view`);
    return position;
  };

  switch (entry.type) {
    case "message":
      view.push(itemOf(entry, entry.message));
      break;
    case "replacement": {
      const [first, last] = [positionOf(entry.from), positionOf(entry.to)];
      if (first > last) throw misfit(entry, "its range runs backwards");
      view.splice(first, last - first + 1, ...(entry.message ? [itemOf(entry, entry.message)] : []));
      break;
    }
    case "part_replacement": {
      const position = positionOf(entry.target);
      const item = view[position];
      if (!item?.message.content[entry.index]) throw misfit(entry, `entry ${entry.target} has no part ${entry.index}`);
      const content = item.message.content.with(entry.index, entry.part);
      view[position] = { ...item, message: { role: item.message.role, content } };
    }
  }
}

const itemOf = ({ id, origin, pin }: Entry, message: Message): ViewItem => ({ id, origin, pin, message });

const misfit = ({ id, origin }: Entry, why: string): Error =>
  new Error(`Entry ${id}, a replacement from "${origin}", cannot be applied: ${why}.`);
