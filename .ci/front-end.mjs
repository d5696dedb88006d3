// Lints, type-checks and tests the JavaScript and CSS, and checks them against older browsers.
// With --write, Biome mends what it can.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { incompatibilities } from "./compatibility.mjs";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const exempt = new Set(readFileSync(".ci/exempt.txt", "utf8").split("\n"));
const listing = [
  "ls-files",
  "--cached",
  "--others",
  "--exclude-standard",
  "*js",
  "*.css",
  "*.html",
];
const ours = execFileSync("git", listing, { encoding: "utf8" })
  .split("\n")
  .filter((file) => existsSync(file) && !file.includes("/vendor/"));
const files = ours.filter((file) => !exempt.has(file) && !file.endsWith(".html"));

/** @param {string[]} parameters */
function runNode(parameters) {
  return spawnSync(process.execPath, parameters, { stdio: "inherit" }).status === 0;
}

function lint() {
  const biome = ".ci/node_modules/@biomejs/biome/bin/biome";
  const mending = process.argv.includes("--write") ? ["--write"] : [];
  const options = ["--config-path=.ci/style.json", "--error-on-warnings", ...mending];
  return runNode([biome, "check", ...options, ...files]);
}

// The `tsc` command would also report on the exempt files that new ones import.
function checkTypes() {
  const sources = files.filter((file) => file.startsWith("cubecreatures/") && file.endsWith(".js"));
  const program = ts.createProgram(sources, {
    allowJs: true,
    checkJs: true,
    strict: true,
    noEmit: true,
    types: [],
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.ES2022,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  });
  const faults = sources.flatMap((file) =>
    ts.getPreEmitDiagnostics(program, program.getSourceFile(file)),
  );
  console.log(ts.formatDiagnostics(faults, ts.createCompilerHost({})));
  console.log(`Checked the types of ${sources.length} files: ${faults.length} faults.`);
  return faults.length === 0;
}

function checkBrowsers() {
  const served = ours.filter((file) => /^(cubecreatures|templates)\//.test(file));
  const faults = incompatibilities(served);
  console.log([...faults, `Checked ${served.length} files for older browsers.`].join("\n"));
  return faults.length === 0;
}

function test() {
  const tests = files.filter((file) => file.endsWith(".test.mjs"));
  return tests.length === 0 || runNode(["--test", "--test-reporter=dot", ...tests]);
}

process.exit([lint(), checkTypes(), checkBrowsers(), test()].every(Boolean) ? 0 : 1);
