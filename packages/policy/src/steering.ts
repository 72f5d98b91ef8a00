import type { Extension } from "@keelson/core";
import { changeGate } from "./gates/change.js";
import { claimsGate } from "./gates/claims.js";
import { documentGate, finishOnCreate } from "./gates/document.js";
import { reportGate } from "./gates/report.js";
import { reviewGate } from "./gates/review.js";
import { verificationGate } from "./gates/verification.js";
import { blindChange } from "./guards/blind-change.js";
import { brokenSyntax } from "./guards/broken-syntax.js";
import { copiedRequest } from "./guards/copied-request.js";
import { cutReply } from "./guards/cut-reply.js";
import { emptyReply } from "./guards/empty-reply.js";
import { lostContent } from "./guards/lost-content.js";
import { madeUpName } from "./guards/made-up-name.js";
import { madeUpPath } from "./guards/made-up-path.js";
import { manyMatches } from "./guards/many-matches.js";
import { nothingNew } from "./guards/nothing-new.js";
import { repeatedCalls } from "./guards/repeated-calls.js";
import { repeatedFailure } from "./guards/repeated-failure.js";
import { repeatedPath } from "./guards/repeated-path.js";
import { runawayText } from "./guards/runaway-text.js";
import { sourceEdit } from "./guards/source-edit.js";
import { toolNames } from "./guards/tool-names.js";
import { unnamedDeletion } from "./guards/unnamed-deletion.js";
import { wrongRow } from "./guards/wrong-row.js";
import { exposure, noTools } from "./modes/exposure.js";
import { EVERYDAY, MODES, type Mode } from "./modes/modes.js";
import { type PlanOptions, planMode } from "./modes/plan.js";
import { userAsk } from "./modes/user-ask.js";
import { execution } from "./profiles/execution.js";
import { chooseProfile, type ProfileChanges, type ProfileName } from "./profiles/profiles.js";
import { checkLoop } from "./protocol/check-loop.js";
import { freshStart } from "./protocol/fresh-start.js";
import { intent, translate } from "./protocol/intent.js";
import { tableLookup } from "./protocol/lookup/table-lookup.js";
import { oneCall } from "./protocol/one-call.js";
import { opening } from "./protocol/opening.js";
import { toolSet } from "./protocol/tool-set.js";
import { type Route, routing } from "./request/routing.js";
import { delegatedWork } from "./turn/delegated.js";

/** The argument of {@link steering}. */
export interface SteeringOptions {
  /** The default is `code`. */
  mode?: Mode;
  /** The default is chosen by the model's id, and is `balanced` for most. */
  profile?: ProfileName;
  /** Changes to the profile. */
  tuning?: ProfileChanges;
  /** Tools to offer from the start, after the mode's own. */
  everydayTools?: readonly string[];
  /** Tools that `tool_search` finds without naming them beforehand, so that they cost nothing until they are wanted. */
  unlistedTools?: readonly string[];
  /** Sends some kinds of request to another model. */
  route?: Route;
  /** Adds plan mode. */
  plan?: PlanOptions;
  /** Adds the `user_ask` tool. Set it where the agent's `ask` reaches a person. */
  canAskUser?: boolean;
  /** Return false while every command would be refused, and no gate will ask for one. */
  canRunCommands?(): boolean;
}

/**
 * The guards, gates, guidance and tool exposure, as small extensions in the order in which they must run. Each has a
 * name, so filter the list to do without one. Put them before compaction, which must see all that joins a request.
 */
export function steering(options: SteeringOptions = {}): Extension[] {
  const { mode = "code", everydayTools = [], route, plan, canAskUser, canRunCommands = () => true } = options;
  if (!MODES.includes(mode)) throw new Error(`"${mode}" is not a mode. Use one of: ${MODES.join(", ")}.`);
  const profileOf = chooseProfile(options.profile, options.tuning);

  const forAnyReply = [
    ...(route ? [routing(route)] : []),
    runawayText(profileOf),
    cutReply(profileOf),
    emptyReply(profileOf),
    repeatedCalls(),
    repeatedFailure(),
    repeatedPath(),
    nothingNew(),
  ];
  if (mode === "chat") return [...forAnyReply, noTools(everydayTools), claimsGate(profileOf)];
  return [
    // First, so that a guard that stops the run knows what subagents left unchecked.
    delegatedWork(),
    ...forAnyReply,
    toolNames(),
    madeUpPath(),
    blindChange(profileOf),
    brokenSyntax(profileOf),
    lostContent(profileOf),
    copiedRequest(profileOf),
    sourceEdit(profileOf),
    madeUpName(profileOf),
    unnamedDeletion(profileOf),
    wrongRow(profileOf),
    manyMatches(profileOf),
    ...(mode === "cowork" ? [finishOnCreate(profileOf)] : []),
    ...(plan ? [planMode(plan)] : []),
    ...(canAskUser ? [userAsk()] : []),
    translate(profileOf),
    intent(profileOf),
    freshStart(profileOf),
    opening(profileOf),
    ...tableLookup(profileOf),
    // After all that can name a tool to the model, so that the tool is offered in the same step.
    exposure([...EVERYDAY[mode], ...everydayTools], options.unlistedTools),
    toolSet(profileOf, canRunCommands),
    execution(profileOf),
    // After the profile, whose temperature a fresh attempt raises.
    checkLoop(profileOf, canRunCommands),
    oneCall(profileOf),
    documentGate(profileOf),
    changeGate(profileOf),
    verificationGate(profileOf, canRunCommands),
    claimsGate(profileOf),
    reviewGate(profileOf),
    reportGate(),
  ];
}
