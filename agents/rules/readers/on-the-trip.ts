import type { Rule } from "../clause.ts";
import { LEG } from "../words/things.ts";
import { AT_A_TIME, isEnquiry, minutesIn, timeIn } from "./shared.ts";

const LENGTH = "<duration> [and] [<duration>]";
const NOTE = `(morning | daily | <per>) (note | notes | update | updates | summary | briefing | message | messages
    | reminder | reminders)`;

export const ON_THE_TRIP_RULES: Rule[] = [
  [
    `[${LEG}] [is | 's | got] (delayed | overslept | running late | late | held up) [by | for] [about] ${LENGTH}
      | [running [about | like]] ${LENGTH} (late | delay | behind [schedule]) | delay of ${LENGTH}
      | (push | move | shift) (the rest of (<date> | the day) | everything | it all) [back] [by] ${LENGTH}`,
    (match, clause) => {
      const minutes = minutesIn(match);
      clause.take(LEG);
      return !!minutes && { type: "delayed", minutes, who: clause.subject(match) };
    },
  ],
  [
    `(raining | pouring [down] | chucking it down | bucketing [down] | started to rain | downpour
      | is rainy | going to rain [all] [<part> | day] | ^ rain $) [<date>]`,
    (match, clause) => {
      const date = match.get("date") ?? clause.find("<date>")?.get("date");
      const isToday = !date || date.daysFromToday === 0;
      clause.next?.take("[find | plan | do | need] (something | anything) (indoors | inside)");
      return (
        isToday &&
        !isEnquiry(clause) &&
        !clause.has("stopped | might | may | was") && { type: "raining" }
      );
    },
  ],
  [
    `(skip | cancel | scrap | clear | drop | forget | bin) (the rest of | everything else | what is left [of | for]) (<date> | the (day | <part>)) $
      | (done | finished | nothing else | no more [sightseeing]) for (<date> | the day) $`,
    (match, clause) =>
      (match.get("date")?.daysFromToday ?? (match.has("<date>") ? 1 : 0)) === 0 &&
      clause.context.underWay && { type: "done-for-today" },
  ],
  [
    `(stop | no [more] | turn off | cancel | disable) [the] ${NOTE} | ${NOTE} off`,
    { type: "morning-note", on: false },
  ],
  [
    `[turn on | send | enable] .. ${NOTE} | (send | message | remind | text | note | update | summary) .. (every
      | each) morning | (send | post | text | message) [me | us] [the | each] [day ['s] | days | daily] (plan | schedule | agenda)`,
    (_, clause) => {
      if (!clause.has(`${NOTE} | every | each | daily`)) return false;
      clause.takeAll(
        "day ['s] | days | daily | schedule | summary | agenda | (every | each) (morning | day) | <per>",
      );
      return { type: "morning-note", on: true, time: timeIn(clause.take(AT_A_TIME), 4) };
    },
  ],
];
