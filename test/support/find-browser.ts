import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const OS_RELEASE = "/etc/os-release";
const COMMANDS = ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "microsoft-edge"];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_APPS = [
  "Google/Chrome/Application/chrome.exe",
  "Chromium/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

function installed(): string | undefined {
  const { PATH = "", PROGRAMFILES, LOCALAPPDATA, "PROGRAMFILES(X86)": programs32 } = process.env;
  const within = (folders: (string | undefined)[], names: string[]) =>
    folders.flatMap((folder) => (folder ? names.map((name) => join(folder, name)) : []));
  return [
    ...within(PATH.split(delimiter), COMMANDS),
    ...MAC_APPS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...within([PROGRAMFILES, programs32, LOCALAPPDATA], WINDOWS_APPS),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

const run = (command: string, ...args: string[]) =>
  spawnSync(command, args, { stdio: "inherit" }).status === 0;

/** Only root can, and only on Debian: Ubuntu's package of that name is a stub for a snap. */
function installPackage(): boolean {
  const onDebian = existsSync(OS_RELEASE) && /^ID=debian$/m.test(readFileSync(OS_RELEASE, "utf8"));
  return (
    onDebian &&
    process.getuid?.() === 0 &&
    run("apt-get", "update") &&
    run("apt-get", "install", "--yes", "--no-install-recommends", "chromium")
  );
}

function install(): string | undefined {
  console.log("No Chrome, Chromium or Edge was found. Installing Chromium.");
  const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
  if (!installPackage()) run(process.execPath, playwright, "install", "--no-shell", "chromium");
  return installed();
}

/** Leaves the browser's path in CHROME_PATH, where the test workers read it. */
export default function findBrowser(): void {
  const path = process.env.CHROME_PATH || (installed() ?? install());
  if (!path)
    throw new Error("No browser could be installed. Install Chrome, Chromium or Edge, or set CHROME_PATH.");
  if (!existsSync(path)) throw new Error(`CHROME_PATH is ${path}, which does not exist.`);
  process.env.CHROME_PATH = path;
}
