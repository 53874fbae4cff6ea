import type { SaidOf } from "../../../../src/engine/said/index.ts";
import type { Clause, Result } from "../../clause.ts";
import type { Match } from "../../pattern.ts";
import { WHO } from "../../words/grammar.ts";
import { peopleIn } from "../shared.ts";
import { type Gist, requests } from "./gist.ts";

const EARLIER =
  "previous | last | old | earlier | original | prior | latest | recent | most | before";
const VERSION = "version | edit | step | proposal | draft | candidate | suggestion";
const ERASING = "forget | delete | erase | clear | wipe | remove | stop remembering";
const SPENDING =
  "spending | spend | money | costs | cost | expenses | budget | purchases | payments";

function role(name: SaidOf<"role">["role"]): Gist["means"] {
  return (match) => {
    const [who, other] = peopleIn(match) ?? [];
    return !!who && !other && who !== "us" && { type: "role", role: name, who };
  };
}

/** With a proposal open, wanting the old plan turns it down. */
function goBack(_: Match, clause: Clause): Result {
  return clause.context.hasCandidate && !clause.has("undo") ? { type: "no" } : { type: "undo" };
}

/** The named person, passing over the "I" of "I'd like Ben to...". */
const SOMEONE = `(to | make | let | put | want | like | need | needs | add | set | by | from) ${WHO}
  | ${WHO} ('s | is | be | am | will | should | must | has | can | needs | approves | organises)`;

export const COMMAND_GISTS = requests([
  {
    needs: ["(see | look at) (the | our | my) (plan | itinerary) $"],
    means: (_, clause) => clause.context.hasPlan && { type: "show", what: "plan" },
  },
  {
    needs: [
      `(take | roll) (that | it) back | undo | revert | restore | roll back | reverse (that
        | the last | my last | this) change`,
    ],
    allows: `${EARLIER} | ${VERSION} | back | made`,
    means: goBack,
  },
  {
    needs: [
      "back",
      `(how | way | what | as) (it | we | things) (was | were | had) | previous | old
        | last change`,
    ],
    allows: `${EARLIER} | ${VERSION} | bring`,
    unless: "option | one | trip",
    means: goBack,
  },
  {
    needs: [
      "prefer | preferred | liked | stick | stay with",
      "old | original | previous | current",
    ],
    allows: `${VERSION} | more`,
    means: (_, clause) => clause.context.hasCandidate && { type: "no" },
  },
  {
    needs: ["keep | save", "copy | alternative | as a (separate | new | second | different) trip"],
    allows: `${VERSION} | separate | later`,
    means: { type: "keep-copy" },
  },
  {
    needs: ["unprotect | unlock | (remove | lift | turn off) [the] (protection | lock)"],
    means: { type: "protect", on: false },
  },
  {
    needs: ["protect | protected | read only | turn on protection"],
    allows: "mark | against | edits | accidental",
    means: { type: "protect", on: true },
  },
  {
    needs: [
      ERASING,
      "i (live | am based | fly from | am from) [in] [<place>] | my (home | origin)",
    ],
    allows: "airport | town | usually",
    means: { type: "forget", what: "home" },
  },
  {
    needs: ["forget", "i (like | love | enjoy | prefer | hate) *"],
    means: { type: "forget", what: "tastes" },
  },
  {
    needs: [
      ERASING,
      "about me | of me | on me | your memory | my [personal] (data | profile | information)",
    ],
    allows: "memory | data | information | stored | saved | remember | kept | hold | learned",
    means: { type: "forget", what: "everything" },
  },
  {
    needs: [
      `mute | silent | quiet mode | (not | stop) (talk | speak | reply | respond | responding
        | messaging | post)`,
    ],
    allows: "yourself",
    means: { type: "hush", on: true },
  },
  {
    needs: [
      `organiser | organise | organises | organising | in charge | take over | hand | handing
        | transfer`,
      SOMEONE,
    ],
    allows: "pass | role | ownership | control | become",
    unless: "flight | flights | ticket | tickets | travel | something",
    means: role("organiser"),
  },
  {
    needs: [
      "approve | approves | approved | approval | approver | (sign | signs | signed) off",
      SPENDING,
      SOMEONE,
    ],
    allows: "add",
    means: role("approver"),
  },
  {
    needs: [
      "unanimous | unanimously | unanimity | (everyone | everybody) 's (approval | agreement)",
    ],
    allows: "decisions | decide | vote | votes | voting",
    means: { type: "decide-by", rule: "unanimous" },
  },
  {
    needs: [
      `(start | begin | proceed | continue | move on | ready | ahead) .. (booking | bookings)
        | (ready | time | want | like) to book [this | the | our] [trip] $`,
    ],
    means: { type: "book" },
  },
  {
    needs: [
      "(bring | get | keep | cut) .. down | reduce | lower | too (much | high)",
      "cost | costs | price | total",
    ],
    allows: "ways",
    means: { type: "cheaper" },
  },
]);
