import { distinct, texts } from "../collections.ts";
import {
  describeBooking,
  describeDates,
  describeLength,
  describeMoment,
  describePlace,
  describeRequirement,
  describeRule,
  describeWindow,
  where,
} from "./describe.ts";
import type { Edit, EditOf } from "./edits.ts";
import { count, formatDay, formatFullDay, formatMoney, listOf, monthName } from "./format.ts";
import { money } from "./money.ts";

const ATTENDANCE = { in: "coming", maybe: "maybe", out: "not coming", remote: "joining remotely" };

function aboutTraveller(edit: EditOf<"update-traveller">): string[] {
  return texts([
    edit.attendance && ATTENDANCE[edit.attendance],
    edit.origin && `from ${describePlace(edit.origin)}`,
    edit.arrives && `arriving ${describeMoment(edit.arrives)}`,
    edit.leaves && `leaving ${describeMoment(edit.leaves)}`,
    edit.age !== undefined && `aged ${edit.age}`,
    edit.diet,
    edit.stepFree && "step-free",
    edit.local && "no bed needed",
    edit.interests?.length && `into ${listOf(edit.interests)}`,
  ]);
}

/** People of whom the same was said share a phrase: "Ana and Ben: in, from Berlin". */
function describeTravellers(edits: Edit[]): string[] {
  const byName = new Map<string, string[]>();
  for (const edit of edits.filter((each) => each.type === "update-traveller")) {
    const { name } = edit.traveller;
    byName.set(name, [...(byName.get(name) ?? []), ...aboutTraveller(edit)]);
  }
  const byDetails = new Map<string, string[]>();
  for (const [name, parts] of [...byName].filter(([, each]) => each.length > 0)) {
    const details = parts.join(", ").replace(/(?<=into .*), into /g, " and ");
    byDetails.set(details, [...(byDetails.get(details) ?? []), name]);
  }
  return [...byDetails].map(([details, names]) => `${listOf(names)}: ${details}`);
}

function describeDateEdit({ start, end, nights }: EditOf<"set-dates">): string {
  const length = nights === undefined ? "" : describeLength(nights);
  if (start && end) return describeDates(start, end);
  if (start) return `${length} from ${formatFullDay(start)}`.trim();
  return end ? `${length} until ${formatFullDay(end)}`.trim() : length;
}

function describeEdit(edit: Edit): string {
  switch (edit.type) {
    case "add-stop":
      return `${edit.tentative ? "maybe " : ""}${describePlace(edit.place)}`;
    case "drop-stop":
      return `drop ${edit.place}`;
    case "swap-stop":
      return `${describePlace(edit.replacement)} instead of ${edit.place}`;
    case "clear-stops":
      return "";
    case "set-stop-nights":
      return edit.nights === null ? "" : `${count(edit.nights, "night")} in ${edit.place}`;
    case "order-stops":
      return edit.places.join(" → ");
    case "set-origin":
      return `from ${describePlace(edit.place)}`;
    case "set-transport":
      return edit.mode ? `by ${edit.mode === "flight" ? "air" : edit.mode}` : "any transport";
    case "set-dates":
      return describeDateEdit(edit);
    case "set-window":
      return describeWindow(edit.window);
    case "avoid-month":
      return `not in ${monthName(edit.month)}`;
    case "set-budget": {
      const amount = edit.currency
        ? formatMoney(money(edit.amount, edit.currency))
        : edit.amount.toLocaleString("en");
      return `budget ${edit.soft ? "about " : ""}${amount} ${edit.per === "person" ? "each" : "in all"}`;
    }
    case "clear-budget":
      return "no budget";
    case "set-currency":
      return `prices in ${edit.currency}`;
    case "set-party": {
      const ages = edit.ages?.length ? ` (ages ${listOf(edit.ages.map(String))})` : "";
      return `${edit.unsure ? "probably " : ""}${count(edit.size, "traveller")}${ages}`;
    }
    case "update-traveller":
      return "";
    case "set-pace":
      return `a ${edit.pace} pace`;
    case "add-interest":
      return edit.interest;
    case "add-wish":
      return `“${edit.text}”`;
    case "require":
      return describeRequirement(edit);
    case "lift":
      return `no longer “${describeRule(edit.rule)}”`;
    case "swap-days":
      return `swap ${listOf(edit.dates.map(formatDay))}`;
    case "redo-days":
      return `something else${where(edit)}`;
    case "add-booking":
      return `${describeBooking(edit.booking)} (booked)`;
    case "cancel-booking":
      return `${edit.name ?? "a booking"} removed`;
  }
}

/** Whether another of the edits already says it, as "3 nights in Porto" says "Porto". */
function isImplied(edit: Edit, edits: Edit[]): boolean {
  const narrowed = (area: string): boolean =>
    edits.some((other) => other.type === "add-stop" && other.narrows === area);
  if (edit.type === "add-stop" && narrowed(edit.place.name)) return true;
  if (edit.type === "set-origin") {
    const { name } = edit.place;
    return edits.some((other) => other.type === "update-traveller" && other.origin?.name === name);
  }
  if (edit.type === "add-stop" && !edit.place.qualifier) {
    const { name } = edit.place;
    return edits.some(
      (other) => other.type === "set-stop-nights" && other.place === name && other.nights !== null,
    );
  }
  if (edit.type === "drop-stop") return narrowed(edit.place);
  return (
    edit.type === "require" &&
    edit.rule.type === "avoid-place" &&
    edits.some((other) => other.type === "drop-stop" || other.type === "swap-stop")
  );
}

/** What some edits say, in a traveller's words. */
export function describeEdits(edits: Edit[]): string {
  const replaces = edits.some(({ type }) => type === "clear-stops");
  const shown = edits.filter((edit) => !isImplied(edit, edits));
  const lastPlace = shown.findLast(({ type }) => type === "add-stop" || type === "set-stop-nights");
  const phrases = shown.map(
    (edit) => `${describeEdit(edit)}${replaces && edit === lastPlace ? " instead" : ""}`,
  );
  return texts(distinct([...phrases, ...describeTravellers(edits)])).join(" · ");
}

/** Without the hedges, for a label or a reminder. */
export function wishText(edits: Edit[]): string {
  return describeEdits(edits).replaceAll(" if possible", "");
}
