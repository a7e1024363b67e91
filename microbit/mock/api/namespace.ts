import { notModelled } from "../errors";

/** A MakeCode namespace or enum. Asking for a member that it does not have fails by name. */
export function namespace(name: string, members: object): object {
  const missing = new Proxy({}, { get: (_, member) => notModelled(`${name}.${String(member)}`) });
  return Object.setPrototypeOf({ ...members }, missing);
}
