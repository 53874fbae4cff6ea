import { describe } from "vitest";
import { asking, FRESH, PLANNED } from "./contexts.ts";
import { reads } from "./setup.ts";

describe("on a new trip", () => {
  reads(FRESH, [
    ["split and dubrovnik", "go{place:split} go{place:dubrovnik}"],
    ["Athens, Georgia", "go{place:Athens, Georgia}"],
    ["Birmingham", "go{place:Birmingham}"],
    ["rome + amalfi", "go{place:rome} go{place:amalfi}"],
    [
      "can u plan us a city break to prague, fri to sun",
      "go{place:prague} dates{start:{weekday:fri} end:{weekday:sun}}",
    ],
    [
      "lisbon then porto then madrid",
      "go{place:lisbon} order{places:[lisbon,porto,madrid]} go{place:porto} go{place:madrid}",
    ],
    [
      "rome 3 nights, florence 2 nights, venice 2",
      "go{place:rome nights:3} go{place:florence nights:2} go{place:venice nights:2}",
    ],
    [
      "We're flying out of Manchester on 3 June and back on the 10th",
      "origin{place:Manchester} dates{start:{month:6 day:3} end:{day:10}}",
    ],
    [
      "from NYC to Paris, Dec 20th through Jan 2nd",
      "origin{place:NYC} go{place:Paris} dates{start:{month:12 day:20} end:{month:1 day:2}}",
    ],
    [
      "leaving london on the 5th of may, returning the 12th",
      "origin{place:london} dates{start:{month:5 day:5} end:{day:12}}",
    ],
    ["i want to go to rome, no wait florence", "go{place:florence}"],
    ["from london sorry i meant leeds", "origin{place:leeds}"],
    ["not porto, faro", "skip-place{place:porto} go{place:faro}"],
    ["we don't want to go to paris", "skip-place{place:paris}"],
    ["no flights, trains only", "transport{mode:flight avoid} transport{mode:train}"],
    ["somewhere in southeast asia for 3 weeks", "suggest{within:southeast asia} length{nights:20}"],
    [
      "Barcelona 2027-05-13 to 2027-05-17",
      "go{place:Barcelona} dates{start:{year:2027 month:5 day:13} end:{year:2027 month:5 day:17}}",
    ],
    [
      "barcelona 13/05 - 17/05",
      "go{place:barcelona} dates{start:{month:5 day:13} end:{month:5 day:17}}",
    ],
    ["going to thailand with 3 friends", "go{place:thailand} party{size:4}"],
    ["I live in Bristol", "origin{place:Bristol who:[me]}"],
    ["we're based in Dublin but want to fly from Belfast", "origin{place:Belfast}"],
    [
      "3 nights rome then 2 in florence then 2 in venice, starting 4 oct",
      "go{place:rome nights:3} order{places:[rome,florence,venice]} go{place:florence nights:2} go{place:venice nights:2} dates{start:{month:10 day:4}}",
    ],
    ["im thinking iceland", "go{place:iceland}"],
    ["how about croatia", "go{place:croatia}"],
    [
      "dublin -> galway -> cork, 8 days, driving",
      "go{place:dublin} order{places:[dublin,galway,cork]} go{place:galway} go{place:cork} length{nights:7} transport{mode:car}",
    ],
    ["anywhere but spain", "skip-place{place:spain}"],
    ["I'd like to go to Turkey in June", "go{place:Turkey} period{month:6}"],
    ["china in spring", "go{place:china} period{season:spring}"],
    ["we've been to rome already so maybe naples", "go{place:naples tentative}"],
    [
      "flying into milan and out of rome",
      "go{place:milan position:first} go{place:rome position:last}",
    ],
    ["i don't want to drive", "transport{mode:car avoid}"],
    ["we'll rent a car", "transport{mode:car}"],
    ["prefer trains", "transport{mode:train soft}"],
    ["st petersburg", "go{place:st petersburg}"],
    ["rio de janeiro and são paulo", "go{place:rio de janeiro} go{place:são paulo}"],
    ["san fran to LA road trip", "go{place:san fran} go{place:LA} transport{mode:car}"],
    ["from glasgow not edinburgh", "origin{place:glasgow}"],
    [
      "tom and I are in london, priya's coming from leeds",
      "origin{place:london who:[tom,me]} origin{place:leeds who:[priya]}",
    ],
    ["I'm in Paris and want to go to Rome", "origin{place:Paris who:[me]} go{place:Rome}"],
    ["we're in london and want a weekend away", "origin{place:london who:[us]} length{nights:2}"],
    [
      "starting in madrid ending in seville",
      "go{place:madrid position:first} go{place:seville position:last}",
    ],
    [
      "barcelona from the 3rd to the 7th of april",
      "go{place:barcelona} dates{start:{month:4 day:3} end:{month:4 day:7}}",
    ],
    [
      "barcelona on may 5 for 3 nights",
      "go{place:barcelona} dates{start:{month:5 day:5}} length{nights:3}",
    ],
    ["Jordan in April", "go{place:Jordan} period{month:4}"],
    ["Georgia in may, 10 days", "go{place:Georgia} period{month:5} length{nights:9}"],
    ["I think we should go to Copenhagen", "go{place:Copenhagen}"],
    ["Why not Malta?", "go{place:Malta}"],
    ["where should we go in march?", "suggest period{month:3}"],
    ["paris for new years eve", "go{place:paris} dates{start:{month:12 day:31}}"],
    [
      "not lisbon, we've done it. maybe seville",
      "skip-place{place:lisbon} go{place:seville tentative}",
      "we've done it",
    ],
    [
      "I'm flying from Delhi, my friend from Mumbai",
      "origin{place:Delhi who:[me]} origin{place:Mumbai who:[my friend]}",
    ],
    ["Add Lisbon, Porto and the Algarve", "go{place:Lisbon} go{place:Porto} go{place:Algarve}"],
  ]);
});

