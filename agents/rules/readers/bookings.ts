import type { Clause, Result, Rule } from "../clause.ts";
import { contains, isOneOf, Match } from "../pattern.ts";
import { LEG, MEALS, STAY } from "../words/things.ts";
import {
  type Booked,
  DETAIL,
  FIXED,
  kindOf,
  MOVED,
  takeDetails,
  takeJourney,
  takeStay,
} from "./booking-details.ts";
import { AMOUNT, isEnquiry, moneyIn, timeIn } from "./shared.ts";

function booked(match: Match, clause: Clause): Result {
  if (
    isEnquiry(clause) ||
    clause.has("(not | never | nothing) .. (booked | bought) | fully booked")
  )
    return false;
  const described =
    clause.rest.length === 0 && !kindOf(clause) && clause.next ? clause.next : clause;
  const kind = kindOf(described) ?? "activity";
  if (clause.has("(have | got) to | not (have | got)")) return false;
  if (clause.has(`table | ${MEALS} (reservation | booking)`) && !clause.has("<money>"))
    return false;
  if (match.has("sorted") && kind === "activity") return false;
  if (
    match.has("bought | got | have") &&
    !clause.has("tickets | ticket | reservation | booking | booked | already") &&
    kind !== "transport"
  )
    return false;
  for (const token of match.tokens.filter((one) => isOneOf(one, `${STAY} | ${LEG}`)))
    token.claimed = false;
  const who = clause.subject(match)?.filter((name) => name !== "me" && name !== "us");
  const booking: Booked = { type: "booked", kind, who: who?.length ? who : undefined };
  if (kind === "transport") takeJourney(booking, described);
  if (kind === "stay") takeStay(booking, described);
  takeDetails(booking, described);
  if (kind === "activity") {
    described.takeAll("tickets | ticket | bought | purchased | a table (at | in)");
    booking.name = described
      .take("*")
      ?.phrase()
      .replace(/ tickets?$/i, "");
    described.take("in <place>");
  }
  for (
    let next = described.next;
    next?.has(DETAIL) &&
    !next.has(
      "booked | budget | (i | we) (am | are | will | want | need | can | have) | add | move",
    );
    next = next.next
  ) {
    const isWayBack =
      kind === "transport" && booking.start && next.has("(out | back) .. <date> .. <time>");
    if (next.strayWords.length > 3 || isWayBack) break;
    if (kind === "transport") takeJourney(booking, next);
    takeDetails(booking, next);
  }
  const { type: _type, kind: _kind, ...details } = booking;
  return (kind !== "activity" || Object.values(details).some(Boolean)) && booking;
}

/** "We have a hotel in Lisbon from 3 to 8 May": something of theirs with a date, so it is booked. */
function held(match: Match, clause: Clause): Result {
  const isDated = [clause, clause.next].some((one) => one?.has("<date> | <range>"));
  const isWished = clause.has(
    "want | need | like | should | could | can (we | i | you) | lets | to have | has to | must | move | change | changed | cancel | delayed | missed",
  );
  const isPlaced = match.has(`paid | ${FIXED}`) && clause.has("<place>");
  if (
    !(kindOf(clause) || match.has("tickets | ticket")) ||
    isWished ||
    !(isDated || isPlaced) ||
    clause.drafts.length > 0
  )
    return false;
  if (
    match.has(`(our | my) ${LEG}`) &&
    clause.has("lands | arrives | gets in") &&
    !clause.has("leaves | departs")
  )
    return false;
  clause.next?.take("^ [already] booked $");
  for (const token of match.tokens) token.claimed = isOneOf(token, "paid | have | got");
  return booked(new Match([], [], match.from, match.to), clause);
}

/** "Our flight lands at 22:45" holds for those of the party who have no name yet, too. */
function landing(match: Match, clause: Clause): Result {
  const endTime = timeIn(clause.take("<time>"));
  if (!endTime || !clause.context.hasPlan || isEnquiry(clause)) return false;
  const place = clause.take("(in | at) <place>")?.place;
  const mode = match.has("train") ? "train" : "flight";
  const start = clause.value("date") ?? { tripDay: 1 };
  return { type: "booked", kind: "transport", mode, place, start, endTime, who: ["us"] };
}

