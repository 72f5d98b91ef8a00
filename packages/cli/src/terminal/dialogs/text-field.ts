import { Input } from "@earendil-works/pi-tui";
import { asPaste, pastedText, withRealCursor } from "../input/fields.js";
import { stacked } from "../text/layout.js";
import { style } from "../text/style.js";
import { readable } from "../text/untrusted.js";
import type { Dialog, DialogMaker } from "./dialog.js";

/** One line to type in. */
export function textField(answer: (text?: string) => void): Dialog & { text(): string } {
  const input = new Input();
  input.onSubmit = (text) => answer(text.trim());
  input.onEscape = () => answer();
  return {
    text: () => input.getValue(),
    lines: (width) => input.render(width).map((line) => style.bold.cyan("›") + withRealCursor(line).slice(1)),
    onKey(key) {
      const pasted = pastedText(key);
      input.handleInput(pasted === undefined ? key : asPaste(pasted.replaceAll("\n", " ")));
    },
  };
}

export function textQuestion(question: string, hint = "Enter sends · Esc goes back"): DialogMaker<string> {
  return (answer) => {
    const field = textField(answer);
    return {
      onKey: field.onKey,
      lines: (width, height) =>
        stacked(style.bold(readable(question)), () => field.lines(width, height), style.dim(hint))(width),
    };
  };
}