describe("with stops but no plan", () => {
  reads({ ...FRESH, stops: ["Rome", "Amalfi Coast"] }, [
    ["sorry amalfi COAST not just the town", "go{place:amalfi COAST}"],
  ]);
});

describe("with a plan", () => {
  reads(PLANNED, [
    [
      "actually 3 nights porto 1 lisbon, porto is way better",
      "go{place:porto nights:3} go{place:lisbon nights:1}",
    ],
    ["can we do madrid instead? way cheaper", "go{place:madrid instead}"],
    ["marco wants florance too 🙄", "go{place:florance also}"],
    ["what if we did greece instead", "go{place:greece instead}"],
    ["I'd like to spend longer in Porto", "adjust-nights{by:1 place:Porto}"],
    ["replace the rental car with trains", "transport{mode:car avoid} transport{mode:train}"],
    ["add sintra", "go{place:sintra also}"],
    ["drop porto", "skip-place{place:porto}"],
    ["one more night in porto", "adjust-nights{by:1 place:porto}"],
    ["make the trip a day shorter", "adjust-nights{by:-1}"],
    ["porto first", "go{place:porto position:first}"],
    ["porto then lisbon", "go{place:porto} order{places:[porto,lisbon]} go{place:lisbon}"],
    ["reverse the order", "order{places:[]}"],
    ["faro instead of porto", "go{place:faro insteadOf:porto}"],
    ["lets fly to porto", "transport{mode:flight to:porto}"],
    ["don't drop porto", "go{place:porto}"],
    ["should we skip porto?", "skip-place{place:porto}"],
    ["add sintra", "go{place:sintra also}"],
    [
      "actually 3 nights porto 1 lisbon, porto is way better",
      "go{place:porto nights:3} go{place:lisbon nights:1}",
    ],
    ["we have to do sintra", "go{place:sintra mustSee}"],
    [
      "less time in lisbon more in porto",
      "adjust-nights{by:-1 place:lisbon} adjust-nights{by:1 place:porto}",
    ],
    ["give porto an extra night", "adjust-nights{by:1 place:porto}"],
    [
      "take a night from lisbon and give it to porto",
      "adjust-nights{by:-1 place:lisbon} adjust-nights{by:1 place:porto}",
    ],
    ["cut lisbon to 2 nights", "go{place:lisbon nights:2}"],
    ["extend by 2 days", "adjust-nights{by:2}"],
    ["skip lisbon entirely", "skip-place{place:lisbon}"],
    ["add 2 nights in coimbra", "go{place:coimbra nights:2 also}"],
    ["add madrid at the end", "go{place:madrid also}"],
    ["do porto before lisbon", "go{place:porto} order{places:[porto,Lisbon]}"],
    ["swap lisbon and porto", "order{places:[porto,lisbon]}"],
    ["just lisbon", "go{place:lisbon instead}"],
    ["take the bus to porto", "transport{mode:bus to:porto}"],
    ["i'd rather not fly", "transport{mode:flight avoid soft}"],
    ["no porto", "skip-place{place:porto}"],
    ["no, 3 nights in porto", "go{place:porto nights:3}"],
    ["tom doesn't want to go to porto", "skip-place{place:porto}"],
    [
      "i'm not coming from london anymore, i'm flying from paris",
      "origin{place:paris who:[me]}",
      "not coming from london",
    ],
    ["can we stay in porto one night longer", "adjust-nights{by:1 place:porto}"],
    ["2 more nights", "adjust-nights{by:2}"],
    ["1 night less in lisbon", "adjust-nights{by:-1 place:lisbon}"],
    ["only 1 night in porto", "go{place:porto nights:1}"],
    ["3 in lisbon, 1 in porto", "go{place:lisbon nights:3} go{place:porto nights:1}"],
    ["porto for 3 nights and lisbon for 2", "go{place:porto nights:3} go{place:lisbon nights:2}"],
    ["instead of lisbon let's do madrid", "go{place:madrid insteadOf:lisbon}"],
    ["change porto to braga", "go{place:braga insteadOf:porto}"],
    ["actually let's go to spain instead", "go{place:spain instead}"],
    ["forget portugal, let's do italy", "go{place:italy insteadOf:portugal}"],
    ["we want to be in porto on the 16th", "go{place:porto during:{start:{day:16}}}"],
    ["sorry i meant braga", "go{place:braga insteadOf:Porto}"],
    ["can we start in porto instead", "go{place:porto position:first}"],
    ["end in lisbon", "go{place:lisbon position:last}"],
    ["is there a way to add sintra", "go{place:sintra also}"],
    ["would it be possible to stay an extra night", "adjust-nights{by:1}"],
    ["change the origin to manchester", "origin{place:manchester}"],
    ["we're leaving from gatwick now", "origin{place:gatwick}"],
    ["use trains instead of flying", "transport{mode:train}"],
    ["no more buses", "transport{mode:bus avoid}"],
    ["we'll drive from lisbon to porto", "transport{mode:car to:porto}"],
    ["cancel porto", "skip-place{place:porto}"],
    ["tom says add sintra", "go{place:sintra also}"],
  ]);
});

describe("asked for the destination", () => {
  reads(asking("destination"), [
    ["narnia", "go{place:narnia}"],
    ["nice", "go{place:nice}"],
    ["somewhere warm", "suggest{climate:warm}"],
  ]);
});
