import type { Extension, Workspace } from "@keelson/core";
import type { ProfileOf } from "../profiles/profiles.js";
import { intentOf } from "../request/questions.js";
import { latestOrdered } from "../turn/checks.js";
import type { Effect } from "../turn/effect.js";
import { listed } from "../turn/nudge.js";
import { endsOnQuestion, hasChanged, ownWork, type Turn } from "../turn/turn.js";
import { checksIn, codeChanges, hasManifest } from "./changes.js";
import { gate, type Objection } from "./gate.js";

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

/** What the user should know of the work when a run is stopped short. */
export function caveatsOn(turn: Turn): string[] | undefined {
  const caveat = failureOf(turn) ?? objectionTo(turn.work)?.caveat;
  return caveat ? [caveat] : undefined;
}

/** The last check must pass, and changed code needs one. Where none can be run, the user is told. */
export function verificationGate(profileOf: ProfileOf, canRunCommands: () => boolean): Extension {
  return gate("gate:verification", "verification", profileOf, async ({ turn, tools, workspace, profile, ask }) => {
    const { work } = turn;
    const isPossible =
      canRunCommands() &&
      tools.some(({ name }) => CHECKING_TOOLS.includes(name)) &&
      !work.some(({ name, refused }) => refused && CHECKING_TOOLS.includes(name));

    const missing = failureOf(turn);
    if (missing) {
      // Whoever only asks why a test fails has been answered.
      const intent = hasChanged(turn) ? "change" : await ask(intentOf(turn));
      if (intent ? intent !== "change" : endsOnQuestion(turn.text)) return undefined;
      return { missing, demand: isPossible ? `${missing} Fix the cause and run it again. ${THEN_REPORT}` : undefined };
    }

    const isHighImpact = codeChanges(work)?.impact !== undefined;
    const objection = objectionTo(work, isHighImpact && (await hasBuildScript(workspace)));
    // Asked for a check where the project has none, a weak model makes up a command.
    const isWorthAsking = hasChanged(turn) && (!profile.supervise || (await hasManifest(workspace)));
    return isPossible && isWorthAsking ? objection : { caveat: objection?.caveat };
  });
}
