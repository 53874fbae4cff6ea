import anyAscii from "any-ascii";

const FILLER = new Set([
  "the",
  "a",
  "an",
  "of",
  "de",
  "do",
  "da",
  "di",
  "la",
  "to",
  "in",
  "at",
  "our",
  "my",
  "that",
  "this",
  "s",
]);

/** Lower-case ASCII words, without the small ones. */
export function keywordsOf(text: string): string[] {
  return anyAscii(text)
    .toLowerCase()
    .split(/[^a-z0-9]+/)
    .filter((word) => word && !FILLER.has(word));
}

function undoubled(word: string): string {
  return word.replace(/(.)\1/g, "$1");
}

/** Equal, or one slip of the finger apart in a word long enough to tell. */
export function alike(a: string, b: string): boolean {
  if (a === b || `${a}s` === b || a === `${b}s`) return true;
  if (Math.min(a.length, b.length) < 5 || Math.abs(a.length - b.length) > 1) return false;
  if (undoubled(a) === undoubled(b)) return true;
  let same = 0;
  while (a[same] === b[same]) same += 1;
  const [restA, restB] = [a.slice(same), b.slice(same)];
  const swapped = `${restA[1]}${restA[0]}${restA.slice(2)}`;
  return (
    [restA.slice(1), swapped].includes(restB) || [restA, restA.slice(1)].includes(restB.slice(1))
  );
}

/** Whether every word typed is in the name: "uffizi" is in "Uffizi Gallery". */
export function refersTo(typed: string, name: string): boolean {
  const [wanted, words] = [keywordsOf(typed), keywordsOf(name)];
  return wanted.length > 0 && wanted.every((word) => words.some((other) => alike(word, other)));
}

export function sameWords(a: string, b: string): boolean {
  return keywordsOf(a).join(" ") === keywordsOf(b).join(" ") && keywordsOf(a).length > 0;
}

/** Someone's words, cut short for quoting back. */
export function quoted(text: string): string {
  const characters = [...text.trim()];
  return `“${characters.length > 60 ? `${characters.slice(0, 59).join("")}…` : characters.join("")}”`;
}
