import { createAgent, type Model, textOf } from "@keelson/core";

const shouter: Model = {
  id: "example/shouter",
  info: {},
  async *stream({ messages }) {
    yield { type: "text_delta", text: messages.map(textOf).join("\n").toUpperCase() };
  },
};

const { outcome, text } = await createAgent({ model: shouter }).run("ahoy").result;
console.log(outcome, text); // done AHOY
