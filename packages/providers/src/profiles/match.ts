import { modelError } from "@keelson/core";
import { defined } from "../json.js";
import { BUILT_IN_RULES } from "./built-in.js";
import { type Profile, type ProfileRule, profileSchema } from "./profile.js";

/** Later profiles win, field by field. `parameters` and `body` merge key by key. */
export function mergeProfiles(...profiles: (Profile | undefined)[]): Profile {
  const given = profiles.filter((profile) => profile !== undefined);
  return Object.assign({}, ...given.map(defined), {
    parameters: Object.assign({}, ...given.map(({ parameters }) => parameters)),
    body: Object.assign({}, ...given.map(({ body }) => body)),
  });
}

/** Gives back a profile that a user wrote, or says what is wrong with it. */
export function checked(profile: Profile | undefined): Profile | undefined {
  const issues = profile && profileSchema.safeParse(profile).error?.issues;
  if (!issues) return profile;
  const faults = issues.map(({ path, message }) => [...path, message].join(": "));
  throw modelError("invalid_request", `The profile is not valid. ${faults.join("; ")}`);
}

/** What the rules say of one model. */
export function matchRules(service: string, id: string, rules: readonly ProfileRule[] = BUILT_IN_RULES): Profile {
  const [prefix, name] = [service.toLowerCase(), `${spelled(id)}$`];
  const applies = ({ service: services, family }: ProfileRule): boolean =>
    (!services || choices(services.toLowerCase()).includes(prefix)) &&
    (!family || choices(spelled(family)).some((pattern) => holdsInOrder(name, pattern.split("*"))));
  return mergeProfiles(...rules.filter(applies).map(({ profile }) => profile));
}

const choices = (list: string): string[] => list.split("|").map((choice) => choice.trim());

/** One model is `Llama-3.1`, `llama3.1` and `llama-3-1` on three services. */
const spelled = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[._:]/g, "-")
    .replace(/(?<=[a-z])-(?=\d)/g, "");

function holdsInOrder(name: string, pieces: string[]): boolean {
  let from = 0;
  return pieces.every((piece) => {
    const at = name.indexOf(piece, from);
    from = at + piece.length;
    return at >= 0;
  });
}
