import { isChanged, markStory, type Story } from "../../edit/story.js";
import { childrenOf, detach, serialised } from "../../ooxml/dom.js";
import { linksFrom, removeLinked } from "../../ooxml/links.js";
import { deleteComment } from "./comments.js";
import { partOf, type WordFile } from "./word-file.js";
import { attribute } from "./wordml.js";

const USE =
  /<[\w.-]*:?(footnote|endnote|comment)Reference [^>]*?\bid=["'](-?\d+)|:(?:id|embed|link|dm|lo|qs|cs|pict)=["']([A-Za-z_][^"']*)/g;

/** The notes, comments and links that each story refers to, as in `footnote 2` and `link rId7`. */
export type Uses = Map<Story, Set<string>>;

function usesIn({ root }: Story): Set<string> {
  const found = new Set<string>();
  for (const piece of serialised(root)) {
    for (const [, kind = "link", number, link] of piece.matchAll(USE)) found.add(`${kind} ${number ?? link}`);
  }
  return found;
}

/** Adds what the stories refer to now. */
export function recordUses({ stories }: WordFile, uses: Uses): void {
  for (const story of stories) uses.set(story, new Set([...(uses.get(story) ?? []), ...usesIn(story)]));
}

/** Removes the notes, comments, pictures and links that only deleted text referred to, so that none stays hidden in the file. */
export async function tidy(word: WordFile, before: Uses): Promise<void> {
  const { file, stories } = word;
  for (const story of stories) {
    if (!isChanged(story)) continue;
    const [now, links] = [usesIn(story), await linksFrom(file, story.part)];
    const lost = [...(before.get(story) ?? [])].filter((use) => !now.has(use));
    for (const [kind, id] of lost.map((use) => use.split(" "))) {
      const link = kind === "link" && links.find((one) => one.id === id);
      if (link) await removeLinked(file, story.part, link);
      if (kind === "comment") await dropComment(word, id);
      const note = childrenOf(stories.find((one) => one.kind === `${kind}s`)?.root).find(
        (one) => attribute(one, "id") === id,
      );
      if (note) markStory(note);
      detach(note);
    }
  }
}

async function dropComment(word: WordFile, id: string | undefined): Promise<void> {
  const part = await partOf(word.file, "comments");
  const exists = part && childrenOf(await word.file.read(part)).some((one) => attribute(one, "id") === id);
  if (exists && id) await deleteComment(word, id);
}
