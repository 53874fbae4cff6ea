import type { ReadContext } from "../../../src/engine/reader.ts";
import type { Gazetteer, PlaceMatch } from "../../../src/engine/travel.ts";
import { kilometresBetween, liesWithin } from "../../../src/trip/place.ts";
import { isOneOf } from "../pattern.ts";
import { merged, type Token, typedText } from "../token.ts";
import { isEnglish } from "../words/dictionary.ts";
import { GRAMMAR, isFiller } from "../words/grammar.ts";
import { FIRST_NAMES } from "../words/spelling.ts";
import { FAMOUS, isMeant, lookUpPlace, qualifiedEnd, type Scene } from "./place-cues.ts";

const LONGEST_NAME = 5;
/** A match by typo is given less fame than the place has. */
const FAMOUS_IF_MISSPELT = 0.6;
const NEARBY_KILOMETRES = 1500;
const TOWN_KILOMETRES = 5;
/** Looking for a typo is slow, and a real message has few. */
const MOST_TYPOS = 6;

const ARTICLES = /^(the|la|el|le)$/;

function placeToken(scene: Scene, from: number, to: number, found: PlaceMatch): [Token, number] {
  const end = found.place.kind === "country" ? to : qualifiedEnd(scene, from, to);
  const qualifier = typedText(
    scene.tokens.slice(to, end).filter(({ word }, at) => at > 0 || !/^(,|in)$/.test(word)),
  ).replace(/^or$/i, "OR");
  const name = typedText(scene.tokens.slice(from, to)).replace(/^the (?=.{4})/i, "");
  const typed = [name, qualifier].filter(Boolean).join(", ");
  const stop = scene.stops.some(({ name }) => name === found.place.name);
  const isNear = scene.stops.some(
    (near) => kilometresBetween(near, found.place) < NEARBY_KILOMETRES,
  );
  const inTown = [...scene.stops, ...scene.named].some(
    (town) =>
      town.kind === "base" &&
      town.name !== found.place.name &&
      !liesWithin(town, found.place) &&
      kilometresBetween(town, found.place) < TOWN_KILOMETRES,
  );
  const remote = scene.stops.length > 0 && !isNear && found.fame < FAMOUS;
  scene.named.push(found.place);
  return [
    merged(scene.tokens.slice(from, end), {
      kind: "place",
      value: {
        typed,
        country: found.place.country,
        stop,
        inexact: found.via === "typo" || (found.via === "alias" && /^[a-z]{3}$/.test(name)),
        inTown: inTown && !stop,
        remote,
      },
    }),
    end,
  ];
}

/** "MAN to BCN": in capitals beside a "to" or "from", even an everyday word is an airport. */
function isAirportCode(tokens: Token[], at: number): boolean {
  const isCode = (token: Token | undefined): boolean => /^[A-Z]{3}$/.test(token?.typed ?? "");
  const isShouting = tokens.every(({ typed }) => typed === typed.toUpperCase());
  const isRouted =
    isOneOf(tokens[at - 1], "from | ex") ||
    isCode(tokens[at + (isOneOf(tokens[at + 1], "to | then | -") ? 2 : 1)]);
  return isCode(tokens[at]) && !tokens[at]?.span && isRouted && !isShouting;
}

function placeAt(scene: Scene, from: number): [Token, number] | undefined {
  const { tokens } = scene;
  const first = tokens[from];
  if (!first) return undefined;
  const airport = isAirportCode(tokens, from) && lookUpPlace(scene, [first]);
  if (airport) return placeToken(scene, from, from + 1, airport);
  if (GRAMMAR.has(first.word) && !ARTICLES.test(first.word)) return undefined;
  let limit = from;
  while (
    limit < from + LONGEST_NAME &&
    /^['\p{L}]/u.test(tokens[limit]?.word ?? "") &&
    !tokens[limit]?.span
  )
    limit++;
  for (let to = limit; to > from; to--) {
    if (GRAMMAR.has(tokens[to - 1]?.word ?? "") && !isOneOf(tokens[to - 1], "us | 's")) continue;
    const found = lookUpPlace(scene, tokens.slice(from, to));
    if (found && isMeant(scene, from, to, found)) return placeToken(scene, from, to, found);
  }
  return undefined;
}

function misspeltPlaceAt(scene: Scene, from: number): [Token, number] | undefined {
  for (const to of [from + 2, from + 1]) {
    const words = scene.tokens.slice(from, to);
    if (words.length < to - from || words.some((token) => token.span || GRAMMAR.has(token.word)))
      continue;
    const found = lookUpPlace(scene, words, true);
    if (
      found?.via === "typo" &&
      found.fame >= FAMOUS_IF_MISSPELT &&
      isMeant(scene, from, to, found)
    )
      return placeToken(scene, from, to, found);
  }
  return undefined;
}

function mayBeMisspelt({ tokens }: Scene, at: number): boolean {
  const word =
    (isOneOf(tokens[at], "new | san | los | las") ? tokens[at + 1] : tokens[at])?.word ?? "";
  return (
    /^\p{L}{4,}$/u.test(word) && !tokens[at]?.span && !isEnglish(word) && !FIRST_NAMES.has(word)
  );
}

/** In "from lax" an everyday word stands where only an airport could. */
function shoutAirport(token: Token, at: number, tokens: Token[]): Token {
  const isShortWord =
    /^[a-z]{3}$/.test(token.word) && !token.span && !isFiller(token) && isEnglish(token.word);
  const standsAlone =
    !tokens[at + 1] ||
    isOneOf(tokens[at + 1], "to | on | from | for | and | at | going | . | , | ? | <date>");
  const isCode =
    isShortWord &&
    standsAlone &&
    isOneOf(tokens[at - 1], "from | to | leaving") &&
    !isOneOf(token, "sea | run | eat");
  return isCode ? { ...token, typed: token.typed.toUpperCase() } : token;
}

export function markPlaces(tokens: Token[], gazetteer: Gazetteer, context: ReadContext): Token[] {
  const stops = context.stops.flatMap(
    (name) => gazetteer.find(name, { typos: false })[0]?.place ?? [],
  );
  const scene: Scene = {
    tokens: tokens.map(shoutAirport),
    gazetteer,
    stops,
    named: [],
    isAsked: context.question?.asked === "destination",
  };
  let typos = 0;
  for (let at = 0; at < scene.tokens.length; at++) {
    let found = placeAt(scene, at);
    if (!found && mayBeMisspelt(scene, at) && typos++ < MOST_TYPOS)
      found = misspeltPlaceAt(scene, at);
    if (found) scene.tokens.splice(at, found[1] - at, found[0]);
  }
  return scene.tokens;
}
