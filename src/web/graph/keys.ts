/** A picture is one stop for Tab, and the arrow keys go from box to box within it. */

const DIRECTIONS = new Map([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);

function boxesIn(picture: HTMLElement): HTMLElement[] {
  return [...picture.querySelectorAll<HTMLElement>(".node[href]")];
}

/** Tab stops at the box that has focus, or else the chosen one, or else the first. */
export function placeTabStop(picture: HTMLElement): void {
  const boxes = boxesIn(picture);
  const stop = boxes.find((box) => box === document.activeElement) ?? boxes.find((box) => box.matches(".chosen"));
  for (const box of boxes) box.tabIndex = box === (stop ?? boxes[0]) ? 0 : -1;
}

/** Up and down keep to a column. Left and right go to the nearest box of the next one. */
export function moveByArrow(event: KeyboardEvent): void {
  const [direction, from] = [DIRECTIONS.get(event.key), event.target as HTMLElement];
  if (!direction || !from.matches(".node") || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const [across, down] = direction;
  const [next] = boxesIn(event.currentTarget as HTMLElement)
    .map((box) => ({ box, x: box.offsetLeft - from.offsetLeft, y: box.offsetTop - from.offsetTop }))
    .filter(({ x, y }) => (across === 0 ? x === 0 && down * y > 0 : across * x > 0))
    .sort((a, b) => Math.abs(a.x) - Math.abs(b.x) || Math.abs(a.y) - Math.abs(b.y));
  next?.box.focus({ preventScroll: true });
  next?.box.scrollIntoView({ block: "nearest", inline: "nearest" });
}
