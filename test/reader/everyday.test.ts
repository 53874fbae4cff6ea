import { describe } from "vitest";
import { asking, FRESH, LISTED, PLANNED, POLLING, PROPOSED, UNDER_WAY } from "./contexts.ts";
import { reads } from "./setup.ts";

describe("starting a trip", () => {
  reads(FRESH, [
    ["spain or portugal?", "go{place:spain or:[portugal]}"],
    ["florence and rome, 3 nights each", "go{place:florence nights:3} go{place:rome nights:3}"],
    [
      "paris for 2 days and london for 3",
      "go{place:paris nights:1 inDays} go{place:london nights:2 inDays}",
    ],
    [
      "start in tokyo end in osaka 12 nights",
      "go{place:tokyo position:first} go{place:osaka position:last} length{nights:12}",
    ],
    ["Boston → Lisbon", "origin{place:Boston} go{place:Lisbon}"],
    ["DUB-AMS 3n", "origin{place:DUB} go{place:AMS} length{nights:3}"],
    ["split, croatia", "go{place:split, croatia}"],
    [
      "rome, must see the colosseum and vatican",
      "go{place:rome} visit{sight:the colosseum} visit{sight:vatican}",
    ],
    [
      "Destination: Valencia. Nights: 4. People: 3. From: Leeds",
      "go{place:Valencia} length{nights:4} party{size:3} origin{place:Leeds}",
    ],
    [
      "booked flights to lisbon for 5-9 may",
      "booked{kind:transport place:lisbon mode:flight start:{month:5 day:5} end:{month:5 day:9}} go{place:lisbon} dates{start:{month:5 day:5} end:{month:5 day:9}}",
    ],
    ["me, the wife and our 3 kids", "party{size:5}"],
    ["4 friends and me", "party{size:5}"],
    ["2 adults, kids are 5 and 8", "party{size:4 ages:[5,8]}"],
    ["with my 3 sisters", "party{size:4}"],
    ["we're both vegan", "traveller{who:[us] diet:vegan} party{size:2}"],
    ["rome for my 30th", "go{place:rome}"],
    ["100 per person per day", "budget{amount:100 per:day each}"],
    ["one of us is vegan", "wish{text:vegan food}"],
  ]);
});

describe("dates in more spellings", () => {
  reads(FRESH, [
    ["over easter", "period{easter}"],
    ["easter weekend", "dates{start:{fromEaster:-2} end:{fromEaster:1}}"],
    ["first two weeks of august", "dates{start:{month:8 day:1}} length{nights:13}"],
    ["the first monday of may", "period{month:5 week:1} dates{start:{weekday:mon}}"],
    [
      "fri to mon, 19-22 feb",
      "dates{start:{month:2 day:19 weekday:fri} end:{month:2 day:22 weekday:mon}}",
    ],
    ["tue-thu next week", "dates{start:{weekday:tue week:next} end:{weekday:thu}}"],
    ["from 2. August until 9. August", "dates{start:{month:8 day:2} end:{month:8 day:9}}"],
    ["12-16 may, sorry 13-17", "dates{start:{month:5 day:13} end:{day:17}}"],
    ["8-11 april. oops i mean 9-12", "dates{start:{month:4 day:9} end:{day:12}}"],
    ["not in july or august", "period{month:7 except} period{month:8 except}"],
  ]);
});

describe("asked how long", () => {
  reads({ ...asking("length"), stops: ["Lisbon"] }, [
    ["4 or 5", "length{nights:5}"],
    ["3 no 4 nights", "length{nights:4}"],
    ["3 there and 2 in porto", "go{place:Lisbon nights:3} go{place:porto nights:2}"],
    ["actually make it porto", "go{place:porto instead}"],
    [
      "not lisbon sorry, i meant madrid",
      "skip-place{place:lisbon} go{place:madrid insteadOf:Lisbon}",
    ],
  ]);
});

