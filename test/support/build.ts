import { execSync } from "node:child_process";

/** Tests run the built command, so the build comes first, once. */
export default function setup() {
  execSync("npm run --silent build", { stdio: "inherit", cwd: new URL("../..", import.meta.url) });
}
