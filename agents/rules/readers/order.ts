import { distinct } from "../../../src/collections.ts";
import { type Clause, type Draft, drafted, type Message, type Rule } from "../clause.ts";
import { valueIn } from "../token.ts";
import { nightsOf } from "./shared.ts";

/** "Rome and Florence, 3 nights each". */
export const SHARED_NIGHTS_RULES: Rule[] = [
  [
    "<duration> (<per> | (in | at) (each | both) | per (city | place | stop)) [city | place | stop]",
    (match, clause) => {
      const duration = match.get("duration");
      const nights = duration && nightsOf(duration);
      const named = drafted(clause.message, "go");
      if (!nights || clause.next?.has("^ <place>")) return false;
      const inDays = duration.unit === "day" || undefined;
      if (named.length > 1) {
        for (const stop of named) if (!stop.nights) Object.assign(stop, { nights, inDays });
        return [];
      }
      const places = distinct([...clause.context.stops, ...named.map(({ place }) => place)]);
      return places.length > 1 && places.map((place) => ({ type: "go", place, nights, inDays }));
    },
  ],
];

/** "Forget Portugal, let's do Rome" puts one in the other's place. */
export function joinReplacement(message: Message): void {
  const [skipped, ...otherSkips] = drafted(message, "skip-place");
  const [fresh, ...others] = drafted(message, "go");
  const { stops } = message.context;
  if (!skipped || !fresh || otherSkips.length + others.length > 0 || stops.length === 0) return;
  const isStop = (place: string): boolean =>
    stops.some((stop) => stop.toLowerCase() === place.toLowerCase());
  if (isStop(fresh.place) || fresh.insteadOf || (fresh.also && !isStop(skipped.place))) return;
  Object.assign(fresh, { insteadOf: skipped.place, instead: undefined, also: undefined });
  message.findings = message.findings.filter(({ draft }) => draft !== skipped);
}

/** "Two more nights, and go to Naples" gives the nights to the new stop. */
export function joinExtraNights(message: Message): void {
  const extra = drafted(message, "adjust-nights").find(({ by, place }) => by > 0 && !place);
  const [stop, other] = drafted(message, "go");
  if (!extra || !stop || other || stop.instead || stop.insteadOf) return;
  const isNew = !message.context.stops.some(
    (name) => name.toLowerCase() === stop.place.toLowerCase(),
  );
  // A stop's own nights say it better: "Florence 4 nights, so a day longer".
  if (stop.nights === undefined && !isNew) return;
  if (stop.nights === undefined) Object.assign(stop, { nights: extra.by, also: true });
  if (!isNew) message.findings = message.findings.filter(({ draft }) => draft !== extra);
}

/** "Milan is boring. Bologna instead" replaces the stop that was named, and not the route. */
export function aimReplacement(message: Message): void {
  const [fresh, other] = drafted(message, "go");
  const [old, another] = message.tokens.filter((token) => valueIn(token, "place")?.stop);
  if (!fresh?.instead || other || !old || another || old.typed === fresh.place) return;
  Object.assign(fresh, { insteadOf: old.typed, instead: undefined });
  const remark = message.clauses.find(({ tokens }) => tokens.includes(old));
  if (remark?.drafts.length === 0) remark.claim(remark.tokens);
}

/** With no trip yet, "booked flights to Lisbon, 5-9 May" also says where and when. */
export function startFromBooking(message: Message): void {
  if (message.context.stops.length > 0 || drafted(message, "go").length > 0) return;
  const finding = message.findings.find(({ draft }) => draft.type === "booked");
  if (finding?.draft.type !== "booked" || !finding.draft.place) return;
  const { place, start, end } = finding.draft;
  message.findings.push({ ...finding, draft: { type: "go", place } });
  if (start && end && drafted(message, "dates").length === 0)
    message.findings.push({ ...finding, draft: { type: "dates", start, end } });
}

/** "Venice after Florence" puts one stop into the route as it stands. */
function readInsertion(clause: Clause): void {
  clause.apply([
    [
      "(after | before) <place> | between <place> and <place> | on the way [to <place>] | between (them | the two) | in between",
      (match) => {
        const [added, other] = drafted(clause.message, "go");
        const same = (a: string, b = ""): boolean => a.toLowerCase() === b.toLowerCase();
        const places = clause.context.stops.filter((stop) => !same(stop, added?.place));
        const found = match
          .all("place")
          .map(({ typed }) => places.findIndex((s) => same(s, typed)));
        const isMiddle = found.length === 0;
        const at = isMiddle ? 0 : Math.min(...found);
        if (isMiddle && places.length !== 2) return false;
        if (!added || other || at < 0) return false;
        const before = match.has("before | way to") ? at : at + 1;
        return { type: "order", places: places.toSpliced(before, 0, added.place) };
      },
    ],
  ]);
}

/** "Porto then Lisbon" and "Porto before Lisbon" give an order as well as the places. */
export function readOrder(clause: Clause): void {
  readInsertion(clause);
  const places = clause.message.findings
    .filter((finding) => finding.draft.type === "go" && finding.clause.sentence === clause.sentence)
    .sort((a, b) => (a.tokens[0]?.start ?? 0) - (b.tokens[0]?.start ?? 0))
    .flatMap(({ draft }) => (draft.type === "go" ? [draft] : []));
  const [only, second] = places;
  if (only && !second) {
    if (clause.has("(first | last) (<duration> | <period>)")) return;
    const edge = clause.take(
      "first | last | final | (at | in | to | on) the (start | beginning | end) | (after | afterwards) $",
    );
    if (edge) only.position = edge.has("first | start | beginning") ? "first" : "last";
    return;
  }
  if (
    !only ||
    drafted(clause.message, "order").length > 0 ||
    (clause.next?.sentence === clause.sentence && clause.next.has("<place>"))
  )
    return;
  const sentence = clause.message.clauses.filter((other) => other.sentence === clause.sentence);
  clause.attempt((): Draft | undefined => {
    const link = sentence
      .map((other) => other.take("then | before | after [this | that] | followed by"))
      .find(Boolean);
    for (const other of sentence) other.take("first");
    const names = places.map(({ place }) => place);
    const isWholeRoute =
      names.length > 2 &&
      sentence.every(({ tokens }) =>
        tokens.every((token) => valueIn(token, "place")?.stop ?? token.word === ","),
      );
    if (!link && !isWholeRoute) return undefined;
    return {
      type: "order",
      places: link?.has("after") && link.tokens.length === 1 ? names.reverse() : names,
    };
  });
}
