import { type JSX, render } from "preact";
import { APPEARANCE_ID } from "../write/report/appearance.js";
import { useAddress } from "./state/address.js";
import { Viewer } from "./viewer.js";

const textOf = (id: string): string => document.getElementById(id)?.textContent ?? "";
const packed = textOf("seed");
const appearance = textOf(APPEARANCE_ID) ? JSON.parse(textOf(APPEARANCE_ID)) : undefined;

/** A file on disk can load no other, so the worker's code lies in the page as text. */
function spawn(): Worker {
  return new Worker(URL.createObjectURL(new Blob([textOf("worker")], { type: "text/javascript" })));
}

function Report(): JSX.Element {
  return <Viewer packed={packed} appearance={appearance} address={useAddress()} spawn={spawn} />;
}

const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();
render(<Report />, root);
