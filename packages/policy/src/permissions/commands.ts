import { type Finding, type Hearing, judgeAction } from "./finding.js";
import { concerns } from "./rule.js";
import { matchesWildcard } from "./wildcard.js";

export async function judgeCommandLine(line: string, hearing: Hearing): Promise<Finding[]> {
  const isSimple = !/[;&|<>$`\n(]/.test(line);
  const matched = hearing.rules.filter((rule) => {
    if (!concerns(rule, "command")) return false;
    return rule.effect === "allow"
      ? isSimple && matchesWildcard(rule.pattern, line)
      : matchesWildcard(`*${rule.pattern}*`, line);
  });
  return judgeAction(`Running \`${line}\``, matched, undefined, hearing);
}
