import { defineTool, type Extension, foldLog, type Log, type NewEntry, type Tool } from "@keelson/core";
import { z } from "zod";
import { nudge } from "../turn/nudge.js";
import { turnOf } from "../turn/turn.js";

/** How plan mode learns and changes the app's state. */
export interface PlanOptions {
  /** Asked at each step and call, so the user can switch it while the agent lives. */
  isActive(): boolean;
  /** The user approved a plan. Leave plan mode here. `always` means that edits need no further approval. */
  onApprove(decision: "yes" | "always"): void | Promise<void>;
}

const NAME = "plan-mode";
const BEGINS = "Plan mode is on: you may read, but not change anything. Study the task, then call plan_submit.";
const ENDS = "Plan mode is over. You may now make changes.";

/** What the model was last told: undefined if plan mode has never been on. */
const announced = foldLog<boolean | undefined>(
  () => undefined,
  (state, entry) => (entry.type === "note" && entry.origin === NAME ? entry.key === "on" : state),
);

export const isPlanning = (log: Log): boolean => announced(log) === true;

function planSubmit({ isActive, onApprove }: PlanOptions): Tool {
  return defineTool({
    name: "plan_submit",
    description: "In plan mode, show the user your plan for approval.",
    input: z.object({ plan: z.string().trim().min(1).describe("Numbered steps, in Markdown") }),
    // It touches nothing, yet is not read-only, so that the calls after it wait for the answer.
    access: () => ({}),
    async execute({ plan }, { ask }) {
      if (!isActive()) return "Plan mode is off, so no approval is needed. Go on with the work.";
      const { decision, text } = await ask({ type: "plan", plan });
      const said = text ? ` ${text}\n` : " ";
      if (decision === "no") {
        const next = "If changes were asked for, submit a revised plan. Otherwise give the plan as your answer.";
        return { content: `The plan is not approved.${said}${next}`, details: { summary: "not approved" } };
      }
      await onApprove(decision);
      return { content: `The plan is approved.${said}Carry it out now.`, details: { summary: "approved" } };
    },
  });
}

/** Keeps the agent read-only until the user approves its plan. */
export function planMode(options: PlanOptions): Extension {
  const tools = [planSubmit(options)];
  return {
    name: NAME,
    // Once offered, the tool stays, since taking it away would break the cached prefix.
    tools: ({ log }) => (options.isActive() || announced(log) !== undefined ? tools : []),
    beforeStep({ log }) {
      const isOn = options.isActive();
      if (isOn === isPlanning(log)) return;
      const notice: NewEntry = { ...nudge(turnOf(log), isOn ? BEGINS : ENDS), pin: NAME };
      return { entries: [{ type: "note", key: isOn ? "on" : "off" }, notice] };
    },
    beforeTool({ readOnly, access }) {
      const acts = !access || [access.writes, access.commands, access.hosts].some((list) => list?.length);
      if (readOnly || !acts || !options.isActive()) return;
      return { verdict: "deny", reason: "Plan mode is read-only until the user approves a plan. Call plan_submit." };
    },
  };
}
