import type { Locator } from "@playwright/test";
import type { Client } from "./fixtures.ts";

/** Opens the import window from the Actors directory. */
export async function openImporter({ page }: Client): Promise<Locator> {
  await page.locator("#sidebar-tabs [data-tab=actors]").click();
  await page.locator("#actors .bs-import-button").click();
  return page.locator(".bs-import");
}

/** Picks files in the browser's own file picker. */
export async function choose(importer: Locator, ...files): Promise<void> {
  const picker = importer.page().waitForEvent("filechooser");
  await importer.locator("[data-action=choose]").click();
  await (await picker).setFiles(files);
}

/** As Hero Designer saves it: UTF-16 with a byte order mark and Windows line ends, big-endian unless told. */
export function saved(name: string, text: string, { littleEndian = false } = {}) {
  const buffer = Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le");
  return { name, mimeType: "application/octet-stream", buffer: littleEndian ? buffer : buffer.swap16() };
}
