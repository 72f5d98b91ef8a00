import { createAgent } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { expect, test } from "vitest";
import { waitingLine } from "./waiting-line.js";

async function writtenTo(isTTY) {
  let all = "";
  const onEvent = waitingLine({ isTTY, write: (text) => (all += text) });
  await createAgent({ model: scriptedModel(["High tide"]) }).run("When?", { onEvent }).result;
  return all;
}

test("a terminal shows how far a reply is, and is left clean", async () => {
  const frames = (await writtenTo(true)).split("\r\x1b[K");
  expect(frames).toEqual(expect.arrayContaining(["Waiting for the model…", "Writing… 9 characters"]));
  expect(frames.at(-1)).toBe("");
});

test("a pipe gets nothing", async () => {
  expect(await writtenTo(false)).toBe("");
});
