import { Bitmap, FULL } from "../../board/bitmap";
import type { Device } from "../device";
import type { Display } from "../display";
import { notModelled } from "../errors";
import { ARROWS, ICONS } from "../../board/icons";
import type { Blocking } from "../scheduler";

/** The picture of a member of `IconNames`. Any other number gives a blank one. */
export function icon(index: number): Bitmap {
  return builtIn(ICONS, index);
}

/** The picture of a member of `ArrowNames`. Any other number gives a blank one. */
export function arrow(index: number): Bitmap {
  return builtIn(ARROWS, index);
}

function builtIn(shapes: Record<string, string>, index: number): Bitmap {
  const shape = Object.values(shapes)[index];
  return shape ? Bitmap.fromShape(shape) : Bitmap.blank();
}

/** MakeCode's `Image`: a picture that a program keeps in a variable. */
export class Image {
  constructor(
    private readonly display: Display,
    private readonly bitmap: Bitmap,
  ) {}

  showImage(offset: number, ms = 400): Blocking {
    return this.display.showPicture(this.bitmap, offset | 0, ms);
  }

  plotImage(offset = 0): Blocking {
    return this.showImage(offset, 0);
  }

  showFrame(frame: number, ms = 400): Blocking {
    return this.showImage(frame * this.bitmap.height, ms);
  }

  scrollImage(stride: number, interval: number): Blocking {
    if (!(stride >= 1)) notModelled("Image.scrollImage with an offset below 1");
    return this.display.scrollPicture(this.bitmap, stride | 0, interval);
  }

  clear(): void {
    this.bitmap.fill(() => 0);
  }

  width(): number {
    return this.bitmap.width;
  }

  height(): number {
    return this.bitmap.height;
  }

  pixel(x: number, y: number): boolean {
    return this.bitmap.get(x, y) > 0;
  }

  setPixel(x: number, y: number, isLit: boolean): void {
    this.bitmap.set(x, y, isLit ? FULL : 0);
  }

  pixelBrightness(x: number, y: number): number {
    return this.bitmap.get(x, y);
  }

  setPixelBrightness(x: number, y: number, brightness: number): void {
    this.bitmap.set(x, y, brightness);
  }
}

/** MakeCode's `images`. */
export function images({ display }: Device): object {
  const createImage = (leds: string): Image => new Image(display, Bitmap.parse(leds));
  return {
    createImage,
    createBigImage: createImage,
    iconImage: (index: number) => new Image(display, icon(index)),
    arrowImage: (index: number) => new Image(display, arrow(index)),
    arrowNumber: (index: number) => index,
  };
}
