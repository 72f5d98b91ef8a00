import { allowOnly, type FormatEditor } from "../../edit/editor.js";
import { counted } from "../../model/counted.js";
import { listSlide, slideAt } from "../slide-list.js";
import { duplicateSlide } from "./duplicate.js";
import { replaceInDeck } from "./replace.js";

export const editor: FormatEditor = {
  guide: "{find, replace, slide?}: replaces text\n{duplicate_slide}: puts a copy after that slide",
  open: async (file) => ({
    apply: {
      async replace(edit, label) {
        allowOnly(edit, "find", "replace", "slide");
        const within = edit.slide ? (await slideAt(file, edit.slide, `${label}.slide`)).part : undefined;
        return counted(await replaceInDeck(file, edit, within), "replacement");
      },
      async duplicate({ duplicate_slide: number }, label) {
        const original = await slideAt(file, number, `${label}.duplicate_slide`);
        await listSlide(file, await duplicateSlide(file, original.part), original);
        return `slide ${number} duplicated`;
      },
    },
    finish: async () => ({ changes: [], warnings: [] }),
  }),
};
