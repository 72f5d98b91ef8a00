import { type Extension, textMessage, textOf, type Workspace } from "@keelson/core";
import type { ProfileOf } from "../profiles/profiles.js";
import type { WantedDocument } from "../task/documents.js";
import { cameUpEmpty } from "../turn/call.js";
import { changesFiles, type Deed, plainPath, writtenBy } from "../turn/deed.js";
import { CALL_NOW } from "../turn/nudge.js";
import { lastBatch, turnOf } from "../turn/turn.js";
import { gate } from "./gate.js";

/** Either name may be the longer: one may be absolute, and a request's name loses what stands before a space. */
function fits(path: string, wanted: WantedDocument): boolean {
  const made = path.toLowerCase();
  const asked = plainPath(wanted.path ?? `.${wanted.extension}`).toLowerCase();
  return made.endsWith(asked) || asked.endsWith(made);
}

async function exists(wanted: WantedDocument, work: readonly Deed[], workspace: Workspace): Promise<boolean> {
  const written = work.flatMap((deed) => [...writtenBy(deed), ...deed.created]);
  const paths = [...written.filter((path) => fits(path, wanted)), ...(wanted.path ? [wanted.path] : [])];
  for (const path of paths) {
    // Outside the workspace we may not look, and the log's word is enough.
    if (await workspace.stat(path).catch(() => written.includes(path))) return true;
  }
  // A program does not declare what it writes, so a file without a name cannot be shown to be missing.
  return !wanted.path && work.some(({ ranProgram, failed }) => ranProgram && !failed);
}

/** A document or an output file that the request asks for must exist. */
export function documentGate(profileOf: ProfileOf): Extension {
  return gate("document", profileOf, async ({ request, calls, work }, _result, { workspace, tools }) => {
    const missing: string[] = [];
    for (const wanted of [...request.documents, ...request.outputs]) {
      if (!(await exists(wanted, work, workspace))) missing.push(wanted.path ?? `.${wanted.extension} file`);
    }
    if (missing.length === 0) return undefined;
    const what = missing.join(" or ");
    const writers = tools.filter(({ readOnly, access }) => access && readOnly !== true).map(({ name }) => name);
    const isPossible = writers.length > 0 && !work.some(({ refused }) => refused);
    // Told only to create it, a small model makes an empty file.
    const need = `No ${what} exists yet. It needs a tool call that writes the content that was asked for.`;
    // A model that has not found its source, and is forced to call, makes the content up.
    const lacksSource = calls.slice(-1).some((call) => cameUpEmpty(call) && !writers.includes(call.name));
    const demand = `${need} ${lacksSource ? "First find that content another way, or say why you cannot." : CALL_NOW}`;
    return {
      demand: isPossible ? demand : undefined,
      caveat: `No ${what} was created, though the request seems to ask for it.`,
    };
  });
}

/** Spares the closing request when one call has made the one document that was asked for. */
export function finishOnCreate(profileOf: ProfileOf): Extension {
  return {
    name: "finish-on-create",
    beforeStep(context) {
      const turn = turnOf(context.log);
      const [call, ...others] = lastBatch(turn);
      const [wanted, ...more] = turn.request.documents;
      if (!profileOf(context).finishOnCreate || !call || !wanted || others.length + more.length > 0) return;
      if (!writtenBy(call).some((path) => fits(path, wanted))) return;
      const text = textOf(call.result);
      // A document that is changed in place, follows other changes or drew a warning may not be finished.
      const isWhole = (call.created.length > 0 || call.name.endsWith("_create")) && !/^Warning:/m.test(text);
      if (!isWhole || turn.work.some((other) => other !== call && changesFiles(other))) return;
      return {
        entries: [{ type: "message", message: textMessage("assistant", text) }],
        stop: { outcome: "done", text },
      };
    },
  };
}
