import { useMemo } from "preact/hooks";
import type { Field } from "../../../../games/daleks/rules/field";
import type { Room } from "../room";
import { frameAt, frameField, scoutingCell, showsDalek, type Camera } from "./camera";

/** The camera. A wave opens from far enough to show a Dalek, and closes in once one comes near. */
export function useCamera(field: Field, wave: number, room: Room, isFar: boolean): Camera {
  const { width, height } = room;
  const chosen = useMemo(() => frameField(field, room, isFar), [field, width, height, isFar]);
  const opening = useMemo(
    () => ({ cell: scoutingCell(field, room, chosen), isOver: false }),
    [wave, width, height, isFar],
  );
  opening.isOver ||= showsDalek(chosen, field);
  return opening.isOver ? chosen : frameAt(field, room, opening.cell);
}
