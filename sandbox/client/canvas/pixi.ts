import { type Attributes, setAttributes, svg } from "../dom.ts";

export interface Point {
  x: number;
  y: number;
}

export class Rectangle {
  constructor(
    public x = 0,
    public y = 0,
    public width = 0,
    public height = 0,
  ) {}

  contains(x: number, y: number): boolean {
    return x >= this.x && x < this.x + this.width && y >= this.y && y < this.y + this.height;
  }
}

/** The little of PIXI that bars and outlines need, drawn as SVG. */
export class Container {
  readonly node = svg("g");
  readonly children: Container[] = [];
  parent: Container | null = null;
  destroyed = false;
  readonly position = {
    set: (x: number, y = x): void => {
      setAttributes(this.node, { transform: `translate(${x} ${y})` });
    },
  };

  get visible(): boolean {
    return !this.node.hasAttribute("display");
  }
  set visible(visible: boolean) {
    setAttributes(this.node, { display: !visible && "none" });
  }
  get alpha(): number {
    return Number(this.node.getAttribute("opacity") ?? 1);
  }
  set alpha(opacity: number) {
    setAttributes(this.node, { opacity });
  }

  addChild<Child extends Container>(child: Child): Child {
    child.parent?.removeChild(child);
    child.parent = this;
    this.children.push(child);
    this.node.append(child.node);
    return child;
  }

  removeChild(child: Container): void {
    if (child.parent !== this) return;
    this.children.splice(this.children.indexOf(child), 1);
    child.parent = null;
    child.node.remove();
  }

  destroy(): void {
    if (this.destroyed) throw new Error("This display object is already destroyed.");
    this.parent?.removeChild(this);
    this.destroyed = true;
  }
}

export function cssColor(color: number | string): string {
  return typeof color === "string" ? color : `#${color.toString(16).padStart(6, "0")}`;
}

export class Graphics extends Container {
  #fill: Attributes = { fill: "none" };
  #line: Attributes = {};
  #pen: Point = { x: 0, y: 0 };

  clear(): this {
    this.node.replaceChildren();
    return this.endFill().lineStyle(0);
  }

  beginFill(color: number | string = 0, alpha = 1): this {
    this.#fill = { fill: cssColor(color), "fill-opacity": alpha };
    return this;
  }

  endFill(): this {
    this.#fill = { fill: "none" };
    return this;
  }

  lineStyle(
    style: number | { width?: number; color?: number; alpha?: number } = 0,
    color: number | string = 0,
    alpha = 1,
  ): this {
    if (typeof style === "object") return this.lineStyle(style.width, style.color, style.alpha);
    this.#line = { stroke: cssColor(color), "stroke-width": style, "stroke-opacity": alpha };
    return this;
  }

  drawRect(x: number, y: number, width: number, height: number): this {
    return this.drawRoundedRect(x, y, width, height, 0);
  }

  drawRoundedRect(x: number, y: number, width: number, height: number, rx: number): this {
    return this.#draw("rect", {
      x: Math.min(x, x + width),
      y: Math.min(y, y + height),
      width: Math.abs(width),
      height: Math.abs(height),
      rx,
    });
  }

  drawCircle(cx: number, cy: number, r: number): this {
    return this.#draw("circle", { cx, cy, r });
  }

  drawPolygon(...path: (number | Point | (number | Point)[])[]): this {
    const numbers = path
      .flat()
      .flatMap((point) => (typeof point === "number" ? [point] : [point.x, point.y]));
    return this.#draw("polygon", { points: numbers.join(" ") });
  }

  moveTo(x: number, y: number): this {
    this.#pen = { x, y };
    return this;
  }

  lineTo(x: number, y: number): this {
    return this.#draw("line", { x1: this.#pen.x, y1: this.#pen.y, x2: x, y2: y }).moveTo(x, y);
  }

  #draw(shape: string, geometry: Attributes): this {
    if (this.destroyed) throw new Error("A destroyed Graphics cannot be drawn on.");
    this.node.append(svg(shape, { ...geometry, ...this.#fill, ...this.#line }));
    return this;
  }
}
