import type { JSX } from "preact";
import type { Appearance } from "../../model/appearance.js";
import type { OutputFile } from "../../write/index.js";
import { withAppearance } from "../../write/report/appearance.js";
import { hashOf } from "../state/address.js";
import { spoilersIn, withSpoilersHidden } from "../state/spoilers.js";
import { useViewing } from "../state/viewing.js";
import { CopyButton } from "../ui/controls.js";
import { Icon } from "../ui/icon.js";
import { spaceAgeSetFor } from "./built.js";
import type { Made } from "./order.js";

const KEPT_MS = 60_000;

function save({ fileName, bytes }: OutputFile): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes as BlobPart], { type: "application/octet-stream" }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}

function kindOf({ fileName }: OutputFile): string {
  return fileName.slice(fileName.lastIndexOf(".") + 1);
}

export function Downloads({ made, appearance }: { made: Made; appearance?: Appearance }): JSX.Element {
  const { files, code, pasteText } = made;
  const { atlas, sight } = useViewing();
  const spaceAge = spaceAgeSetFor(atlas.game.name);
  const mod = files.find((file) => kindOf(file) === "zip");
  // The report can open with spoilers hidden; a table cannot.
  const others = files.filter((file) => file !== mod && (!sight.limited || kindOf(file) === "html"));
  const saveOther = (file: OutputFile): void =>
    save(sight.limited ? { ...file, bytes: withSpoilersHidden(file.bytes) } : file);
  return (
    <div class="downloads">
      <div class="row">
        {mod && (
          <button type="button" class="button primary" onClick={() => save(mod)}>
            <Icon name="download" /> Download the mod
          </button>
        )}
        {others.map((file) => (
          <button
            key={file.fileName}
            type="button"
            class="button small"
            onClick={() => saveOther(withAppearance([file], appearance)[0])}
          >
            <Icon name="download" />
            {kindOf(file) === "html" ? "Report" : kindOf(file).toUpperCase()}
          </button>
        ))}
        {/* A link to a file on this disk is of no use to anyone else. */}
        {location.protocol !== "file:" && (
          <CopyButton text={new URL(hashOf({ code, ...spoilersIn(sight.limited) }), location.href).href}>
            {sight.limited ? "Copy race link" : "Copy link"}
          </CopyButton>
        )}
      </div>
      {spaceAge && (
        <p class="note">
          This mod is for the game without Space Age. If you own that, turn it off in the game, or make a new seed for
          it.
        </p>
      )}
      {mod ? <Installing /> : <p class="note">This set is not for Factorio, so there is no mod.</p>}
      {pasteText && <Pasting text={pasteText} />}
    </div>
  );
}

const FOLDERS = [
  ["Windows", "%APPDATA%\\Factorio\\mods"],
  ["macOS", "~/Library/Application Support/factorio/mods"],
  ["Linux", "~/.factorio/mods"],
];

function Installing(): JSX.Element {
  return (
    <details>
      <summary>Put the zip, unopened, in Factorio's mods folder</summary>
      <dl class="pairs">
        {FOLDERS.map(([system, folder]) => (
          <div key={system}>
            <dt>{system}</dt>
            <dd>{folder}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

function Pasting({ text }: { text: string }): JSX.Element {
  return (
    <details>
      <summary>Or play it through the collection mod</summary>
      <p class="note">
        Paste this text into that mod's startup settings, in place of installing the zip. Those who join your game get
        it from there.
      </p>
      <div class="code">
        <code>{text}</code>
        <CopyButton text={text}>Copy text</CopyButton>
      </div>
    </details>
  );
}
