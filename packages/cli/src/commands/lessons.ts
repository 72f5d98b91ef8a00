import type { Review } from "@keelson/memory";
import { EXIT, usageError } from "../exit.js";
import type { Flags } from "../flags.js";
import { lessonStoreFor } from "../options/memory.js";
import { print } from "../output/plain-text.js";
import { createSetup } from "../setup.js";

export const options = [["--all", "delete all of this project's lessons"]] as const;

export const USAGE = "Use: keelson lessons [list], or keelson lessons delete ID... | --all";
const TURN_ON = 'Turn them on with { "lessons": { "enabled": true } } in your settings.';

/** `keelson lessons`: what the agent learned in this project. */
export async function run(flags: Flags & { all?: boolean }, [action = "list", ...ids]: string[]): Promise<number> {
  if (action !== "list" && action !== "delete") throw usageError(`There is no action "${action}". ${USAGE}`);
  const setup = await createSetup(flags);
  const store = lessonStoreFor(setup);
  const reviews = await store.list();
  const report = (data: unknown, text: string): void =>
    print(flags.outputFormat === "text" ? text : JSON.stringify(data));

  if (action === "list") {
    const none = `This project has no lessons.${setup.settings.lessons?.enabled ? "" : ` ${TURN_ON}`}`;
    report(reviews, reviews.map(describe).join("\n\n") || none);
    return EXIT.done;
  }
  if (ids.length > 0 === Boolean(flags.all)) throw usageError(`Give either ids or --all. ${USAGE}`);
  const chosen = flags.all ? reviews.map(({ id }) => id) : [...new Set(ids.map((prefix) => idFor(prefix, reviews)))];
  await store.remove(chosen);
  report(chosen, `Deleted the lessons of ${chosen.length} run${chosen.length === 1 ? "" : "s"}.`);
  return EXIT.done;
}

function idFor(prefix: string, reviews: readonly Review[]): string {
  const [match, another] = reviews.filter(({ id }) => prefix && id.startsWith(prefix.toLowerCase()));
  if (!match) throw usageError(`There is no lesson "${prefix}". List them with: keelson lessons`);
  if (another) throw usageError(`"${prefix}" begins more than one id. Give more of the id.`);
  return match.id;
}

function describe({ id, time, task, score, source, strengths, weaknesses, lessons }: Review): string {
  const day = new Date(time).toLocaleDateString("sv");
  return [
    `${id}  ${day}  score ${score.toFixed(2)}${source === "rules" ? " (rule-based)" : ""}  ${task}`,
    ...strengths.map((text) => `  Strength: ${text}`),
    ...weaknesses.map((text) => `  Weakness: ${text}`),
    ...lessons.map((text) => `  Lesson:   ${text}`),
  ].join("\n");
}