/** A bed with friends is as fixed as a booked one, and free. One member's own is about them alone. */
function hosted(match: Match, clause: Clause): Result {
  const isEveryone = clause.has("we") || clause.context.people.length < 2;
  if (!isEveryone || !match.get("place")?.stop || clause.has("not | could | might")) return false;
  const { start, end } = clause.value("range") ?? {};
  const name = `With ${match.has("family | relatives") ? "family" : "friends"}`;
  return {
    type: "booked",
    kind: "stay",
    name,
    place: match.place,
    start,
    end,
    cost: { amount: 0 },
  };
}

function cancelBooking(match: Match, clause: Clause): Result {
  const kind = kindOf(clause);
  const isBooking = match.has("booking | reservation | tickets | ticket");
  if (!kind && !isBooking) return false;
  const name = match.phrase().replace(/^(the|my|our) | ?(booking|reservation|tickets?)$/gi, "");
  clause.take("in <place> | to <place>");
  clause.next?.take("^ (remove | delete | drop) it $");
  return { type: "cancel-booking", kind, name: name || undefined };
}

const A_CARD = "<money> .. (on | with) (my | our | the) visa | visa (card | debit)";

function visa(_: Match, clause: Clause): Result {
  const held = clause.message.clauses
    .map((other) => other.take("* (passport | citizen | national) | i am * $"))
    .find(Boolean);
  clause.claim(clause.tokens);
  const nationality = held?.phrases[0]?.findLast(
    ({ word }) => !/^(a|an|my|the)$/.test(word),
  )?.typed;
  return { type: "visa", nationality };
}

export const BOOKING_RULES: Rule[] = [
  [
    "passport .. (expires | expiry | expiring | runs out | valid | expire) .. (<date> | <period>)",
    (match) => {
      const period = match.get("period");
      return {
        type: "passport",
        expires: match.get("date") ?? { month: period?.month, year: period?.year },
      };
    },
  ],
  ["visa | visas | esta", (match, clause) => !clause.has(A_CARD) && visa(match, clause)],
  [
    `(my | our) ${LEG} [home | back] ${MOVED}`,
    (match, clause) => {
      for (const token of match.tokens) token.claimed = !isOneOf(token, LEG);
      return booked(new Match([], [], match.from, match.to), clause);
    },
  ],
  [
    "(staying | crashing | stay) (with | at) [my | our | some] (friends | family | a friend | relatives) ['s] [place] in <place>",
    hosted,
  ],
  [
    `^ (the | our | my) (${STAY} | ${LEG}) (was | cost | costs | came to | is) ${AMOUNT} $`,
    (match, clause) => {
      const [kind, cost] = [kindOf(clause), moneyIn(match)];
      const isCorrection = contains(
        clause.message.tokens,
        "actually | sorry | correction | in the end",
      );
      return !!kind && isCorrection && { type: "booked", kind, cost, corrects: true };
    },
  ],
  ["our (flight | plane | train) (lands | arrives | gets in)", landing],
  [
    `(cancel | cancelled | unbook) * | * (is | was | got | has been) cancelled
      | (remove | delete | no longer have) * (booking | reservation)
      | * (fell through | is off $) | (got | had) a refund (for | on) *`,
    cancelBooking,
  ],
  [
    `booked | reserved | prebooked | (bought | purchased) [the | our | my]
      | <people> [have] prepaid | ${STAY} [is] (sorted | done) | (made | got | have) [the | our | my | a] (tickets | ticket | reservation | booking)
     | (have | hold | got | managed to get | snagged | grabbed | bagged) .. (tickets | ticket)
     | got (my | our) (flight | flights | train | trains | bus)
     | (booking | reservation) (confirmed | confirmation) | confirmed (my | our) (booking | reservation) | sorted $
     | already have (a | the | our) ${STAY}`,
    booked,
  ],
  [
    `<people> (have | got) flights | (have | got) (a | an | our | the) [non refundable | <time>] (${STAY} | ${LEG} | night) | paid for | ${FIXED}
      | (our | my) (${LEG} | tickets | ticket) | (are | am) on the [<time>] ${LEG} | are staying at (the | hotel | casa)`,
    held,
  ],
  [
    `confirmed | ${LEG} is confirmed`,
    (match, clause) => kindOf(clause) !== undefined && booked(match, clause),
  ],
  [
    `book (it [all] | everything | this | the (trip | lot) | them | now) $
      | ^ (lets | ready to | time to | want to) book $ | ^ book $ | lets (get | start) booking $
      | how do (i | we) book [it | this] | where do (i | we) [go to] book [* | the [<place>] ${STAY}] [tickets] | booking (links | checklist)
      | where (do | can) (i | we) buy [*] tickets`,
    { type: "book" },
  ],
];
