import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { version } from "../../package.json";
import buildRelease from "../../tools/build/release.ts";
import { scratch } from "./scratch.ts";

const workflow = (tag: string) => ({
  GITHUB_SERVER_URL: "https://git.example",
  GITHUB_REPOSITORY: "owner/repo",
  GITHUB_REF_TYPE: "tag",
  GITHUB_REF_NAME: tag,
});

async function release(env = {}) {
  const folder = scratch();
  await buildRelease(folder, env);
  const manifest = JSON.parse(readFileSync(join(folder, "system.json"), "utf8"));
  return { manifest, zip: unzipSync(readFileSync(join(folder, "body-stun.zip"))) };
}

test("the zip has, at its root, all that the manifest names", async () => {
  const { manifest, zip } = await release();
  expect(Object.keys(zip)).toEqual(
    expect.arrayContaining([
      ...manifest.esmodules,
      ...manifest.styles,
      ...manifest.languages.map(({ path }) => path),
      ...manifest.packs.map(({ path }) => `${path}/CURRENT`),
      "templates/cards/ruleset.hbs",
      "LICENSE",
      "THIRD-PARTY.md",
      "icons/CREDITS.md",
    ]),
  );
  expect(JSON.stringify(manifest)).not.toMatch(/https?:|"verified"/);
});

test("on a tag, both manifests point at the repository that the workflow runs in", async () => {
  const { manifest, zip } = await release(workflow(`v${version}`));
  expect(manifest).toMatchObject({
    manifest: "https://git.example/owner/repo/releases/latest/download/system.json",
    download: `https://git.example/owner/repo/releases/download/v${version}/body-stun.zip`,
  });
  expect(JSON.parse(strFromU8(zip["system.json"]))).toEqual(manifest);
});

test("a tag that is not the version is refused", async () => {
  await expect(release(workflow("v99.0.0"))).rejects.toThrow(
    `The tag is v99.0.0, but the version is ${version}.`,
  );
});
