import type { VNode } from "preact";
import { memo } from "../../ui/memo";
import { Cutout } from "../theatre";
import { Figure, type Shape } from "./shapes";

/** Draws a list of shapes, with each part that moves as a cutout of its own. */
export const Puppet = memo(function Puppet({ shapes }: { shapes: readonly Shape[] }): VNode {
  const starts = [...shapes.keys()].filter(
    (i) => i === 0 || shapes[i]?.part !== shapes[i - 1]?.part,
  );
  return (
    <>
      {starts.map((start, i) => (
        <Cutout class={`dungeon-${shapes[start]?.part ?? "trunk"}`}>
          <Figure shapes={shapes.slice(start, starts[i + 1])} />
        </Cutout>
      ))}
    </>
  );
});
