import type { Clause, Result, Rule } from "../clause.ts";
import { isOneOf, lookUp, type Match, oneOf } from "../pattern.ts";
import { MODES } from "../words/things.ts";
import { isEnquiry } from "./shared.ts";

const MODE = oneOf(MODES);

function transport(match: Match, clause: Clause): Result {
  const mode = lookUp(match.tokens, MODES);
  const isAvoided = match.has(
    `rid | remove | no | not | avoid | without | instead | rather | hate | replace | swap | drop | ditch | scared
      | afraid`,
  );
  const isIncidental =
    (match.has("air") && !match.has("by")) ||
    clause.has(
      `${MODE} museum | museum of ${MODE} | ^ [my | our | the] car (needed | needs | broke)`,
    ) ||
    (mode === "flight" &&
      !isAvoided &&
      !match.has("by | plane") &&
      (clause.has("from") ||
        !clause.has(
          `between (the | them | cities) | (rather | prefer [to]) (fly | flying)
            | (fly | flying) instead | everywhere | ^ [lets] fly $`,
        )) &&
      !(clause.context.hasPlan && clause.find("to <place>")?.get("place")?.stop));
  if (!mode || isIncidental || isEnquiry(clause)) return false;
  if (isAvoided && mode === "flight" && clause.has("not .. from") && !clause.has("to <place>"))
    return false;
  const leg = clause.find("[from <place>] to <place>");
  const to = leg?.all("place").at(-1);
  if (leg && to?.stop && leg.all("place").every(({ stop }) => stop)) clause.claim(leg.tokens);
  clause.take(
    "between [the] (cities | them | stops | towns | two [cities]) | everywhere | rent | hire | renting",
  );
  const isOwnWay =
    clause.context.people.length > 1 &&
    clause.context.hasPlan &&
    clause.drafts.some((draft) => draft.type === "origin" && !draft.who?.includes("us"));
  const isWayThere = isOwnWay || clause.has("(coming | come | arriving) by");
  return isWayThere
    ? []
    : {
        type: "transport",
        mode,
        to: to?.stop ? to.typed : undefined,
        avoid: isAvoided || undefined,
        soft: clause.soft(),
      };
}

export const TRANSPORT_RULES: Rule[] = [
  [
    `(change | switch) [from] [the] ${MODE} (to | for) [a | the] ${MODE}`,
    (match) => {
      const mode = lookUp(
        match.tokens.slice(match.tokens.findIndex((token) => isOneOf(token, "to | for"))),
        MODES,
      );
      return !!mode && { type: "transport", mode };
    },
  ],
  [
    `[by] ${MODE} .. (rather than | instead of | not) [by | taking | renting | hiring | using | going by] [a | the] ${MODE}`,
    (match, clause) => {
      const wanted = match.tokens.slice(
        0,
        match.tokens.findIndex((token) => isOneOf(token, "rather | instead | not")),
      );
      const to = clause.take("[from <place>] to <place>")?.all("place").at(-1);
      const mode = lookUp(wanted, MODES);
      clause.take("rent | hire");
      return !!mode && (!to || to.stop) && { type: "transport", mode, to: to?.typed };
    },
  ],
  [
    `(no [more] | avoid | without | instead of | rather than | not | hate | replace | swap | drop
      | ditch | get rid of | remove | (scared | afraid) of) [want | like | have | need] [to] [take | rent | hire | by] [a | the
      | any] ${MODE}`,
    transport,
  ],
  [`[by] ${MODE}`, transport],
];
