/** Where a click or a tap fell, in the units of the SVG drawing that listens to it. */
export function pointOf(event: MouseEvent & { currentTarget: SVGSVGElement }): DOMPoint {
  const toDrawing = event.currentTarget.getScreenCTM()?.inverse();
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(toDrawing);
}
