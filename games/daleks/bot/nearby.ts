import { distance, type Field, type Position } from "../rules/field";

/** About how many Daleks, and how many heaps, the search follows. */
const IN_SIGHT = 200;

/** The part of a crowded field that is nearest the Doctor. Any other field is returned as it is. */
export function nearby(field: Field): Field {
  if (field.daleks.length <= IN_SIGHT && field.heaps.length <= IN_SIGHT) return field;
  return { ...field, daleks: nearest(field, field.daleks), heaps: nearest(field, field.heaps) };
}

/** Takes whole rings round the Doctor until there are enough pieces, so nothing need be sorted. */
function nearest({ width, height, doctor }: Field, pieces: readonly Position[]): Position[] {
  const rings = new Array<number>(Math.max(width, height)).fill(0);
  for (const piece of pieces) {
    const ring = distance(piece, doctor);
    rings[ring] = (rings[ring] ?? 0) + 1;
  }
  let radius = 0;
  for (let taken = 0; taken < IN_SIGHT && radius < rings.length; radius++) {
    taken += rings[radius] ?? 0;
  }
  return pieces.filter((piece) => distance(piece, doctor) < radius);
}
