/** The keys that open the list of potions, and close it. */
export const INVENTORY_KEYS = ["l", "i"];

/** The digit of a key. It goes by the key's place too, as a French keyboard needs Shift for its digits. */
export function digitOf({ key, code }: KeyboardEvent): number | undefined {
  const digit = (/^\d$/.exec(key) ?? /(?<=^Digit)\d/.exec(code))?.[0];
  return digit === undefined ? undefined : Number(digit);
}
