import { expect, it, onTestFinished, vi } from "vitest";
import { menu } from "./menu.js";

it.each([[..."say hello\r"], [..."/fork\r"], [..."안녕ㅁ\r"], ["\x1b[200~text\x1b[201~", "\r"]].map((keys) => [keys]))(
  "a message that is typed over a question does not answer it: %j",
  (keys) => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const answers = [];
    const choices = ["y", "a", "n"].map((key) => ({ key, value: key, label: key }));
    const dialog = menu(() => () => ["Allow?"], choices)((value) => answers.push(value));
    for (const key of keys) dialog.onKey(key);
    expect(dialog.lines(40, 10)).toContainEqual(expect.stringContaining("Answer this"));
    vi.advanceTimersByTime(1000);
    dialog.onKey("n");
    expect(answers).toEqual(["n"]);
  },
);
