type Board = import("./board.js").Board;
type Pen = CanvasRenderingContext2D;
type BoardBox = [left: number, top: number, right: number, bottom: number];

/** A place on the board in fractional squares, and the square that holds it. */
interface BoardPoint {
  x: number;
  y: number;
  square: Square;
}

/** One frame: its time, and the sizes in squares of a screen pixel and of readable text. */
interface BoardFrame {
  now: number;
  pixel: number;
  textSize: number;
}

/** What a canvas is to show. It is drawn again only when one of its `inputs` is another, or the camera has moved. */
interface Painting<Details = any> {
  inputs: unknown[];
  /** What it also depends on, but only here and there. */
  details?: Details;
  /** Where it differs from a painting with the same inputs and other details. */
  changedSince?(earlier: Details): BoardBox[];
  /** More such parts, which may follow over a few frames on a map that is slow to paint. */
  trailingSince?(earlier: Details): BoardBox[];
  /** Whatever lies outside `box` may be left out. */
  draw(pen: Pen, box: BoardBox): void;
}

/** Takes over the board's main button, single touches and keyboard cursor. Panning and zooming still work. */
interface BoardTool {
  down?(point: BoardPoint): void;
  /** Called while hovering too, when `pressed` is false. */
  move?(point: BoardPoint, pressed: boolean): void;
  up?(point: BoardPoint): void;
  /** Escape was pressed, or a second finger landed. */
  cancel?(): void;
  /** Draws over the board, in squares. `pixel` is the size of one screen pixel. */
  draw?(pen: Pen, pixel: number): void;
}

/** What the board asks of `module/handling/`, which loads after the first frame. */
interface BoardHands {
  /** What a drag from here would hold, if that is neither the map nor one token. */
  grab(point: BoardPoint, shifted: boolean): BoardTool | undefined;
  /** Whether it has used the tap up. */
  tap(point: BoardPoint, shifted: boolean): boolean;
  /** Whether a menu has opened. */
  menuAt(point: BoardPoint): boolean;
  closeMenu(): void;
  /** The labels and pins on a square, in words. */
  spoken(square: Square): string[];
  /** Whether their canvas is up to date. */
  showMarkings(frame: BoardFrame): boolean;
  draw(pen: Pen, frame: BoardFrame): void;
}
