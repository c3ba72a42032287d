import { download } from "./download";

/** All of these are inherited, so each is written only where it changes. */
const PRESENTATION = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "paint-order",
  "shape-rendering",
  "font-family",
  "font-size",
  "font-style",
  "font-weight",
  "text-anchor",
];

const SVG_TYPE = "image/svg+xml";
const TRANSPARENT = "rgba(0, 0, 0, 0)";
const PNG_SCALE = 2;
const PAGE_ONLY = /^(class|style|tabindex|role|aria-|data-)/;

function freezeStyle(original: Element, copy: Element): void {
  for (const name of copy.getAttributeNames()) {
    if (PAGE_ONLY.test(name)) copy.removeAttribute(name);
  }
  const style = getComputedStyle(original);
  const inherited = copy.parentNode && getComputedStyle(original.parentNode as Element);
  for (const name of PRESENTATION) {
    const value = style.getPropertyValue(name);
    if (value !== inherited?.getPropertyValue(name)) copy.setAttribute(name, value);
  }
  if (style.opacity !== "1") copy.setAttribute("opacity", style.opacity);
  if (style.vectorEffect !== "none") copy.setAttribute("vector-effect", style.vectorEffect);
}

/** A drawing as a file that needs no style sheet, without its `.no-print` parts. */
function standingAlone(svg: SVGSVGElement): string {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const controls = copy.querySelectorAll(".no-print");
  const copies = copy.querySelectorAll("*");
  // The file will be put on white pages, whatever the theme is here.
  svg.classList.add("on-paper");
  svg.querySelectorAll("*").forEach((original, index) => {
    freezeStyle(original, copies[index] as Element);
  });
  freezeStyle(svg, copy);
  const { backgroundColor } = getComputedStyle(svg);
  svg.classList.remove("on-paper");
  for (const control of controls) control.remove();
  copy.setAttribute("width", String(svg.viewBox.baseVal.width));
  copy.setAttribute("height", String(svg.viewBox.baseVal.height));
  copy.style.background = backgroundColor === TRANSPARENT ? "white" : backgroundColor;
  return new XMLSerializer().serializeToString(copy);
}

export function downloadSvg(name: string, svg: SVGSVGElement): void {
  download(name, standingAlone(svg), SVG_TYPE);
}

/** Forums take no SVG. */
export async function downloadPng(name: string, svg: SVGSVGElement): Promise<void> {
  const image = new Image();
  image.src = `data:${SVG_TYPE},${encodeURIComponent(standingAlone(svg))}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  download(name, await canvas.convertToBlob(), "image/png");
}
