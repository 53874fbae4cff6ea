import type { Skill } from "../skill.ts";
import { aboutSights } from "./about-sights.ts";
import { answers } from "./answers.ts";
import { booking } from "./booking/index.ts";
import { decisions } from "./decisions.ts";
import { expenses } from "./expenses/index.ts";
import { exporting } from "./exports.ts";
import { revising } from "./feedback.ts";
import { gaps } from "./gaps.ts";
import { disagreements } from "./group/disagreements.ts";
import { polls } from "./group/polls.ts";
import { presence } from "./group/presence.ts";
import { roles } from "./group/roles.ts";
import { status } from "./group/status.ts";
import { memory } from "./memory.ts";
import { onTheTrip } from "./on-the-trip.ts";
import { options } from "./options/index.ts";
import { planning } from "./planning.ts";
import { access } from "./private/access.ts";
import { confidences } from "./private/confidences.ts";
import { show } from "./show.ts";
import { smallTalk } from "./small-talk.ts";
import { trips } from "./trips.ts";
import { undoing } from "./undoing.ts";
import { why } from "./why.ts";

/** Each hook runs in this order. */
const SKILLS: Skill[] = [
  presence,
  trips,
  access,
  confidences,
  roles,
  decisions,
  answers,
  planning,
  undoing,
  disagreements,
  memory,
  onTheTrip,
  options,
  show,
  aboutSights,
  exporting,
  booking,
  expenses,
  polls,
  why,
  revising,
  smallTalk,
  gaps,
  status,
];

const byHook = new Map<keyof Skill, unknown[]>();

/** That hook of each skill that has it. */
export function hooks<Name extends keyof Skill>(name: Name): NonNullable<Skill[Name]>[] {
  const found = byHook.get(name) ?? SKILLS.flatMap((skill): unknown => skill[name] ?? []);
  byHook.set(name, found);
  return found as NonNullable<Skill[Name]>[];
}
