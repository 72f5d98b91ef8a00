import type { Extension, Workspace } from "@keelson/core";
import type { ProfileOf } from "../profiles/profiles.js";
import type { Deed } from "../turn/deed.js";
import { listed } from "../turn/nudge.js";
import { hasChanged } from "../turn/turn.js";
import { checksIn, codeChanges } from "./changes.js";
import { gate, type Objection } from "./gate.js";

const CHECKING_TOOLS = ["process", "build_run", "test_loop"];
const THEN_REPORT = "If that cannot be done here, say so. Then give your whole final report.";

/** Does the project build by a script of its own, as plain JavaScript may? */
async function hasBuildScript(workspace: Workspace): Promise<boolean> {
  // With no manifest that we may read, there is no script to ask for.
  const manifest = await workspace.read("package.json").catch(() => undefined);
  return /"scripts"\s*:\s*\{[^}]*"build"\s*:/.test(new TextDecoder().decode(manifest));
}

function objectionTo(work: readonly Deed[], hasBuild = false): Objection | undefined {
  const changes = codeChanges(work);
  if (!changes) return undefined;
  const { later, impact, needsBuild } = changes;
  const files = listed(changes.files);
  const checks = checksIn(later);

  const failing = [...checks].find(([kind, passed]) => kind !== "diff" && !passed)?.[0];
  if (failing) {
    const demand = `The last ${failing} failed. Fix the cause and run it again. ${THEN_REPORT}`;
    return { demand: impact && demand, caveat: `The last ${failing} after the change to ${files} failed.` };
  }
  if (impact) {
    const needed = needsBuild || hasBuild ? (["build", "test"] as const) : (["test"] as const);
    const missing = needed.filter((kind) => !checks.get(kind)).join(" and ");
    if (!missing) return undefined;
    return {
      demand: `Your change touches ${impact}, so it needs a passing ${missing}. Run that now. ${THEN_REPORT}`,
      caveat: `The change to ${files} is unverified: it touches ${impact}, and had no passing ${missing}.`,
    };
  }
  if ([...checks.values()].includes(true)) return undefined;
  // The model may well have tried its work in a way that no tool could tell for a check.
  const ranSomething = later.some(({ ranProgram }) => ranProgram);
  return {
    demand: ranSomething
      ? undefined
      : `You changed ${files} and did not check it. Run the tests, the build or a diff. ${THEN_REPORT}`,
    caveat: `The change to ${files} is unverified: no ${ranSomething ? "recognised " : ""}test, build or diff followed it.`,
  };
}

/** What the user should know of the work when a run is stopped short. */
export function caveatsOn(work: readonly Deed[]): string[] | undefined {
  const caveat = objectionTo(work)?.caveat;
  return caveat ? [caveat] : undefined;
}

/** Changed code needs a later check. Where none can be run, the model is not asked, and the user is told. */
export function verificationGate(profileOf: ProfileOf, canRunCommands: () => boolean): Extension {
  return gate("verification", profileOf, async (turn, _result, { tools, workspace }) => {
    const { work, request } = turn;
    const isHighImpact = codeChanges(work)?.impact !== undefined;
    const objection = objectionTo(work, isHighImpact && (await hasBuildScript(workspace)));
    const isPossible =
      canRunCommands() &&
      tools.some(({ name }) => CHECKING_TOOLS.includes(name)) &&
      !work.some(({ name, refused }) => refused && CHECKING_TOOLS.includes(name));
    // A question that follows an interrupted run is only a question.
    const isAtWork = request.needsAction || hasChanged(turn);
    return isPossible && isAtWork ? objection : { caveat: objection?.caveat };
  });
}
