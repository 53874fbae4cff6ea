import { deflateRawSync, inflateRawSync } from "node:zlib";
import { z } from "zod";

/** Raise it when a stored shape changes in a way that zod's defaults can't absorb. */
export const FORMAT = 1;

export function checkFormat(format: string | number | undefined): void {
  if (Number(format) !== FORMAT) {
    throw new Error(`Stored data has format ${format}, and this Caravan reads ${FORMAT}. Upgrade.`);
  }
}

/** The same schema, several times quicker. It is compiled on first use, to keep start-up short. */
export function compiled<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> {
  return z.lazy(() => z.compile(schema)) as z.ZodType<z.output<Schema>>;
}

/** The usual error would quote the record, and with it what someone wrote. */
function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new Error("A stored record is damaged");
  }
}

export function encode(value: unknown): string {
  return `${FORMAT}:${JSON.stringify(value)}`;
}

/** For what is large and seldom read. */
export function compress(value: unknown): string {
  return `${FORMAT}z${deflateRawSync(JSON.stringify(value)).toString("base64")}`;
}

export function decode(record: string): unknown {
  const [head = "", format, kind] = /^(\d+)([:z])/.exec(record) ?? [];
  checkFormat(format);
  const body = record.slice(head.length);
  return parseJson(kind === "z" ? inflateRawSync(Buffer.from(body, "base64")).toString() : body);
}

/** An object as a hash, one field to a property, so that each can be written alone. */
export function toFields(value: object): [field: string, json: string][] {
  return Object.entries(value).map(([name, each]) => [`.${name}`, JSON.stringify(each) ?? ""]);
}

/** Null where the hash doesn't exist. */
export function fromFields(hash: Record<string, string>): Record<string, unknown> | null {
  if (hash.format === undefined) return null;
  checkFormat(hash.format);
  return Object.fromEntries(
    Object.entries(hash)
      .filter(([field, json]) => field.startsWith(".") && json !== "")
      .map(([field, json]) => [field.slice(1), parseJson(json)]),
  );
}
