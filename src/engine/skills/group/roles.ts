import { distinct, texts } from "../../../collections.ts";
import { HOUR_MS, instantOf } from "../../../trip/calendar.ts";
import { summaryOf } from "../../../trip/candidates.ts";
import { closing, logged } from "../../../trip/change.ts";
import { count, listOf } from "../../../trip/format.ts";
import { hasDroppedOut, organises } from "../../../trip/roles.ts";
import { nameOf, type Roles } from "../../../trip/trip.ts";
import type { TimerEvent } from "../../events.ts";
import { resolveDate } from "../../grounding/calendar.ts";
import { Miss } from "../../grounding/doubt.ts";
import { withGrounding } from "../../grounding/index.ts";
import { resolvePeople } from "../../grounding/people.ts";
import { isGuest } from "../../members.ts";
import type { SaidOf } from "../../said/index.ts";
import type { Request, Skill } from "../../skill.ts";
import type { Turn } from "../../turn.ts";

const LONGEST_VOTE_HOURS = 24 * 60;

function assertOrganises(turn: Turn): void {
  const { trip, actor } = turn;
  if (!actor) throw new Miss("You're posting anonymously, so I can't tell who's asking.");
  if (!organises(trip, actor))
    throw new Miss(`That's for ${nameOf(trip, trip.roles.organiser)}, who organises this trip.`);
}

function setRoles(fields: Partial<Roles>, summary: string, turn: Turn): void {
  turn.update({ roles: { ...turn.trip.roles, ...fields } });
  turn.note(`decided that ${summary}`);
  turn.sayAfterEcho(`From now on, ${summary}.`);
}

function assign(said: SaidOf<"role">, turn: Turn): Promise<void> {
  return withGrounding(said, turn, (g) => {
    const { organiser, approver, editors } = turn.trip.roles;
    const passesItOn = said.role === "approver" && approver !== null && approver === turn.actor;
    const takesOver =
      said.role === "organiser" && turn.actor && hasDroppedOut(turn.trip, organiser);
    if (!passesItOn && !takesOver) assertOrganises(turn);
    // Otherwise the organiser could sign off anything by naming themselves.
    if (said.role === "approver" && approver && !passesItOn) {
      throw new Miss(
        `${nameOf(turn.trip, approver)} signs off on spending, so it's for them to pass that on.`,
      );
    }
    const [person] = resolvePeople([said.who], g);
    if (!person || isGuest(person.id)) {
      throw new Miss(
        `I haven't met ${person?.name ?? "them"} here yet. Mention them with @, or have them say hello to me first.`,
      );
    }
    turn.update({ people: { ...turn.trip.people, [person.id]: person.name } });
    if (said.role === "organiser")
      setRoles({ organiser: person.id }, `${person.name} organises this trip`, turn);
    else if (said.role === "approver")
      setRoles({ approver: person.id }, `${person.name} signs off on spending`, turn);
    else
      setRoles(
        { editors: distinct([...editors, person.id]) },
        `${person.name} can confirm changes too`,
        turn,
      );
  });
}

function decideBy(said: SaidOf<"decide-by">, turn: Turn): Promise<void> {
  return withGrounding(said, turn, (g) => {
    assertOrganises(turn);
    const day = said.deadline && resolveDate({ week: "this", ...said.deadline }, g);
    const until = day && (Date.parse(instantOf(day, "18:00", turn.zone)) - turn.now) / HOUR_MS;
    const asked = said.hours ?? (until || turn.trip.roles.voteHours);
    const voteHours = Math.min(LONGEST_VOTE_HOURS, Math.max(1, Math.round(asked)));
    const summaries = {
      organiser: "the organiser confirms changes",
      majority: `a majority confirms changes, with ${count(voteHours, "hour")} to vote`,
      unanimous: `changes need everyone's yes, with ${count(voteHours, "hour")} to vote`,
    };
    setRoles({ rule: said.rule, voteHours }, summaries[said.rule], turn);
  });
}

/** Hearsay is not approval: whatever comes with it stands on the speaker's own authority. */
function screen(request: Request, turn: Turn): Request {
  const hearsay = request.said.find((said) => said.type === "hearsay");
  if (!hearsay) return request;
  const said = request.said.filter(
    ({ type }) =>
      !["hearsay", "yes", "no", "vote", "lock-poll", "role", "cancel-booking"].includes(type),
  );
  turn.sayAfterEcho("I can't take a yes second-hand, so I'll need it from them.");
  return { ...request, said };
}

function startDeadlines(turn: Turn): void {
  const { trip, before } = turn;
  if (trip.roles.rule === "organiser") return;
  const wasOpen = (attempt: string): boolean =>
    before.roles.rule !== "organiser" &&
    before.candidates.some((each) => each.attempt === attempt && each.status === "ready");
  for (const { attempt, status } of trip.candidates) {
    if (status === "ready" && !wasOpen(attempt))
      turn.startTimer(turn.now + trip.roles.voteHours * HOUR_MS, "vote-deadline", attempt);
  }
}

/** Silence is not consent: a vote that hasn't carried by its deadline lapses. */
function lapse({ ref }: TimerEvent, turn: Turn): void {
  const candidate = turn.trip.candidates.find(({ attempt }) => attempt === ref);
  if (!candidate || turn.trip.roles.rule === "organiser") return;
  const closed = closing(turn.change, candidate, "lapsed", null);
  turn.change = logged(closed, "noted", `let the vote lapse on ${summaryOf(candidate)}`, turn);
}

/** With the organiser gone, whoever decides takes over. */
function fillVacancy(turn: Turn): void {
  const decided = turn.change.closed.some(
    ({ how, by }) => how === "confirmed" && by === turn.actor,
  );
  if (turn.trip.roles.organiser !== null || !turn.actor || !decided) return;
  turn.update({ roles: { ...turn.trip.roles, organiser: turn.actor } });
  turn.note("took over as organiser");
}

/** Someone may organise a trip that they aren't on, so the role stays until it is claimed. */
function offerVacancy(turn: Turn): void {
  const { trip, before } = turn;
  const { organiser } = trip.roles;
  if (!trip.inGroup || !hasDroppedOut(trip, organiser) || hasDroppedOut(before, organiser)) return;
  turn.say(`${nameOf(trip, organiser)} still organises, until one of you says “I'll organise”.`);
}

function showRoles(turn: Turn): void {
  const { trip } = turn;
  const { organiser, approver, editors, rule } = trip.roles;
  const helpers = listOf(editors.map((id) => nameOf(trip, id)));
  turn.show(
    texts([
      organiser && !turn.isNewTrip
        ? `${nameOf(trip, organiser)} organises this trip.`
        : "Nobody organises a trip here yet.",
      approver && `${nameOf(trip, approver)} signs off on spending.`,
      rule === "organiser" && helpers && `${helpers} can confirm changes too.`,
      rule !== "organiser" && `Changes need a ${rule} vote.`,
    ]),
  );
}

export const roles: Skill = {
  screen,
  first: { role: assign, "decide-by": decideBy },
  shows: { roles: (_said, turn) => showRoles(turn) },
  timers: { "vote-deadline": lapse },
  afterwards: (turn) => {
    fillVacancy(turn);
    offerVacancy(turn);
    startDeadlines(turn);
  },
};
