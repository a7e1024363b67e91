// What moves in a game's picture is a cutout, as in a paper theatre: a drawing in a box of its own.
// A browser slides a box as it is. A shape that moves inside a drawing has it laid out and painted
// again at each frame, and a key must wait for that.
//
// Every box is 100 of the picture's units wide and high, and what it holds may overflow it. So a
// style sheet moves a box by one unit with 1%, and sizes a letter of 100 units with 1em.

import type { ComponentChildren, CSSProperties, Ref, VNode } from "preact";
import "./theatre.css";

interface TheatreProps {
  /** The size of the picture, in its units. */
  readonly width: number;
  readonly height: number;
  readonly children: ComponentChildren;
}

/** Holds boxes over a picture of that size, which is as large as its parent allows, and centred. */
export function Theatre({ width, height, children }: TheatreProps): VNode {
  return (
    <div class="theatre" style={{ "--across": width / 100, "--down": height / 100 }} aria-hidden>
      <div class="box">{children}</div>
    </div>
  );
}

interface BoxProps {
  /** Where its own 0,0 is, from its parent's. */
  readonly at?: { readonly x: number; readonly y: number };
  readonly class?: string;
  readonly style?: CSSProperties;
  readonly ref?: Ref<HTMLDivElement>;
  readonly children: ComponentChildren;
}

/** Things that move together. */
export function Box({ at, class: look = "", style, ref, children }: BoxProps): VNode {
  const place = at && { translate: `${at.x}% ${at.y}%` };
  return (
    <div class={`box ${look}`} style={{ ...place, ...style }} ref={ref}>
      {children}
    </div>
  );
}

/** Shapes within a box. `side` is the box's side in their units. */
export function Drawing(props: { side?: number; children: ComponentChildren }): VNode {
  const { side = 100, children } = props;
  return (
    <svg class="box" viewBox={`0 0 ${side} ${side}`}>
      {children}
    </svg>
  );
}

/** Shapes in a box of their own. */
export function Cutout({ side, children, ...box }: BoxProps & { side?: number }): VNode {
  return (
    <Box {...box}>
      <Drawing side={side}>{children}</Drawing>
    </Box>
  );
}

/** Outlined words in a box of their own, which stand on its 0,0. They are `size` units high. */
export function Lettering({ size, children, ...box }: BoxProps & { size: number }): VNode {
  return (
    <Box {...box}>
      <span class="lettering" style={{ fontSize: `${size}%` }}>
        {children}
      </span>
    </Box>
  );
}
