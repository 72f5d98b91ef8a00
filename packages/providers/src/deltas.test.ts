import { expect, it } from "vitest";
import { resolveModel } from "./index.js";
import { answering, hear, listen, sse } from "./wire.fixture.js";

const saying = (...texts) => sse(...texts.map((content) => ({ choices: [{ delta: { content } }] })));

it("shows a burst of deltas without waiting for the next", async () => {
  let finish: () => void;
  const baseUrl = await listen((_request, response) => {
    response.write(saying("High ", "tide "));
    finish = () => response.end(`${saying("at noon.")}data: [DONE]\n\n`);
  });
  const shown = [];
  const onEvent = (event) => event.type === "text_delta" && shown.push(event.text) === 1 && finish();
  await hear(resolveModel("vllm/m", { baseUrl }), { onEvent });
  expect(shown).toEqual(["High tide ", "at noon."]);
});

it("shows the text that came in the same burst as an error", async () => {
  const baseUrl = await answering(saying("High ", "tide") + sse({ error: { message: "The engine died." } }));
  const shown = [];
  const onEvent = (event) => event.type === "text_delta" && shown.push(event.text);
  await expect(hear(resolveModel("vllm/m", { baseUrl }), { onEvent })).rejects.toThrow("The engine died.");
  expect(shown.join("")).toBe("High tide");
});
