function numbered(words: string, first: number, step: number): [string, number][] {
  return words.split(/\s+/).map((word, index) => [word, first + index * step]);
}

export const CARDINALS = new Map([
  ...numbered(
    `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen`,
    0,
    1,
  ),
  ...numbered("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10),
]);

export const ORDINALS = new Map([
  ...numbered(
    `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
    fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`,
    1,
    1,
  ),
  ["thirtieth", 30],
]);

export const CURRENCIES = {
  EUR: "€ | eur | euro | euros",
  GBP: "£ | gbp | pound | pounds | quid | sterling",
  USD: "usd | dollar | dollars | bucks | us dollars | dollar-sign",
  CAD: "cad | canadian dollars | dollar-sign (<number> | <money>) canadian | (c | ca) dollar-sign",
  AUD: "aud | (australian | aussie) dollars | dollar-sign (<number> | <money>) australian | au dollar-sign",
  NZD: "nzd | nz (dollars | dollar-sign)",
  SGD: "sgd | singapore dollars",
  HKD: "hkd | hk (dollars | dollar-sign)",
  JPY: "¥ | jpy | yen",
  CHF: "chf | [swiss] francs",
  INR: "₹ | inr | rupees | rs",
  CNY: "cny | rmb | yuan",
  KRW: "₩ | krw | korean won",
  THB: "฿ | thb | baht",
  MXN: "mxn | mexican pesos",
  BRL: "brl | reais",
  PLN: "pln | zloty | zł | zl",
  CZK: "czk | koruna | kč",
  HUF: "huf | forint | forints",
  SEK: "sek",
  NOK: "nok",
  DKK: "dkk",
  ZAR: "zar | rand",
  AED: "aed",
  TRY: "turkish lira",
  MYR: "myr | ringgit",
  PHP: "php | philippine pesos",
  IDR: "idr | rupiah",
};

export const ADULTS = `(people | person | adults | adult | of us | travellers | traveller
  | passengers
  | passenger | guests | friend | colleague | friends | mates | colleagues | guys | girls | lads | ladies | students | backpackers
  | heads
  | grown ups | seniors | members | retirees | pensioners | blokes | dudes | gals | pals | buddies | sisters | brothers | cousins | coworkers | men | women | attendees | employees)`;
/** People who are counted apart from the speaker: "my 3 sisters" makes four. */
export const COMPANIONS = /friend|mates|colleague|coworkers|pals|buddies|sisters|brothers|cousins/;
export const CHILDREN = `(kids | kid | children | child | teens | teenagers | teenager | toddler
  | toddlers | baby | babies | infant | infants | little ones | boys | sons | daughters)`;

export const RELATIONS = `(wife | husband | partner | girlfriend | boyfriend | gf | bf | hubby
  | spouse | missus
  | fiance | fiancee | other half | mum | mom | mother | dad | father | sister | brother | son
  | daughter | friend | bae | roommate | flatmate | housemate | bestie | boss | coworker | nan | best friend | mate | cousin | colleague | grandma | grandmother | grandpa
  | grandad | grandfather | aunt | uncle | niece | nephew | parents | mother in law
  | father in law)`;
