import type { Extension } from "@keelson/core";
import type { ProfileOf } from "../profiles/profiles.js";
import { NOTHING_FOUND } from "../protocol/draft/drafting.js";
import { taskOf, untouched } from "../protocol/task.js";
import { classifyRequest } from "../request/classify.js";
import { isOutputName, isSameFile, namedPaths } from "../request/named-paths.js";
import { askIntent, findsNoNeed, hasQuestionMark, wantsChanged, whatItDoes, whoseFacts } from "../request/questions.js";
import { hasSeen } from "../turn/files.js";
import { listed } from "../turn/nudge.js";
import { allCalls, endsOnQuestion, hasChanged, ownWork } from "../turn/turn.js";
import { copiedSource } from "./copied-source.js";
import { actsElsewhere } from "./failures.js";
import { gate, type Hearing, type Objection } from "./gate.js";
import { secondLook } from "./second-look.js";
import { shortfallOf } from "./shortfall.js";
import { copiesFile, looksUnedited, revertedFiles, straysFromFiles } from "./signs.js";

const UNCHANGED = "No file was changed, whatever the reply says.";
const ASKED = "The model has a question, and has changed nothing yet.";
const CALL_IN_TEXT = /["']?(?:name|tool|function)["']?\s*[:=]\s*["']([\w.-]{1,128})["']/g;
/** It breaks off where a call should have followed. */
const DANGLING = /(:|：|\.\.\.|…)\s*$/;

/** Does the reply hold a call that did not run? Its result, if it shows one, is made up. */
const writesCall = ({ result, tools }: Hearing): boolean =>
  [...result.text.matchAll(CALL_IN_TEXT)].some(([, written]) => tools.some(({ name }) => name === written));

/** Has a program or a service been used? What it did is not in the log, and doing it twice may do harm. */
function hasActedElsewhere({ turn, tools, profile }: Hearing, named: readonly string[]): boolean {
  return turn.calls.some(({ name, failed, ranProgram, exitCode, checked, access }) => {
    if (failed) return false;
    if (exitCode === undefined) return actsElsewhere(name, tools, access.hosts);
    const wasOrdered = access.commands.some((command) => turn.text.includes(command));
    return wasOrdered || (ranProgram && (named.length === 0 || (checked.length === 0 && !profile.supervise)));
  });
}

/**
 * Does the request want a change? A run that shows no sign of trouble is not worth a question, so a strong model that
 * answers from what it has read gets no further request.
 */
async function wantsChange(hearing: Hearing, unseen: readonly string[], named: readonly string[]): Promise<boolean> {
  const { turn, result, profile, workspace, ask } = hearing;
  const isQuestion = endsOnQuestion(turn.text);
  const { type, scope } = classifyRequest(turn.text);
  const isEvident =
    ownWork(turn).some(({ failed, targets, checked }) => failed && targets.length + checked.length > 0) ||
    (!isQuestion && unseen.length > 0) ||
    (type !== "general" && type !== "review" && (scope === "localized" || (!turn.hasMaterial && named.length === 0)));

  async function speaksOfFiles(): Promise<boolean> {
    const { existing, missing } = await namedPaths(result.text, workspace);
    const spoken = [...existing, ...missing];
    return named.some((path) => result.text.includes("```") || spoken.some((name) => isSameFile(path, name)));
  }

  const isDoubtful =
    profile.supervise ||
    isEvident ||
    unseen.length > 0 ||
    (!isQuestion && (straysFromFiles(turn, result.text, named) || (await speaksOfFiles())));
  const intent = isDoubtful ? await askIntent(turn, ask) : "question";
  // A weak model takes "The invoice has been paid" for a question, and answers by saying it again.
  if (intent === "question" && profile.supervise && !hasQuestionMark(turn)) {
    const { files } = await taskOf(hearing);
    // Or it answers an order with the changed file.
    const isCopy = copiesFile(turn, result.text);
    const does = (isCopy || straysFromFiles(turn, result.text, files)) && (await ask(whatItDoes(turn)));
    return does === "tells" || (isCopy && does === "neither");
  }
  return intent ? intent === "change" : isEvident && (turn.calls.length > 0 || !endsOnQuestion(result.text));
}

/** The named files that must change too. A strong model is asked only about one that it has not read, or that looks unedited. */
async function stillUnchanged(hearing: Hearing): Promise<string[]> {
  const { turn, log, ask } = hearing;
  const { named, unchanged } = await taskOf(hearing);
  const found = new Set(unchanged);
  for (const path of untouched(turn, named).filter((each) => !hasSeen(log, each, turn) || looksUnedited(turn, each))) {
    if ((await ask(wantsChanged(turn, path))) === "written") found.add(path);
  }
  return [...found];
}

async function objectionTo(hearing: Hearing): Promise<Objection | undefined> {
  const { turn, result, profile, workspace, offeredTools, log, ask } = hearing;
  if (result.outcome !== "done" || offeredTools.length === 0) return undefined;
  const refused = [...new Set(allCalls(turn).flatMap(({ refused, name }) => (refused ? name : [])))];

  const last = ownWork(turn).findLast(({ targets }) => targets.length > 0);
  const failure = last?.failed && !last.refused && `The last attempt to change ${listed(last.targets)} failed.`;
  const retry = {
    demand: `${failure} Correct the call and make it again, or say why you cannot.`,
    missing: `${failure}`,
  };
  if (hasChanged(turn)) {
    if (last?.refused) return { missing: `The change to ${listed(last.targets)} was not permitted.` };
    const reverted = revertedFiles(turn);
    if (reverted.length > 0 && (await askIntent(turn, ask)) === "change") {
      return { missing: `The change to ${listed(reverted)} was taken back, so no file differs from before.` };
    }
    // Sent back, a weak model would change some line or other.
    const shortfall = profile.supervise && (shortfallOf(await taskOf(hearing)) ?? (await copiedSource(hearing)));
    if (shortfall) return { missing: shortfall };
    const unchanged = await stillUnchanged(hearing);
    if (unchanged.length === 0 && failure) return retry;
    if (unchanged.length === 0)
      return profile.supervise ? { missing: await secondLook(await taskOf(hearing), hearing) } : undefined;
    const missing = `${listed(unchanged)} was not changed, though the request asks for it.`;
    return { missing, demand: profile.supervise ? undefined : `${missing} Change it, or say why you cannot.` };
  }

  const { existing, missing } = await namedPaths(turn.text, workspace);
  const named = [...existing, ...missing.filter(isOutputName)];
  if (hasActedElsewhere(hearing, existing)) return undefined;
  const hasLooked = turn.hasPaste || refused.length > 0 || turn.calls.some(({ exitCode }) => exitCode !== undefined);
  const unseen = hasLooked || existing.some((path) => hasSeen(log, path, turn)) ? [] : existing;

  // "What is package.json for?" needs no look at this one.
  const mayBeGeneral = !profile.supervise && unseen.length > 0 && turn.calls.length === 0 && endsOnQuestion(turn.text);
  if (mayBeGeneral && (await ask(whoseFacts(turn))) === "general") return undefined;

  if (await wantsChange(hearing, unseen, named)) {
    if (last?.refused) return { missing: `The change to ${listed(last.targets)} was not permitted.` };
    if (refused.length > 0) return { missing: `No file was changed: ${listed(refused)} was not permitted.` };
    if (failure) return retry;
    if (result.text.startsWith(NOTHING_FOUND)) return { missing: "No file was changed." };
    const hasStudied = turn.calls.length > 0 && unseen.length === 0 && !profile.supervise;
    if (hasStudied && (await ask(findsNoNeed(turn, result.text))) === "yes") {
      return { caveat: "No file was changed: the model found nothing to change." };
    }
    const demand =
      "No file has changed. Words change nothing: make the change with a tool call, or say why you cannot.";
    return { demand, isSlip: true, missing: endsOnQuestion(result.text) ? ASKED : UNCHANGED };
  }
  if (refused.length > 0) return undefined;
  if (unseen.length > 0) {
    const demand = `You have not looked at ${listed(unseen)}. Answer again from what it really holds.`;
    return { demand, isSlip: true, missing: `The model answered without reading ${listed(unseen)}.` };
  }
  const asksForOne = turn.calls.length === 0 && endsOnQuestion(turn.text) && named.length === 0;
  if (writesCall(hearing) && !asksForOne) {
    const demand = "A call that is written in a reply does not run. Make the call now.";
    return { demand, isSlip: true, missing: "The reply holds a call that never ran." };
  }
  return DANGLING.test(result.text)
    ? { demand: "Your reply stops short. Go on, with a call if it needs one." }
    : undefined;
}

/** A change that was asked for must be in the log, and an answer about a file must follow a look at it. */
export const changeGate = (profileOf: ProfileOf): Extension => gate("missed-action", "action", profileOf, objectionTo);
