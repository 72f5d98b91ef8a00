import { defineTool, type Tool } from "@keelson/core";
import type { DateTime } from "luxon";
import { z } from "zod";

const UNITS = ["years", "months", "weeks", "days", "hours", "minutes", "seconds"] as const;
const UNIX_TIME = /^\d{9,10}(\d{3})?$/;
/** With a zone or a fraction of a second, which only luxon keeps. */
const EXACT_TIME = /:\d\d(?:\.\d| ?(?:Z|UTC|GMT|[-+]\d))/i;
const OFFSET = /^[+-]\d/;

const zoneNamed = (name: string): string => (OFFSET.test(name) ? `UTC${name}` : name.replace(/^KST$/i, "Asia/Seoul"));

function checked(time: DateTime, text: string): DateTime {
  if (time.isValid) return time;
  if (time.invalidReason === "unsupported zone")
    throw new Error(`${time.invalidExplanation}. Use one such as Asia/Seoul.`);
  throw new Error(
    `"${text}" is not a date that exists, or is spelled in an unknown way. Write it as 2025-03-31 or 2025-03-31T14:00+09:00.`,
  );
}

async function parse(text: string, zone: string | undefined): Promise<DateTime> {
  const { DateTime } = await import("luxon");
  if (/^(now|today)$/i.test(text)) {
    const now = checked(DateTime.local({ zone }), text);
    return /now/i.test(text) ? now : now.startOf("day");
  }
  const [, milliseconds] = UNIX_TIME.exec(text) ?? [];
  if (UNIX_TIME.test(text))
    return checked(DateTime.fromMillis(Number(text) * (milliseconds ? 1 : 1000), { zone }), text);

  const { parseDate } = await import("@keelson/tables");
  const orders = /\d{4}/.test(text) && !EXACT_TIME.test(text) ? (["dmy", "mdy"] as const) : [];
  const readings = [...new Set(orders.flatMap((order) => parseDate(text, order) ?? []))];
  if (readings.length > 1) throw new Error(`${text} can be ${readings.join(" or ")}. Give the one that is meant.`);
  const options = { zone, setZone: !zone };
  const mailed = DateTime.fromRFC2822(text, options);
  return checked(mailed.isValid ? mailed : DateTime.fromISO((readings[0] ?? text).replace(" ", "T"), options), text);
}

function spanBetween(start: DateTime, end: DateTime): string {
  const parts = end.diff(start, ["years", "months", "days", "hours", "minutes", "seconds"]);
  const days = Number(end.diff(start, "days").days.toFixed(4));
  return `Until ${end.toISO({ suppressMilliseconds: true })}: ${days} days (${parts.toISO()})`;
}

export function datetimeTool(): Tool {
  const text = (meaning: string) => z.string().trim().optional().describe(meaning);
  return defineTool({
    name: "datetime",
    description: "Get the current date and time, convert time zones, add to a date, or count the days between two.",
    input: z.lazy(() =>
      z.object({
        date: text("ISO 8601 or Unix time. The default is now."),
        zone: text("Where the date is, such as Asia/Seoul. The default is local."),
        add: z
          .partialRecord(z.enum(UNITS), z.number(), `give amounts of ${UNITS.join(", ")}, such as {"days": 3}`)
          .optional()
          .describe("Negative to subtract"),
        to_zone: text("The zone to convert to"),
        until: text("Another date, to measure the time to"),
      }),
    ),
    readOnly: true,
    access: () => ({}),
    async execute({ date, zone, add = {}, to_zone: toZone, until }) {
      const home = zone ? zoneNamed(zone) : undefined;
      const start = await parse(date || (until ? "today" : "now"), home);
      const moved = checked(start.plus(add), `${date} + ${JSON.stringify(add)}`);
      const time = (toZone ? checked(moved.setZone(zoneNamed(toZone)), "") : moved).setLocale("en");
      const facts = `${time.weekdayLong}, ISO week ${time.weekNumber}, ${time.zoneName}, Unix time ${time.toUnixInteger()}`;
      const span = until ? `\n${spanBetween(moved, await parse(until, home))}` : "";
      return `${time.toISO({ suppressMilliseconds: true })} (${facts})${span}`;
    },
  });
}
