import type { Place } from "../../../../trip/place.ts";
import type { LegMode } from "../../../../trip/vocabulary.ts";
import type { SaidOf } from "../../../said/index.ts";
import type { DateRef } from "../../../said/parts.ts";
import type { Gazetteer } from "../../../travel.ts";
import { datesIn } from "../written-dates.ts";
import { timesIn } from "./fields.ts";

const LEAST_FAME = 0.25;
/** Lines whose dates and times are not the journey's. */
const ASIDE =
  /\b(?:booked|booking date|issued?|purchased?|order date|sent|subject|paid|total|check[- ]?in|gate|boarding|bag drop|cancel\w*|duration|passengers?|dear)\b/i;
const LABEL =
  /^(?:from|to|departs?|departure|departing|arrives?|arrival|arriving|origin|destination)\b\W*/i;
/** Timetables put nothing but a time between two towns. */
const CONNECTOR = /\s+(?:to|-|–|—)\s+|\s*(?:→|->|>|✈|\d:\d\d(?:\s?[ap]m)?)\s*/i;
const DESTINATION = /^(?:to|destination)\b/i;
const FLIGHT_NUMBER = /\b(?!AM|PM)([A-Z]{2,3}|[A-Z]\d) ?(\d{2,4})\b(?![:.,]\d)/;
const MODES: [LegMode, RegExp][] = [
  ["flight", /\b(?:flights?|airlines?|airways|airport)\b/i],
  ["ferry", /\bferry\b/i],
  ["train", /\b(?:trains?|rail\w*|carriage|platform|coach [a-z\d]\d?)\b/i],
  ["bus", /\b(?:bus|coach)\b/i],
];

interface Leg {
  places: Place[];
  dates: DateRef[];
  times: string[];
  service?: string;
  /** Its only place so far is where it ends, as under the heading "To Rome". */
  endFirst?: boolean;
}

/** "London Gatwick (LGW)" by its code, and "Lisboa Oriente" by as many first words as name a town. */
function placeIn(text: string, gazetteer: Gazetteer, near: Place[]): Place | undefined {
  const code = /\(([A-Z]{3})\)/.exec(text)?.[1];
  // Capitals mark a name, unless the writer uses none.
  const written = /\p{Lu}/u.test(text) ? text : text.toUpperCase();
  const runs =
    written.match(/\p{Lu}[\p{L}'’.]+(?:[ -](?:d\p{Ll}{1,2} )?\p{Lu}[\p{L}'’.]+)*/gu) ?? [];
  const names = runs.flatMap((run) => {
    const words = run.split(/[ -]/);
    return [3, 2, 1].map((length) => words.slice(0, length).join(" "));
  });
  for (const name of new Set([...(code ? [code] : []), ...names])) {
    const [match] = gazetteer.find(name, { near, typos: false });
    if (match?.place.kind === "base" && (name === code || match.fame >= LEAST_FAME))
      return match.place;
  }
  return undefined;
}

/** What one line says of a journey. A town counts only beside a time, a label or another town. */
function legIn(line: string, gazetteer: Gazetteer, near: Place[]): Leg {
  const { dates, rest } = datesIn(line);
  const times = timesIn(rest);
  const sides = rest
    .replace(LABEL, "")
    .replace(/\b(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?\b/gi, " ")
    .split(CONNECTOR);
  const places = sides.flatMap((side) => placeIn(side, gazetteer, near) ?? []);
  const counts =
    places.length > 1 || times.length > 0 || LABEL.test(line) || /\([A-Z]{3}\)/.test(line);
  const service = FLIGHT_NUMBER.exec(rest)?.slice(1).join("");
  const endFirst = places.length === 1 && DESTINATION.test(line);
  return { places: counts ? places : [], dates, times, service, endFirst };
}

/** A leg is whole once it has both ends and both times. What comes next begins another. */
function legsIn(pieces: Leg[]): Leg[] {
  const legs: Leg[] = [];
  for (const piece of pieces) {
    const last = legs.at(-1);
    const news = piece.places.filter(
      ({ name }) => !last?.places.some((place) => place.name === name),
    );
    const whole = last && last.places.length >= 2 && last.times.length >= 2;
    const lacking =
      last && piece.times.length + piece.places.length === 0 && last.dates.length === 0;
    const turnsRound =
      last?.places.length === 2 && last.times.length > 0 && piece.places.length > 1;
    if (!last || (whole && !lacking) || turnsRound) {
      legs.push(piece);
      continue;
    }
    // Dates above the first town or time belong to the letter, all but the nearest.
    if (last.places.length + last.times.length === 0 && piece.dates.length > 0) last.dates = [];
    if (last.places.length === 0) last.endFirst = piece.endFirst;
    last.places.splice(
      last.endFirst && last.places.length === 1 ? 0 : last.places.length,
      0,
      ...news,
    );
    last.dates.push(...piece.dates);
    last.times.push(...piece.times);
    last.service = piece.service ?? last.service;
  }
  return legs.filter(
    ({ places, dates, times }) => places.length >= 2 && times.length + dates.length > 0,
  );
}

export function journeysIn(
  lines: string[],
  gazetteer: Gazetteer,
  stops: Place[],
): SaidOf<"booked">[] {
  const mode = MODES.find(([, words]) => lines.some((line) => words.test(line)))?.[0];
  const pieces = lines
    .filter((line) => !ASIDE.test(line))
    .map((line) => legIn(line, gazetteer, stops));
  const journeys: SaidOf<"booked">[] = [];
  for (const { places, dates, times, service } of legsIn(pieces)) {
    const [from, place] = places.map(({ name, qualifier }) =>
      qualifier ? `${name}, ${qualifier}` : name,
    );
    const arrival = { place, end: dates[1], endTime: times[1] };
    const last = journeys.at(-1);
    const atAStop = stops.some(({ name }) => name === places[0]?.name);
    if (last && last.place === from && last.from !== place && !atAStop) {
      Object.assign(last, arrival, { end: dates.at(-1) });
    } else {
      const departure = { from, start: dates[0] ?? last?.start, startTime: times[0] };
      const name = mode === "flight" ? service : undefined;
      journeys.push({
        type: "booked",
        words: "",
        kind: "transport",
        name,
        mode,
        ...departure,
        ...arrival,
      });
    }
  }
  return journeys;
}
