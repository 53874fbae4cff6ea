import { distinct } from "../collections.ts";
import { type Constraint, isFreeTime } from "./constraints.ts";
import type { Edit } from "./edits.ts";
import type { Day, Plan, Scope } from "./plan.ts";

/** Narrowest first. */
const WIDTHS: Scope["kind"][] = ["stop", "day", "route", "trip"];

function datesWhere(plan: Plan, matches: (day: Day) => boolean): string[] {
  return plan.days.filter(matches).map((day) => day.date);
}

function scopeOfRule(rule: Constraint, plan: Plan): Scope {
  switch (rule.type) {
    case "visit":
    case "avoid-sight": {
      const now = datesWhere(plan, (day) => day.items.some((i) => i.sightId === rule.sight.id));
      return { kind: "stop", dates: "date" in rule && rule.date ? [...now, rule.date] : now };
    }
    case "appointment": {
      if (rule.kind === "free") return { kind: "stop", dates: [rule.date] };
      const now = datesWhere(plan, (day) => day.items.some((item) => item.name === rule.name));
      return { kind: "stop", dates: [...now, rule.date] };
    }
    case "day-pace":
    case "indoors":
      return {
        kind: "day",
        dates: rule.dates ?? datesWhere(plan, (day) => !rule.place || day.base === rule.place),
      };
    // The planner redoes only the days that break these.
    case "earliest-start":
    case "latest-end":
    case "min-activities":
    case "max-activities":
    case "avoid-kind":
    case "chosen-stay":
      return { kind: "day", dates: [] };
    default:
      return { kind: "route", dates: [] };
  }
}

function scopeOfEdit(edit: Edit, plan: Plan): Scope {
  const everything: Scope = { kind: "trip", dates: datesWhere(plan, () => true) };
  switch (edit.type) {
    case "require":
      return scopeOfRule(edit.rule, plan);
    case "lift":
      return isFreeTime(edit.rule)
        ? { kind: "day", dates: [edit.rule.date] }
        : scopeOfRule(edit.rule, plan);
    case "swap-days":
      return { kind: "stop", dates: edit.dates };
    case "redo-days":
      return { kind: "day", dates: edit.dates, fresh: true };
    case "clear-stops":
    case "set-pace":
    case "add-interest":
    case "add-wish":
      return everything;
    case "update-traveller":
      return edit.interests ? everything : { kind: "route", dates: [] };
    default:
      return { kind: "route", dates: [] };
  }
}

export function widest(scopes: Scope[]): Scope {
  return {
    ...Object.assign({}, ...scopes),
    kind: WIDTHS[Math.max(0, ...scopes.map(({ kind }) => WIDTHS.indexOf(kind)))],
    dates: distinct(scopes.flatMap(({ dates }) => dates)).sort(),
  };
}

/** The smallest truthful scope of these edits on this plan. */
export function scopeOf(edits: Edit[], plan: Plan | null): Scope {
  if (!plan) return { kind: "trip", dates: [] };
  return widest(edits.map((edit) => scopeOfEdit(edit, plan)));
}
