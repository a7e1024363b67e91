// The shapes of the values that functions take and give. Values are plain JSON, and a shape says
// what Python makes of one.

import * as v from "valibot";

/** What JSON cannot say of a value. In a `bag` order means nothing; a `table` has numbers for keys. */
export type Form =
  | { readonly type: "plain" | "table" }
  | { readonly type: "tuple"; readonly items: readonly Form[] }
  | { readonly type: "list" | "bag"; readonly item: Form };

/** The values of one type. A pupil's code is not trusted, so the schema also limits their size. */
export interface Shape<Value = unknown> {
  readonly form: Form;
  readonly schema: v.GenericSchema<unknown, Value>;
}

/** A shape for each of some values. */
export type Shapes<Values extends unknown[]> = { readonly [I in keyof Values]: Shape<Values[I]> };

/** Numbers by number. */
export type Table = Readonly<Record<number, number>>;

const MAX_ITEMS = 500;

/** Values that JSON and Python write alike. */
export function plain<Value>(schema: v.GenericSchema<unknown, Value>): Shape<Value> {
  return { form: { type: "plain" }, schema };
}

/** A whole number in a range. */
export function whole(min: number, max: number): Shape<number> {
  return plain(v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max)));
}

/** True or False. */
export const FLAG = plain<boolean>(
  v.pipe(
    v.union([v.boolean(), v.picklist([0, 1])]),
    v.transform((flag) => Boolean(flag)),
  ),
);

/** One of these texts. */
export function word<const Word extends string>(words: readonly Word[]): Shape<Word> {
  return plain(v.picklist(words));
}

/** A value of this shape, or None. */
export function orNone<Value>({ form, schema }: Shape<Value>): Shape<Value | null> {
  return { form, schema: v.nullable(schema) };
}

/** A tuple of these. */
export function tuple<Values extends unknown[]>(...items: Shapes<Values>): Shape<Values> {
  const schema = v.strictTuple(items.map((item) => item.schema));
  const form = { type: "tuple", items: items.map((item) => item.form) } as const;
  return { form, schema: schema as v.GenericSchema<unknown, unknown> as Shape<Values>["schema"] };
}

/** A list whose order counts. */
export function list<Item>({ form, schema }: Shape<Item>): Shape<Item[]> {
  return {
    form: { type: "list", item: form },
    schema: v.pipe(v.array(schema), v.maxLength(MAX_ITEMS)),
  };
}

/** A list in any order. */
export function bag<Item>(item: Shape<Item>): Shape<Item[]> {
  return { ...list(item), form: { type: "bag", item: item.form } };
}

/** A dictionary from numbers under 1000 to numbers. */
export function table({ schema }: Shape<number>): Shape<Table> {
  const key = v.pipe(v.string(), v.regex(/^\d{1,3}$/));
  return { form: { type: "table" }, schema: v.record(key, schema) };
}
