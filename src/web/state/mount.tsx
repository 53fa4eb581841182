import { type FunctionComponent, type JSX, render } from "preact";
import { useState } from "preact/hooks";

let drawAgain = (): void => {};

/** The address and the browser's storage lie outside the components, so a change to either draws the whole app again. */
export function redraw(): void {
  drawAgain();
}

export function mount(App: FunctionComponent): void {
  function Root(): JSX.Element {
    const [, setDrawing] = useState({});
    drawAgain = () => setDrawing({});
    return <App />;
  }
  const element = document.getElementById("app") as HTMLElement;
  element.replaceChildren();
  render(<Root />, element);
}
