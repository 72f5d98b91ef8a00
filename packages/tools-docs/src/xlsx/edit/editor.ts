import type { FormatEditor } from "../../edit/editor.js";
import type { CellEdit } from "../../edit/forms.js";
import { setCells } from "./set-cells.js";

export const editor: FormatEditor = {
  guide: "{sheet, cell, value}: sets one cell",
  async open(file) {
    const cells: CellEdit[] = [];
    return {
      apply: {
        cell(edit) {
          cells.push(edit);
          return "1 cell set";
        },
      },
      finish: async () => ({ changes: [], warnings: await setCells(file, cells) }),
    };
  },
};
