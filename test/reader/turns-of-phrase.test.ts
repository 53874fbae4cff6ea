import { describe } from "vitest";
import { FRESH, PLANNED, PROPOSED } from "./contexts.ts";
import { reads } from "./setup.ts";

describe("a decision in several words", () => {
  reads(PROPOSED, [
    ["perfect 👍 confirm", "yes"],
    ["ok great go ahead", "yes"],
    ["nah scrap that", "cancel"],
    ["no forget it", "cancel"],
  ]);
});

describe("opening a trip", () => {
  reads(FRESH, [
    ["ugh is it friday yet", "pleasantry{kind:other}"],
    ["Toronto → Montreal, 2 of us", "origin{place:Toronto} go{place:Montreal} party{size:2}"],
    ["book us something in palermo for 4 nights", "go{place:palermo nights:4}"],
    ["we did paris last year so this time berlin", "go{place:berlin}"],
  ]);
});

describe("beside a plan", () => {
  reads(PLANNED, [
    ["Tom, you're the organiser now", "role{role:organiser who:Tom}"],
    ["tom you're in charge", "role{role:organiser who:tom}"],
    ["you're the organiser now", "", "you're the organiser now"],
    ["take a day off the trip", "adjust-nights{by:-1}"],
    ["take a day off", "appointment{kind:free name:Free time}"],
    ["the second sight you suggested", "choose{option:2 of:sight}"],
    ["the second sight", "", "the second sight"],
  ]);
});

describe("an interjection before a list of people", () => {
  reads(FRESH, [["hiya, me + my two sisters fancy Vienna", "party{size:3} go{place:Vienna}"]]);
});

describe("a place that isn't a stop to add", () => {
  reads(FRESH, [
    ["Bali, flying outta Perth", "go{place:Bali} origin{place:Perth}"],
    [
      "10 nights, Bali and launching Perth",
      "length{nights:10} go{place:Bali} ?go{place:Perth}",
      "launching",
    ],
    ["we were going to do Paris but lets say Valencia", "go{place:Valencia}"],
    ["Spain apart from Barcelona", "go{place:Spain} skip-place{place:Barcelona}"],
    ["Italy, must see Pompeii", "go{place:Italy} go{place:Pompeii mustSee}"],
  ]);
});

describe("a reason or a remark beside a request", () => {
  reads(PLANNED, [
    ["got a bonus 💸 make it 3500", "budget{amount:3500}"],
    ["can't get thursday off so I'll land on friday", "traveller{who:[me] arrives:{weekday:fri}}"],
    ["we'll take the bus to Porto, it's cheaper", "transport{mode:bus to:Porto}"],
    ["a tile museum?? no thanks", "?no", "a tile museum"],
    [
      "saturday's a bit much, make it a chill one",
      "pace{pace:relaxed days:{dates:[{weekday:sat}]}}",
    ],
    ["Porto is dull. Braga instead", "go{place:Braga insteadOf:Porto}"],
  ]);
});

describe("what follows a new trip", () => {
  reads(PLANNED, [
    [
      "separate trip: Ghent for 3 nights, with my mum",
      "new-trip go{place:Ghent nights:3} party{size:2}",
    ],
  ]);
});

describe("other countries' ways of writing", () => {
  reads(FRESH, [
    [
      "Rome from 12.04 to 17.04",
      "go{place:Rome} dates{start:{month:4 day:12} end:{month:4 day:17}}",
    ],
    [
      "Rome, June 3rd ➡️ June 9th",
      "go{place:Rome} dates{start:{month:6 day:3} end:{month:6 day:9}}",
    ],
    ["Rome, budget €12.10.", "go{place:Rome} budget{amount:12.1 currency:EUR}"],
    [
      "14 May 2027 to 20 May 2027",
      "dates{start:{year:2027 month:5 day:14} end:{year:2027 month:5 day:20}}",
    ],
    ["Rome, $5000 Canadian", "go{place:Rome} budget{amount:5000 currency:CAD}"],
    ["Rome, budget 9000 kronor", "go{place:Rome} ?budget{amount:9000}", "kronor"],
    [
      "Prague and after this Vienna",
      "go{place:Prague} order{places:[Prague,Vienna]} go{place:Vienna}",
    ],
    ["Venice no, Naples for 4 nights", "skip-place{place:Venice} go{place:Naples nights:4}"],
    ["July or August is not possible", "period{month:7 except} period{month:8 except}"],
  ]);
});

describe("a value that belongs to a reason", () => {
  reads(FRESH, [
    ["I was going to say April, but May is better", "period{month:5}"],
    ["Ghent for 4 nights, since the Monday is a holiday", "go{place:Ghent nights:4}"],
    [
      "my brother is marrying in Ghent, so we'll be there 4 to 14 May",
      "go{place:Ghent} dates{start:{month:5 day:4} end:{month:5 day:14}}",
      "my brother is marrying",
    ],
  ]);
  reads(PLANNED, [
    ["I have the Monday off, so we can come home on the 17th", "dates{end:{day:17}}"],
    ["instead of Porto, I want to end the trip in Braga", "go{place:Braga insteadOf:Porto}"],
    [
      "for Porto, cap the hotel at €130 a night",
      "budget{amount:130 currency:EUR per:night place:Porto}",
    ],
    ["take Livraria Lello off the list", "drop-sight{sight:Livraria Lello}"],
  ]);
});

describe("North American ways of saying it", () => {
  reads(FRESH, [
    ["6/12 to 6/19", "dates{start:{month:6 day:12} end:{month:6 day:19}}"],
    ["5/6 - 15/6", "dates{start:{month:6 day:5} end:{month:6 day:15}}"],
    ["happy thanksgiving", "", "happy thanksgiving"],
    ["we're in Ottawa looking at Orlando", "origin{place:Ottawa} go{place:Orlando}"],
    ["torn between Lisbon and Dublin", "go{place:Lisbon or:[Dublin]}"],
    ["taking the Amtrak from Boston", "transport{mode:train} origin{place:Boston}"],
  ]);
  reads(PLANNED, [
    [
      "drop Porto and give those two nights to Lisbon",
      "skip-place{place:Porto} adjust-nights{by:2 place:Lisbon}",
    ],
    ["running like 2 hours behind", "delayed{minutes:120}"],
    ["we're going out saturday night", "", "we're going out saturday night"],
    ["put $120 on my visa for bikes", "paid{amount:120 currency:USD what:bikes}"],
    ["just venmoed Ben 20 euros for last night", "repaid{amount:20 currency:EUR to:Ben}"],
    ["send us the schedule at 8 every morning", "morning-note{on time:08:00}"],
  ]);
});

describe("who else is counted", () => {
  reads(PLANNED, [
    ["we're bringing our son, he's 9", "party{size:1 ages:[9] relative}"],
    ["we're bringing our 6 year old too", "party{size:1 ages:[6] relative}"],
    ["skip Livraria Lello, 3 of us have already been", "drop-sight{sight:Livraria Lello}"],
    ["who's confirmed so far?", "show{what:travellers}"],
  ]);
});
