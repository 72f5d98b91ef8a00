import { createAgent, type Extension, textMessage } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";

const citeSources: Extension = {
  name: "cite-sources",
  instructions: "End each answer with a line that starts with 'Source:'.",
  beforeFinish({ text }) {
    if (text.includes("Source:")) return;
    return { entries: [{ type: "message", message: textMessage("user", "Name your source.") }] };
  },
};

const model = scriptedModel(["Sales rose 4%.", "Sales rose 4%.\nSource: q3.xlsx"]);
const { text } = await createAgent({ model, extensions: [citeSources] }).run("How were sales?").result;
console.log(text);
