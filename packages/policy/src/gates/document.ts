import { type Extension, textMessage, textOf, type Workspace } from "@keelson/core";
import type { ProfileOf } from "../profiles/profiles.js";
import { isOutputName, isSameFile, namedPaths } from "../request/named-paths.js";
import { wantsFile } from "../request/questions.js";
import { changesFiles, writtenBy } from "../turn/effect.js";
import { listedFiles } from "../turn/listings.js";
import { allCalls, endsOnQuestion, hasChanged, lastBatch, type Turn, turnOf } from "../turn/turn.js";
import { gate } from "./gate.js";

const MOST_QUESTIONS = 4;

/** The names in the request that are neither on disk nor, under some folder, in the log. */
async function absentFiles(turn: Turn, workspace: Workspace): Promise<string[]> {
  const { missing } = await namedPaths(turn.text, workspace);
  const known = [
    ...turn.work.flatMap((effect) => [...writtenBy(effect), ...effect.created]),
    ...allCalls(turn).flatMap(({ failed, access }) => (failed ? [] : access.reads)),
    // With another file changed, it was only to be mentioned.
    ...(hasChanged(turn) ? listedFiles(turn) : []),
  ];
  // `@name` attaches a file, so a missing one was mistyped, and is not wanted.
  const wanted = missing.filter((name) => isOutputName(name) && !turn.text.includes(`@${name}`));
  return wanted.filter((name) => !known.some((path) => isSameFile(path, name)));
}

/** A file that the request asks for must exist. */
export function documentGate(profileOf: ProfileOf): Extension {
  return gate("gate:document", "document", profileOf, async ({ turn, result, workspace, tools, ask }) => {
    const wanted: string[] = [];
    if (!tools.some(({ readOnly, access }) => access && readOnly !== true)) return undefined;
    for (const name of (await absentFiles(turn, workspace)).slice(0, MOST_QUESTIONS)) {
      const isEvident =
        !endsOnQuestion(turn.text) && !turn.hasPaste && (turn.calls.length === 0 || result.text.includes(name));
      const answer = await ask(wantsFile(turn, name));
      if (answer ? answer === "yes" : isEvident) wanted.push(name);
    }
    if (wanted.length === 0) return undefined;
    const what = wanted.join(" or ");
    // Told only to create it, a small model makes an empty file.
    const demand = `No ${what} exists yet. Write it with a tool call, with the content that was asked for, or say why you cannot.`;
    return {
      demand: turn.work.some(({ refused }) => refused) ? undefined : demand,
      isSlip: turn.calls.length === 0,
      missing: `No ${what} was created, though the request asks for it.`,
    };
  });
}

/** Spares the closing request when one call has made a document, and the request names no other that is missing. */
export function finishOnCreate(profileOf: ProfileOf): Extension {
  return {
    name: "finish-on-create",
    async beforeStep(context) {
      const turn = turnOf(context.log);
      const [call, ...others] = lastBatch(turn);
      if (!profileOf(context).finishOnCreate || !call || others.length > 0 || !changesFiles(call)) return;
      const text = textOf(call.result);
      // A document that is changed in place, follows other changes or drew a warning may not be finished.
      if (!call.name.endsWith("_create") || call.name === "chart_create" || /^Warning:/m.test(text)) return;
      if (turn.work.some((other) => other !== call && changesFiles(other))) return;
      if ((await absentFiles(turn, context.workspace)).length > 0) return;
      return {
        entries: [{ type: "message", message: textMessage("assistant", text) }],
        stop: { outcome: "done", text },
      };
    },
  };
}
