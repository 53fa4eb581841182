import type { ComponentChildren, JSX } from "preact";
import { withAppearance, withPlayerState } from "../../api/report.js";
import type { OutputFile } from "../../api/result.js";
import type { MadeSeed } from "../generator/tasks.js";
import { hashOf, visit } from "../state/address.js";
import { playerStateOf } from "../state/handover.js";
import { spoilersIn } from "../state/spoilers.js";
import { useViewing } from "../state/viewing.js";
import { Button, Copyable, CopyButton } from "../ui/controls.js";
import { Pairs } from "../ui/lists.js";
import { spaceAgeSetFor } from "./built.js";
import { useSession } from "./session.js";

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

const TABLE_TITLES = new Map([
  ["yml", "Recipe set"],
  ["tsv", "Sheet"],
]);

const FOLDERS = Object.entries({
  Windows: "%APPDATA%\\Factorio\\mods",
  macOS: "~/Library/Application Support/factorio/mods",
  Linux: "~/.factorio/mods",
});

export function Downloads({ made: { code, files } }: { made: MadeSeed }): JSX.Element {
  const viewing = useViewing();
  const { game, appearance, sight, researched } = viewing;
  const [mod, report, text] = ["zip", "html", "txt"].map((kind) => files.find((file) => kindOf(file) === kind));
  const tables = files.filter((file) => ![mod, report, text].includes(file));
  // A link to a file on this disk is of no use to anyone else.
  const isLinked = code !== "" && location.protocol !== "file:";
  const link = new URL(hashOf({ code, ...spoilersIn(sight.limited) }), location.href).href;

  function saveReport(plain: OutputFile, ticks: ReadonlySet<string>): void {
    save(withPlayerState(withAppearance([plain], appearance), playerStateOf(viewing, ticks, sight.limited))[0]);
  }
  return (
    <>
      <div class="row">
        <ModButton look="primary">Download the mod</ModButton>
        {report && (
          <Button icon="download" onClick={() => saveReport(report, researched)}>
            Report
          </Button>
        )}
        {isLinked && <CopyButton text={link}>{sight.limited ? "Copy race link" : "Copy link"}</CopyButton>}
      </div>
      {report && playerStateOf(viewing, researched, false).ticks && (
        <p class="note">
          The report holds your ticks. For a friend,{" "}
          <Button look="plain" onClick={() => saveReport(report, new Set())}>
            save one without them
          </Button>
          .
        </p>
      )}
      {spaceAgeSetFor(game.name) && (
        <p class="note">
          The mod conflicts with Space Age. If you own that, turn it off in the game, or make a seed for it.
        </p>
      )}
      {/* The report can open with spoilers hidden; a table cannot. */}
      {!sight.limited && <Tables files={tables} />}
      {mod && (
        <details>
          <summary>Put the zip, unopened, in Factorio's mods folder</summary>
          <Pairs pairs={FOLDERS} />
        </details>
      )}
      {code === "" && (
        <p class="caution" role="alert">
          <strong>This table's edits bring faults, so it has no mod.</strong> The warnings name them. Reroll or restore
          the edited recipes on their cards, or mend the file and drop it again.
        </p>
      )}
      {!game.factorio && <NoMod />}
      {text && (
        <details>
          <summary>Or play it through the collection mod</summary>
          <p class="note">Paste this into its startup setting “Pasted seed”, in place of installing the zip.</p>
          <Copyable text={new TextDecoder().decode(text.bytes).trim()}>Copy text</Copyable>
        </details>
      )}
    </>
  );
}

function NoMod(): JSX.Element {
  const { sight } = useViewing();
  return (
    <p class="note">
      There is no mod, since this set names no version of Factorio. For a sheet of Factorio's recipes,{" "}
      <Button look="plain" onClick={() => visit(spoilersIn(sight.limited))}>
        choose the version
      </Button>
      . In a recipe set, write a line such as <code>extends: base-2.0</code>.
    </p>
  );
}

export function ModButton(props: { look: "primary" | "small"; children: ComponentChildren }): JSX.Element | undefined {
  const mod = useSession().made?.files.find((file) => kindOf(file) === "zip");
  return mod && <Button icon="download" onClick={() => save(mod)} {...props} />;
}

function Tables({ files }: { files: OutputFile[] }): JSX.Element {
  return (
    <p class="row wide note">
      The recipes as
      {files.map((file) => (
        <Button key={file.fileName} look="plain" onClick={() => save(file)}>
          {TABLE_TITLES.get(kindOf(file)) ?? kindOf(file).toUpperCase()}
        </Button>
      ))}
    </p>
  );
}
