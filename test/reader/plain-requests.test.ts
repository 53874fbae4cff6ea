import { describe } from "vitest";
import { LISTED, PLANNED, PROPOSED } from "./contexts.ts";
import { reads } from "./setup.ts";

describe("the route and the days", () => {
  reads(PLANNED, [
    ["shorten the trip to 5 nights", "length{nights:5}"],
    ["Porto should be 3 nights", "go{place:Porto nights:3}"],
    ["extend our stay in Porto by a night", "adjust-nights{by:1 place:Porto}"],
    ["we want to finish in Lisbon", "go{place:Lisbon position:last}"],
    ["do the cities in the opposite order", "order{places:[]}"],
    ["I no longer want to visit Porto", "skip-place{place:Porto}"],
    ["can we leave Porto out?", "skip-place{place:Porto}"],
    ["less on Thursday please", "pace{pace:relaxed change days:{dates:[{weekday:thu}]}}"],
    ["add more to day 3", "pace{pace:packed change days:{dates:[{tripDay:3}]}}"],
    ["no activities on Sunday", "appointment{kind:free name:Free time date:{weekday:sun}}"],
    ["I don't fancy the castle", "drop-sight{sight:the castle}"],
    [
      "replace the museum with something outdoors",
      "drop-sight{sight:the museum replace setting:outdoor}",
    ],
    ["Please find time for Livraria Lello", "visit{sight:Livraria Lello}"],
    ["Would you mind dropping the castle?", "drop-sight{sight:the castle}"],
    ["Unfortunately I'd like Porto removed", "skip-place{place:Porto}"],
    ["take the train rather than driving", "transport{mode:train}"],
  ]);
});

describe("limits, in any order of words", () => {
  reads(PLANNED, [
    [
      "start later on day 2, not before 11",
      "earliest-start{time:11:00 days:{dates:[{tripDay:2}]}}",
    ],
    ["on Friday, don't start before 11", "earliest-start{time:11:00 days:{dates:[{weekday:fri}]}}"],
    ["don't plan anything after 6pm", "latest-end{time:18:00}"],
    ["we have to reach Porto before noon", "arrive-before{time:12:00 place:Porto}"],
    ["we need to return by May 12", "home-by{date:{month:5 day:12}}"],
    ["limit drives to 3 hours", "longest-leg{minutes:180}"],
    ["I need 90 minutes to change planes", "min-connection{minutes:90}"],
    ["no day should have more than 3 activities", "activities{max:3}"],
  ]);
});

describe("people and what they have booked", () => {
  reads(PLANNED, [
    ["Tom joins 5-9 May", "traveller{who:[Tom] arrives:{month:5 day:5} leaves:{month:5 day:9}}"],
    ["Tom is joining for the last three days", "traveller{who:[Tom] arrives:{tripDay:-3}}"],
    ["I'm not sure if I can make it", "traveller{who:[me] attendance:maybe}"],
    [
      "keep the night we booked in Lisbon on the 4th",
      "booked{kind:stay place:Lisbon start:{day:4} nights:1}",
    ],
    [
      "our hotel in Lisbon on 4 May can't be cancelled",
      "booked{kind:stay place:Lisbon start:{month:5 day:4} refundable:false}",
    ],
    [
      "our flight lands in Lisbon on 3 May at 22:45",
      "booked{kind:transport place:Lisbon mode:flight start:{month:5 day:3} endTime:22:45 who:[us]}",
    ],
  ]);
});

describe("questions and commands", () => {
  reads(PLANNED, [
    ["how much is left in the budget?", "show{what:costs}"],
    ["what are you assuming?", "show{what:brief}"],
    ["has everyone booked?", "show{what:unbooked}"],
    ["tell me about day 2", "show{what:day date:{tripDay:2}}"],
    ["show me cheaper hotels", "cheaper{of:stay}"],
    ["put it back the way it was", "undo"],
    ["spending needs Tom's approval", "role{role:approver who:Tom}"],
  ]);
  reads(PROPOSED, [
    [
      "perfect, and make the last day easier",
      "yes pace{pace:relaxed change days:{dates:[{tripDay:-1}]}}",
    ],
    ["I prefer the old plan", "no"],
    ["show me the details", "show{what:details}"],
  ]);
  reads(LISTED, [["book the first one", "choose{option:1}"]]);
});

describe("the same words in a remark", () => {
  const remarks = [
    "I start work at 9",
    "my shift ends at 6pm",
    "don't make Friday easier",
    "don't undo that",
    "Tom is not the organiser",
    "we don't have tickets for the castle yet",
    "I can't do the castle on Tuesday",
  ];
  reads(
    PLANNED,
    remarks.map((text) => [text, "", text]),
  );
});
