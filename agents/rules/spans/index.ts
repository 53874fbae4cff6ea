import type { ReadContext } from "../../../src/engine/reader.ts";
import type { Gazetteer } from "../../../src/engine/travel.ts";
import type { Token } from "../token.ts";
import { DATE_RULES } from "./dates.ts";
import { joinPeople, markNames, markPeople, resolvePronouns } from "./people.ts";
import { markPlaces } from "./places.ts";
import { QUANTITY_RULES } from "./quantities.ts";
import { rewrite } from "./rewrite.ts";
import { TIME_RULES } from "./times.ts";
import { mendTypos } from "./typos.ts";

/** The surest readings go first: in "june 5-9 2 adults", the adults are taken before the dates. */
const MEASURES = [...QUANTITY_RULES, ...TIME_RULES, ...DATE_RULES];

export function markSpans(words: Token[], gazetteer: Gazetteer, context: ReadContext): Token[] {
  const spelt = mendTypos(markPeople(words, context), gazetteer);
  const measured = rewrite(spelt, MEASURES);
  return resolvePronouns(joinPeople(markNames(markPlaces(measured, gazetteer, context))));
}
