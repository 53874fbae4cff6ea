import type { Clause, Result, Rule } from "../clause.ts";
import type { Match } from "../pattern.ts";
import { type Token, typedText } from "../token.ts";
import { LEG, STAY } from "../words/things.ts";
import { plannedIn, sightIn } from "./sight-names.ts";

/** The sight that a question names, if it is in the plan or stands where only a sight could. */
function sightAskedAbout(clause: Clause): Token[] | undefined {
  const [phrase] =
    clause.find("(about | is [there] | does) * (open | close | closed | $)")?.phrases ?? [];
  return (
    (clause.has("is there") ? undefined : plannedIn(clause.tokens, clause)) ??
    (sightIn(phrase, clause) === "sure" ? phrase : undefined)
  );
}

function aboutSight(_: Match, clause: Clause): Result {
  const isOfSomethingElse = clause.has(
    `${STAY} | ${LEG} | option | one | decide | add | instead | move`,
  );
  const sight = clause.context.hasPlan && !isOfSomethingElse && sightAskedAbout(clause);
  if (!sight || clause.drafts.length > 0) return false;
  const date = clause.value("date");
  clause.claim(clause.tokens);
  return { type: "about-sight", sight: typedText(sight), date };
}

export const ABOUT_SIGHT_RULES: Rule[] = [
  [
    `^ [remind me] (when (is | are | am | do | does | will) | (what | which) (time | day) | how (much | long) (is | does | do | are)
      | is there (a | an) | tell (me | us) [more] about | (is | are) .. (open | closed | booked | included | in the plan))`,
    aboutSight,
  ],
];
