import { join } from "node:path";
import { type Extension, errorMessage, type Model } from "@keelson/core";
import {
  listPresets,
  loadPreset,
  modePrompt,
  type PlanOptions,
  PROFILE_NAMES,
  type Preset,
  REPORT_LENGTHS,
  type Route,
  steering,
  type TaskType,
} from "@keelson/policy";
import { z } from "zod";
import { usageError } from "../exit.js";
import { harmless } from "../settings/harmless.js";
import type { Setup } from "../setup.js";
import { modelFor } from "./models.js";

const TASK_TYPES = ["bugfix", "feature", "refactor", "review", "docs", "general"] as const satisfies TaskType[];

/** Most conversations need none of these, so they add nothing to a request until a search finds them. */
const UNLISTED = [
  ...["json", "xml", "regex", "base64", "hash", "encoding", "datetime", "math", "diff", "zip", "sql", "http"],
  ...["text_summarize", "image_analyze", "code_search"],
  ...["spawn_agent", "wait_agents", "enter_worktree", "exit_worktree", "task_list", "task_output", "task_stop"],
];

const flag = (meaning: string) => z.boolean().optional().describe(meaning);
const retries = (fault: string) => z.int().min(0).max(8).optional().describe(`Retries when ${fault}.`);

export const policySettings = {
  preset: harmless(z.string().optional().describe("A way of working, such as review or report.")),
  report: harmless(z.enum(REPORT_LENGTHS).optional().describe("How long final reports are. The default is balanced.")),
  steering: z
    .strictObject({
      profile: harmless(
        z.enum(PROFILE_NAMES).optional().describe("The execution profile. The default suits the model."),
      ),
      tuning: harmless(
        z
          .strictObject({
            forceCalls: flag("Make every reply to a task one call. Ending is a call too."),
            supervise: flag(
              "Run the check after each change, start afresh when it fails, and refuse a change that breaks a file.",
            ),
            leanTools: flag("Offer only the few tools that the task needs, without their rare arguments."),
            temperatureCap: z.number().min(0).max(2).optional().describe("The highest temperature for tool steps."),
            parallelReads: z.int().min(1).max(32).optional().describe("How many read-only calls run at once."),
            earlyReads: flag("Start permitted reads while the reply still streams."),
            guidance: flag("Begin a task by showing the files that it names."),
            finishOnCreate: flag("End a cowork run once one call has created the requested document."),
            retries: z
              .strictObject({
                action: retries("a reply should have acted"),
                reply: retries("a reply is empty, cut off or endless"),
                verification: retries("changed code is unchecked"),
                document: retries("a requested document is missing"),
                review: retries("a review lacks severities or evidence"),
              })
              .optional(),
          })
          .optional(),
      ),
      everydayTools: harmless(z.array(z.string()).optional().describe("More tools to offer from the start.")),
      routes: z.partialRecord(z.enum(TASK_TYPES), z.string()).optional().describe("Another model for a type of task."),
      disable: z.array(z.string()).optional().describe("Guards and gates to do without, such as gate:review."),
    })
    .optional(),
};

const presetFolders = ({ home, cwd }: Setup): string[] => [join(home, "presets"), join(cwd, ".keelson", "presets")];

/** The presets that this user can choose from here. A broken file costs a warning. */
export async function presetsFor(setup: Setup): Promise<Preset[]> {
  const { presets, problems } = await listPresets(presetFolders(setup));
  for (const problem of problems) setup.warn(problem);
  return presets;
}

async function chosenPreset(setup: Setup): Promise<Preset | undefined> {
  const name = setup.flags.preset ?? setup.settings.preset;
  try {
    return name ? await loadPreset(name, presetFolders(setup)) : undefined;
  } catch (error) {
    throw usageError(errorMessage(error));
  }
}

/** Gives the settings the preset's mode, unless `--mode` names one. `composeAgent` does this for every run. */
export async function applyPreset(setup: Setup): Promise<void> {
  const mode = setup.flags.mode ?? (await chosenPreset(setup))?.mode;
  if (mode) setup.settings.mode = mode;
}

export async function promptFeature(setup: Setup): Promise<Extension[]> {
  const preset = await chosenPreset(setup);
  const { mode, report = preset?.report } = setup.settings;
  const usualShell = process.platform === "win32" ? "Git Bash, or cmd.exe where the process tool says so" : "bash";
  const prompt = modePrompt({ mode, report, shell: setup.settings.shell?.program ?? usualShell });
  return [{ name: "prompt", instructions: [prompt, preset?.instructions].filter(Boolean).join("\n\n") }];
}

export async function policyFeature(setup: Setup): Promise<Extension[]> {
  const preset = await chosenPreset(setup);
  const { profile = preset?.profile, tuning, everydayTools = [], disable = [] } = setup.settings.steering ?? {};
  const extensions = steering({
    mode: setup.settings.mode,
    profile,
    tuning,
    everydayTools: [...(preset?.tools ?? []), ...everydayTools],
    unlistedTools: UNLISTED,
    route: await routeFor(setup),
    plan: planFor(setup),
    canAskUser: isAttended(setup),
    canRunCommands: () => canRunCommands(setup),
  });
  const names = extensions.map(({ name }) => name);
  for (const name of disable.filter((unwanted) => !names.includes(unwanted))) {
    setup.warn(`steering.disable names "${name}", which this run does not have. It has: ${names.join(", ")}.`);
  }
  return extensions.filter(({ name }) => !disable.includes(name));
}

const isAttended = ({ flags }: Setup): boolean => flags.print === undefined;

/** Under `-p` nobody can approve a command, so only the mode or a rule lets one run. */
function canRunCommands(setup: Setup): boolean {
  const rules = (kind: "allow" | "deny"): string[] =>
    setup.layers.flatMap(({ values }) => values.permissions?.[kind] ?? []);
  if (setup.permissionMode === "plan" || rules("deny").some((rule) => /^process(\(\*\))?$/.test(rule))) return false;
  const isAllowed = rules("allow").some((rule) => /^(process|build_run|test_loop|\*)(\(|$)/.test(rule));
  return isAllowed || setup.permissionMode === "bypass" || isAttended(setup);
}

function planFor(setup: Setup): PlanOptions {
  const isActive = (): boolean => setup.permissionMode === "plan";
  return {
    isActive,
    onApprove(decision) {
      // The terminal may have switched to a mode of the user's choice as it asked.
      if (isActive()) setup.permissionMode = decision === "always" ? "accept-edits" : "ask";
    },
  };
}

/** The routed models are resolved now, so that a mistake in one is reported before any work. */
async function routeFor(setup: Setup): Promise<Route | undefined> {
  const { settings, flags } = setup;
  // Whoever names a model on the command line wants that model.
  if (!settings.steering?.routes || flags.model) return undefined;
  const models = new Map<string, Model>();
  for (const [type, model] of Object.entries(settings.steering.routes)) {
    // The server belongs to the main model's provider, and the window to the main model.
    const baseUrl = model.split("/")[0] === settings.model?.split("/")[0] ? settings.baseUrl : undefined;
    models.set(type, await modelFor({ ...setup, settings: { ...settings, model, baseUrl, contextWindow: undefined } }));
  }
  return ({ type }) => models.get(type);
}
