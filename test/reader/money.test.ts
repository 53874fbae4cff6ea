import { describe } from "vitest";
import { FRESH, PLANNED, UNDER_WAY } from "./contexts.ts";
import { reads } from "./setup.ts";

describe("on a new trip", () => {
  reads(FRESH, [
    ["€1.200", "budget{amount:1200 currency:EUR}"],
    ["800pp", "budget{amount:800 per:person}"],
    ["2 grand", "budget{amount:2000}"],
    ["300 quid", "budget{amount:300 currency:GBP}"],
    ["under 200/night", "budget{amount:200 per:night}"],
    ["budget like 800pp?", "budget{amount:800 per:person soft}"],
    ["honestly 450 max incl flights. pls dont tell them", "budget{amount:450} private"],
    ["€12.000 all in, flights included", "budget{amount:12000 currency:EUR per:trip}"],
    ["under 5k for evrything", "budget{amount:5000 per:trip}"],
    ["my budget is 450 euros, keep it private", "budget{amount:450 currency:EUR own} private"],
    ["budget is 1500 not 2000", "budget{amount:1500}"],
    ["between 2000 and 3000 euros", "budget{amount:3000 currency:EUR}"],
    ["2-3k total", "budget{amount:3000 per:trip}"],
    ["money is no object", "no-budget"],
    ["we dont have a budget", "no-budget"],
    ["budget's around 2500 usd including flights", "budget{amount:2500 currency:USD soft}"],
    ["no more than 150 a night", "budget{amount:150 per:night}"],
    ["we can spend 3000", "budget{amount:3000}"],
    ["can't spend more than 600", "budget{amount:600}"],
    ["under a thousand pounds each", "budget{amount:1000 currency:GBP per:person}"],
    ["fifteen hundred dollars", "budget{amount:1500 currency:USD}"],
    ["1500 eur max", "budget{amount:1500 currency:EUR}"],
    ["EUR 1 500", "budget{amount:1500 currency:EUR}"],
    ["budget: 3k", "budget{amount:3000}"],
    ["budget 2,000-2,500", "budget{amount:2500}"],
    ["budget of 3 thousand", "budget{amount:3000}"],
    ["keep it to 2k", "budget{amount:2000}"],
    ["we've got £1.5k between us", "budget{amount:1500 currency:GBP per:trip}"],
    ["total budget 4000 for 4 people", "budget{amount:4000 per:trip} party{size:4}"],
  ]);
});

describe("with a plan", () => {
  reads(PLANNED, [
    ["ill cover my bit of the flat obvs. split it by nights is fine", "split{byNight keepsShare}"],
    ["bad news, finance cut us to 9k", "budget{amount:9000}"],
    ["cheaper flights?", "cheaper{of:leg}"],
    ["raise the budget by 500", "budget{amount:500 relative}"],
    ["budget up to 4000", "budget{amount:4000}"],
    ["make it cheaper", "cheaper"],
    ["cheaper hotel in porto", "cheaper{of:stay place:porto}"],
    ["paid 60 for taxi, split with tom and dan", "paid{amount:60 what:taxi among:[me,tom,dan]}"],
    ["tom paid 120 euros for dinner", "paid{amount:120 currency:EUR what:dinner payer:tom}"],
    ["i paid maya back 50", "repaid{amount:50 to:maya}"],
    ["that's too expensive", "cheaper"],
    ["cap hotels at 120 a night", "budget{amount:120 per:night}"],
    ["can we get it under 2000", "budget{amount:2000}"],
    ["drop the budget to 1500", "budget{amount:1500}"],
    ["we can go up to 5k", "budget{amount:5000}"],
    ["show prices in pounds", "currency{currency:GBP}"],
    ["dinner was 90, i paid", "paid{amount:90 what:dinner}"],
    ["my budget is 500", "budget{amount:500 own}"],
    ["I can only afford 400", "budget{amount:400 own}"],
    ["remove the taxi expense", "remove-expense{what:taxi}"],
    ["sent tom 40", "repaid{amount:40 to:tom}"],
    ["tom paid me back 25", "repaid{amount:25 payer:tom to:me}"],
    ["spent 32.40 on groceries", "paid{amount:32.4 what:groceries}"],
    ["dinner 84 paid by priya", "paid{amount:84 what:dinner payer:priya}"],
    ["we got another 500 to spend", "budget{amount:500 relative}"],
    ["budget is now 2500 total", "budget{amount:2500 per:trip}"],
    ["i paid 720 for the flat, split by night", "paid{amount:720 what:flat byNight}"],
  ]);
});

describe("on the trip", () => {
  reads(UNDER_WAY, [
    ["paid 84,50 dinner", "paid{amount:84.5 what:dinner}"],
    ["10 for pasteis me maya tom", "paid{amount:10 what:pasteis among:[me,maya,tom]}"],
    ["100 for the boat, evryone except priya", "paid{amount:100 what:boat except:[priya]}"],
    ["taxi 23.50", "paid{amount:23.5 what:taxi}"],
    ["10 for pasteis me maya tom", "paid{amount:10 what:pasteis among:[me,maya,tom]}"],
    ["taxi 23.50", "paid{amount:23.5 what:taxi}"],
  ]);
});

describe("with expenses on record", () => {
  reads({ ...PLANNED, expenses: ["taxi", "dinner"] }, [
    ["the taxi was actually 40", "paid{amount:40 what:taxi corrects}"],
    ["delete the taxi", "remove-expense{what:taxi}"],
    ["take that dinner off the tab", "remove-expense{what:dinner}"],
    ["groceries 33,10 everyone but tom", "paid{amount:33.1 what:groceries except:[tom]}"],
    ["I owe tom 15 for the sim card", "paid{amount:15 what:sim card payer:tom among:[me]}"],
    ["lent priya 30 euro cash", "paid{amount:30 currency:EUR what:an IOU among:[priya]}"],
    [
      "paid £104 for the tickets, split between all 4",
      "paid{amount:104 currency:GBP what:tickets}",
    ],
    [
      "€45 on drinks, my card. leave jonas out he didnt have any",
      "paid{amount:45 currency:EUR what:drinks except:[jonas]}",
    ],
    ["we're all settled up", "settled"],
    ["how much have we spent so far?", "show{what:expenses}"],
    ["dan doesn't pay", "split{keepsShare:false}"],
  ]);
  reads(UNDER_WAY, [
    [
      "got a table for tapas at 8.30 tonight",
      "appointment{kind:meal name:dinner date:{daysFromToday:0} time:20:30}",
    ],
  ]);
});
