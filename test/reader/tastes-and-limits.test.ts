import { describe } from "vitest";
import { FRESH, PLANNED } from "./contexts.ts";
import { reads } from "./setup.ts";

describe("with stops but no plan", () => {
  reads({ ...FRESH, stops: ["Rome", "Amalfi Coast"] }, [
    ["Need to arrive before 3 PM", "arrive-before{time:15:00}"],
  ]);
});

describe("with a plan", () => {
  reads(PLANNED, [
    ["make it slower", "pace{pace:relaxed change}"],
    ["make the last two days easier", "pace{pace:relaxed change days:{last:2}}"],
    ["nothing before 10 on Friday", "earliest-start{time:10:00 days:{dates:[{weekday:fri}]}}"],
    ["day 2 is too packed", "pace{pace:relaxed change days:{dates:[{tripDay:2}]}}"],
    ["max 3 activities a day", "activities{max:3}"],
    ["done by 9pm", "latest-end{time:21:00}"],
    ["connections are fine after all", "lift{limit:direct-only}"],
    ["we'd prefer a quiet hotel", "stay-wish{tag:quiet soft}"],
    ["everyone gets their own room", "stay-wish{ownRooms}"],
    ["too many churches", "avoid-kind{kind:church fewer}"],
    ["more food stuff pls", "interest{interest:food}"],
    ["we want to sleep in", "earliest-start{time:10:00 soft}"],
    ["slow down on saturday", "pace{pace:relaxed change days:{dates:[{weekday:sat}]}}"],
    ["the first day is too busy", "pace{pace:relaxed change days:{dates:[{tripDay:1}]}}"],
    ["can we have a lazy sunday", "pace{pace:relaxed days:{dates:[{weekday:sun}]}}"],
    ["no early mornings", "earliest-start{time:10:00 soft}"],
    ["don't start before 9:30", "earliest-start{time:09:30}"],
    ["we need to be back by sunday night", "home-by{date:{weekday:sun}}"],
    ["add some shopping", "interest{interest:shopping}"],
    ["i want more beach time", "interest{interest:beaches who:[me]}"],
    ["no museums on saturday", "avoid-kind{kind:museum days:{dates:[{weekday:sat}]}}"],
    ["at least 2 things a day", "activities{min:2}"],
    ["only one museum per day", "activities{max:1}"],
    ["start later on sunday", "earliest-start{time:10:00 days:{dates:[{weekday:sun}]} soft}"],
    ["make friday less busy", "pace{pace:relaxed change days:{dates:[{weekday:fri}]}}"],
    ["saturday looks empty", "pace{pace:packed change days:{dates:[{weekday:sat}]}}"],
    ["can you make the whole trip more relaxed", "pace{pace:relaxed change days:{all}}"],
    ["arrive in porto before 3pm", "arrive-before{time:15:00 place:porto}"],
    ["i need 2 hours between flights", "min-connection{minutes:120}"],
    ["direct only", "direct-only"],
    ["make the first two days slower", "pace{pace:relaxed change days:{first:2}}"],
    ["make day 1 and 2 easier", "pace{pace:relaxed change days:{dates:[{tripDay:1},{tripDay:2}]}}"],
    ["nothing after 6pm on the last day", "latest-end{time:18:00 days:{dates:[{tripDay:-1}]}}"],
    ["i want a hotel with a pool", "wish{text:hotel with a pool}"],
    ["somewhere more central in porto", "stay-wish{tag:central place:porto}"],
    ["at least 90 minutes for a connection", "min-connection{minutes:90}"],
    ["long journeys are fine", "lift{limit:longest-leg}"],
  ]);
});

describe("on a new trip", () => {
  reads(FRESH, [
    ["I don't like museums", "avoid-kind{kind:museum}"],
    [
      "no museums or churches please, we're more into nature",
      "avoid-kind{kind:museum} avoid-kind{kind:church} interest{interest:nature}",
    ],
    [
      "not big on nightlife but love good food",
      "interest{interest:nightlife dislike} interest{interest:food}",
    ],
    ["tom hates hiking", "interest{interest:hiking who:[tom] dislike}"],
    [
      "priya loves art and history",
      "interest{interest:art who:[priya]} interest{interest:history who:[priya]}",
    ],
    ["max 4 hours on a train", "longest-leg{minutes:240}"],
    ["our budget is tight", "stay-wish{level:budget}"],
    [
      "we don't care about museums, mostly want beaches and good restaurants",
      "avoid-kind{kind:museum} interest{interest:beaches} interest{interest:food}",
    ],
    ["we want a relaxed pace", "pace{pace:relaxed}"],
    ["not too much walking", "pace{pace:relaxed}"],
    ["near the beach please", "stay-wish{tag:waterfront}"],
    ["5 star hotels only", "stay-wish{level:high}"],
    ["back by june 9", "home-by{date:{month:6 day:9}}"],
    [
      "not interested in shopping or nightlife",
      "interest{interest:shopping dislike} interest{interest:nightlife dislike}",
    ],
    ["we hate crowds", "wish{text:hate crowds}"],
    ["no hostels", "stay-wish{level:mid}"],
    ["nothing too fancy", "stay-wish{level:mid}"],
    ["we'd like to stay in an airbnb", "stay-wish{tag:apartment}"],
    ["we love wine but hate hiking", "interest{interest:food} interest{interest:hiking dislike}"],
    ["not fussed about beaches", "avoid-kind{kind:beach}"],
    ["anything but shopping", "interest{interest:shopping dislike}"],
    ["we're not in a hurry", "pace{pace:relaxed}"],
  ]);
});
