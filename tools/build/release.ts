import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { strToU8, zipSync, type Zippable } from "fflate";
import { version } from "../../package.json";

interface Manifest {
  id: string;
  version: string;
}

/** Where Foundry will look for the release. Outside a GitHub workflow there is no such place, and none is made up. */
function addresses({ id }: Manifest, env: NodeJS.ProcessEnv): object {
  const {
    GITHUB_SERVER_URL: server,
    GITHUB_REPOSITORY: repository,
    GITHUB_REF_TYPE: kind,
    GITHUB_REF_NAME: tag,
  } = env;
  if (!server || !repository || kind !== "tag" || !tag) return {};
  if (tag !== `v${version}`) throw new Error(`The tag is ${tag}, but the version is ${version}.`);
  const url = `${server}/${repository}`;
  return {
    url,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/${id}.zip`,
  };
}

/** Writes the zip of `dist/` and the manifest that Foundry's installer reads. */
export default async function buildRelease(folder = "release", env = process.env): Promise<void> {
  const built = JSON.parse(await readFile("dist/system.json", "utf8")) as Manifest;
  if (built.version !== version)
    throw new Error(`system.json has version ${built.version}, but package.json has ${version}.`);
  const manifest = `${JSON.stringify({ ...built, ...addresses(built, env) }, null, 2)}\n`;

  const files: Zippable = {};
  for (const entry of await readdir("dist", { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files[relative("dist", path).replaceAll(sep, "/")] = await readFile(path);
  }
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, "system.json"), manifest);
  await writeFile(join(folder, `${built.id}.zip`), zipSync({ ...files, "system.json": strToU8(manifest) }));
}