describe("changing a plan", () => {
  reads(PLANNED, [
    ["one of us dropped out", "party{size:-1 relative}"],
    [
      "table booked for 9 tonight",
      "appointment{kind:meal name:dinner date:{daysFromToday:0} time:21:00}",
    ],
    ["the castle can wait till friday", "visit{sight:the castle date:{weekday:fri} move}"],
    ["give Priya edit rights", "role{role:editor who:Priya}"],
    ["in porto i want to be somewhere lively", "stay-wish{tag:lively place:porto}"],
    ["two more people", "party{size:2 relative}"],
    ["we're bringing the baby, she's 1", "party{size:1 ages:[1] relative}"],
    ["i'll be a day late", "traveller{who:[me] arrives:{tripDay:2}}"],
    ["i have to leave a day early", "traveller{who:[me] leaves:{tripDay:-2}}"],
    [
      "i'll get there friday evening, around 7",
      "traveller{who:[me] arrives:{weekday:fri} arrivesAt:19:00}",
    ],
    [
      "add Leo, he's coming from paris",
      "traveller{who:[Leo] attendance:in} origin{place:paris who:[Leo]}",
    ],
    [
      "add coimbra between lisbon and porto",
      "go{place:coimbra also} order{places:[Lisbon,coimbra,Porto]}",
    ],
    [
      "add faro before lisbon for 2 nights",
      "go{place:faro nights:2 also} order{places:[faro,Lisbon,Porto]}",
    ],
    ["madrid in place of porto", "go{place:madrid insteadOf:porto}"],
    ["porto only needs one night", "go{place:porto nights:1}"],
    ["come home a day later", "adjust-nights{by:1}"],
    ["a day earlier, so leave on the 9th", "dates{start:{day:9} leaving}"],
    ["bus to porto rather than the train", "transport{mode:bus to:porto}"],
    ["no train rides over 3 hrs", "longest-leg{minutes:180}"],
    ["take 500 off the budget", "budget{amount:-500 relative}"],
    ["drop the colosseum", "drop-sight{sight:the colosseum}"],
    ["been to the castle already, take it out", "drop-sight{sight:castle}"],
    [
      "a wine tasting in porto on friday",
      "visit{sight:a wine tasting place:porto date:{weekday:fri}}",
    ],
    [
      "thursday looks hectic, slow it down",
      "pace{pace:relaxed change days:{dates:[{weekday:thu}]}}",
    ],
    ["lie in on saturday, start at 11", "earliest-start{time:11:00 days:{dates:[{weekday:sat}]}}"],
    [
      "block out saturday 3-6pm as free time",
      "appointment{kind:free name:Free time date:{weekday:sat} time:15:00 until:18:00}",
    ],
    [
      "hotel booked for 10 to 14 June, 960 euros",
      "booked{kind:stay start:{month:6 day:10} end:{month:6 day:14} cost:{amount:960 currency:EUR}}",
    ],
    ["let Tom and Priya edit", "role{role:editor who:Tom} role{role:editor who:Priya}"],
  ]);
});

describe("deciding", () => {
  reads(PROPOSED, [
    ["go ahead and confirm", "yes"],
    ["leave it with me", "pleasantry{kind:other}"],
    ["scrap that draft", "no"],
  ]);
});

describe("choosing", () => {
  reads(LISTED, [
    ["the €155 one", "choose{price:155}"],
    ["the middle one", "choose{option:2}"],
    ["2 looks nice", "choose{option:2}"],
  ]);
});

describe("voting", () => {
  reads(POLLING, [
    ["first one 👍 second one 👎", "vote{answer:yes option:1} vote{answer:no option:2}"],
    [
      "first is best, could do the second if i have to",
      "vote{answer:yes option:1} vote{answer:if-need-be option:2}",
    ],
    [
      "i can do the 10th but not the 17th",
      "vote{answer:yes date:{day:10}} vote{answer:no date:{day:17}}",
    ],
    ["only the second works", "vote{answer:no} vote{answer:yes option:2}"],
    ["id rather 17-21", "vote{answer:yes date:{day:17}}"],
  ]);
});

describe("expenses", () => {
  reads(UNDER_WAY, [
    [
      "taxi was 24€, i paid, only me and Tom",
      "paid{amount:24 currency:EUR what:taxi among:[me,Tom]}",
    ],
    ["lunch on me today, 90 eur, split it", "paid{amount:90 currency:EUR what:lunch}"],
    ["dinner was actually 88 not 80", "paid{amount:88 what:dinner corrects}"],
    ["the taxi was 22 not 20", "paid{amount:22 what:taxi corrects}"],
    ["paid 12 for my own ticket", "paid{amount:12 what:ticket among:[me]}"],
  ]);
});
