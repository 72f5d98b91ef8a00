import type { Entry, Extension, Log, NewEntry } from "@keelson/core";
import { z } from "zod";
import { changesFiles, type Effect, effectOf, effectSchema } from "./effect.js";

const NAME = "delegated-work";
const KEY = "deed.v1";

/** `after` is the id of the last entry in the parent's log when the subagent's call ended. */
const noteSchema = effectSchema.extend({ after: z.number() });
const subagentSchema = z.object({ conversationId: z.string() });

/** A running agent, with what its subagents have done that its log does not show yet. */
interface Supervisor {
  log: Log;
  root: string;
  unlogged: NewEntry[];
}

/** The subagent's effect that the entry records, with the place in the log where it happened. */
export function delegatedIn(entry: Entry): (Effect & { id: number }) | undefined {
  if (entry.type !== "note" || entry.origin !== NAME || entry.key !== KEY) return undefined;
  const { after, ...effect } = noteSchema.parse(entry.data);
  return { ...effect, id: after };
}

/**
 * Notes the edits and checks of subagents in the log of each agent above them, so that its gates judge the whole work.
 * A subagent borrows its parent's extensions, which is how this one sees their calls.
 */
export function delegatedWork(): Extension {
  const parents = new Map<string, string>();
  const supervisors = new Map<string, Supervisor>();

  function above(conversationId: string): Supervisor[] {
    const parent = parents.get(conversationId) ?? "";
    const supervisor = supervisors.get(parent);
    return supervisor ? [supervisor, ...above(parent)] : [];
  }

  return {
    name: NAME,
    onEvent(event, conversationId) {
      if (event.type !== "custom" || !event.name.startsWith("subagent.")) return;
      const subagent = subagentSchema.safeParse(event.data).data?.conversationId ?? "";
      if (event.name === "subagent.started") parents.set(subagent, conversationId);
      if (event.name === "subagent.ended") for (const map of [parents, supervisors]) map.delete(subagent);
    },
    beforeStep({ conversationId, log, workspace }) {
      const entries = supervisors.get(conversationId)?.unlogged;
      supervisors.set(conversationId, { log, root: workspace.root, unlogged: [] });
      return { entries };
    },
    afterTool({ isError = false, details }, { name, access }, { conversationId, workspace }) {
      if (!parents.has(conversationId)) return;
      const effect = effectOf(name, isError, { access, details });
      if (!changesFiles(effect) && !effect.ranProgram && effect.checked.length === 0) return;
      // What happens in a worktree neither changes nor checks the files of an agent outside it.
      for (const { log, unlogged } of above(conversationId).filter(({ root }) => root === workspace.root)) {
        unlogged.push({ type: "note", key: KEY, data: { ...effect, after: log.entries.length - 1 } });
      }
    },
    afterRun(_result, { conversationId }) {
      const entries = supervisors.get(conversationId)?.unlogged;
      supervisors.delete(conversationId);
      return { entries };
    },
  };
}
