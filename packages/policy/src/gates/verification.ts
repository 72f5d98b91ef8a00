import type { Extension, Workspace } from "@keelson/core";
import type { ProfileOf } from "../profiles/profiles.js";
import { checkOf } from "../protocol/find-check.js";
import { taskOf } from "../protocol/task.js";
import { askIntent } from "../request/questions.js";
import { checkRuns, latestOrdered } from "../turn/checks.js";
import { changesFiles, type Effect } from "../turn/effect.js";
import { listed } from "../turn/nudge.js";
import { endsOnQuestion, hasChanged, ownWork, type Turn } from "../turn/turn.js";
import { checksIn, codeChanges } from "./changes.js";
import { gate, type Objection } from "./gate.js";

const NAME = "gate:verification";
const CHECKING_TOOLS = ["process", "build_run", "test_loop"];
const THEN_REPORT = "If that cannot be done here, say so. Then give your whole final report.";

/** Does the project build by a script of its own, as plain JavaScript may? */
async function hasBuildScript(workspace: Workspace): Promise<boolean> {
  // With no manifest that we may read, there is no script to ask for.
  const manifest = await workspace.read("package.json").catch(() => undefined);
  return /"scripts"\s*:\s*\{[^}]*"build"\s*:/.test(new TextDecoder().decode(manifest));
}

function objectionTo(work: readonly Effect[], hasBuild = false): Objection | undefined {
  const changes = codeChanges(work);
  if (!changes) return undefined;
  const { later, impact, needsBuild } = changes;
  const files = listed(changes.files);
  const checks = checksIn(later);

  if (impact) {
    const needed = needsBuild || hasBuild ? (["build", "test"] as const) : (["test"] as const);
    const missing = needed.filter((kind) => !checks.get(kind)).join(" and ");
    if (!missing) return undefined;
    return {
      demand: `Your change touches ${impact}, so it needs a passing ${missing}. Run that now. ${THEN_REPORT}`,
      caveat: `The change to ${files} is unverified: it touches ${impact}, and had no passing ${missing}.`,
    };
  }
  if (checks.size > 0) return undefined;
  // The model may well have tried its work in a way that no tool could tell for a check.
  const ranSomething = later.some(({ ranProgram }) => ranProgram);
  return {
    demand: ranSomething
      ? undefined
      : `You changed ${files} and did not check it. Run the tests, the build or a diff. ${THEN_REPORT}`,
    caveat: `The change to ${files} is unverified: no ${ranSomething ? "recognised " : ""}test, build or diff followed it.`,
  };
}

/** Why the latest check that failed, and has not passed since, tells against the work. */
function failureOf(turn: Turn): string | undefined {
  const command = latestOrdered(turn);
  if (command?.failed) return `The command "${command.access.commands[0]}" still fails.`;
  const kind = [...checksIn(ownWork(turn))].find(([kind, passed]) => kind !== "diff" && !passed)?.[0];
  return kind && `The last ${kind} failed.`;
}

/** Has a file changed since the last check, which failed or was spelt out, or has none been run? */
function isStale(turn: Turn): boolean {
  const change = ownWork(turn).findLast(changesFiles)?.id ?? 0;
  const last = checkRuns(turn).at(-1);
  const wasTried = turn.planned.some(({ origin, id }) => origin === NAME && id >= change);
  return !wasTried && (!last || (last.id < change && (last.failed || last === latestOrdered(turn))));
}

/** What the user should know of the work when a run is stopped short. */
export function caveatsOn(turn: Turn): string[] | undefined {
  const caveat = failureOf(turn) ?? objectionTo(turn.work)?.caveat;
  return caveat ? [caveat] : undefined;
}

/** The last check must pass, and changed code needs one. Where none can be run, the user is told. */
export function verificationGate(profileOf: ProfileOf, canRunCommands: () => boolean): Extension {
  return gate(NAME, "verification", profileOf, async (hearing) => {
    const { turn, tools, workspace, profile, ask } = hearing;
    const { work } = turn;
    const isPossible =
      canRunCommands() &&
      tools.some(({ name }) => CHECKING_TOOLS.includes(name)) &&
      !work.some(({ name, refused }) => refused && CHECKING_TOOLS.includes(name));

    // Nothing else shows how it ends now, if the model left it out, or piped it into another command.
    const check = isPossible && hasChanged(turn) && isStale(turn) && checkOf(await taskOf(hearing), tools);
    if (check) return { check };

    const missing = failureOf(turn);
    if (missing) {
      // Whoever only asks why a test fails has been answered.
      const intent = hasChanged(turn) ? "change" : await askIntent(turn, ask);
      if (intent ? intent !== "change" : endsOnQuestion(turn.text)) return undefined;
      return { missing, demand: isPossible ? `${missing} Fix the cause and run it again. ${THEN_REPORT}` : undefined };
    }

    const isHighImpact = codeChanges(work)?.impact !== undefined;
    const objection = objectionTo(work, isHighImpact && (await hasBuildScript(workspace)));
    // Asked for a check in words, a weak model makes up a command or says the same again.
    const isWorthAsking = hasChanged(turn) && !profile.supervise;
    return isPossible && isWorthAsking ? objection : { caveat: objection?.caveat };
  });
}
