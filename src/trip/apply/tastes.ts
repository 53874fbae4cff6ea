import type { Brief, Requirement } from "../brief.ts";
import { type Constraint, subjectOf } from "../constraints.ts";
import type { EditOf } from "../edits.ts";
import { assumed, type Fact, type Provenance, wasSaid } from "../fact.ts";

function withoutSubject(brief: Brief, rule: Constraint): Brief["requirements"] {
  return brief.requirements.filter(({ value }) => subjectOf(value.rule) !== subjectOf(rule));
}

export function setPace(brief: Brief, edit: EditOf<"set-pace">, source: Provenance): Brief {
  return { ...brief, pace: { ...source, value: edit.pace } };
}

export function addInterest(brief: Brief, edit: EditOf<"add-interest">, source: Provenance): Brief {
  const others = brief.interests.filter(({ value }) => value !== edit.interest);
  return {
    ...brief,
    interests: [...others, { ...source, value: edit.interest }],
    requirements: withoutSubject(brief, { type: "avoid-interest", interest: edit.interest }),
  };
}

export function addWish(brief: Brief, edit: EditOf<"add-wish">, source: Provenance): Brief {
  const others = brief.wishes.filter(({ value }) => value !== edit.text);
  return { ...brief, wishes: [...others, { ...source, value: edit.text }] };
}

/** A requirement replaces an earlier one on the same subject. */
export function requireRule(brief: Brief, edit: EditOf<"require">, source: Provenance): Brief {
  const { rule, soft } = edit;
  const requirements = [...withoutSubject(brief, rule), { ...source, value: { rule, soft } }];
  const interests = brief.interests.filter(
    ({ value }) => !(rule.type === "avoid-interest" && rule.interest === value),
  );
  const ruledOut = rule.type === "avoid-mode" && rule.mode === brief.transport?.value;
  return { ...brief, requirements, interests, transport: ruledOut ? null : brief.transport };
}

/** A sight that nobody asked for is pinned to its new day by a guess, which lasts for one plan. */
export function swapDays(brief: Brief, edit: EditOf<"swap-days">, source: Provenance): Brief {
  const pins = edit.visits.map((visit): Fact<Requirement> => {
    const rule = { type: "visit", ...visit } as const;
    const known = brief.requirements.find(({ value }) => subjectOf(value.rule) === subjectOf(rule));
    return wasSaid(known)
      ? { ...source, value: { ...known.value, rule: { ...known.value.rule, ...rule } } }
      : assumed({ rule, soft: false });
  });
  const subjects = pins.map(({ value }) => subjectOf(value.rule));
  const others = brief.requirements.filter(
    ({ value }) => !subjects.includes(subjectOf(value.rule)),
  );
  return { ...brief, requirements: [...others, ...pins] };
}

export function liftRule(brief: Brief, edit: EditOf<"lift">): Brief {
  return { ...brief, requirements: withoutSubject(brief, edit.rule) };
}
