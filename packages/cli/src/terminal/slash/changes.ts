import { textMessage } from "@keelson/core";
import type { Checkpoints } from "@keelson/tools-fs";
import { checkpointsFor } from "../../features/files.js";
import type { App } from "../app.js";
import { diffView } from "../text/diff.js";
import { indented, marked } from "../text/layout.js";
import { style } from "../text/style.js";
import { oneLine } from "../text/untrusted.js";
import type { SlashCommand } from "./command.js";

const UNTRACKED = "What commands change is not tracked.";

function checkpointsOf({ setup, conversation }: App): Checkpoints {
  if (setup.settings.files?.checkpoints === false) throw new Error("The setting files.checkpoints is off.");
  return checkpointsFor(setup, conversation.agent.conversationId);
}

export const diff: SlashCommand = {
  name: "diff",
  description: "Show what this conversation has changed",
  atOnce: true,
  async run(app) {
    const changes = await checkpointsOf(app).diff();
    if (changes) app.transcript.add(indented(diffView(changes, { named: true })));
    else app.say(`This conversation has changed no file. ${UNTRACKED}`);
  },
};

export const undo: SlashCommand = {
  name: "undo",
  description: "Put back the files that the latest run changed",
  async run(app) {
    const undone = await checkpointsOf(app).undo();
    if (!undone) return app.say(`There is nothing to undo. ${UNTRACKED}`);
    const [restored, kept] = [undone.restored.join(", "), undone.kept.join(", ")];
    if (kept) app.warn(`Left alone, since they have changed again after that run: ${kept}`);
    if (!restored) return;
    app.transcript.add(marked(style.green("✓ "), `${style.bold("Undid")} the changes to ${oneLine(restored)}`));
    // The model would otherwise build on edits that are gone.
    const note = `[The user undid your changes.] These are as they were before, so read them again: ${restored}`;
    await app.conversation.agent.append(() => [
      { type: "message", origin: "undo", message: textMessage("user", note) },
    ]);
  },
};
