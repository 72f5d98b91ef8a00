import { nameToEmoji } from "gemoji";

/** Names that people and models guess, with GitHub's names for them. */
const ALIASES: Record<string, string> = {
  alert: "rotating_light",
  chart: "bar_chart",
  chart_bar: "bar_chart",
  chart_down: "chart_with_downwards_trend",
  chart_up: "chart_with_upwards_trend",
  check: "white_check_mark",
  checkmark: "white_check_mark",
  clock: "clock3",
  cross: "x",
  danger: "no_entry",
  document: "page_facing_up",
  down: "arrow_down",
  error: "x",
  file: "page_facing_up",
  folder: "file_folder",
  globe: "globe_with_meridians",
  idea: "bulb",
  info: "information_source",
  lightbulb: "bulb",
  location: "round_pushpin",
  money: "moneybag",
  note: "memo",
  people: "busts_in_silhouette",
  person: "bust_in_silhouette",
  pin: "pushpin",
  search: "mag",
  settings: "gear",
  success: "white_check_mark",
  target: "dart",
  team: "busts_in_silhouette",
  thumbs_down: "-1",
  thumbs_up: "+1",
  time: "alarm_clock",
  tip: "bulb",
  tools: "hammer_and_wrench",
  trend_down: "chart_with_downwards_trend",
  trend_up: "chart_with_upwards_trend",
  up: "arrow_up",
  user: "bust_in_silhouette",
};

const own = (table: Record<string, string>, key: string): string | undefined =>
  Object.hasOwn(table, key) ? table[key] : undefined;

/** The emoji of a name, in any letter case and with `-` or a space for `_`. */
export function emojiOf(name: string): string | undefined {
  const key = name
    .trim()
    .toLowerCase()
    .replace(/(?<=\w)[ -]/g, "_");
  return own(nameToEmoji, own(ALIASES, key) ?? key);
}

/** Replaces each known `{icon:name}` in plain text, such as a title or a cell. */
export function withIcons(text: string): string {
  return text.replace(/\{icon:([^{}\n]{1,60})\}/gi, (written, name: string) => emojiOf(name) ?? written);
}
