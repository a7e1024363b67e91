/**
 * A sentence for each member of a union, told apart by `Tag` ("type" for events, "code" for
 * problems). Each function receives its own member, and a member left out is a type error.
 */
export type Phrases<Union extends Record<Tag, string>, Tag extends string, Extra = void> = {
  readonly [Name in Union[Tag]]: (member: Union & Record<Tag, Name>, extra: Extra) => string;
};

/** The sentence for one member of a union. */
export function say<Union extends Record<Tag, string>, Tag extends string, Extra = void>(
  phrases: Phrases<Union, Tag, Extra>,
  tag: Tag,
  member: Union,
  extra?: Extra,
): string {
  return phrases[member[tag]](member, extra as Extra);
}
