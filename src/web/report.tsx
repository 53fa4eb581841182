import { APPEARANCE_ID } from "../read/report-data.js";
import { useAddress } from "./state/address.js";
import { mount } from "./state/mount.js";
import { Viewer } from "./viewer.js";

const textOf = (id: string): string => document.getElementById(id)?.textContent ?? "";
const packed = textOf("seed");
const appearance = textOf(APPEARANCE_ID) ? JSON.parse(textOf(APPEARANCE_ID)) : undefined;

mount(() => <Viewer packed={packed} appearance={appearance} address={useAddress()} />);
