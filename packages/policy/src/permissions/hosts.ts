import { domainToASCII } from "node:url";
import { type Finding, type Hearing, judgeAction, restriction } from "./finding.js";
import { concerns, type Rule } from "./rule.js";
import { matchesWildcard } from "./wildcard.js";

/** A host as a resolver sees it. People also write it with a scheme, a port or a path. */
function bareHost(text: string): string {
  const authority =
    text
      .trim()
      .replace(/^[a-z][\w+.-]*:\/\//i, "")
      .split(/[/\\?#]/)[0] ?? "";
  const host = authority.slice(authority.lastIndexOf("@") + 1).replace(/^(\[.*\]|[^:]*):\d*$/, "$1");
  return (domainToASCII(host) || host.toLowerCase()).replace(/^\[|\]$|\.$/g, "");
}

const matchesHost = (pattern: string, host: string): boolean => matchesWildcard(bareHost(pattern), bareHost(host));

/** Does a list such as `allowedHosts` admit this host or URL? For connections that the app makes itself. */
export const isHostListed = (host: string, list: readonly string[]): boolean =>
  list.some((pattern) => matchesHost(pattern, host));

const matching = (host: string, { rules }: Hearing): Rule[] =>
  rules.filter((rule) => concerns(rule, "host") && matchesHost(rule.pattern, host));

/** What stands against a host even where the call is otherwise allowed. */
export function restrictHost(host: string, hearing: Hearing): Finding[] {
  const { allowedHosts } = hearing;
  const action = `Contacting ${bareHost(host)}`;
  if (allowedHosts && !isHostListed(host, allowedHosts)) {
    const open =
      allowedHosts.length > 0 ? `Only these hosts are open: ${allowedHosts.join(", ")}.` : "No host is open.";
    return [{ verdict: "deny", reason: `${action} is not possible on this closed network. ${open}` }];
  }
  const restricted = restriction(matching(host, hearing), action);
  return restricted ? [restricted] : [];
}

export function judgeHost(host: string, hearing: Hearing): Finding[] {
  const name = bareHost(host);
  const remedy = name.includes("*") ? undefined : `host(${name})`;
  return [
    ...restrictHost(host, hearing),
    ...judgeAction(`Contacting ${name}`, matching(host, hearing), remedy, hearing),
  ];
}
