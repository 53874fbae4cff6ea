import type { Place } from "../../../../trip/place.ts";
import type { SaidOf } from "../../../said/index.ts";
import type { DateRef } from "../../../said/parts.ts";
import { refersTo } from "../../../words.ts";
import { datesIn } from "../written-dates.ts";
import { after } from "./fields.ts";

const LODGING =
  /\b(?:hotel|hostel|inn|apartments?|guest ?house|resort|suites|lodge|b&b)\b|\bnights?\b|\brooms?\b/i;
const NAMINGS = [
  /^(?:hotel|property|accommodation|listing)(?: name)?\s*:\s*(.+)/im,
  /\b(?:booking|reservation|stay|confirmed) (?:at|with) (?:the )?(.+?)(?: is | has | in |[.!,]|$)/im,
  /^(?!.*(?:confirm|thank|:))(.{0,40}\b(?:hotel|hostel|inn|apartments?|guest ?house|resort|suites)\b.{0,40})$/im,
];

function dateAfter(label: RegExp, lines: string[]): DateRef | undefined {
  return after(label, lines).flatMap((text) => datesIn(text).dates)[0];
}

/** Null where it has no check-in and check-out. */
export function stayIn(lines: string[], stops: Place[]): SaidOf<"booked"> | null {
  const text = lines.join("\n");
  // Airlines have a check-in too, and hotels an arrival and a departure.
  const isLodging = LODGING.test(text) && !/\b(?:flight|train|coach|seat)\b/i.test(text);
  const ranges = isLodging ? lines.map((line) => datesIn(line).dates) : [];
  const [first, last] = ranges.find((dates) => dates.length === 2) ?? [];
  const start =
    dateAfter(/\bcheck[- ]?in\b/i, lines) ??
    first ??
    (isLodging && dateAfter(/\barrival\b/i, lines));
  const end =
    dateAfter(/\bcheck[- ]?out\b/i, lines) ??
    last ??
    (isLodging && dateAfter(/\bdeparture\b/i, lines));
  if (!start || !end) return null;

  const name = NAMINGS.flatMap((naming) => naming.exec(text)?.[1]?.trim() ?? [])[0];
  const [place, ...others] = stops.filter((stop) => refersTo(stop.name, text));
  // In a table the two labels share a line, and their dates the next.
  const [, second] = after(/\bcheck[- ]?in\W+check[- ]?out\b/i, lines).flatMap(
    (each) => datesIn(each).dates,
  );
  const where = others.length === 0 ? place?.name : undefined;
  return { type: "booked", words: "", kind: "stay", name, place: where, start, end: second ?? end };
}
