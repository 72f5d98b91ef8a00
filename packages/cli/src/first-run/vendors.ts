import { isHostListed } from "@keelson/policy";
import { allowedHostsOf } from "../options/permissions.js";
import type { Setup } from "../setup.js";
import { askForKey, type Choice } from "./choice.js";
import { askLine, pick } from "./questions.js";

/** The vendors that need nothing but a key. */
const VENDORS = [
  {
    name: "Anthropic",
    prefix: "anthropic",
    id: "claude-sonnet-4-5",
    host: "api.anthropic.com",
    variables: ["ANTHROPIC_API_KEY"],
  },
  { name: "OpenAI", prefix: "openai", id: "gpt-5", host: "api.openai.com", variables: ["OPENAI_API_KEY"] },
  {
    name: "Google",
    prefix: "gemini",
    id: "gemini-2.5-pro",
    host: "generativelanguage.googleapis.com",
    variables: ["GEMINI_API_KEY", "GOOGLE_API_KEY"],
  },
];

type Vendor = (typeof VENDORS)[number];

/** A closed network leaves out those that it does not list. */
export function reachableVendors(setup: Setup): Vendor[] {
  const hosts = allowedHostsOf(setup);
  return VENDORS.filter(({ host }) => !hosts || isHostListed(`https://${host}`, hosts));
}

const variableOf = ({ variables }: Vendor): string | undefined => variables.find((name) => process.env[name]?.trim());

/** Offers the keys in the environment. "No" comes first, so that a stray Enter sends nothing to the cloud. */
export async function offerFoundKeys(setup: Setup): Promise<Choice | "none" | undefined> {
  const found = reachableVendors(setup).filter(variableOf);
  if (found.length === 0) return "none";
  const yeses = found.map((vendor): [string, Choice] => {
    const model = `${vendor.prefix}/${vendor.id}`;
    return [`Yes, send them to ${vendor.name} (${model})`, { model }];
  });
  const question = `Found ${found.map(variableOf).join(" and ")}. May your prompts and files go to the cloud?`;
  return pick<Choice | "none">(question, [["No, show the other ways", "none"], ...yeses]);
}

export async function chooseVendor(setup: Setup): Promise<Choice | undefined> {
  const vendors = reachableVendors(setup).map((each): [string, Vendor] => [each.name, each]);
  const vendor = await pick("Which vendor? Your prompts and files will go there.", vendors);
  const id = vendor && (await askLine("Which model?", vendor.id));
  if (!vendor || !id) return undefined;
  const model = id.startsWith(`${vendor.prefix}/`) ? id : `${vendor.prefix}/${id}`;
  if (variableOf(vendor)) return { model };
  const key = await askForKey(String(vendor.variables[0]));
  return key && { model, ...key };
}
